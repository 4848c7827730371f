package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/solution"
	"budge/internal/testkit"
)

func Example() {
	start, _ := lot.Parse("............xxab....ab..............", 0)
	g := game.New(start)
	if _, _, err := solution.Play(g, "x+1"); err != nil {
		fmt.Println(err)
	}
	_, _, _ = solution.Play(g, "a-1 a-1 b+2 x+4") // two slides of one vehicle are one move
	fmt.Println(g.Count(), g.Position().Solved())
	// Output:
	// move 1 (x+1): x is blocked by a
	// 3 true
}

// playRandomly makes moves, undoes and restarts, and returns the game.
func playRandomly(t *testing.T, seed uint64, start game.Position) *game.Game {
	t.Helper()
	r, g := testkit.Rand(seed), game.New(start)
	for range 60 {
		switch moves, n := g.Position().Moves(), r.IntN(12); {
		case n == 0:
			g.Restart()
		case n == 1:
			g.Redo()
		case n < 4 || len(moves) == 0:
			g.Undo()
		default:
			m, count := moves[r.IntN(len(moves))], g.Count()
			cost := g.Cost(m)
			if err := g.Play(m); err != nil || g.Count() != count+cost {
				t.Fatalf("seed %d: %v took the count from %d to %d at a cost of %d: %v", seed, m, count, g.Count(), cost, err)
			}
		}
	}
	return g
}

func TestUndoReversesEveryMove(t *testing.T) {
	for seed := range uint64(200) {
		for _, start := range testkit.Positions(testkit.Rand(seed), 20) {
			g := playRandomly(t, seed, start)
			for _, m := range g.Position().Moves() {
				trial := g.Clone()
				if trial.Cost(m) != 1 {
					continue
				}
				_ = trial.Play(m)
				after := trial.Position()
				if !trial.Undo() || trial.Position() != g.Position() || !trial.Redo() || trial.Position() != after {
					t.Fatalf("seed %d: undo and redo do not reverse %v in %s", seed, m, g.Position().Code())
				}
			}
			for g.Undo() {
			}
			if g.Position() != start || g.Count() != 0 {
				t.Fatalf("seed %d: undoing everything gives %s, not %s", seed, g.Position().Code(), start.Code())
			}
		}
	}
}

func TestHistoryReplays(t *testing.T) {
	for seed := range uint64(200) {
		for _, start := range testkit.Positions(testkit.Rand(seed), 20) {
			g := playRandomly(t, seed, start)
			steps, at := g.History()
			again, err := game.Replay(start, steps, at)
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if replayed, _ := again.History(); !slices.Equal(replayed, steps) || again.Position() != g.Position() || again.Count() != g.Count() {
				t.Fatalf("seed %d: %v replays as %v", seed, steps, replayed)
			}
		}
	}
}

func TestNotationReadsBack(t *testing.T) {
	for seed := range uint64(200) {
		for _, p := range testkit.Positions(testkit.Rand(seed), 20) {
			for _, m := range p.Moves() {
				if read, err := p.ParseMove(p.Notation(m)); err != nil || read != m {
					t.Fatalf("%s: %s reads as %v, not %v: %v", p.Code(), p.Notation(m), read, m, err)
				}
			}
		}
	}
}

func TestSlidesMerge(t *testing.T) {
	for _, c := range []struct{ start, typed, want string }{
		{testkit.Lot8, "a+1 a+1 a+1", "a+3"},
		{testkit.Lot8, "a+2 a-1", "a+1"},
		{testkit.Lot8, "a+2 a-1 a-1", ""},
		{testkit.Lot8, "a+1 f-1 f+1 a+1", "a+2"},
		{testkit.Lot8, "a+1 f-1 a+1", "a+1 f-1 a+1"},
		{"lot:....xx..............................", "x-1 x+1", "x+1"},
	} {
		g := game.New(testkit.Parse(t, c.start))
		_, _, err := solution.Play(g, c.typed)
		if steps, _ := g.History(); err != nil || strings.Join(steps, " ") != c.want {
			t.Errorf("%q gives %q, want %q: %v", c.typed, steps, c.want, err)
		}
	}
}

func TestIllegalMovesSayWhyAndChangeNothing(t *testing.T) {
	for _, c := range []struct{ start, typed, want string }{
		{testkit.Lot8, "a+1 x+1", "move 2 (x+1): x is blocked by d"},
		{testkit.Lot8, "a-1", "stopped by the edge"},
		{testkit.Lot8, "z+1", "no vehicle z"},
		{testkit.Lot8, "a+0", "one square or more"},
		{testkit.Lot8, "a1", "signed squares"},
		{"lot:xx#.................................", "x+1", "blocked by a wall"},
		{"lot:xx..................................", "x+4 x-1", "already solved"},
		{testkit.Knights7, "a1-c4", "not a knight's move"},
		{testkit.Knights7, "a1-b3", "b3 is taken"},
		{testkit.Knights7, "f1-c4", "from a1 to e5"},
		{testkit.Garden3, "s", "does not touch the bee"},
		{testkit.Garden3, "a", "the bee itself"},
		{testkit.Garden3, "z", "from b to s"},
	} {
		g := game.New(testkit.Parse(t, c.start))
		if _, _, err := solution.Play(g, c.typed); err == nil || !strings.Contains(err.Error(), c.want) || g.Position() != g.Start() {
			t.Errorf("%q: got %v at %s, want %q", c.typed, err, g.Position().Code(), c.want)
		}
	}
}

func TestRestartCanBeUndone(t *testing.T) {
	g := game.New(testkit.Parse(t, testkit.Lot8))
	_, _, _ = solution.Play(g, "a+1 f-1")
	before := g.Position()
	g.Restart()
	if g.Count() != 0 || g.Position() != g.Start() || !g.Undo() || g.Position() != before || g.Count() != 2 {
		t.Errorf("after restart and undo: %d moves at %s", g.Count(), g.Position().Code())
	}
}

func TestReletter(t *testing.T) {
	g := game.New(testkit.Parse(t, testkit.Lot8))
	_, _, _ = solution.Play(g, "a+1 f-1")
	g.Undo()
	other, err := g.Reletter(testkit.Parse(t, "lot:QQ...BC..D.BCXXD.BC..D..E...ZZE.GGG."))
	if err != nil {
		t.Fatal(err)
	}
	if steps, at := other.History(); strings.Join(steps, " ") != "Q+1 Z-1" || at != 1 {
		t.Errorf("got %v at %d", steps, at)
	}
	if _, err := g.Reletter(testkit.Parse(t, testkit.Trapped)); err == nil {
		t.Error("a game moved to another level")
	}
}
