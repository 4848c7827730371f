package knightscoach_test

import (
	"slices"
	"testing"

	"budge/game"
	"budge/game/knights"
	"budge/internal/coach"
	"budge/internal/coach/coachtest"
)

// homeBeforeAndAfter reports whether the knight of a line's move stands on a square that wants it, before and after.
func homeBeforeAndAfter(p game.Position, m game.Move) [2]bool {
	piece := p.(knights.Position).At(m.From)
	return [2]bool{knights.Goal().At(m.From) == piece, knights.Goal().At(m.To) == piece}
}

var comesHome, leavesHome = [2]bool{false, true}, [2]bool{true, false}

func bringsHomeAt(line game.Line, i int) bool {
	return homeBeforeAndAfter(line.Positions[i], line.Moves[i]) == comesHome
}

func notHome(p game.Position) (n int) {
	for cell := range knights.Cells {
		if piece := p.(knights.Position).At(cell); piece != knights.Gap && piece != knights.Goal().At(cell) {
			n++
		}
	}
	return n
}

func TestWhatIsSaidOfMistakesIsTrue(t *testing.T) {
	did := func(pattern string, change [2]bool, kind coach.MistakeKind) coachtest.MistakeClaim {
		return coachtest.MistakeClaim{Pattern: pattern, Holds: func(m coachtest.Mistake, said []string) bool {
			isBlack := m.Before.(knights.Position).At(m.Move.From) == knights.Black
			colourIsRight := len(said) == 0 || isBlack == (said[0] == "black")
			return homeBeforeAndAfter(m.Before, m.Move) == change && m.Kind == kind && colourIsRight
		}}
	}
	firstHomeOn := func(m coachtest.Mistake) string {
		i := 0
		for !bringsHomeAt(m.Optimal, i) {
			i++
		}
		return knights.Square(m.Best[i].To)
	}
	coachtest.CheckMistakeClaims(t, knights.Name, []coachtest.MistakeClaim{
		did(`takes a (\w+) knight off its home`, leavesHome, coach.Breaks),
		did(`This brings a (\w+) knight home`, comesHome, coach.Greedy),
		did(`was home already`, [2]bool{true, true}, coach.Wanders),
		did(`is still wrong`, [2]bool{false, false}, coach.Wanders),
		{Pattern: `could have come home|which brings it home`, Holds: func(m coachtest.Mistake, _ []string) bool { return bringsHomeAt(m.Optimal, 0) }},
		{Pattern: `has no need of that here`, Holds: func(m coachtest.Mistake, _ []string) bool {
			return homeBeforeAndAfter(m.Before, m.Better()) != leavesHome
		}},
		{Pattern: `the next jump cannot bring one home`, Holds: func(m coachtest.Mistake, _ []string) bool {
			return !slices.ContainsFunc(m.Next().Moves(), func(jump game.Move) bool { return homeBeforeAndAfter(m.Next(), jump) == comesHome })
		}},
		{Pattern: `only the centre's knight can come home next`, Holds: func(m coachtest.Mistake, _ []string) bool {
			home := slices.DeleteFunc(m.Next().Moves(), func(jump game.Move) bool { return homeBeforeAndAfter(m.Next(), jump) != comesHome })
			return len(home) == 1 && knights.Square(home[0].From) == "c3" && notHome(m.Next()) > 1
		}},
		{Pattern: `gap (?:is in the centre|on (..))`, Holds: func(m coachtest.Mistake, said []string) bool {
			gap := knights.Square(m.Next().(knights.Position).Gap())
			return gap == said[0] || said[0] == "" && gap == "c3"
		}},
		{Pattern: `which wins`, Holds: func(m coachtest.Mistake, _ []string) bool { return len(m.Best) == 1 }},
		{Pattern: `opens a square for`, Holds: func(m coachtest.Mistake, _ []string) bool { return bringsHomeAt(m.Optimal, 1) }},
		{Pattern: `(?:on its way home to|steers the gap towards) (..)`, Holds: func(m coachtest.Mistake, said []string) bool { return firstHomeOn(m) == said[0] }},
		{Pattern: `played: (\d+) knights? not home`, Holds: func(m coachtest.Mistake, said []string) bool {
			return notHome(m.PlayedBranch.End()) == coachtest.Count(said[0])
		}},
		{Pattern: `best: (\d+) knights? not home`, Holds: func(m coachtest.Mistake, said []string) bool {
			return notHome(m.BestBranch.End()) == coachtest.Count(said[0])
		}},
	})
}
