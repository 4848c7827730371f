package e2e

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
)

// layers go from the top down. A package may import only from its own layer and from lower ones.
var layers = []string{
	"ui/cli ui/linemode",
	"ui",
	"internal/attempt internal/review internal/course internal/practice",
	"internal/explain internal/coach internal/solution",
	"internal/store internal/workshop",
	"levels",
	"solver",
	"game",
	"internal/atomicfile internal/crash internal/parallel internal/prose",
}

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(trees string) bool {
		return slices.ContainsFunc(strings.Fields(trees), func(tree string) bool { return strings.HasPrefix(path+"/", "budge/"+tree+"/") })
	})
}

// puzzleOf returns the puzzle that a package belongs to, or "" for shared code. A
// package belongs to a puzzle if a folder on its path is named after it, as in
// game/lot or solver/gardensearch.
func puzzleOf(path string) string {
	if !strings.HasPrefix(path, "budge/") {
		return ""
	}
	for folder := range strings.SplitSeq(path, "/") {
		for _, puzzle := range []string{lot.Name, knights.Name, garden.Name} {
			if strings.HasPrefix(folder, puzzle) {
				return puzzle
			}
		}
	}
	return ""
}

// importsOfTheProgram maps each of budge's packages in the binary to what it imports.
func importsOfTheProgram(t *testing.T) map[string][]string {
	t.Helper()
	list, err := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "budge/ui/cli").Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(string(list)) {
		if paths := strings.Fields(line); strings.HasPrefix(paths[0], "budge/") {
			imports[paths[0]] = paths[1:]
		}
	}
	return imports
}

func TestImportsRunOneWay(t *testing.T) {
	for path, imports := range importsOfTheProgram(t) {
		if layerOf(path) < 0 {
			t.Errorf("%s is in no layer", path)
		}
		for _, imported := range imports {
			upwards := layerOf(imported) >= 0 && layerOf(imported) < layerOf(path)
			teaOutsideUI := !strings.HasPrefix(path, "budge/ui") && strings.HasPrefix(imported, "github.com/charmbracelet/bubble")
			libraryInRules := strings.HasPrefix(path, "budge/game") && strings.Contains(imported, ".")
			if upwards || teaOutsideUI || libraryInRules {
				t.Errorf("%s must not import %s", path, imported)
			}
		}
	}
}

func TestNoPuzzleImportsAnother(t *testing.T) {
	for path, imports := range importsOfTheProgram(t) {
		for _, imported := range imports {
			own, other := puzzleOf(path), puzzleOf(imported)
			if own != "" && other != "" && own != other {
				t.Errorf("%s, of the %s, must not import %s", path, own, imported)
			}
		}
	}
}
