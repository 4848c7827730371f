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

// layers go from the top down. A package may import only from its own tree and from lower layers.
var layers = [][]string{
	{"budge/ui/cli"},
	{"budge/ui"},
	{"budge/internal/picture"},
	{"budge/internal/practice", "budge/internal/workshop"},
	{"budge/internal/attempt"},
	{"budge/internal/explain", "budge/internal/solution", "budge/internal/store"},
	{"budge/levels"},
	{"budge/solver"},
	{"budge/game"},
	{"budge/internal/support"},
}

func treeOf(path string) (layer int, tree string) {
	for layer, trees := range layers {
		if i := slices.IndexFunc(trees, func(tree string) bool { return strings.HasPrefix(path+"/", tree+"/") }); i >= 0 {
			return layer, trees[i]
		}
	}
	return -1, ""
}

// puzzleOf returns the puzzle that a package belongs to, or "" for shared code. A
// package belongs to a puzzle if a folder on its path is named after it, as in
// game/anylot or solver/internal/gardensearch/ida.
func puzzleOf(path string) string {
	if !strings.HasPrefix(path, "budge/") {
		return ""
	}
	for folder := range strings.SplitSeq(path, "/") {
		for _, puzzle := range []string{lot.Name, knights.Name, garden.Name} {
			if strings.HasPrefix(strings.TrimPrefix(folder, "any"), puzzle) {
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
		layer, tree := treeOf(path)
		if layer < 0 {
			t.Errorf("%s is in no layer", path)
			continue
		}
		for _, imported := range imports {
			lower, otherTree := treeOf(imported)
			upwards := lower >= 0 && lower <= layer && otherTree != tree
			teaOutsideUI := tree != "budge/ui" && strings.HasPrefix(imported, "github.com/charmbracelet/bubble")
			libraryInRules := tree == "budge/game" && strings.Contains(imported, ".")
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
