package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"budge/game"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/testkit"
	"budge/solver"
)

// Long lines of each puzzle, all of them optimal.
var lines = []struct{ name, code, moves string }{
	{"lot", "lot:aabbbcdd.efcxx.efghiijjgh.klllmmk...", "d+1 x+1 h-2 i-1 k-1 m+4 k+1 i+1 h+3 i-1 x-1 k-2 m-3 l-2 g+2 c+1 b+1 d-1 k-2 j-1 " +
		"f+3 j+2 i+1 x+1 h-2 l-1 e+2 x+2 k+1 b-1 c-1 x+1"},
	{"knights", "knights:011010110.111100001000011", "c3-e4 d5-c3 b4-d5 d3-b4 e1-d3 c2-e1 d4-c2 b3-d4 a5-b3 c4-a5 a3-c4 c2-a3 e3-c2 " +
		"d1-e3 c3-d1 e4-c3 d2-e4 b3-d2 c1-b3 e2-c1 c3-e2"},
	{"garden", "garden:seigoaqrdhclmpnkfbj", "k o p n o p s k q k e d h i d k j r h i k j b q s e g d c k j b s f q r s g"},
	{"large", coachtest.LargeLot, coachtest.LargeLotLine},
	{"passing", "lot:..a.bb..ac.dexxc.deffggg.....h.....h", "e-2 x-1 f-1 a+4 b-3 c-1 d-1 x+4"},
	{"upwards", "lot:cca/x.a/x.a/.bb:up", "b-1 a+1 c+1 x-1"},
}

// TestWording keeps whole explanations where they can be read, and their changes reviewed.
func TestWording(t *testing.T) {
	for _, c := range lines {
		t.Run(c.name, func(t *testing.T) {
			p, line := coachtest.Typed(t, c.code, c.moves)
			var text strings.Builder
			fmt.Fprintf(&text, "%s\n%s\n", explain.Describe(p).Aim(), strings.Join(explain.Describe(p).Lines(), "\n"))
			for i, step := range explain.Line(p, line, true) {
				if step.Stage.First == i+1 {
					fmt.Fprintf(&text, "\n# %s\n", step.Stage.Title)
				}
				fmt.Fprintf(&text, "%d. %s\n   %s\n   (%s)\n   (%s)\n   %s\n", i+1, step.Idea, step.Text, step.BriefIdea, step.Brief, explain.Describe(p).Moved(step.Move))
				p, _ = p.Apply(step.Move)
			}
			fmt.Fprintf(&text, "\n%s\n", strings.Join(explain.Describe(p).Lines(), "\n"))
			golden.RequireEqual(t, []byte(prose.Unmarked(text.String())))
		})
	}
}

func TestALineEndsAtAnIllegalMove(t *testing.T) {
	p, line := coachtest.Typed(t, testkit.Garden3, "j i")
	if steps := explain.Line(p, append(line, game.Move{From: 99, To: -1}), true); len(steps) != 2 {
		t.Errorf("got %d steps", len(steps))
	}
	if steps := explain.Line(p, nil, true); steps != nil {
		t.Errorf("got %v", steps)
	}
}

// BenchmarkExplain times the words for a whole line, and its tidying, beside a replay of the line.
func BenchmarkExplain(b *testing.B) {
	s := solver.New("")
	for _, c := range lines[:4] {
		p, line := coachtest.Typed(b, c.code, c.moves)
		if err := s.Study(b.Context(), p); err != nil {
			b.Fatal(err)
		}
		b.Run(c.name+"/replay", func(b *testing.B) {
			for b.Loop() {
				game.Follow(p, line).Text()
			}
		})
		b.Run(c.name+"/line", func(b *testing.B) {
			for b.Loop() {
				explain.Line(p, line, true)
			}
		})
		b.Run(c.name+"/tidy", func(b *testing.B) {
			for b.Loop() {
				explain.Tidy(p, line, s.Known)
			}
		})
	}
}
