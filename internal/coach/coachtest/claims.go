package coachtest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/solution"
	"budge/internal/testkit"
)

// A claim is something that the words can say of a subject, with a way to check it from the line.
// Pattern is a regular expression, and Holds is given its submatches.
type claim[Subject any] struct {
	Pattern string
	Holds   func(s Subject, said []string) bool
}

type (
	// A Claim is made by the words for a step.
	Claim = claim[Moment]
	// A MistakeClaim is made by the words for a mistake. Its pattern is matched against four lines: what was
	// wrong, what was better, "played: " with that branch's outcome, and "best: " with the other's.
	MistakeClaim = claim[Mistake]
)

// A checker checks claims, and remembers which have been made.
type checker[Subject any] struct {
	claims   []claim[Subject]
	patterns []*regexp.Regexp
	made     []bool
}

func checkerOf[Subject any](claims []claim[Subject]) checker[Subject] {
	c := checker[Subject]{claims: claims, made: make([]bool, len(claims))}
	for _, claim := range claims {
		c.patterns = append(c.patterns, regexp.MustCompile(claim.Pattern))
	}
	return c
}

// check reports whether some words make any claim, and returns the first that is not true.
func (c checker[Subject]) check(s Subject, words string) (makesAny bool, err error) {
	for i, pattern := range c.patterns {
		for _, said := range pattern.FindAllStringSubmatch(words, -1) {
			c.made[i], makesAny = true, true
			if !c.claims[i].Holds(s, said[1:]) {
				return true, fmt.Errorf("not true: %q in %q", said[0], words)
			}
		}
	}
	return makesAny, nil
}

func (c checker[Subject]) requireEachMade(t *testing.T) {
	if i := slices.Index(c.made, false); i >= 0 {
		t.Errorf("no sample says %q", c.patterns[i])
	}
}

// CheckClaims checks each claim wherever it is made in some samples, and that it is made somewhere.
func CheckClaims(t *testing.T, samples []Sample, claims []Claim) {
	t.Helper()
	all := checkerOf(claims)
	EveryMoment(t, samples, func(m Moment) error {
		for _, words := range m.Wordings() {
			if _, err := all.check(m, words); err != nil {
				return err
			}
		}
		return nil
	})
	all.requireEachMade(t)
}

// Count reads a number in digits or in a word, or "next" for one.
func Count(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return max(slices.Index(strings.Fields("no one two three four five six seven eight nine"), strings.ToLower(word)), 1)
}

// Items splits "a, b and c".
func Items(list string) []string { return strings.Split(strings.ReplaceAll(list, " and ", ", "), ", ") }

// Every reports whether something holds for all items.
func Every[Item any](items []Item, holds func(Item) bool) bool {
	return !slices.ContainsFunc(items, func(item Item) bool { return !holds(item) })
}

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

// EveryMoment checks each step of some samples.
func EveryMoment(t *testing.T, samples []Sample, check func(m Moment) error) {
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
	start = testkit.Parse(tb, code)
	return start, must(solution.Read(start, moves))
}

// CheckReasons checks the reason of every move of a puzzle's samples. The winning
// move is checked here, and the others by holds. Each of the kinds must occur.
func CheckReasons(t *testing.T, puzzle string, holds func(Moment) bool, kinds ...coach.Kind) {
	t.Helper()
	seen := map[coach.Kind]bool{}
	EveryMoment(t, Samples(puzzle), func(m Moment) error {
		seen[m.Kind] = true
		wins := m.Positions[m.Index+1].Solved()
		switch {
		case m.Move != m.Moves[m.Index]:
			return errors.New("the step is for another move")
		case m.Proved && m.Kind == "":
			return errors.New("an optimal move has no reason")
		case wins && (m.Kind != coach.Wins || m.For != 0):
			return errors.New("the winning move has another reason")
		case !wins && !holds(m):
			return errors.New("the reason does not hold")
		}
		return nil
	})
	for _, kind := range append([]coach.Kind{coach.Wins, ""}, kinds...) {
		if !seen[kind] {
			t.Errorf("no sample has a move of the kind %q", kind)
		}
	}
}

// A PlacingRule reports whether move i of a sample places its piece, in a puzzle with one gap.
type PlacingRule func(m Moment, i int) bool

// CheckPlacingReasons is [CheckReasons] for a puzzle whose moves place or prepare.
func CheckPlacingReasons(t *testing.T, puzzle string, places PlacingRule) {
	t.Helper()
	holds := func(m Moment) bool {
		if places(m, m.Index) {
			return m.Kind == coach.Places && m.For == 0
		}
		for j := m.Index + 1; j < len(m.Moves); j++ {
			if places(m, j) {
				return m.Kind == coach.Prepares && m.For == j+1
			}
		}
		return m.Kind == "" && m.For == 0
	}
	CheckReasons(t, puzzle, holds, coach.Places, coach.Prepares)
}

// PlacingOf returns the first move that places the piece now on a cell, or the line's length.
func PlacingOf(m Moment, cell int, places PlacingRule) int {
	for j := m.Index; j < len(m.Moves); j++ {
		if m.Moves[j].From != cell {
			continue
		}
		if places(m, j) {
			return j
		}
		cell = m.Moves[j].To
	}
	return len(m.Moves)
}

// CheckRoutes checks that each sketch shows where the gap goes in the stage, and pieces that the stage places.
func CheckRoutes(t *testing.T, puzzle string, places PlacingRule) {
	t.Helper()
	EveryMoment(t, Samples(puzzle), func(m Moment) error {
		route := m.Sketch.Route
		if len(route) == 0 || len(route) > min(9, m.Stage.Last-m.Index) {
			return fmt.Errorf("the route is %v", route)
		}
		for n, cell := range route {
			if cell != m.Moves[m.Index+n].From || slices.Contains(route[:n], cell) {
				return fmt.Errorf("the route is %v", route)
			}
		}
		for _, cell := range m.Sketch.Placed {
			if PlacingOf(m, cell, places) >= m.Stage.Last {
				return fmt.Errorf("the stage does not place the piece on %d", cell)
			}
		}
		onlyPrepares := Every(m.Steps[m.Stage.First-1:m.Stage.Last], func(s coach.Step) bool { return s.Kind == coach.Prepares })
		if m.Proved && onlyPrepares {
			return errors.New("the stage places nothing")
		}
		return nil
	})
}
