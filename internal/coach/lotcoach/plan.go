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

// A stage of the lot leads up to one slide, its aim. No vehicle moves twice in a
// stage, so that everything said of the stage can be seen on the board as it
// stands. The one exception is the player, who may back up and then drive out.

const (
	longestStage = 9
	easyStage    = 6 // moves that a person can hold in mind at once
	longSlide    = 3 // squares; a longer slide makes no better an aim
	soonAfter    = 3 // moves within which a vehicle's return is seen as part of its stepping aside
)

// The costs that the division into stages minimises.
const (
	stageCost         = 9 // for each stage, less the score of its aim
	singleMoveCost    = 3 // more for a stage of one move
	overlongCost      = 2 // for each move beyond an easy stage
	unrelatedMoveCost = 6 // for each move that does not lead to the stage's aim
)

// stages divides the line into stages that end at good aims. The cost is lower for a line that is easier to follow.
func (p plan) stages() (stages []coach.Span, cost int) {
	score := make([]int, len(p.slides))
	for i := range score {
		score[i] = p.aimScore(i)
	}
	return coach.Partition(len(p.slides), longestStage, func(s coach.Span) (int, bool) {
		cost := stageCost - score[s.Last] + overlongCost*max(s.Len()-easyStage, 0)
		if s.Len() == 1 {
			cost += singleMoveCost
		}
		return cost + unrelatedMoveCost*p.unrelatedMoves(s), !p.movesVehicleTwice(s)
	})
}

// aimScore rates a slide as the aim of a stage. It is high for a slide that looks
// like progress: a long one, one that helps the player forward, one that is not undone.
func (p plan) aimScore(i int) int {
	score := min(abs(p.slides[i].shift), longSlide)
	switch {
	case p.advances(i):
		score += 3
	case p.backsUp(i):
		score--
	case p.opensLane(i):
		score++
	}
	if p.isUndone(i) {
		score -= 2
	}
	staysPut := p.next[i] == coach.None || p.next[i]-i > longestStage
	if staysPut {
		score++
	}
	if p.stepsAsideFor(i) != coach.None {
		score += 2
	}
	return score
}

// stepsAsideFor returns a recent slide that makes way for slide i and is undone soon after it, or coach.None.
func (p plan) stepsAsideFor(i int) int {
	for j := i - 1; j >= max(i-longestStage, 0); j-- {
		returnsSoon := p.isUndone(j) && p.next[j]-i <= soonAfter
		if returnsSoon && p.purpose(j) == i {
			return j
		}
	}
	return coach.None
}

// movesVehicleTwice reports whether a span breaks the rule that no vehicle moves twice in a stage.
func (p plan) movesVehicleTwice(s coach.Span) bool {
	for i := s.First; i <= s.Last; i++ {
		before := p.previous[i]
		if before < s.First {
			continue
		}
		backsUpThenWins := p.slides[i].out && p.backsUp(before)
		if !backsUpThenWins {
			return true
		}
	}
	return false
}

// unrelatedMoves counts the slides of a stage that do not lead to its aim.
func (p plan) unrelatedMoves(s coach.Span) (n int) {
	var leads [longestStage]bool
	leads[s.Last-s.First] = true
	for i := s.Last - 1; i >= s.First; i-- {
		leads[i-s.First] = slices.ContainsFunc(p.enables[i], func(j int) bool { return j <= s.Last && leads[j-s.First] })
		if !leads[i-s.First] {
			n++
		}
	}
	return n
}
