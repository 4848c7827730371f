package lotcoach

import (
	"slices"

	"budge/internal/explain/internal/coach"
)

// A stage of the lot leads up to one slide, its aim. No vehicle moves twice in a
// stage, so that everything said of the stage can be seen on the board as it
// stands. The one exception is the player, who may back up and then drive out.

const (
	longestLotStage = 9
	easyLotStage    = 6 // moves that a person can hold in mind at once

	stageCost    = 9
	loneCost     = 3 // more for a stage of one move
	overlongCost = 2 // for each move beyond an easy stage
	strayCost    = 6 // for each move that does not lead to the stage's aim
)

// stages cuts the line where it reaches the most telling aims. The cost is lower for a line that is easier to follow.
func (t traffic) stages() (stages []coach.Span, cost int) {
	worth := make([]int, len(t.slides))
	for i := range worth {
		worth[i] = t.worth(i)
	}
	return coach.Partition(len(t.slides), longestLotStage, func(s coach.Span) (int, bool) {
		cost := stageCost - worth[s.Last] + overlongCost*max(s.Len()-easyLotStage, 0)
		if s.Len() == 1 {
			cost += loneCost
		}
		return cost + strayCost*t.strays(s), !t.repeats(s)
	})
}

// worth says how good an aim a slide makes.
func (t traffic) worth(i int) int {
	worth := min(abs(t.slides[i].n), 3)
	switch {
	case t.advances(i):
		worth += 3
	case t.backsUp(i):
		worth--
	case t.opensLane(i):
		worth++
	}
	if t.returns(i) {
		worth -= 2
	}
	if t.next[i] == coach.None || t.next[i]-i > longestLotStage { // the gain lasts
		worth++
	}
	if t.letThrough(i) != coach.None {
		worth += 2
	}
	return worth
}

// letThrough returns a recent slide that steps aside for slide i and is then undone, or none.
func (t traffic) letThrough(i int) int {
	for j := i - 1; j >= max(i-longestLotStage, 0); j-- {
		if t.returns(j) && t.purpose(j) == i && t.next[j]-i <= 3 {
			return j
		}
	}
	return coach.None
}

func (t traffic) repeats(s coach.Span) bool {
	for i := s.First; i <= s.Last; i++ {
		before := t.previous[i]
		if before >= s.First && (!t.slides[i].out || !t.backsUp(before)) {
			return true
		}
	}
	return false
}

// strays counts the slides of a stage that do not lead to its aim.
func (t traffic) strays(s coach.Span) (n int) {
	var leads [longestLotStage]bool
	leads[s.Last-s.First] = true
	for i := s.Last - 1; i >= s.First; i-- {
		leads[i-s.First] = slices.ContainsFunc(t.serves[i], func(j int) bool { return j <= s.Last && leads[j-s.First] })
		if !leads[i-s.First] {
			n++
		}
	}
	return n
}
