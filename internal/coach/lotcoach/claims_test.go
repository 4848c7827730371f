package lotcoach_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/coach/coachtest"
)

// Patterns for the names of one vehicle, and of several.
const (
	vehicle  = `(?:[Tt]he red car|(?:[Cc]ar |[Tt]ruck )?\b\w\w?\b)`
	vehicles = `(?:Cars |Trucks |Vehicles )?(` + vehicle + `(?:(?:, | and )` + vehicle + `)*)`
)

func named(m moment, phrase string) int {
	if strings.HasSuffix(phrase, "red car") {
		return 0
	}
	return lot.Of(m.Positions[0]).Named(phrase[strings.LastIndex(phrase, " ")+1:])
}

func allNamed(m moment, list string, holds func(who int) bool) bool {
	return coachtest.Every(coachtest.Items(list), func(phrase string) bool { return holds(named(m, phrase)) })
}

// blockers returns the vehicles between the player and the exit before move i.
func blockers(m moment, i int) (found []int) {
	l := lot.Of(m.Positions[i])
	for n := 1; n <= l.ToExit()*l.Exit.Sign(); n++ {
		for cell := range l.Squares(l.Vehicles[0].Moved(n * l.Exit.Sign())).All() {
			if who := l.At(cell); who > 0 && !slices.Contains(found, who) {
				found = append(found, who)
			}
		}
	}
	return found
}

func backsUp(m moment, i int) bool {
	return mover(m, i) == 0 && (m.Moves[i].To-m.Moves[i].From)*lot.Of(m.Positions[i]).Exit.Sign() < 0
}

// goes reports whether move i goes in a direction.
func goes(m moment, i int, direction string) bool {
	down, forth := lot.Of(m.Positions[i]).Vehicles[mover(m, i)].Down, m.Moves[i].To > m.Moves[i].From
	return down == (direction == "up" || direction == "down") && forth == (direction == "right" || direction == "down")
}

func TestWhatIsSaidOfTheLineIsTrue(t *testing.T) {
	coachtest.CheckClaims(t, coachtest.Samples(lot.Name), []coachtest.Claim{
		{Pattern: `[Mm]ake room (?:now )?for (` + vehicle + `) to`, Holds: func(m moment, said []string) bool {
			return named(m, said[0]) == mover(m, m.For-1) && m.Kind == coach.Clears
		}},
		{Pattern: `That takes it out of the red car's lane`, Holds: func(m moment, _ []string) bool {
			who := mover(m, m.For-1)
			return slices.Contains(blockers(m, m.Index), who) && !slices.Contains(blockers(m, m.For), who)
		}},
		{Pattern: `so that ` + vehicles + ` can`, Holds: func(m moment, said []string) bool {
			return allNamed(m, said[0], func(who int) bool {
				_, err := m.Positions[m.Index+1].Apply(m.Moves[nextOf(m, who, m.Index)])
				return err == nil
			})
		}},
		{Pattern: `(?:can|to) go (?:all the way )?(up|down|left|right)`, Holds: func(m moment, said []string) bool { return goes(m, m.For-1, said[0]) }},
		{Pattern: `squares?, out of the red car's lane`, Holds: func(m moment, _ []string) bool {
			return mover(m, m.For-1) == 0 && !backsUp(m, m.For-1) && !slices.Contains(blockers(m, m.Index+1), mover(m, m.Index))
		}},
		{Pattern: `(` + vehicle + `) makes way for (` + vehicle + `)`, Holds: func(m moment, said []string) bool {
			return waits(m, named(m, said[1]), named(m, said[0]))
		}},
		{Pattern: `before (` + vehicle + `) parks`, Holds: func(m moment, said []string) bool {
			return named(m, said[0]) == mover(m, m.For-1) && passes(m, m.Index, m.For-1)
		}},
		{Pattern: `backing up|Even the red car`, Holds: func(m moment, _ []string) bool { return backsUp(m, m.Index) }},
		{Pattern: `will back up (\d+|next)`, Holds: func(m moment, said []string) bool { return backsUp(m, m.Index+coachtest.Count(said[0])) }},
		{Pattern: `returns (\d+) moves later|will return later`, Holds: func(m moment, said []string) bool {
			who := mover(m, m.Index)
			again := nextOf(m, who, m.Index+1)
			return slices.Equal(under(m, who, m.Index), under(m, who, again+1)) && (said[0] == "" || again == m.Index+coachtest.Count(said[0]))
		}},
		{Pattern: `back where it was`, Holds: func(m moment, _ []string) bool {
			return slices.ContainsFunc(m.Moves[:m.Index], func(earlier game.Move) bool { return earlier.From == m.Move.To && earlier.To == m.Move.From })
		}},
		{Pattern: `One square less would block (` + vehicle + `)`, Holds: func(m moment, said []string) bool {
			l := lot.Of(m.Positions[m.Index])
			who, n := l.SlideOf(m.Move)
			short := slices.Collect(l.Squares(l.Vehicles[who].Moved(n - n/max(n, -n))).All())
			for j := m.Index + 1; j < nextOf(m, who, m.Index+1); j++ {
				if mover(m, j) == named(m, said[0]) && meet(short, drivenOver(m, j)) {
					return true
				}
			}
			return false
		}},
	})
}

func TestBackingUpIsAlwaysSaid(t *testing.T) {
	coachtest.EveryMoment(t, coachtest.Samples(lot.Name), func(m moment) error {
		if m.Proved && backsUp(m, m.Index) && !strings.Contains(strings.ToLower(m.Text), "backing up") {
			return errors.New("the red car backs up unannounced")
		}
		return nil
	})
}
