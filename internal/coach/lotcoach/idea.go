package lotcoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/internal/coach"
	"budge/internal/prose"
)

// mostBlockersNamed keeps a sentence short: more blockers are only counted.
const mostBlockersNamed = 5

// mostLinksSaid is as many links of a chain as can be followed in words. The sketch draws the rest.
const mostLinksSaid = 2

// idea is the first part of a hint. It reasons backwards from the exit or from the
// stage's aim, and ends with a question whose answer is the move.
func (v view) idea() string {
	switch {
	case v.chainEndsInWin() && len(v.chain) == 2:
		return v.lastBlockersIdea()
	case v.chainEndsInWin():
		return v.workBack([]string{v.blockersSentence()})
	case v.chainEnd() == v.aim:
		return v.workBack(v.aimWordings())
	}
	return v.beyondStageIdea()
}

// briefIdea is the idea without the stage's aim, for a move that is not the stage's first.
func (v view) briefIdea() string {
	switch {
	case v.chainEndsInWin(): // the title does not say who blocks the exit
		return v.idea()
	case v.chainEnd() == v.aim:
		return v.workBack(nil)
	case v.clearsForNext(0) && !v.isVehiclesNext(v.chain[1]):
		return prose.Capital(v.needsRoom())
	}
	return v.question()
}

// lastBlockersIdea is the idea for a move that takes one of the last vehicles out of the player's lane.
func (v view) lastBlockersIdea() string {
	if n := len(v.blockers()); n > 1 {
		return prose.Capital(prose.Number(n)) + " vehicles block the exit. Which of them can get out of the way now?"
	}
	return "Only one vehicle blocks the exit. Where can it go to be out of the way?"
}

// blockersSentence says what blocks the exit. It always accounts for every such vehicle.
func (v view) blockersSentence() string {
	blockers := v.blockers()
	return v.subjectOrCount(blockers) + prose.Agree(len(blockers), " blocks", " block") + " the exit."
}

// subjectOrCount names some vehicles at the start of a sentence, or counts them if they are many.
func (v view) subjectOrCount(vehicles []int) string {
	if len(vehicles) > mostBlockersNamed {
		return prose.Capital(prose.Number(len(vehicles))) + " vehicles"
	}
	return v.subject(vehicles)
}

// someBlockers refers to some of the vehicles that blockersSentence has just told of.
func (v view) someBlockers(some []int) string {
	switch {
	case len(some) == len(v.blockers()):
		return prose.Agree(len(some), "it", "them")
	case len(some) == 1:
		return v.name(some[0])
	case len(some) > mostBlockersNamed:
		return prose.Number(len(some)) + " of them"
	}
	return v.names(some)
}

// blockers returns the vehicles between the player and the exit, nearest first.
func (v view) blockers() []int {
	return v.inPath(slideOf(v.lot, player, v.lot.Vehicles[player], v.lot.ToExit()))
}

// freedBy returns the vehicles that block the exit, and whose next slide out of the
// player's lane depends, directly or not, on the slide with the index first.
func (v view) freedBy(first int) []int {
	depends := make([]bool, len(v.slides))
	depends[first] = true
	remaining, freed := v.blockers(), []int(nil)
	for i := v.now; i < len(v.slides) && len(remaining) > 0; i++ {
		if at := slices.Index(remaining, v.slides[i].who); at >= 0 && v.opensLane(i) {
			remaining = slices.Delete(remaining, at, at+1)
			if depends[i] {
				freed = append(freed, v.slides[i].who)
			}
		}
		for _, j := range v.enables[i] {
			depends[j] = depends[j] || depends[i]
		}
		if next := v.next[i]; next != coach.None {
			depends[next] = depends[next] || depends[i]
		}
	}
	return slices.DeleteFunc(v.blockers(), func(who int) bool { return !slices.Contains(freed, who) })
}

