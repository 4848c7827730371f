package lotcoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/internal/coach"
	"budge/internal/prose"
)

// comfortableLength is the length beyond which a text leaves out what is only good to know.
const comfortableLength = 150

// noReasonText is for a move that has no reason.
func (v view) noReasonText() string {
	if v.next[v.now] != coach.None {
		return instruction(v.Line, v.now) + ". Nothing uses the room that it makes before it moves again."
	}
	return instruction(v.Line, v.now) + ". No later move uses the room that it makes."
}

// text names the move and its reason, and then as much of the rest as there is room for.
func (v view) text() string { return v.withNotes(v.reason(true), v.chainNote()) }

// brief is text without what the stage's title says, or the next move will.
func (v view) brief() string { return v.withNotes(v.reason(v.chain[1] != v.aim), "") }

func (v view) withNotes(reason, chainNote string) string {
	room, returnNote := v.TextLimit(v.now), v.returnNote()
	reason = prose.FirstThatFits(room, reason, fmt.Sprintf("%s, for %s.", instruction(v.Line, v.now), v.name(v.slides[v.chain[1]].who)))
	text := prose.AppendWhatFits(room, reason, v.waitNote(), returnNote)
	if !strings.HasSuffix(text, returnNote) {
		text = prose.AppendWhatFits(room, reason, returnNote)
	}
	return prose.AppendWhatFits(min(room, comfortableLength), text, chainNote, v.distanceNote())
}

// reason names the move and the slide that it is for. With sayGoal, it adds what that slide achieves for the stage.
func (v view) reason(sayGoal bool) string {
	move, enabled := instruction(v.Line, v.now), v.chain[1]
	name, action := v.fullName(v.slides[enabled].who), v.action(enabled).infinitive
	freed := v.freed()
	switch {
	case len(freed) > 1:
		name, action = v.names(freed), "go "+v.directionOf(enabled)
	case sayGoal && v.isStageGoal(enabled):
		action += ", " + v.achievement(enabled)
	}
	switch passes := !v.clearsForNext(0); {
	case passes && v.backsUp(v.now):
		return fmt.Sprintf("%s, backing up before %s parks in its path.", move, name)
	case passes:
		return fmt.Sprintf("%s now, before %s parks in its path.", move, name)
	case v.backsUp(v.now):
		return fmt.Sprintf("%s. Backing up makes room for %s to %s.", move, name, action)
	case len(freed) > 0:
		return fmt.Sprintf("%s, so that %s can %s.", move, name, action)
	case v.advances(enabled):
		return move + ", out of the red car's lane."
	case v.isVehiclesNext(enabled):
		return fmt.Sprintf("%s, to make room for %s to %s.", move, name, action)
	}
	return fmt.Sprintf("%s, to make room for %s to %s %s.", move, name, v.action(enabled).infinitive, v.when(enabled))
}

// isStageGoal reports whether slide i is what the stage works towards: its aim or, if
// the aim is to drive out, the slide that opens the lane. The player's own slides do not count.
func (v view) isStageGoal(i int) bool {
	last := len(v.chain) - 1
	if v.chainEndsInWin() {
		last--
	}
	endsChain := v.chainEnd() == v.aim && i == v.chain[last]
	return endsChain && v.slides[i].who != player && v.purpose(i) != coach.None
}

// waitNote names the other vehicles in the way of the slide that this move is for.
func (v view) waitNote() string {
	enabled := v.chain[1]
	isMover := func(who int) bool { return who == v.slides[v.now].who }
	others := slices.DeleteFunc(v.inWayOf(enabled), isMover)
	if len(others) == 0 || !v.clearsForNext(0) || !v.isVehiclesNext(enabled) {
		return ""
	}
	if v.advances(enabled) { // all of the lane counts, however far the red car goes next
		others = slices.DeleteFunc(v.blockers(), isMover)
		return v.subjectOrCount(others) + " still" + prose.Agree(len(others), " blocks", " block") + " the exit."
	}
	return v.subject(others) + prose.Agree(len(others), " is", " are") + " still in the way."
}

// when says how soon after this move a later one comes.
func (v view) when(i int) string {
	if i == v.now+1 {
		return "next"
	}
	return prose.Moves(i-v.now) + " later"
}

// freed returns the vehicles that can make their next slide as soon as this move is
// made: the one that the move is for, and any others in the stage that go the same way.
// It is nil if the one that the move is for must still wait.
func (v view) freed() (vehicles []int) {
	s, enabled := v.slides[v.now], v.chain[1]
	isFreed := func(i int) bool {
		return v.isVehiclesNext(i) && s.clears(v.slides[i]) && slices.Equal(v.inWayOf(i), []int{s.who})
	}
	if !isFreed(enabled) {
		return nil
	}
	for _, i := range v.enables[v.now] {
		bothStuck := v.byDistance(i) == "" && v.byDistance(enabled) == ""
		freedAlike := i <= v.aim && isFreed(i) && bothStuck && v.directionOf(i) == v.directionOf(enabled)
		if i == enabled || freedAlike {
			vehicles = append(vehicles, v.slides[i].who)
		}
	}
	return vehicles
}

// returnNote says that a vehicle moves only to return, or is now returning.
func (v view) returnNote() string {
	who, before, next := v.slides[v.now].who, v.previous[v.now], v.next[v.now]
	willBackUp := v.advances(v.now) && next != coach.None && v.backsUp(next)
	undoesRecentMove := before != coach.None && v.isUndone(before) && v.now-before <= longestStage
	switch {
	case willBackUp:
		return "The red car will back up " + v.when(next) + "."
	case who == player:
		return ""
	case v.isUndone(v.now) && next-v.now <= longestStage:
		return fmt.Sprintf("%s only steps aside, and returns %s.", prose.Capital(v.fullName(who)), v.when(next))
	case v.isUndone(v.now):
		return prose.Capital(v.fullName(who)) + " will return later."
	case undoesRecentMove:
		return "That puts " + v.name(who) + " back where it was."
	}
	return ""
}

// distanceNote says why the slide goes further than its reason needs, if it does.
func (v view) distanceNote() string {
	s := v.slides[v.now]
	if abs(s.shift) == 1 || !v.clearsForNext(0) {
		return ""
	}
	short := v.lot.Squares(s.vehicle.Moved(s.shift - s.shift/abs(s.shift)))
	if v.slides[v.chain[1]].path.Meets(short) {
		return ""
	}
	for i := v.now + 1; i < len(v.slides) && i != v.next[v.now]; i++ {
		if who := v.slides[i].who; v.slides[i].path.Meets(short) && !slices.Contains(v.freed(), who) {
			return "One square less would block " + v.name(who) + " later."
		}
	}
	return ""
}

// chainNote adds one more link of the chain, as in "Then f makes way for d, which blocks the exit."
func (v view) chainNote() string {
	last := len(v.chain) - 1
	if v.chainEndsInWin() {
		last--
	}
	if v.chainEnd() != v.aim || last < 2 || !v.clearsForNext(1) {
		return ""
	}
	ending, waiting := ".", v.slides[v.chain[2]].who
	if slices.Contains(v.blockers(), waiting) {
		ending = ", which blocks the exit."
	}
	return "Then " + v.name(v.slides[v.chain[1]].who) + " makes way for " + v.name(waiting) + ending
}
