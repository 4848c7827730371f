package explain_test

import (
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/dev/testkit"
	"budge/internal/explain"
	"budge/solver"
)

// typed returns a position and a line from it.
func typed(tb testing.TB, code, moves string) (start game.Position, line []game.Move) {
	tb.Helper()
	start = testkit.Parse(tb, code)
	p := start
	for word := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(word)
		if err == nil {
			p, err = p.Apply(m)
		}
		if err != nil {
			tb.Fatalf("%s: %v", word, err)
		}
		line = append(line, m)
	}
	return start, line
}

func notated(start game.Position, line []game.Move) string {
	words, _ := game.Notate(start, line)
	return strings.Join(words, " ")
}

func TestATidyLineWinsAndIsNoLonger(t *testing.T) {
	s := solver.New("")
	for i, sample := range samples() {
		start, given := sample.at[0], slices.Clone(sample.line)
		if !sample.at[len(given)].Solved() {
			continue
		}
		if start.Puzzle() == lot.Name && i%4 == 0 {
			if err := s.Study(t.Context(), start); err != nil {
				t.Fatal(err)
			}
		}
		line := explain.Tidy(start, given, s.Known)
		testkit.MustWin(t, start, line)
		if len(line) > len(given) || !slices.Equal(given, sample.line) || !slices.Equal(line, explain.Tidy(start, given, s.Known)) {
			t.Fatalf("%v became %s", sample, notated(start, line))
		}
	}
}

func TestTidyFinishesOneThingFirst(t *testing.T) {
	const twoChains = "lot:.aa.#...c...xxc.d...#.d....bb......."
	for _, c := range []struct{ name, code, given, want string }{
		{"interleaved chains", twoChains, "a-1 b-1 c-1 d+1 x+4", "a-1 c-1 b-1 d+1 x+4"},
		{"a move for nothing", "lot:aa..........xx......................", "a+2 x+4", "x+4"},
		{"a slide in two parts", "lot:aa..........xxb.....b...............", "b-1 a+1 b+2 x+4", "b+1 x+4"},
		{"from the edge and back", "lot:................xx..................", "x-1 x+1", "x+1"},
		{"a needless circle", testkit.Garden3, "j i j i j i j i b", "j i b"},
	} {
		start, line := typed(t, c.code, c.given)
		if got := notated(start, explain.Tidy(start, line, nil)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// Optimal lines of the knights can differ in how soon they bring knights home.
func TestTidyBringsKnightsHomeSooner(t *testing.T) {
	mess := func(start game.Position, line []game.Move) (wrong int) {
		m := moment{sample: sampleOf(start, line, true)}
		for i := range line {
			for cell := range knights.Cells {
				if m.isWrong(cell, i) {
					wrong++
				}
			}
		}
		return wrong
	}
	// This knows the positions within a few moves of the goal, without a table.
	near := func(p game.Position) solver.Answer {
		a, _ := exact.Solve(t.Context(), p, solver.Limits{Moves: 14})
		return a
	}
	improved := 0
	for _, start := range starts() {
		if start.Puzzle() != knights.Name {
			continue
		}
		line := shortest(start)
		tidied := explain.Tidy(start, line, near)
		testkit.MustWin(t, start, tidied)
		if mess(start, tidied) > mess(start, line) || len(tidied) != len(line) {
			t.Errorf("%s: %s became %s", start.Code(), notated(start, line), notated(start, tidied))
		}
		if mess(start, tidied) < mess(start, line) {
			improved++
		}
	}
	if improved == 0 {
		t.Error("no line was improved")
	}
}
