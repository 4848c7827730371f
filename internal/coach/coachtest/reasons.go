package coachtest

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"budge/internal/coach"
)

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
