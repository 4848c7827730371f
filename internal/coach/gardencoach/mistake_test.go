package gardencoach_test

import (
	"slices"
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/internal/coach"
	"budge/internal/coach/coachtest"
)

// stepsFromHome is how far a petal, given by its letter, is from its home.
func stepsFromHome(p game.Position, letter string) int {
	home := int(letter[0] - 'a')
	return garden.Distance(p.(garden.Position).Find(home), home)
}

func takesNearer(p game.Position, m game.Move) bool {
	next, _ := p.Apply(m)
	return stepsFromHome(next, p.Notation(m)) < stepsFromHome(p, p.Notation(m))
}

func staysHome(positions []game.Position, letter string) bool {
	return coachtest.Every(positions, func(p game.Position) bool { return stepsFromHome(p, letter) == 0 })
}

func notHome(p game.Position) (n int) {
	for letter := 'b'; letter <= 's'; letter++ {
		n += min(stepsFromHome(p, string(letter)), 1)
	}
	return n
}

func TestWhatIsSaidOfMistakesIsTrue(t *testing.T) {
	did := func(pattern string, kind coach.MistakeKind, holds func(before, after int) bool) coachtest.MistakeClaim {
		return coachtest.MistakeClaim{Pattern: pattern, Holds: func(m coachtest.Mistake, said []string) bool {
			isThatPetal := m.Before.Notation(m.Move) == said[0]
			return isThatPetal && m.Kind == kind && holds(stepsFromHome(m.Before, said[0]), stepsFromHome(m.Next(), said[0]))
		}}
	}
	coachtest.CheckMistakeClaims(t, garden.Name, []coachtest.MistakeClaim{
		did(`pulls petal (.) off its home`, coach.Breaks, func(before, _ int) bool { return before == 0 }),
		did(`This brings petal (.) home`, coach.Greedy, func(_, after int) bool { return after == 0 }),
		did(`pushes petal (.) the wrong way`, coach.Away, func(before, after int) bool { return 0 < before && before < after }),
		did(`leaves petal (.) no nearer`, coach.Wanders, func(before, after int) bool { return before == after }),
		did(`takes petal (.) nearer home`, coach.Wanders, func(before, after int) bool { return before > after && after > 0 }),
		{Pattern: `petal (.) the wrong way, to (\d) steps?`, Holds: func(m coachtest.Mistake, said []string) bool {
			return stepsFromHome(m.Next(), said[0]) == coachtest.Count(said[1])
		}},
		{Pattern: `petal (.) off its home, where it could have stayed`, Holds: func(m coachtest.Mistake, said []string) bool {
			return staysHome(m.Optimal.Positions, said[0])
		}},
		{Pattern: `another petal could have come nearer`, Holds: func(m coachtest.Mistake, _ []string) bool { return takesNearer(m.Before, m.Better()) }},
		{Pattern: `petal (.) home too soon`, Holds: func(m coachtest.Mistake, said []string) bool { return !staysHome(m.Worse.Positions[1:], said[0]) }},
		{Pattern: `no swap from there takes a petal nearer`, Holds: func(m coachtest.Mistake, _ []string) bool {
			return !slices.ContainsFunc(m.Next().Moves(), func(swap game.Move) bool { return takesNearer(m.Next(), swap) })
		}},
		{Pattern: `which wins`, Holds: func(m coachtest.Mistake, _ []string) bool { return len(m.Best) == 1 }},
		{Pattern: `which brings it home to stay`, Holds: func(m coachtest.Mistake, _ []string) bool {
			return staysHome(m.Optimal.Positions[1:], m.Before.Notation(m.Better()))
		}},
		{Pattern: `the first of (\d+) moves that bring (?:petal )?(.) home to stay`, Holds: func(m coachtest.Mistake, said []string) bool {
			n := coachtest.Count(said[0])
			return staysHome(m.Optimal.Positions[n:], said[1]) && stepsFromHome(m.Optimal.Positions[n-1], said[1]) > 0
		}},
		{Pattern: `played: (\d+) petals? not home`, Holds: func(m coachtest.Mistake, said []string) bool {
			return notHome(m.PlayedBranch.End()) == coachtest.Count(said[0])
		}},
		{Pattern: `best: (\d+) petals? not home`, Holds: func(m coachtest.Mistake, said []string) bool {
			return notHome(m.BestBranch.End()) == coachtest.Count(said[0])
		}},
	})
}
