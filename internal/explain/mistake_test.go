package explain_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/internal/dev/testkit"
	"budge/internal/explain"
)

// A slip is a move that costs something: taken is the best line that starts with it, and best the best of all.
type slip struct{ taken, best moment }

var faults = []struct {
	pattern string
	holds   func(s slip, said []string) bool
}{
	{`(?:puts|leaves) (` + vehicle + `) in (` + vehicle + `)'s way`, func(s slip, said []string) bool {
		after := moment{sample: s.taken.sample, i: 1}
		return s.taken.named(said[0]) == s.taken.mover(0) && after.waits(s.taken.named(said[1]), s.taken.mover(0))
	}},
	{`shuts (` + vehicle + `) in`, func(s slip, said []string) bool {
		canMove := func(i int) bool {
			first := s.taken.under(s.taken.named(said[0]), i)[0]
			return slices.ContainsFunc(s.taken.at[i].Moves(), func(m game.Move) bool { return m.From == first })
		}
		return canMove(0) && !canMove(1)
	}},
	{`brings ` + vehicle + ` back`, func(s slip, _ []string) bool {
		first, again := s.taken.line[0], s.taken.line[s.taken.nextOf(s.taken.mover(0), 1)]
		return (first.To-first.From)*(again.To-again.From) < 0
	}},
	{`did not need to move`, func(s slip, _ []string) bool { return s.best.nextOf(s.taken.mover(0), 0) == len(s.best.line) }},
	{`gains nothing`, func(s slip, _ []string) bool { return s.taken.steps[0].Kind == "" }},
	{`This makes room for (` + vehicle + `)`, func(s slip, said []string) bool {
		return s.taken.waits(s.taken.named(said[0]), s.taken.mover(0))
	}},
	{`takes a knight off`, func(s slip, _ []string) bool {
		return !s.taken.isWrong(s.taken.line[0].From, 0) && s.taken.isWrong(s.taken.line[0].To, 1)
	}},
	{`could have come home`, func(s slip, _ []string) bool { return s.best.places(0) && !s.taken.places(0) }},
	{`no wrong \w+ knight can reach`, func(s slip, _ []string) bool { return moment{sample: s.taken.sample, i: 1}.takers() == 0 }},
	{`pulls (.) off its home, where it could have stayed`, func(s slip, said []string) bool {
		return every(s.best.at, func(p game.Position) bool { return p.(garden.Position).At(s.taken.line[0].From) == int(said[0][0]-'a') })
	}},
	{`(?:pushes|moves) (.) .* (\d) steps? from home`, func(s slip, said []string) bool {
		return s.taken.away(said[0], 1) == count(said[1]) && s.taken.away(said[0], 0) <= count(said[1])
	}},
	{`This helps (.)`, func(s slip, said []string) bool { return s.taken.away(said[0], 1) < s.taken.away(said[0], 0) }},
}

func TestWhatIsSaidOfMistakesIsTrue(t *testing.T) {
	patterns, made := make([]*regexp.Regexp, len(faults)), make([]bool, len(faults))
	for i, fault := range faults {
		patterns[i] = regexp.MustCompile(fault.pattern)
	}
	r := testkit.Rand(13)
	for _, p := range starts() {
		best := shortest(p)
		if best == nil || p.Puzzle() == knights.Name && len(best) > 12 {
			continue
		}
		played := p.Moves()[r.IntN(len(p.Moves()))]
		next, _ := p.Apply(played)
		after := shortest(next)
		wrong, better := explain.Mistake(p, played, best, after)
		if len(after) < len(best) {
			if wrong+better != "" {
				t.Errorf("%s: %s is optimal, but %q", p.Code(), p.Notation(played), wrong)
			}
			continue
		}
		s := slip{moment{sample: sampleOf(p, append([]game.Move{played}, after...), false)}, moment{sample: sampleOf(p, best, true)}}
		_, order := explain.Move(p, best[0])
		if wrong == "" || better == "" || len(wrong)+len(better) > 150 || strings.Contains(strings.ToLower(wrong), order) {
			t.Errorf("%v: %q %q", s.taken.sample, wrong, better)
		}
		for i, fault := range faults {
			said := patterns[i].FindStringSubmatch(wrong)
			made[i] = made[i] || said != nil
			if said != nil && !fault.holds(s, said[1:]) {
				t.Errorf("%v: not true: %s", s.taken.sample, wrong)
			}
		}
	}
	if i := slices.Index(made, false); i >= 0 {
		t.Errorf("no mistake is told as %q", faults[i].pattern)
	}
}
