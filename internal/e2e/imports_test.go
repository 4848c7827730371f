package e2e

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers go from the top down. A package may import only from its own tree and from lower layers.
var layers = [][]string{
	{"budge/internal/cli"},
	{"budge/ui"},
	{"budge/internal/picture"},
	{"budge/internal/practice", "budge/internal/workshop"},
	{"budge/internal/attempt"},
	{"budge/internal/explain", "budge/levels", "budge/internal/store"},
	{"budge/solver", "budge/internal/solution"},
	{"budge/internal/anylot"},
	{"budge/game"},
	{"budge/internal/atomicfile", "budge/internal/parallel", "budge/internal/plain"},
}

func treeOf(path string) (layer int, tree string) {
	for layer, trees := range layers {
		if i := slices.IndexFunc(trees, func(tree string) bool { return strings.HasPrefix(path+"/", tree+"/") }); i >= 0 {
			return layer, trees[i]
		}
	}
	return -1, ""
}

func TestImportsRunOneWay(t *testing.T) {
	list, err := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "budge/internal/cli").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		paths := strings.Fields(line)
		layer, tree := treeOf(paths[0])
		if layer < 0 && strings.HasPrefix(paths[0], "budge/") {
			t.Errorf("%s is in no layer", paths[0])
		}
		for _, imported := range paths[1:] {
			lower, otherTree := treeOf(imported)
			upwards := lower >= 0 && lower <= layer && otherTree != tree
			teaOutsideUI := tree != "budge/ui" && strings.HasPrefix(imported, "github.com/charmbracelet/bubble")
			rulesBeyondStandard := tree == "budge/game" && otherTree != tree && (lower >= 0 || strings.Contains(imported, "."))
			if layer >= 0 && (upwards || teaOutsideUI || rulesBeyondStandard) {
				t.Errorf("%s must not import %s", paths[0], imported)
			}
		}
	}
}
