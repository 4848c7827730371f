package lotcoach

import (
	"fmt"
	"slices"

	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// fault looks at what the best line from after the move has to do about it.
func (Coach) WhyWorse(played, best coach.Line) string {
	line, better := lotLineOf(played), lotLineOf(best)
	s := line.slides[0]
	name := line.fullName(s.who)
	if victim := line.obstructed(); victim != coach.None {
		return line.obstruction(victim, better) + ", so the best line now " + line.remedy() + "."
	}
	switch purpose := line.purpose(0); {
	case purpose != coach.None && s.clears(line.slides[purpose]):
		return fmt.Sprintf("This makes room for %s, but that plan is longer.", line.fullName(line.slides[purpose].who))
	case purpose != coach.None:
		return fmt.Sprintf("This gets %s through ahead of %s, but that plan is longer.", name, line.name(line.slides[purpose].who))
	case line.next[0] != coach.None:
		return "This gains nothing: the best line now " + line.remedy() + "."
	case !slices.ContainsFunc(better.slides, func(other slide) bool { return other.who == s.who }):
		return prose.Capital(name) + " did not need to move at all."
	}
	return "This gains nothing: the best line never uses the room that it makes."
}

func (Coach) WhyBetter(best coach.Line) string {
	line := lotLineOf(best)
	if line.slides[0].out {
		return "drive out"
	}
	stages, _ := line.stages()
	v := line.viewFrom(0, stages[0])
	if len(v.links) == 1 {
		_, move := Coach{}.Move(best.Positions[0], best.Moves[0])
		return move
	}
	served := v.links[1]
	name := v.fullName(v.slides[served].who)
	switch {
	case !v.linkClears(0):
		return "get a vehicle through before " + name + " parks"
	case v.advances(served):
		return "take a vehicle out of the red car's lane"
	}
	return "make room for " + name + " to " + v.action(served).plain
}

// obstructed returns a slide for which the first move's vehicle has to move again, or none.
func (line *lotLine) obstructed() int {
	again := line.next[0]
	if again == coach.None {
		return coach.None
	}
	found := coach.None
	for _, i := range line.serves[again] {
		switch path := line.slides[i].path; {
		case !path.Meets(line.slides[0].end):
		case !path.Meets(line.slides[0].start): // the first move put it there
			return i
		case found == coach.None:
			found = i
		}
	}
	return found
}

// obstruction says how the first move stands in the way of a later slide.
func (line *lotLine) obstruction(victim int, better *lotLine) string {
	s, blocked := line.slides[0], line.slides[victim]
	name, other := line.name(s.who), line.name(blocked.who)
	stuck := func(i int) bool {
		back, forth := line.lots[i].Range(blocked.who)
		return back == forth
	}
	switch {
	case blocked.path.Meets(s.start):
		return fmt.Sprintf("This leaves %s in %s's way", name, other)
	case slices.ContainsFunc(better.slides[1:], func(later slide) bool { return later.start == s.start && later.end == s.end }):
		return fmt.Sprintf("Too soon: this puts %s in %s's way", name, other)
	case stuck(1) && !stuck(0):
		return fmt.Sprintf("This shuts %s in", line.fullName(blocked.who))
	}
	return fmt.Sprintf("This puts %s in %s's way", name, other)
}

// remedy says what becomes of the first move's vehicle.
func (line *lotLine) remedy() string {
	s, again := line.slides[0], line.slides[line.next[0]]
	if s.n*again.n < 0 {
		return "brings " + line.name(s.who) + " back"
	}
	return "moves " + line.name(s.who) + " again"
}
