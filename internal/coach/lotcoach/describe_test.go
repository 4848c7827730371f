package lotcoach_test

import (
	"slices"
	"testing"

	"budge/internal/explain"
	"budge/internal/testkit"
)

func TestAWallInTheLaneIsNamed(t *testing.T) {
	lines := explain.Describe(testkit.Parse(t, "lot:............xx..#...................")).Lines()
	if want := "red car x, row 3, columns 1 to 2, blocked by a wall, can go right 2"; !slices.Contains(lines, want) {
		t.Errorf("%q is not among %q", want, lines)
	}
}
