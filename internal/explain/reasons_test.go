package explain_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"budge/game/anylot"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/explain"
)

// The definitions of the reasons, worked out square by square from the positions alone.

func (s sample) mover(i int) int { return anylot.Of(s.at[i]).At(s.line[i].From) }

// under returns the cells of a vehicle before move i.
func (s sample) under(who, i int) []int {
	l := anylot.Of(s.at[i])
	return slices.Collect(l.Squares(l.Vehicles[who]).All())
}

// drivenOver returns the cells that move i drives onto.
func (s sample) drivenOver(i int) (cells []int) {
	l, who := anylot.Of(s.at[i]), s.mover(i)
	from, to := s.under(who, i), s.under(who, i+1)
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
func (s sample) nextOf(who, i int) int {
	for i < len(s.line) && s.mover(i) != who {
		i++
	}
	return i
}

func (s sample) clears(i, j int) bool { return meet(s.drivenOver(j), s.under(s.mover(i), i)) }

func (s sample) passes(i, j int) bool {
	return !s.at[j+1].Solved() && meet(s.under(s.mover(j), j+1), s.drivenOver(i))
}

func (s sample) places(i int) bool {
	m := s.line[i]
	if p, ok := s.at[i].(knights.Position); ok {
		return knights.Goal().At(m.From) != p.At(m.From) && knights.Goal().At(m.To) == p.At(m.From)
	}
	for _, p := range s.at[i+1:] {
		if p.(garden.Position).At(m.To) != m.To {
			return false
		}
	}
	return true
}

func lotReasonHolds(m moment) bool {
	again := m.nextOf(m.mover(m.i), m.i+1)
	between := m.For > m.i+1 && m.For <= again
	switch m.Kind {
	case explain.Clears:
		return between && m.clears(m.i, m.For-1)
	case explain.Passes:
		return between && m.passes(m.i, m.For-1)
	}
	for j := m.i + 1; j < again; j++ {
		if m.clears(m.i, j) || m.passes(m.i, j) {
			return false
		}
	}
	return m.Kind == "" && m.For == 0
}

func gapReasonHolds(m moment) bool {
	if m.places(m.i) {
		return m.Kind == explain.Places && m.For == 0
	}
	for j := m.i + 1; j < len(m.line); j++ {
		if m.places(j) {
			return m.Kind == explain.Prepares && m.For == j+1
		}
	}
	return m.Kind == "" && m.For == 0
}

func TestEveryReasonMeetsItsDefinition(t *testing.T) {
	seen := map[explain.Kind]int{}
	everyMoment(t, "", func(m moment) error {
		seen[m.Kind]++
		holds := gapReasonHolds
		switch {
		case m.at[m.i+1].Solved():
			holds = func(m moment) bool { return m.Kind == explain.Wins && m.For == 0 }
		case m.at[0].Puzzle() == lot.Name:
			holds = lotReasonHolds
		}
		if !holds(m) || m.proved && m.Kind == "" || m.Move != m.line[m.i] {
			return errors.New("the reason does not hold")
		}
		return nil
	})
	if len(seen) != 6 {
		t.Errorf("the samples have only these kinds: %v", seen)
	}
}

func TestStagesCoverTheLine(t *testing.T) {
	everyMoment(t, "", func(m moment) error {
		stage, last := m.Stage, m.steps[len(m.steps)-1].Stage
		before := explain.Stage{}
		if stage.First > 1 {
			before = m.steps[stage.First-2].Stage
		}
		inside := stage.First <= m.i+1 && m.i < stage.Last && m.steps[stage.First-1].Stage == stage && m.steps[stage.Last-1].Stage == stage
		if !inside || stage.Number != before.Number+1 || stage.First != before.Last+1 || stage.Of != last.Number || stage.Title == "" {
			return fmt.Errorf("stage %+v follows %+v", stage, before)
		}
		return nil
	})
}

func TestWordsAreShortPlainAndHonest(t *testing.T) {
	sentences := regexp.MustCompile(`^([A-Z][ -~]*[a-zA-Z0-9][.?])$`)
	slips := regexp.MustCompile(`  | [,.:]|%|[.?] [a-z]|\b1 (moves|squares|jumps)|\b0 move|\.\.`)
	everyMoment(t, "", func(m moment) error {
		_, order := explain.Move(m.at[m.i], m.Move)
		for _, text := range []string{m.Idea, m.Text} {
			hedged := strings.HasSuffix(text, "Not proved shortest.") || strings.HasSuffix(text, "This line does not win.")
			switch {
			case strings.Count(ansi.Wordwrap("Hint: "+text, 58, ""), "\n") > 2 || !sentences.MatchString(text) || slips.MatchString(text):
				return errors.New("not short, plain sentences")
			case hedged == (m.proved || m.Kind == explain.Wins):
				return errors.New("wrong about the proof")
			}
		}
		if !strings.HasPrefix(strings.ToLower(m.Text), strings.ToLower(order)) {
			return errors.New("the text does not name the move")
		}
		return nil
	})
}

func TestTheIdeaDoesNotGiveTheMoveAway(t *testing.T) {
	everyMoment(t, "", func(m moment) error {
		piece, order := explain.Move(m.at[m.i], m.Move)
		drawn := slices.Concat(m.IdeaSketch.Placed, m.IdeaSketch.Route)
		for _, wait := range m.IdeaSketch.Waits {
			drawn = append(drawn, wait.For)
		}
		namesPiece := m.at[0].Puzzle() != lot.Name && strings.Contains(m.Idea+" ", piece+" ")
		if namesPiece || strings.Contains(strings.ToLower(m.Idea), order) || slices.Contains(drawn, m.Move.From) {
			return fmt.Errorf("it gives the move away, with %+v", m.IdeaSketch)
		}
		return nil
	})
}

func TestLotSketchesShowTheBoardAsItStands(t *testing.T) {
	everyMoment(t, lot.Name, func(m moment) error {
		l := anylot.Of(m.at[m.i])
		for _, wait := range m.Sketch.Waits {
			who, awaited := l.At(wait.Who), l.At(wait.For)
			if who < 0 || awaited < 0 || l.First(l.Vehicles[who]) != wait.Who || l.First(l.Vehicles[awaited]) != wait.For || !m.waits(who, awaited) {
				return fmt.Errorf("no such wait: %+v", wait)
			}
		}
		for _, cell := range m.Sketch.Free {
			if l.At(cell) < 0 || !slices.Contains(m.drivenOver(m.For-1), cell) {
				return fmt.Errorf("square %d need not be freed", cell)
			}
		}
		if len(m.Sketch.Waits) > 5 || m.Kind == explain.Clears && !meet(m.Sketch.Free, m.under(m.mover(m.i), m.i)) {
			return fmt.Errorf("the sketch is %+v", m.Sketch)
		}
		return nil
	})
}

// waits reports whether the next move of one vehicle makes way for, or passes before, a move of another.
func (m moment) waits(who, awaited int) bool {
	first := m.nextOf(awaited, m.i)
	for j := m.nextOf(who, first); j < len(m.line); j = m.nextOf(who, j+1) {
		if m.clears(first, j) || m.passes(first, j) {
			return true
		}
	}
	return false
}

func TestRoutesFollowTheStage(t *testing.T) {
	for _, puzzle := range []string{knights.Name, garden.Name} {
		everyMoment(t, puzzle, func(m moment) error {
			route := m.Sketch.Route
			if len(route) == 0 || len(route) > min(9, m.Stage.Last-m.i) {
				return fmt.Errorf("the route is %v", route)
			}
			for n, cell := range route {
				if cell != m.line[m.i+n].From {
					return fmt.Errorf("the route is %v", route)
				}
			}
			for _, cell := range m.Sketch.Placed {
				if m.placingOf(cell) >= m.Stage.Last {
					return fmt.Errorf("the stage does not place the piece on %d", cell)
				}
			}
			if m.proved && !slices.ContainsFunc(m.steps[m.Stage.First-1:m.Stage.Last], func(s explain.Step) bool { return s.Kind != explain.Prepares }) {
				return errors.New("the stage places nothing")
			}
			return nil
		})
	}
}

// placingOf returns the first move that places the piece now on a cell, or the line's length.
func (m moment) placingOf(cell int) int {
	for j := m.i; j < len(m.line); j++ {
		if m.line[j].From != cell {
			continue
		}
		if m.places(j) {
			return j
		}
		cell = m.line[j].To
	}
	return len(m.line)
}
