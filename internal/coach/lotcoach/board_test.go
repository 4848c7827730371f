package lotcoach_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"budge/game/lot"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
	"budge/internal/testkit"
	"budge/solver"
)

// manySizes holds the shared samples, and the coach's lines for seeded lots of 3×4 up to 8×8 and for a large one.
var manySizes = sync.OnceValue(func() []coachtest.Sample {
	samples, r := slices.Clone(coachtest.Samples(lot.Name)), testkit.Rand(21)
	for side, count := range []int{4: 60, 5: 100, 6: 100, 7: 60, 8: 20} {
		for range count {
			p, err := testkit.AnyLot(r, side).Position()
			if err != nil {
				panic(err)
			}
			answer, err := coachtest.Solver.Solve(context.Background(), p, solver.Limits{})
			if err != nil {
				panic(err)
			}
			if len(answer.Line) > 0 {
				samples = append(samples, coachtest.SampleOf(p, explain.Tidy(p, answer.Line, solver.New("").Known), true))
			}
		}
	}
	return samples
})

func withLargeLot(t *testing.T) []coachtest.Sample {
	p, line := coachtest.Typed(t, coachtest.LargeLot, coachtest.LargeLotLine)
	return append(slices.Clip(manySizes()), coachtest.SampleOf(p, line, true))
}

// canGo reports whether a vehicle can, before move i, go as some words say, such as "up by 2" or "all the way left".
func canGo(m moment, i, who int, words string) bool {
	l := lot.Of(m.Positions[i])
	sign := 1
	switch {
	case strings.HasPrefix(words, "back"):
		sign = -l.Exit.Sign()
	case strings.Contains(words, "forward"):
		sign = l.Exit.Sign()
	case strings.Contains(words, "up"), strings.Contains(words, "left"):
		sign = -1
	}
	back, forth := l.Range(who)
	room := max(back*sign, forth*sign)
	if strings.Contains(words, "all the way") {
		return !l.Fits(l.Vehicles[who].Moved((room + 1) * sign))
	}
	_, distance, _ := strings.Cut(words, " by ")
	return room >= coachtest.Count(distance)
}

// Each of these sentences must be true of the board that the player sees.
func TestWhatIsSaidOfTheBoardIsTrue(t *testing.T) {
	const way = `((?:go|going|back|backing) (?:all the way )?(?:up|down|left|right|forward)(?: by \d+)?)`
	coachtest.CheckClaims(t, withLargeLot(t), []coachtest.Claim{
		{Pattern: `(\w+) vehicles? blocks? the exit`, Holds: func(m moment, said []string) bool { return len(blockers(m, m.Index)) == coachtest.Count(said[0]) }},
		{Pattern: `(` + vehicle + `), which blocks the exit`, Holds: func(m moment, said []string) bool {
			return slices.Contains(blockers(m, m.Index), named(m, said[0]))
		}},
		{Pattern: `Nothing stands between`, Holds: func(m moment, _ []string) bool { return blockers(m, m.Index) == nil }},
		{Pattern: `Make room for (` + vehicle + `) to ` + way, Holds: func(m moment, said []string) bool { return !canGo(m, m.Index, named(m, said[0]), said[1]) }},
		{Pattern: `so that ` + vehicles + ` can ` + way, Holds: func(m moment, said []string) bool {
			return allNamed(m, said[0], func(who int) bool { return !canGo(m, m.Index, who, said[1]) && canGo(m, m.Index+1, who, said[1]) })
		}},
		{Pattern: `can drive out`, Holds: func(m moment, _ []string) bool { return blockers(m, m.Index+1) == nil }},
	})
}
