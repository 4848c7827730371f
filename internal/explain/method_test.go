package explain_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/testkit"
)

// shuffles deals any position of each puzzle that has a method, all equally likely.
var shuffles = map[string]func(*rand.Rand) game.Position{
	garden.Name: func(r *rand.Rand) game.Position {
		p := garden.Goal()
		r.Shuffle(garden.Cells, func(a, b int) { p = p.Swap(a, b) })
		return p
	},
	knights.Name: func(r *rand.Rand) game.Position {
		p := knights.Goal()
		r.Shuffle(knights.Cells, func(a, b int) { p = p.Swap(a, b) })
		return p
	},
}

func methodSteps(tb testing.TB, p game.Position) []coach.Step {
	tb.Helper()
	plan := explain.Method(p)
	if !game.Follow(p, plan.Moves).End().Solved() {
		tb.Fatalf("the method does not win from %s", p.Code())
	}
	return plan.Steps
}

func TestMethodFinishesEveryShuffle(t *testing.T) {
	const positions, mostMoves = 2000, 130
	for puzzle, shuffle := range shuffles {
		t.Run(puzzle, func(t *testing.T) {
			t.Parallel()
			r := testkit.Rand(1)
			var lengths []int
			for range positions {
				start := shuffle(r)
				steps := methodSteps(t, start)
				checkMethodSteps(t, start, steps)
				lengths = append(lengths, len(steps))
			}
			slices.Sort(lengths)
			t.Logf("median %d moves, at most %d", lengths[positions/2], lengths[positions-1])
			if longest := lengths[positions-1]; longest > mostMoves {
				t.Errorf("a line has %d moves", longest)
			}
		})
	}
}

// checkMethodSteps checks that the steps win, go through the stages in order, never
// unlock or touch a finished cell, and have words that fit under the board.
func checkMethodSteps(t *testing.T, start game.Position, steps []coach.Step) {
	t.Helper()
	const longestText = 160
	var line []game.Move
	var previous coach.Step
	for i, step := range steps {
		locked := step.Sketch.Locked
		unlocked := func(cell int) bool { return !slices.Contains(locked, cell) }
		switch {
		case !unlocked(step.Move.From) || !unlocked(step.Move.To):
			t.Fatalf("%s: move %d touches a finished cell", start.Code(), i+1)
		case slices.ContainsFunc(previous.Sketch.Locked, unlocked):
			t.Fatalf("%s: move %d unlocks a cell", start.Code(), i+1)
		case step.Stage.Number < previous.Stage.Number || i+1 < step.Stage.First || i+1 > step.Stage.Last:
			t.Fatalf("%s: move %d is in the stage %+v", start.Code(), i+1, step.Stage)
		case step.Task == "" || len(step.Sketch.Homes) == 0:
			t.Fatalf("%s: move %d has no task", start.Code(), i+1)
		case max(len(prose.Unmarked(step.Idea)), len(prose.Unmarked(step.Text))) > longestText:
			t.Fatalf("%s: move %d has too many words: %q, %q", start.Code(), i+1, step.Idea, step.Text)
		}
		line = append(line, step.Move)
		previous = step
	}
	testkit.MustWin(t, start, line)
}

// A player may leave the method at any move, and ask again from wherever they stop.
func TestMethodTakesOverAnywhere(t *testing.T) {
	r := testkit.Rand(2)
	for _, puzzle := range []string{garden.Name, knights.Name} {
		for range 300 {
			p := shuffles[puzzle](r)
			steps := methodSteps(t, p)
			played := r.IntN(len(steps))
			for _, step := range steps[:played] {
				p, _ = p.Apply(step.Move)
			}
			rest := methodSteps(t, p)
			if len(rest) != len(steps)-played || rest[0].Text != steps[played].Text || !reflect.DeepEqual(rest[0].Sketch, steps[played].Sketch) {
				t.Fatalf("%s: asked again, the method changes its plan", p.Code())
			}
			p = testkit.Wander(r, p, 1+r.IntN(5))
			checkMethodSteps(t, p, methodSteps(t, p))
		}
	}
}

func TestALotHasNoMethod(t *testing.T) {
	p := testkit.Lot(testkit.Rand(1), 8)
	if explain.HasMethod(p) || explain.Method(p).Steps != nil {
		t.Error("it has one")
	}
}

// BenchmarkMethod times a whole line, with its words, from a shuffled position.
func BenchmarkMethod(b *testing.B) {
	for _, puzzle := range []string{garden.Name, knights.Name} {
		b.Run(puzzle, func(b *testing.B) {
			r := testkit.Rand(1)
			for b.Loop() {
				methodSteps(b, shuffles[puzzle](r))
			}
		})
	}
}
