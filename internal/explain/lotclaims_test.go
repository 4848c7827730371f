package explain_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
)

const (
	vehicle  = `(?:[Tt]he red car|(?:[Cc]ar |[Tt]ruck )?\b\w\w?\b)`
	vehicles = `(?:Cars |Trucks |Vehicles )?(` + vehicle + `(?:(?:, | and )` + vehicle + `)*)`
)

func (m moment) named(phrase string) int {
	if strings.HasSuffix(phrase, "red car") {
		return 0
	}
	return anylot.Of(m.at[0]).Named(phrase[strings.LastIndex(phrase, " ")+1:])
}

func (m moment) allNamed(list string, holds func(who int) bool) bool {
	return every(items(list), func(phrase string) bool { return holds(m.named(phrase)) })
}

// blockers returns the vehicles between the player and the exit before move i.
func (s sample) blockers(i int) (found []int) {
	l := anylot.Of(s.at[i])
	for n := 1; n <= l.ToExit()*l.Exit.Sign(); n++ {
		for cell := range l.Squares(l.Vehicles[0].Moved(n * l.Exit.Sign())).All() {
			if who := l.At(cell); who > 0 && !slices.Contains(found, who) {
				found = append(found, who)
			}
		}
	}
	return found
}

func (s sample) backsUp(i int) bool {
	return s.mover(i) == 0 && (s.line[i].To-s.line[i].From)*anylot.Of(s.at[i]).Exit.Sign() < 0
}

// goes reports whether move i goes in a direction.
func (s sample) goes(i int, direction string) bool {
	down, forth := anylot.Of(s.at[i]).Vehicles[s.mover(i)].Down, s.line[i].To > s.line[i].From
	return down == (direction == "up" || direction == "down") && forth == (direction == "right" || direction == "down")
}

func TestWhatIsSaidOfTheLotIsTrue(t *testing.T) {
	checkClaims(t, lot.Name, []claim{
		{`^` + vehicles + ` blocks? the exit`, func(m moment, said []string) bool {
			return m.allNamed(said[0], func(who int) bool { return slices.Contains(m.blockers(m.i), who) })
		}},
		{`(` + vehicle + `), which blocks the exit`, func(m moment, said []string) bool {
			return slices.Contains(m.blockers(m.i), m.named(said[0]))
		}},
		{`(\w+) vehicles? blocks? the exit`, func(m moment, said []string) bool { return len(m.blockers(m.i)) == count(said[0]) }},
		{`Nothing stands between`, func(m moment, _ []string) bool { return m.blockers(m.i) == nil }},
		{`first get (` + vehicle + `) (?:all the way )?(\w+)[^,]*, in (\d+) moves`, func(m moment, said []string) bool {
			aim := m.i + count(said[2]) - 1
			return aim == m.Stage.Last-1 && m.nextOf(m.named(said[0]), m.i) == aim && m.goes(aim, said[1])
		}},
		{`(` + vehicle + `) waits for (` + vehicle + `)`, func(m moment, said []string) bool {
			if said[0] == "It" {
				return m.waits(m.blockers(m.i)[0], m.named(said[1]))
			}
			return m.waits(m.named(said[0]), m.named(said[1]))
		}},
		{`, (?:and )?(` + vehicle + `) for (` + vehicle + `)`, func(m moment, said []string) bool {
			return m.waits(m.named(said[0]), m.named(said[1])) || m.waits(m.named(said[1]), m.named(said[0]))
		}},
		{`What keeps (` + vehicle + `) from`, func(m moment, said []string) bool {
			_, err := m.at[m.i].Apply(m.line[m.For-1])
			return m.named(said[0]) == m.mover(m.For-1) && (err != nil || m.nextOf(m.named(said[0]), m.i) != m.For-1)
		}},
		{`so that ` + vehicles + ` can`, func(m moment, said []string) bool {
			return m.allNamed(said[0], func(who int) bool {
				_, err := m.at[m.i+1].Apply(m.line[m.nextOf(who, m.i)])
				return err == nil
			})
		}},
		{`(?:can|to) go (?:all the way )?(up|down|left|right)`, func(m moment, said []string) bool { return m.goes(m.For-1, said[0]) }},
		{`squares?, out of the red car's lane`, func(m moment, _ []string) bool {
			return m.mover(m.For-1) == 0 && !m.backsUp(m.For-1) && !slices.Contains(m.blockers(m.i+1), m.mover(m.i))
		}},
		{`\. ` + vehicles + ` (?:is|are) still in the way`, func(m moment, said []string) bool {
			return m.allNamed(said[0], func(who int) bool { return meet(m.under(who, m.i+1), m.drivenOver(m.For-1)) })
		}},
		{`(` + vehicle + `) makes way for (` + vehicle + `)`, func(m moment, said []string) bool {
			return m.waits(m.named(said[1]), m.named(said[0]))
		}},
		{`before (` + vehicle + `) parks`, func(m moment, said []string) bool {
			return m.named(said[0]) == m.mover(m.For-1) && m.passes(m.i, m.For-1)
		}},
		{`Backing up|Even your car`, func(m moment, _ []string) bool { return m.backsUp(m.i) }},
		{`will back up (\d+|next)`, func(m moment, said []string) bool { return m.backsUp(m.i + count(said[0])) }},
		{`returns (\d+) moves later|will return later`, func(m moment, said []string) bool {
			who := m.mover(m.i)
			again := m.nextOf(who, m.i+1)
			return slices.Equal(m.under(who, m.i), m.under(who, again+1)) && (said[0] == "" || again == m.i+count(said[0]))
		}},
		{`back where it was`, func(m moment, _ []string) bool {
			return slices.ContainsFunc(m.line[:m.i], func(earlier game.Move) bool { return earlier.From == m.Move.To && earlier.To == m.Move.From })
		}},
		{`One square less would block (` + vehicle + `)`, func(m moment, said []string) bool {
			l := anylot.Of(m.at[m.i])
			who, n := l.SlideOf(m.Move)
			short := slices.Collect(l.Squares(l.Vehicles[who].Moved(n - n/max(n, -n))).All())
			for j := m.i + 1; j < m.nextOf(who, m.i+1); j++ {
				if m.mover(j) == m.named(said[0]) && meet(short, m.drivenOver(j)) {
					return true
				}
			}
			return false
		}},
	})
}

func TestBackingUpIsAlwaysSaid(t *testing.T) {
	everyMoment(t, lot.Name, func(m moment) error {
		if m.proved && m.backsUp(m.i) && !strings.Contains(strings.ToLower(m.Text), "backing up") {
			return errors.New("the red car backs up unannounced")
		}
		return nil
	})
}
