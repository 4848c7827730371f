package lotcoach

import (
	"fmt"
	"slices"

	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// WhyWorse explains a mistake by what the best line after it does: that line has to
// move the vehicle again, or follows a longer plan, or makes no use of the move.
func (Coach) WhyWorse(played, best coach.Line) string {
	line, better := analyse(played), analyse(best)
	s := line.slides[0]
	name := line.fullName(s.who)
	if blockedSlide := line.blockedByFirst(); blockedSlide != coach.None {
		return line.obstruction(blockedSlide, better) + ", so the best line now " + line.correction() + "."
	}
	movesInBest := slices.ContainsFunc(better.slides, func(other slide) bool { return other.who == s.who })
	switch purpose := line.purpose(0); {
	case purpose != coach.None && s.clears(line.slides[purpose]):
		return fmt.Sprintf("This makes room for %s, but that plan is longer.", line.fullName(line.slides[purpose].who))
	case purpose != coach.None:
		return fmt.Sprintf("This gets %s through ahead of %s, but that plan is longer.", name, line.name(line.slides[purpose].who))
	case line.next[0] != coach.None:
		return "This gains nothing: the best line now " + line.correction() + "."
	case !movesInBest:
		return prose.Capital(name) + " did not need to move at all."
	}
	return "This gains nothing: the best line never uses the room that it makes."
}

// WhyBetter says which vehicle the best move helps.
func (Coach) WhyBetter(best coach.Line) string {
	line := analyse(best)
	if line.slides[0].out {
		return "drive out"
	}
	stages, _ := line.stages()
	v := line.viewFrom(0, stages[0])
	if len(v.chain) == 1 {
		_, move := Coach{}.Move(best.Positions[0], best.Moves[0])
		return move
	}
	enabled := v.chain[1]
	name := v.fullName(v.slides[enabled].who)
	switch {
	case !v.clearsForNext(0):
		return "get a vehicle through before " + name + " parks"
	case v.advances(enabled):
		return "take a vehicle out of the red car's lane"
	}
	return "make room for " + name + " to " + v.action(enabled).infinitive
}

// blockedByFirst returns a later slide that the first move's vehicle blocks where it
// has parked, and has to move again for, or coach.None. It prefers a slide that the
// vehicle did not block before.
func (line *analysis) blockedByFirst() int {
	again := line.next[0]
	if again == coach.None {
		return coach.None
	}
	found := coach.None
	for _, i := range line.enables[again] {
		path := line.slides[i].path
		blockedBefore, blockedAfter := path.Meets(line.slides[0].start), path.Meets(line.slides[0].end)
		if blockedAfter && !blockedBefore {
			return i
		}
		if blockedAfter && found == coach.None {
			found = i
		}
	}
	return found
}

// obstruction says how the first move stands in the way of a later slide.
func (line *analysis) obstruction(blockedSlide int, better *analysis) string {
	s, blocked := line.slides[0], line.slides[blockedSlide]
	name, other := line.name(s.who), line.name(blocked.who)
	stuck := func(i int) bool {
		back, forth := line.lots[i].Range(blocked.who)
		return back == forth
	}
	bestPlaysItLater := slices.ContainsFunc(better.slides[1:], func(later slide) bool { return later.start == s.start && later.end == s.end })
	switch {
	case blocked.path.Meets(s.start):
		return fmt.Sprintf("This leaves %s in %s's way", name, other)
	case bestPlaysItLater:
		return fmt.Sprintf("Too soon: this puts %s in %s's way", name, other)
	case stuck(1) && !stuck(0):
		return fmt.Sprintf("This shuts %s in", line.fullName(blocked.who))
	}
	return fmt.Sprintf("This puts %s in %s's way", name, other)
}

// correction says what the line has to do next with the first move's vehicle.
func (line *analysis) correction() string {
	s, again := line.slides[0], line.slides[line.next[0]]
	if s.shift*again.shift < 0 {
		return "brings " + line.name(s.who) + " back"
	}
	return "moves " + line.name(s.who) + " again"
}
