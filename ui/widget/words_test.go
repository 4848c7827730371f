package widget

import (
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/internal/prose"
	"budge/internal/testkit"
	"budge/ui/board/boardtest"
)

func TestProgress(t *testing.T) {
	for want, p := range map[string]game.Position{
		"2 wrong": knights.Goal().Swap(0, 24), "1 wrong": knights.Goal().Swap(0, 12),
		"16 of 18 home": garden.Goal().Swap(1, 2), "17 of 18 home": garden.Goal().Swap(0, 1), "": testkit.Parse(t, testkit.Lot8),
	} {
		if got := PuzzleOf(p).Progress(p); got != want {
			t.Errorf("%s: got %q, want %q", p.Code(), got, want)
		}
	}
}

func TestRemindersNameTheKeysThatWork(t *testing.T) {
	lot, garden := boardtest.NamedLot(t, "x", "a", "B", "b", "van"), testkit.Parse(t, testkit.Garden3)
	for _, c := range []struct {
		position game.Position
		letter   rune
		want     string
	}{
		{lot, 'a', "Shift+A takes car a."},
		{lot, 'x', "Shift+X takes the red car."},
		{lot, 'b', "Shift+B twice takes car b."},
		{lot, 'v', "Shift+V takes car van."},
		{lot, 'q', ""},
		{garden, 'n', "Shift+N swaps petal n with the bee."},
		{garden, 'a', ""},
		{garden, 'u', ""},
		{testkit.Parse(t, testkit.Knights7), 'a', ""},
	} {
		if got := prose.Unmarked(PuzzleOf(c.position).Reminder(c.position, c.letter)); got != c.want {
			t.Errorf("%c: got %q, want %q", c.letter, got, c.want)
		}
	}
}
