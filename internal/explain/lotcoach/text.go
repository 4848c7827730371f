package lotcoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// comfortableLength is the length beyond which a text leaves out what is only good to know.
const comfortableLength = 150

// idleText is for a move that has no reason.
func (v lotView) idleText() string {
	if v.next[v.now] != coach.None {
		return instruction(v.Line, v.now) + ". Nothing uses the room that it makes before it moves again."
	}
	return instruction(v.Line, v.now) + ". No later move uses the room that it makes."
}

// text names the move and its reason, and then as much of the rest as there is room for.
func (v lotView) text() string {
	room, returns := v.TextLimit(v.now), v.returnNote()
	reason := prose.FirstThatFits(room, v.reason(), fmt.Sprintf("%s, for %s.", instruction(v.Line, v.now), v.name(v.slides[v.links[1]].who)))
	text := prose.AppendWhatFits(room, reason, v.waitNote(), returns)
	if !strings.HasSuffix(text, returns) {
		text = prose.AppendWhatFits(room, reason, returns)
	}
	return prose.AppendWhatFits(min(room, comfortableLength), text, v.onward(), v.distanceNote())
}

func (v lotView) reason() string {
	order, served := instruction(v.Line, v.now), v.links[1]
	name, action := v.fullName(v.slides[served].who), v.action(served).plain
	freed := v.freed()
	switch {
	case len(freed) > 1:
		name, action = v.names(freed), "go "+v.heading(served)
	case v.isGoal(served):
		action += ", " + v.gain(served)
	}
	switch passes := !v.linkClears(0); {
	case passes && v.backsUp(v.now):
		return fmt.Sprintf("%s, backing up before %s parks in its path.", order, name)
	case passes:
		return fmt.Sprintf("%s now, before %s parks in its path.", order, name)
	case v.backsUp(v.now):
		return fmt.Sprintf("%s. Backing up makes room for %s to %s.", order, name, action)
	case len(freed) > 0:
		return fmt.Sprintf("%s, so that %s can %s.", order, name, action)
	case v.advances(served):
		return order + ", out of the red car's lane."
	case v.isNext(served):
		return fmt.Sprintf("%s, to make room for %s to %s.", order, name, action)
	}
	return fmt.Sprintf("%s, to make room for %s to %s %s.", order, name, v.action(served).plain, v.when(served))
}

// isGoal reports whether a slide of another vehicle than the player's is the stage's aim, or one that lets the player out.
func (v lotView) isGoal(i int) bool {
	last := len(v.links) - 1
	if v.fromExit() {
		last--
	}
	return v.top() == v.aim && i == v.links[last] && v.slides[i].who != player && v.purpose(i) != coach.None
}

// waitNote names the other vehicles in the way of the slide that this move is for.
func (v lotView) waitNote() string {
	served := v.links[1]
	others := slices.DeleteFunc(v.inWay(served), func(who int) bool { return who == v.slides[v.now].who })
	if len(others) == 0 || !v.linkClears(0) || !v.isNext(served) {
		return ""
	}
	return v.subject(others) + prose.Agree(len(others), " is", " are") + " still in the way."
}

// when says how soon after this move a later one comes.
func (v lotView) when(i int) string {
	if i == v.now+1 {
		return "next"
	}
	return prose.Moves(i-v.now) + " later"
}

// freed returns the vehicles whose slides this move is the last to hold up: the
// one that it is for, and any that go the same way. It is nil if the first must still wait.
func (v lotView) freed() (vehicles []int) {
	s, served := v.slides[v.now], v.links[1]
	isFreed := func(i int) bool {
		return v.isNext(i) && s.clears(v.slides[i]) && slices.Equal(v.inWay(i), []int{s.who})
	}
	if !isFreed(served) {
		return nil
	}
	for _, i := range v.serves[v.now] {
		if i == served || i <= v.aim && isFreed(i) && v.heading(i) == v.heading(served) {
			vehicles = append(vehicles, v.slides[i].who)
		}
	}
	return vehicles
}

// returnNote says that a vehicle moves only to return, or is now returning.
func (v lotView) returnNote() string {
	who, before, next := v.slides[v.now].who, v.previous[v.now], v.next[v.now]
	switch {
	case who == player && v.advances(v.now) && next != coach.None && v.backsUp(next):
		return "The red car will back up " + v.when(next) + "."
	case who == player:
		return ""
	case v.returns(v.now) && next-v.now <= longestLotStage:
		return fmt.Sprintf("%s only steps aside, and returns %s.", prose.Capital(v.fullName(who)), v.when(next))
	case v.returns(v.now):
		return prose.Capital(v.fullName(who)) + " will return later."
	case before != coach.None && v.returns(before) && v.now-before <= longestLotStage:
		return "That puts " + v.name(who) + " back where it was."
	}
	return ""
}

// distanceNote says why the slide goes further than its reason asks.
func (v lotView) distanceNote() string {
	s := v.slides[v.now]
	if abs(s.n) == 1 || !v.linkClears(0) {
		return ""
	}
	short := v.lot.Squares(s.vehicle.Moved(s.n - s.n/abs(s.n)))
	if v.slides[v.links[1]].path.Meets(short) {
		return ""
	}
	for i := v.now + 1; i < len(v.slides) && i != v.next[v.now]; i++ {
		if who := v.slides[i].who; v.slides[i].path.Meets(short) && !slices.Contains(v.freed(), who) {
			return "One square less would block " + v.name(who) + "."
		}
	}
	return ""
}

// onward follows the links from the reason to the stage's aim, as in "Then f
// makes way for a, and a for d, which blocks the exit."
func (v lotView) onward() string {
	last, ending := len(v.links)-1, "."
	if v.fromExit() {
		last, ending = last-1, ", which blocks the exit."
	}
	if v.top() != v.aim || last < 2 {
		return ""
	}
	var clauses []string
	for link := 1; link < last; link++ {
		if !v.linkClears(link) {
			return ""
		}
		joint := " for "
		if link == 1 {
			joint = " makes way for "
		}
		clauses = append(clauses, v.name(v.slides[v.links[link]].who)+joint+v.name(v.slides[v.links[link+1]].who))
	}
	return "Then " + prose.Series(clauses) + ending
}
