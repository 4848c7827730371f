package coachtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/testkit"
)

// A Moment is one step of a sample.
type Moment struct {
	Sample
	coach.Step
	Index int // of the step, from 0
}

func (m Moment) String() string {
	return fmt.Sprintf("%v\nmove %d (%s for %d)\nidea: %s\ntext: %s", m.Sample, m.Index+1, m.Kind, m.For, m.Idea, m.Text)
}

// Wordings returns the idea and the text, and their brief forms where those differ.
func (m Moment) Wordings() []string {
	return slices.Compact([]string{m.Idea, m.BriefIdea, m.Text, m.Brief})
}

// Next returns the moment after m's move, which must not be the last.
func (m Moment) Next() Moment { return Moment{m.Sample, m.Steps[m.Index+1], m.Index + 1} }

// EveryMoment checks each step of the samples of one puzzle, or of all if that is "".
func EveryMoment(t *testing.T, puzzle string, check func(m Moment) error) {
	t.Helper()
	EveryMomentOf(t, Samples(puzzle), check)
}

// EveryMomentOf checks each step of some samples.
func EveryMomentOf(t *testing.T, samples []Sample, check func(m Moment) error) {
	t.Helper()
	for _, s := range samples {
		if len(s.Steps) != len(s.Moves) {
			t.Fatalf("%v: %d steps", s, len(s.Steps))
		}
		for i, step := range s.Steps {
			m := Moment{s, step, i}
			if err := check(m); err != nil {
				t.Fatalf("%v\n%v", m, err)
			}
		}
	}
}

// Typed returns a position and a line from it.
func Typed(tb testing.TB, code, moves string) (start game.Position, line []game.Move) {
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

// Notated writes a line as a player would type it.
func Notated(start game.Position, line []game.Move) string {
	words, _ := game.Notate(start, line)
	return strings.Join(words, " ")
}
