package lotcoach

import (
	"slices"

	"budge/game/anylot"
	"budge/internal/explain/internal/coach"
)

// A slide is a move of the lot, with the squares that it touches.
type slide struct {
	who, n     int
	vehicle    anylot.Vehicle // before the move
	start, end anylot.Squares
	path       anylot.Squares // what it drives onto
	out        bool           // it drives the player out
}

func slideOf(l anylot.Lot, who int, v anylot.Vehicle, n int) slide {
	s := slide{who: who, n: n, vehicle: v, start: l.Squares(v)}
	if !l.Fits(v.Moved(n)) { // leaving from the edge touches nothing new
		n = 0
	}
	s.end = l.Squares(v.Moved(n))
	for _, cell := range sweep(l, v, n) {
		s.path = s.path.With(cell)
	}
	return s
}

// clears reports whether a later slide drives over a square that s left.
func (s slide) clears(later slide) bool { return later.path.Meets(s.start) }

// passes reports whether a later slide parks on a square that s drove over.
func (s slide) passes(later slide) bool { return !later.out && later.end.Meets(s.path) }

// undoes reports whether s takes its vehicle back to where an earlier slide found it.
func (s slide) undoes(earlier slide) bool { return s.end == earlier.start && !s.out }

// slidesOf returns the slides of a walk, and the lot before each.
func slidesOf(w coach.Line) ([]slide, []anylot.Lot) {
	slides, lots := make([]slide, len(w.Moves)), make([]anylot.Lot, len(w.Moves))
	for i, m := range w.Moves {
		l := anylot.Of(w.Positions[i])
		who, n := l.SlideOf(m)
		slides[i], lots[i] = slideOf(l, who, l.Vehicles[who], n), l
		slides[i].out = w.WinsAt(i)
	}
	return slides, lots
}

// A traffic is a line of slides, with what each is for.
type traffic struct {
	exit   anylot.Exit
	slides []slide
	// For each slide: its vehicle's slides before and after it, and the slides
	// between it and the next that it clears or passes, with those that it clears first.
	previous, next []int
	serves         [][]int
}

func trafficOf(exit anylot.Exit, slides []slide) traffic {
	n := len(slides)
	t := traffic{exit, slides, slices.Repeat([]int{coach.None}, n), slices.Repeat([]int{coach.None}, n), make([][]int, n)}
	for i, s := range slides {
		var passed []int
		for j := i + 1; j < n && t.next[i] == coach.None; j++ {
			switch later := slides[j]; {
			case later.who == s.who:
				t.next[i], t.previous[j] = j, i
			case s.clears(later):
				t.serves[i] = append(t.serves[i], j)
			case s.passes(later):
				passed = append(passed, j)
			}
		}
		t.serves[i] = append(t.serves[i], passed...)
	}
	return t
}

// backsUp reports whether a slide takes the player away from the exit.
func (t traffic) backsUp(i int) bool {
	return t.slides[i].who == player && t.slides[i].n*t.exit.Sign() < 0
}

// advances reports whether a slide takes the player towards the exit.
func (t traffic) advances(i int) bool { return t.slides[i].who == player && !t.backsUp(i) }

// returns reports whether a slide is undone by its vehicle's next.
func (t traffic) returns(i int) bool {
	return t.next[i] != coach.None && t.slides[t.next[i]].undoes(t.slides[i])
}

// opensLane reports whether a slide makes way for the player to go towards the exit.
func (t traffic) opensLane(i int) bool {
	return slices.ContainsFunc(t.serves[i], func(j int) bool { return t.advances(j) && t.slides[i].clears(t.slides[j]) })
}

// chain follows the reasons from slide i to slide goal, by the earliest at each
// link. It is nil if they do not lead there.
func (t traffic) chain(i, goal int) []int {
	if i == goal {
		return []int{goal}
	}
	for _, j := range t.serves[i] {
		if j > goal {
			continue
		}
		if rest := t.chain(j, goal); rest != nil {
			return append([]int{i}, rest...)
		}
	}
	return nil
}

// purpose returns the slide that best says what slide i is for, or none.
func (t traffic) purpose(i int) int {
	if len(t.serves[i]) == 0 {
		return coach.None
	}
	return t.serves[i][0]
}
