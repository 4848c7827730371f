package garden

import (
	"strings"
	"testing"
)

func touch(a, b int) bool {
	q, r := Spiral(a).Q-Spiral(b).Q, Spiral(a).R-Spiral(b).R
	return max(q, -q, r, -r, q+r, -q-r) == 1
}

func TestSpiralIsAWalkThatFitsTheStatement(t *testing.T) {
	for _, first := range []int{0, 999_990_000} {
		seen := map[Hex]bool{}
		for id := first; id < first+10_000; id++ {
			if !touch(id, id+1) || seen[Spiral(id)] {
				t.Fatalf("the spiral breaks at %d", id)
			}
			seen[Spiral(id)] = true
		}
	}
	if !touch(6, 7) || !touch(22, 42) {
		t.Error("6 must touch 7, and 22 must touch 42")
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for cells, want := range map[string]string{
		"abc": "has 3 cells", "abcdefghijklmnopqrz": "'z' is not in the garden", "abcdefghijklmnopqrr": "r appears twice, and s is missing",
	} {
		if _, err := Parse(cells); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", cells, err, want)
		}
	}
}
