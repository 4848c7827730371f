package lotcoach

import (
	"fmt"
	"slices"

	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// idea works back from the exit, by way of the stage's aim, and stops one link
// short of the move with a question.
func (v lotView) idea() string {
	switch {
	case v.fromExit() && len(v.links) == 2:
		return v.lastBlockers()
	case v.fromExit():
		return v.workBack([]string{v.blocking(v.inWay(v.aim))}, len(v.links)-2)
	case v.top() == v.aim:
		return v.workBack(v.aimSentences(), len(v.links)-1)
	}
	return v.lookAhead()
}

// lastBlockers is for a move that takes one of the last vehicles out of the player's lane.
func (v lotView) lastBlockers() string {
	if n := len(v.inWay(v.aim)); n > 1 {
		return prose.Capital(prose.Number(n)) + " vehicles block the exit. Which of them can get out of the way now?"
	}
	return "Only one vehicle blocks the exit. Where can it go to be out of the way?"
}

func (v lotView) blocking(blockers []int) string {
	if len(blockers) > 4 {
		return prose.Capital(prose.Number(len(blockers))) + " vehicles block the exit."
	}
	return v.subject(blockers) + prose.Agree(len(blockers), " blocks", " block") + " the exit."
}

// blockers returns the vehicles between the player and the exit, nearest first.
func (v lotView) blockers() []int {
	return v.across(slideOf(v.lot, player, v.lot.Vehicles[player], v.lot.ToExit()))
}

// freedBy returns those that block the exit, and whose next way out of the lane depends on a slide.
func (v lotView) freedBy(first int) []int {
	depends := make([]bool, len(v.slides))
	depends[first] = true
	waiting, freed := v.blockers(), []int(nil)
	for i := v.now; i < len(v.slides) && len(waiting) > 0; i++ {
		if at := slices.Index(waiting, v.slides[i].who); at >= 0 && v.opensLane(i) {
			waiting = slices.Delete(waiting, at, at+1)
			if depends[i] {
				freed = append(freed, v.slides[i].who)
			}
		}
		for _, j := range v.serves[i] {
			depends[j] = depends[j] || depends[i]
		}
		if next := v.next[i]; next != coach.None {
			depends[next] = depends[next] || depends[i]
		}
	}
	return slices.DeleteFunc(v.blockers(), func(who int) bool { return !slices.Contains(freed, who) })
}

// aimSentences name the stage's aim and say how far off it is, at length and in brief.
func (v lotView) aimSentences() []string {
	who, within := v.slides[v.aim].who, prose.Moves(v.aim-v.now+1)
	task := "get " + v.name(who) + " " + v.way(v.aim)
	switch {
	case v.advances(v.aim):
		task = fmt.Sprint("bring the red car forward by ", abs(v.slides[v.aim].n))
	case v.backsUp(v.aim):
		task = "back the red car up" + v.distance(v.aim)
	}
	brief := fmt.Sprintf("Next aim, in %s: %s.", within, task)
	switch freed := v.freedBy(v.aim); {
	case slices.Contains(v.blockers(), who) && v.opensLane(v.aim):
		return []string{fmt.Sprintf("%s Aim to get it %s, in %s.", v.blocking([]int{who}), v.way(v.aim), within), brief}
	case slices.Contains(freed, who):
		return []string{fmt.Sprintf("%s First %s, in %s.", v.blocking(freed), task, within), brief}
	case len(freed) > 0:
		return []string{
			fmt.Sprintf("%s To free %s, first %s, in %s.", v.blocking(freed), prose.Agree(len(freed), "it", "them"), task, within),
			fmt.Sprintf("%s First %s, in %s.", v.blocking(freed), task, within),
			brief,
		}
	case v.purpose(v.aim) != coach.None && who != player:
		return []string{fmt.Sprintf("Next aim, in %s: %s, %s.", within, task, v.gain(v.aim)), brief}
	}
	return []string{brief}
}

// lookAhead is for a move whose reason lies beyond the stage, as the aim's does.
func (v lotView) lookAhead() string {
	served := v.links[1]
	if !v.linkClears(0) {
		return v.question()
	}
	who := v.slides[served].who
	need := fmt.Sprintf("%s needs room to %s. What can get out of its way now?", v.fullName(who), v.action(served).plain)
	switch freed := v.freedBy(served); {
	case len(freed) == 0:
	case slices.Contains(freed, who) && v.isNext(served):
		return v.blocking(freed) + " " + v.question()
	case !slices.Contains(freed, who):
		return prose.FirstThatFits(v.TextLimit(v.now), fmt.Sprintf("%s Before %s can leave, %s", v.blocking(freed), prose.Agree(len(freed), "it", "they"), need), prose.Capital(need))
	}
	return "Look ahead: soon " + need
}

// workBack follows a first sentence with the links from one of them down to the question.
func (v lotView) workBack(heads []string, from int) string {
	question := v.question()
	middles := []string{" "}
	if from == 1 && v.linkClears(0) && !v.backsUp(v.now) && !v.fromExit() {
		return prose.FirstThatFits(v.TextLimit(v.now), heads[0]+" What is in its way?", heads[len(heads)-1]+" "+question, question)
	}
	if from > 1 {
		middles = []string{" " + v.waiting(from, true) + " ", " " + v.waiting(from, false) + " "}
	}
	var wordings []string
	for _, head := range heads {
		for _, middle := range middles {
			wordings = append(wordings, head+middle+question)
		}
	}
	hinge := " It all hangs on " + v.name(v.slides[v.links[1]].who) + ". "
	for _, head := range heads {
		wordings = append(wordings, head+hinge+question)
	}
	return prose.FirstThatFits(v.TextLimit(v.now), append(wordings, question)...)
}

// waiting says who waits for whom, from one link down to the second, as in
// "Car d waits for b, and b for a." In full, it names all who are in the way.
func (v lotView) waiting(from int, full bool) string {
	var clauses []string
	for link := from; link > 1; link-- {
		who, linked := v.slides[v.links[link]].who, v.links[link-1]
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
		case v.fromExit() && len(v.inWay(v.aim)) == 1:
			clauses = append(clauses, "It waits for "+awaited)
		default:
			clauses = append(clauses, prose.Capital(v.fullName(who))+" waits for "+awaited)
		}
	}
	return prose.Series(clauses) + "."
}

// question asks what holds up the slide that this move is for.
func (v lotView) question() string {
	served := v.links[1]
	name, action := v.name(v.slides[served].who), v.action(served).ing
	switch {
	case !v.linkClears(0):
		return fmt.Sprintf("By %s, %s will close a lane. Who should get through first?", action, name)
	case v.backsUp(v.now):
		return fmt.Sprintf("What keeps %s from %s? Even your car can give way.", name, action)
	}
	return fmt.Sprintf("What keeps %s from %s?", name, action)
}
