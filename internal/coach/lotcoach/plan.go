package lotcoach

import (
	"slices"

	"budge/game/lot"
	"budge/internal/coach"
)

// A slide is a move of the lot, with the squares that it touches.
type slide struct {
	who        int         // the index of its vehicle
	shift      int         // in squares: positive is right or down
	vehicle    lot.Vehicle // before the move
	start, end lot.Squares // under the vehicle, before and after
	path       lot.Squares // what it drives onto
	out        bool        // it drives the player out
}

func slideOf(l lot.Lot, who int, v lot.Vehicle, n int) slide {
	s := slide{who: who, shift: n, vehicle: v, start: l.Squares(v)}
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
// Here a, going down, clears the way for x:
//
//	. . a .      . . . .
//	x x a .  ->  x x . .
//	. . . .      . . a .
//	. . . .      . . a .
func (s slide) clears(later slide) bool { return later.path.Meets(s.start) }

// passes reports whether a later slide parks on a square that s drove over.
// Here a has to cross before b comes down and closes the row:
//
//	. . b . .      . . b . .      . . . . .
//	. . b . .  ->  . . b . .  ->  . . b . .
//	a a . . .      . . . a a      . . b a a
func (s slide) passes(later slide) bool { return !later.out && later.end.Meets(s.path) }

// undoes reports whether s takes its vehicle back to where an earlier slide found it.
func (s slide) undoes(earlier slide) bool { return s.end == earlier.start && !s.out }

// slidesOf returns the slides of a line, and the lot before each.
func slidesOf(replay coach.Line) ([]slide, []lot.Lot) {
	slides, lots := make([]slide, len(replay.Moves)), make([]lot.Lot, len(replay.Moves))
	for i, m := range replay.Moves {
		l := lot.Of(replay.Positions[i])
		who, n := l.SlideOf(m)
		lots[i] = l
		slides[i] = slideOf(l, who, l.Vehicles[who], n)
		slides[i].out = replay.WinsAt(i)
	}
	return slides, lots
}

// A plan is a line of slides, with the dependencies between them.
type plan struct {
	exit   lot.Exit
	slides []slide
	// For each slide, the index of the same vehicle's previous and next slide, or coach.None.
	previous, next []int
	// For each slide, the later ones that it makes possible before its vehicle
	// moves again: first those that it clears, then those that it passes.
	enables [][]int
}

func planOf(exit lot.Exit, slides []slide) plan {
	n := len(slides)
	p := plan{exit, slides, slices.Repeat([]int{coach.None}, n), slices.Repeat([]int{coach.None}, n), make([][]int, n)}
	for i, s := range slides {
		var passed []int
		for j := i + 1; j < n && p.next[i] == coach.None; j++ {
			switch later := slides[j]; {
			case later.who == s.who:
				p.next[i] = j
				p.previous[j] = i
			case s.clears(later):
				p.enables[i] = append(p.enables[i], j)
			case s.passes(later):
				passed = append(passed, j)
			}
		}
		p.enables[i] = append(p.enables[i], passed...)
	}
	return p
}

// backsUp reports whether a slide takes the player away from the exit.
func (p plan) backsUp(i int) bool {
	return p.slides[i].who == player && p.slides[i].shift*p.exit.Sign() < 0
}

// advances reports whether a slide takes the player towards the exit.
func (p plan) advances(i int) bool { return p.slides[i].who == player && !p.backsUp(i) }

// isUndone reports whether a slide is undone by its vehicle's next.
func (p plan) isUndone(i int) bool {
	return p.next[i] != coach.None && p.slides[p.next[i]].undoes(p.slides[i])
}

// opensLane reports whether a slide makes way for the player to go towards the exit.
func (p plan) opensLane(i int) bool {
	return slices.ContainsFunc(p.enables[i], func(j int) bool { return p.advances(j) && p.slides[i].clears(p.slides[j]) })
}

// reasonChain returns slides from i to goal, of which each enables the next. Where
// there is a choice, it takes the first in enables. It is nil if there is no such chain.
func (p plan) reasonChain(i, goal int) []int {
	if i == goal {
		return []int{goal}
	}
	for _, j := range p.enables[i] {
		if j > goal {
			continue
		}
		if rest := p.reasonChain(j, goal); rest != nil {
			return append([]int{i}, rest...)
		}
	}
	return nil
}

// purpose returns the later slide that best explains slide i, or coach.None.
func (p plan) purpose(i int) int {
	if len(p.enables[i]) == 0 {
		return coach.None
	}
	return p.enables[i][0]
}
