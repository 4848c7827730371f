package lotcoach

import (
	"fmt"
	"slices"

	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// mostBlockersNamed keeps a sentence short: more blockers are only counted.
const mostBlockersNamed = 4

// idea is the first part of a hint. It reasons backwards from the exit or from the
// stage's aim, and ends with a question whose answer is the move.
func (v view) idea() string {
	switch {
	case v.chainEndsInWin() && len(v.chain) == 2:
		return v.lastBlockersIdea()
	case v.chainEndsInWin():
		return v.workBack([]string{v.blockersSentence(v.inWayOf(v.aim))}, len(v.chain)-2)
	case v.chainEnd() == v.aim:
		return v.workBack(v.aimWordings(), len(v.chain)-1)
	}
	return v.beyondStageIdea()
}

// lastBlockersIdea is the idea for a move that takes one of the last vehicles out of the player's lane.
func (v view) lastBlockersIdea() string {
	if n := len(v.inWayOf(v.aim)); n > 1 {
		return prose.Capital(prose.Number(n)) + " vehicles block the exit. Which of them can get out of the way now?"
	}
	return "Only one vehicle blocks the exit. Where can it go to be out of the way?"
}

// blockersSentence says that some vehicles block the exit.
func (v view) blockersSentence(blockers []int) string {
	if len(blockers) > mostBlockersNamed {
		return prose.Capital(prose.Number(len(blockers))) + " vehicles block the exit."
	}
	return v.subject(blockers) + prose.Agree(len(blockers), " blocks", " block") + " the exit."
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
		return []string{fmt.Sprintf("%s Aim to get it %s, in %s.", v.blockersSentence([]int{who}), v.destination(v.aim), within), brief}
	case slices.Contains(freed, who):
		return []string{fmt.Sprintf("%s First %s, in %s.", v.blockersSentence(freed), task, within), brief}
	case len(freed) > 0:
		return []string{
			fmt.Sprintf("%s To free %s, first %s, in %s.", v.blockersSentence(freed), prose.Agree(len(freed), "it", "them"), task, within),
			fmt.Sprintf("%s First %s, in %s.", v.blockersSentence(freed), task, within),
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
	who := v.slides[enabled].who
	need := fmt.Sprintf("%s needs room to %s. What can get out of its way now?", v.fullName(who), v.action(enabled).infinitive)
	switch freed := v.freedBy(enabled); {
	case len(freed) == 0:
	case slices.Contains(freed, who) && v.isVehiclesNext(enabled):
		return v.blockersSentence(freed) + " " + v.question()
	case !slices.Contains(freed, who):
		return prose.FirstThatFits(v.TextLimit(v.now), fmt.Sprintf("%s Before %s can leave, %s", v.blockersSentence(freed), prose.Agree(len(freed), "it", "they"), need), prose.Capital(need))
	}
	return "Look ahead: soon " + need
}

// workBack joins an opening, the waits from one link of the chain down to this move,
// and the question. It returns the fullest wording that fits.
func (v view) workBack(openings []string, from int) string {
	question := v.question()
	middles := []string{" "}
	clearsAimDirectly := from == 1 && v.clearsForNext(0) && !v.chainEndsInWin()
	if clearsAimDirectly && !v.backsUp(v.now) {
		return prose.FirstThatFits(v.TextLimit(v.now), openings[0]+" What is in its way?", openings[len(openings)-1]+" "+question, question)
	}
	if from > 1 {
		middles = []string{" " + v.waitsSentence(from, true) + " ", " " + v.waitsSentence(from, false) + " "}
	}
	var wordings []string
	for _, opening := range openings {
		for _, middle := range middles {
			wordings = append(wordings, opening+middle+question)
		}
	}
	summary := " It all hangs on " + v.name(v.slides[v.chain[1]].who) + ". "
	for _, opening := range openings {
		wordings = append(wordings, opening+summary+question)
	}
	return prose.FirstThatFits(v.TextLimit(v.now), append(wordings, question)...)
}

// waitsSentence says who waits for whom, as in "Car d waits for b, and b for a." It
// starts at a link of the chain, and stops before it would name this move's vehicle.
// If full is set, it names every vehicle in the way, and not only those of the chain.
func (v view) waitsSentence(from int, full bool) string {
	var clauses []string
	for link := from; link > 1; link-- {
		who, linked := v.slides[v.chain[link]].who, v.chain[link-1]
		awaited := v.name(v.slides[linked].who)
		switch all := v.awaited(link); {
		case full && len(all) > 1:
			awaited = v.names(all)
		case full && link > 2 && v.backsUp(linked):
			awaited += " to back up"
		}
		switch {
		case link < from:
			clauses = append(clauses, v.name(who)+" for "+awaited)
		case v.chainEndsInWin() && len(v.inWayOf(v.aim)) == 1:
			clauses = append(clauses, "It waits for "+awaited)
		default:
			clauses = append(clauses, prose.Capital(v.fullName(who))+" waits for "+awaited)
		}
	}
	return prose.Series(clauses) + "."
}

// question asks what holds up the slide that this move is for.
func (v view) question() string {
	enabled := v.chain[1]
	name, action := v.name(v.slides[enabled].who), v.action(enabled).gerund
	switch {
	case !v.clearsForNext(0):
		return fmt.Sprintf("By %s, %s will close a lane. Who should get through first?", action, name)
	case v.backsUp(v.now):
		return fmt.Sprintf("What keeps %s from %s? Even your car can give way.", name, action)
	}
	return fmt.Sprintf("What keeps %s from %s?", name, action)
}