// aimWordings returns ways to name the stage's aim and say how far off it is, the longest first.
func (v view) aimWordings() []string {
	who, within := v.slides[v.aim].who, prose.Moves(v.aim-v.now+1)
	task := "get " + v.name(who) + " " + v.destination(v.aim)
	switch {
	case v.advances(v.aim):
		task = fmt.Sprint("bring the red car forward by ", abs(v.slides[v.aim].shift))
	case v.backsUp(v.aim):
		task = "back the red car up" + v.byDistance(v.aim)
	}
	brief := fmt.Sprintf("Next aim, in %s: %s.", within, task)
	switch freed := v.freedBy(v.aim); {
	case slices.Contains(v.blockers(), who) && v.opensLane(v.aim):
		return []string{fmt.Sprintf("%s Aim to get %s %s, in %s.", v.blockersSentence(), v.someBlockers([]int{who}), v.destination(v.aim), within), brief}
	case slices.Contains(freed, who):
		return []string{fmt.Sprintf("%s Aim to %s, in %s.", v.blockersSentence(), task, within), brief}
	case len(freed) > 0:
		return []string{
			fmt.Sprintf("%s To free %s, aim to %s, in %s.", v.blockersSentence(), v.someBlockers(freed), task, within),
			fmt.Sprintf("%s Aim to %s, in %s.", v.blockersSentence(), task, within),
			brief,
		}
	case v.purpose(v.aim) != coach.None && who != player:
		return []string{fmt.Sprintf("Next aim, in %s: %s, %s.", within, task, v.achievement(v.aim)), brief}
	}
	return []string{brief}
}

// beyondStageIdea is the idea for a move that is for a slide of a later stage.
func (v view) beyondStageIdea() string {
	enabled := v.chain[1]
	if !v.clearsForNext(0) {
		return v.question()
	}
	who, lookAhead := v.slides[enabled].who, "Look ahead: "+v.needsRoom()
	switch freed := v.freedBy(enabled); {
	case len(freed) == 0:
	case slices.Contains(freed, who) && v.isVehiclesNext(enabled):
		return v.blockersSentence() + " " + v.question()
	case !slices.Contains(freed, who):
		return prose.FirstThatFits(v.TextLimit(v.now), fmt.Sprintf("%s To free %s, %s", v.blockersSentence(), v.someBlockers(freed), v.needsRoom()), lookAhead)
	}
	return lookAhead
}

// needsRoom tells of the later slide that this move is for, and asks for the move.
func (v view) needsRoom() string {
	enabled := v.chain[1]
	return fmt.Sprintf("%s will need room to %s. What can make room for it now?", v.fullName(v.slides[enabled].who), v.action(enabled).infinitive)
}

// workBack joins one of some openings, the first links of the chain, and the question. It
// returns the fullest wording that fits, and leaves out the opening only if it must.
func (v view) workBack(openings []string) string {
	top := len(v.chain) - 1
	if v.chainEndsInWin() {
		top-- // the red car's own wait is told as who blocks the exit
	}
	var wordings []string
	clearsAimDirectly := top == 1 && v.clearsForNext(0) && !v.chainEndsInWin()
	if clearsAimDirectly && !v.backsUp(v.now) && len(openings) > 0 {
		wordings = append(wordings, openings[0]+" What is in its way?")
	}
	for _, opening := range openings {
		for links := mostLinksSaid; links > 0; links-- {
			wordings = append(wordings, opening+" "+v.chainAndQuestion(top, links))
		}
	}
	wordings = append(wordings, v.chainAndQuestion(top, mostLinksSaid), v.chainAndQuestion(top, 1), v.question())
	return prose.FirstThatFits(v.TextLimit(v.now), wordings...)
}

// chainAndQuestion says some links of the chain from the top one down, as in "Car d waits for b,
// and b for a.", and then asks the question. The lowest link is never said, since it is the move.
func (v view) chainAndQuestion(top, links int) string {
	var clauses []string
	link := top
	for ; link > 1 && len(clauses) < links && v.clearsForNext(link-1); link-- {
		who, awaited := v.slides[v.chain[link]].who, v.inWayOf(v.chain[link])
		names := v.names(awaited)
		if len(awaited) == 1 {
			names = v.name(awaited[0])
		}
		if link == top {
			clauses = append(clauses, prose.Capital(v.fullName(who))+" waits for "+names)
		} else {
			clauses = append(clauses, v.name(who)+" for "+names)
		}
	}
	question := v.question()
	if link > 1 {
		question = "Further on, " + strings.ToLower(question[:1]) + question[1:]
	}
	if clauses == nil {
		return question
	}
	return prose.Series(clauses) + ". " + question
}

// question asks what holds up the slide that this move is for.
func (v view) question() string {
	enabled := v.chain[1]
	name, action := v.name(v.slides[enabled].who), v.action(enabled).gerund
	switch {
	case !v.clearsForNext(0):
		return fmt.Sprintf("By %s, %s will close a lane. Who should get through first?", action, name)
	case v.backsUp(v.now):
		return fmt.Sprintf("What keeps %s from %s? Even the red car can give way.", name, action)
	}
	return fmt.Sprintf("What keeps %s from %s?", name, action)
}
