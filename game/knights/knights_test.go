package knights

import (
	"strings"
	"testing"

	"budge/game"
)

func TestGoalAndSquares(t *testing.T) {
	if code := Goal().Code(); code != "knights:111110111100.110000100000" {
		t.Errorf("the goal is %s", code)
	}
	if Square(0) != "a5" || Square(20) != "a1" || Square(Goal().Gap()) != "c3" {
		t.Error("a1 must be at the bottom left")
	}
}

func TestOnlyAKnightsMoveIsLegal(t *testing.T) {
	var from []string
	for cell := range Cells {
		if _, err := Goal().Swap(0, Cells-1).Apply(game.Move{From: cell, To: Goal().Gap()}); err == nil {
			from = append(from, Square(cell))
		}
	}
	if got := strings.Join(from, " "); got != "b5 d5 a4 e4 a2 e2 b1 d1" {
		t.Errorf("the knights that may jump to c3 are on %s", got)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for cells, want := range map[string]string{
		"111":                       "has 3 squares",
		"111111111100.110000100000": "13 black and 11 white",
		"11111011110..110000100000": "more than one gap",
		"1111101111000110000100000": "no gap",
		"111110111100.11000010000x": "'x' is not a square",
	} {
		if _, err := Parse(cells); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", cells, err, want)
		}
	}
}
