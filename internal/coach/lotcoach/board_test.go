package lotcoach_test

import (
	"context"
	"fmt"
	"regexp"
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
				samples = append(samples, coachtest.SampleOf(p, explain.Tidy(p, answer.Line, nil), true))
			}
		}
	}
	return samples
})

func withLargeLot(t *testing.T) []coachtest.Sample {
	p, line := coachtest.Typed(t, coachtest.LargeLot, coachtest.LargeLotLine)
	return append(slices.Clip(manySizes()), coachtest.SampleOf(p, line, true))
}

// areExactly reports whether a list names just these vehicles.
func areExactly(m moment, list string, want []int) bool {
	return len(coachtest.Items(list)) == len(want) && allNamed(m, list, func(who int) bool { return slices.Contains(want, who) })
}

// inWayOfMove returns the vehicles that stand, before move now, on the squares that move i drives onto.
func inWayOfMove(m moment, i, now int) (found []int) {
	l := lot.Of(m.Positions[now])
	for _, cell := range drivenOver(m, i) {
		if who := l.At(cell); who >= 0 && who != mover(m, i) && !slices.Contains(found, who) {
			found = append(found, who)
		}
	}
	return found
}

// waitsForExactly reports whether a list names all that stands in the way of a vehicle's next move.
func waitsForExactly(m moment, name, list string) bool {
	return areExactly(m, list, inWayOfMove(m, nextOf(m, named(m, name), m.Index), m.Index))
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

// Each of these sentences must be true of the board that the player sees, and leave out no vehicle.
func TestWhatIsSaidOfTheBoardIsTrue(t *testing.T) {
	const way = `((?:go|going|back|backing) (?:all the way )?(?:up|down|left|right|forward)(?: by \d+)?)`
	const start = `(?:^|\. )`
	const list = `(` + vehicle + `(?:(?:, | and )` + vehicle + `)*?)`
	coachtest.CheckClaimsOn(t, withLargeLot(t), []coachtest.Claim{
		{Pattern: start + vehicles + ` blocks? the exit`, Holds: func(m moment, said []string) bool { return areExactly(m, said[0], blockers(m, m.Index)) }},
		{Pattern: start + vehicles + ` still blocks? the exit`, Holds: func(m moment, said []string) bool { return areExactly(m, said[0], blockers(m, m.Index+1)) }},
		{Pattern: `(\w+) vehicles? (still )?blocks? the exit`, Holds: func(m moment, said []string) bool {
			return len(blockers(m, m.Index+min(len(said[1]), 1))) == coachtest.Count(said[0])
		}},
		{Pattern: `(` + vehicle + `), which blocks the exit`, Holds: func(m moment, said []string) bool {
			return slices.Contains(blockers(m, m.Index), named(m, said[0]))
		}},
		{Pattern: `Nothing stands between`, Holds: func(m moment, _ []string) bool { return blockers(m, m.Index) == nil }},
		{Pattern: `To free ` + list + `, (?:aim|car|truck|the)`, Holds: func(m moment, said []string) bool {
			return said[0] == "it" || allNamed(m, said[0], func(who int) bool { return slices.Contains(blockers(m, m.Index), who) })
		}},
		{Pattern: `(?:To free|Aim to get) it\b`, Holds: func(m moment, _ []string) bool { return len(blockers(m, m.Index)) == 1 }},
		{Pattern: `(` + vehicle + `) waits for ` + list + `(?:\.|, and )`, Holds: func(m moment, said []string) bool { return waitsForExactly(m, said[0], said[1]) }},
		{Pattern: `, and (` + vehicle + `) for ` + list + `\.`, Holds: func(m moment, said []string) bool { return waitsForExactly(m, said[0], said[1]) }},
		{Pattern: start + vehicles + ` (?:is|are) still in the way`, Holds: func(m moment, said []string) bool {
			return areExactly(m, said[0], inWayOfMove(m, m.For-1, m.Index+1))
		}},
		{Pattern: `[Ww]hat keeps (` + vehicle + `) from ` + way, Holds: func(m moment, said []string) bool { return !canGo(m, m.Index, named(m, said[0]), said[1]) }},
		{Pattern: `so that ` + vehicles + ` can ` + way, Holds: func(m moment, said []string) bool {
			return allNamed(m, said[0], func(who int) bool { return !canGo(m, m.Index, who, said[1]) && canGo(m, m.Index+1, who, said[1]) })
		}},
		{Pattern: `can drive out`, Holds: func(m moment, _ []string) bool { return blockers(m, m.Index+1) == nil }},
		{Pattern: `What is in its way`, Holds: func(m moment, _ []string) bool { return inWayOfMove(m, m.Stage.Last-1, m.Index) != nil }},
	})
}

func TestTwoLinksAreSaidAndTheRestDrawn(t *testing.T) {
	link, longest := regexp.MustCompile(`(?:waits|way|room|`+vehicle+`) for |so that `), 0
	coachtest.EveryMomentOf(t, withLargeLot(t), func(m moment) error {
		for _, words := range m.Wordings() {
			if len(link.FindAllString(words, -1)) > 2 {
				return fmt.Errorf("too many links in %q", words)
			}
		}
		said := regexp.MustCompile(`(` + vehicle + `) waits for .* Further on, what keeps (` + vehicle + `)`).FindStringSubmatch(m.Idea)
		if said == nil {
			return nil
		}
		l := lot.Of(m.Positions[m.Index])
		reached := []int{named(m, said[1])}
		for _, wait := range m.IdeaSketch.Waits {
			if slices.Contains(reached, l.At(wait.Who)) {
				reached = append(reached, l.At(wait.For))
			}
		}
		longest = max(longest, len(reached))
		if !slices.Contains(reached, named(m, said[2])) {
			return fmt.Errorf("the arrows %v do not lead to the question", m.IdeaSketch.Waits)
		}
		return nil
	})
	if longest < 6 {
		t.Errorf("the longest chain in the samples has only %d vehicles", longest)
	}
}
