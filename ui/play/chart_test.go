package play

import (
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"budge/game"
	"budge/internal/review"
	"budge/internal/solution"
	"budge/internal/testkit"
	"budge/solver"
	"budge/ui/canvas"
	"budge/ui/screen"
	"budge/ui/style"
)

func TestNoGroundIsLostBeforeParIsProved(t *testing.T) {
	g := game.New(testkit.Parse(t, testkit.Lot8))
	if _, _, err := solution.Play(g, "f-3 a+3 c-1 e-1 g-2 b+3 d+2 x+3"); err != nil {
		t.Fatal(err)
	}
	prover := solver.New("")
	prover.Adopt(g.Recent(1).Positions[0], g.Recent(1).Moves) // which proves the last move alone
	review := review.New(prover, g.Path())
	const withoutLegend = 24
	w := screen.Window{Sheet: style.New(style.Basic, canvas.Colors256, true)}
	if view := chartOf(review, 0, style.Rect(0, 0, withoutLegend, 10)).view(w); strings.Contains(view, "▒") || !strings.Contains(view, "█") {
		t.Errorf("the chart of a perfect game is\n%s", view)
	}
}

func TestCostsNeverRunTogether(t *testing.T) {
	g := game.New(testkit.Parse(t, testkit.Garden3))
	if _, _, err := solution.Play(g, "k l m n o p q r"); err != nil {
		t.Fatal(err)
	}
	prover := solver.New("")
	review := review.New(prover, g.Path())
	for _, p := range review.Unproved() {
		if err := prover.Study(t.Context(), p); err != nil {
			t.Fatal(err)
		}
	}
	review.Refresh()
	w := screen.Window{Sheet: style.New(style.Basic, canvas.Colors256, true)}
	const height = 10
	marks := regexp.MustCompile(`^( +(×+|\+?2))+ *$`)
	for width := 6; width < 50; width++ {
		rows := strings.Split(ansi.Strip(chartOf(review, 0, style.Rect(0, 0, width, height)).view(w)), "\n")
		if costs := rows[height-2]; !marks.MatchString(costs) {
			t.Errorf("in %d columns the costs are %q", width, costs)
		}
	}
}
