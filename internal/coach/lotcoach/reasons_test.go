package lotcoach_test

import (
	"fmt"
	"slices"
	"testing"

	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/coach/coachtest"
	"budge/internal/explain"
)

type moment = coachtest.Moment

// The definitions of the reasons, worked out square by square from the positions alone.

func mover(m moment, i int) int { return lot.Of(m.Positions[i]).At(m.Moves[i].From) }

// under returns the cells of a vehicle before move i.
func under(m moment, who, i int) []int {
	l := lot.Of(m.Positions[i])
	return slices.Collect(l.Squares(l.Vehicles[who]).All())
}

// drivenOver returns the cells that move i drives onto.
func drivenOver(m moment, i int) (cells []int) {
	l, who := lot.Of(m.Positions[i]), mover(m, i)
	from, to := under(m, who, i), under(m, who, i+1)
	both := slices.Concat(from, to)
	stride := l.First(l.Vehicles[who].Moved(1)) - l.First(l.Vehicles[who])
	for cell := slices.Min(both); cell <= slices.Max(both); cell += stride {
		if !slices.Contains(from, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func meet(a, b []int) bool {
	return slices.ContainsFunc(a, func(cell int) bool { return slices.Contains(b, cell) })
}

// nextOf returns a vehicle's first move from move i on, or the line's length.
func nextOf(m moment, who, i int) int {
	for i < len(m.Moves) && mover(m, i) != who {
		i++
	}
	return i
}

func clears(m moment, i, j int) bool { return meet(drivenOver(m, j), under(m, mover(m, i), i)) }

func passes(m moment, i, j int) bool {
	return !m.Positions[j+1].Solved() && meet(under(m, mover(m, j), j+1), drivenOver(m, i))
}

// waits reports whether the next move of one vehicle makes way for, or passes before, a move of another.
func waits(m moment, who, awaited int) bool {
	first := nextOf(m, awaited, m.Index)
	for j := nextOf(m, who, first); j < len(m.Moves); j = nextOf(m, who, j+1) {
		if clears(m, first, j) || passes(m, first, j) {
			return true
		}
	}
	return false
}

func reasonHolds(m moment) bool {
	again := nextOf(m, mover(m, m.Index), m.Index+1)
	between := m.For > m.Index+1 && m.For <= again
	switch m.Kind {
	case coach.Clears:
		return between && clears(m, m.Index, m.For-1)
	case coach.Passes:
		return between && passes(m, m.Index, m.For-1)
	}
	for j := m.Index + 1; j < again; j++ {
		if clears(m, m.Index, j) || passes(m, m.Index, j) {
			return false
		}
	}
	return m.Kind == "" && m.For == 0
}

func TestEveryReasonMeetsItsDefinition(t *testing.T) {
	coachtest.CheckReasons(t, lot.Name, reasonHolds, coach.Clears, coach.Passes)
}

func TestLotSketchesShowTheBoardAsItStands(t *testing.T) {
	coachtest.EveryMoment(t, coachtest.Samples(lot.Name), func(m moment) error {
		l := lot.Of(m.Positions[m.Index])
		for _, cell := range m.Sketch.Free {
			if l.At(cell) < 0 || !slices.Contains(drivenOver(m, m.For-1), cell) {
				return fmt.Errorf("square %d need not be freed", cell)
			}
		}
		if m.Kind == coach.Clears && !meet(m.Sketch.Free, under(m, mover(m, m.Index), m.Index)) {
			return fmt.Errorf("the sketch is %+v", m.Sketch)
		}
		return nil
	})
}

func TestAMovePassesOnlyAVehicleThatParksInItsPath(t *testing.T) {
	//	. . . a . c
	//	. . . a . c
	//	x x . . . .
	//	b b . . . .
	//	. . . . . .
	//	. . . . . .
	const code = "lot:...a.c...a.cxx....bb................"
	for _, c := range []struct {
		name, moves string
		kind        coach.Kind // of the first move
		forMove     int
	}{
		{"b parks in a's path", "a+4 b+2 x+4", coach.Passes, 2},
		{"b only crosses a's path", "a+4 b+4 x+4", "", 0},
		{"b stops short of a's path", "a+4 b+1 x+4", "", 0},
		{"b parks there after a has moved again", "a+4 x+1 a-4 b+2 x+3", "", 0},
		{"the red car parks in a's path", "a+4 x+2 x+2", coach.Passes, 2},
		{"the red car drives out across c's path", "c+3 x+4", "", 0},
	} {
		start, line := coachtest.Typed(t, code, c.moves)
		if step := explain.Line(start, line, false)[0]; step.Kind != c.kind || step.For != c.forMove {
			t.Errorf("%s: got %q for %d, want %q for %d", c.name, step.Kind, step.For, c.kind, c.forMove)
		}
	}
}
