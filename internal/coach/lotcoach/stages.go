package lotcoach

import (
	"slices"

	"budge/internal/coach"
)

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
