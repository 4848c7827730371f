package lotcoach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/prose"
)

// An analysis is a line of the lot with all that is needed to explain it.
type analysis struct {
	coach.Line
	plan
	lots []lot.Lot // before each move
}

func analyse(replay coach.Line) *analysis {
	slides, lots := slidesOf(replay)
	return &analysis{replay, planOf(lots[0].Exit, slides), lots}
}

// Steps gives each move its reason, its words and its sketches.
func (Coach) Steps(replay coach.Line) []coach.Step {
	line := analyse(replay)
	stages, _ := line.stages()
	return replay.StepsByStage(stages, line.title, func(i int, stage coach.Span) coach.Step { return line.viewFrom(i, stage).step() })
}

// A view is the line as seen from the board before one of its moves.
type view struct {
	*analysis
	now int // the move that is explained
	lot lot.Lot
	aim int // the last move of the stage
	// chain holds the indexes of this move, the move that it is for, the move that
	// that one is for, and so on. It ends at the aim if the reasons lead there.
	// Otherwise it has this move and its purpose, or this move alone if it has none.
	// A link is an index into chain.
	chain []int
}

func (line *analysis) viewFrom(i int, stage coach.Span) view {
	v := view{analysis: line, now: i, lot: line.lots[i], aim: stage.Last, chain: line.reasonChain(i, stage.Last)}
	if len(v.chain) < 2 {
		v.chain = []int{i}
		if purpose := line.purpose(i); purpose != coach.None {
			v.chain = append(v.chain, purpose)
		}
	}
	return v
}

func (v view) step() coach.Step {
	switch {
	case v.slides[v.now].out:
		return coach.Step{Kind: coach.Wins, Idea: "Nothing stands between the red car and the exit.", Text: "Drive the red car out: the way is clear."}
	case len(v.chain) == 1:
		return coach.Step{Idea: "The next move makes room that this line does not use.", Text: v.noReasonText()}
	}
	sketch := coach.Sketch{Free: v.squaresToFree()}
	s := coach.Step{Kind: coach.Passes, For: v.chain[1] + 1, Idea: v.idea(), Text: v.text(true), Brief: v.text(v.chain[1] != v.aim), Sketch: sketch, IdeaSketch: sketch}
	if v.clearsForNext(0) {
		s.Kind = coach.Clears
	}
	return s
}

// clearsForNext reports whether the slide at a link of the chain clears the way
// for the next one. If not, it passes before the next one parks.
func (v view) clearsForNext(link int) bool {
	return v.slides[v.chain[link]].clears(v.slides[v.chain[link+1]])
}

// isVehiclesNext reports whether a slide is the next that its vehicle makes.
func (v view) isVehiclesNext(i int) bool { return v.previous[i] < v.now }

// inWayOf returns the other vehicles that now stand in the path of a slide, nearest first.
func (v view) inWayOf(s slide) []int {
	return slices.DeleteFunc(inTheWay(v.lot, s.vehicle, s.shift), func(who int) bool { return who < 0 || who == s.who })
}

// squaresToFree returns the taken squares in the path of the slide that this move is for.
func (v view) squaresToFree() (cells []int) {
	enabled := v.slides[v.chain[1]]
	for cell := range enabled.path.All() {
		who := v.lot.At(cell)
		isMover := who == v.slides[v.now].who
		isOtherBlocker := who >= 0 && who != enabled.who && v.isVehiclesNext(v.chain[1])
		if isMover || isOtherBlocker {
			cells = append(cells, cell)
		}
	}
	return cells
}

// idea is the first part of a hint. In the order of play, it says what this move is to achieve, and what comes of that.
func (v view) idea() string {
	enabled := v.chain[1]
	name, action := v.fullName(v.slides[enabled].who), v.action(enabled)
	switch blockers := len(v.blockers()); {
	case !v.clearsForNext(0):
		return fmt.Sprintf("Something must get through before %s parks in its path.", name)
	case v.slides[enabled].out && enabled == v.aim && blockers > 1:
		return prose.Capital(prose.Number(blockers)) + " vehicles block the exit. Which of them can get out of the way now?"
	case v.slides[enabled].out && enabled == v.aim:
		return "Only one vehicle blocks the exit. Where can it go to be out of the way?"
	case !v.isVehiclesNext(enabled):
		return fmt.Sprintf("Make room now for %s to %s later.", name, action)
	}
	first := fmt.Sprintf("Make room for %s to %s.", name, action)
	if v.backsUp(v.now) {
		return first + " Even the red car can give way."
	}
	return prose.FirstThatFits(v.TextLimit(v.now), strings.TrimSpace(first+" "+v.outlook()), first)
}

// outlook says what comes of the slide that this move is for, as in "Then f makes way for d, which blocks the exit." It may be "".
func (v view) outlook() string {
	enabled := v.chain[1]
	who := v.slides[enabled].who
	switch {
	case who != player && v.opensLane(enabled) && slices.Contains(v.blockers(), who):
		return "That takes it out of the red car's lane."
	case len(v.chain) < 3 || !v.clearsForNext(1):
		return ""
	}
	ending, waiting := ".", v.slides[v.chain[2]].who
	if slices.Contains(v.blockers(), waiting) {
		ending = ", which blocks the exit."
	}
	return "Then " + v.name(who) + " makes way for " + v.name(waiting) + ending
}

// blockers returns the vehicles between the player and the exit, nearest first.
func (v view) blockers() []int {
	return v.inWayOf(slideOf(v.lot, player, v.lot.Vehicles[player], v.lot.ToExit()))
}

// noReasonText is for a move that has no reason.
func (v view) noReasonText() string {
	if v.next[v.now] != coach.None {
		return v.Instruction(Coach{}, v.now) + ". Nothing uses the room that it makes before it moves again."
	}
	return v.Instruction(Coach{}, v.now) + ". No later move uses the room that it makes."
}

// text names the move and gives its reason, with one note if there is room. With sayGoal, it adds what the reason achieves for the stage.
func (v view) text(sayGoal bool) string {
	room := v.TextLimit(v.now)
	reason := prose.FirstThatFits(room, v.reason(sayGoal), fmt.Sprintf("%s, for %s.", v.Instruction(Coach{}, v.now), v.name(v.slides[v.chain[1]].who)))
	return prose.FirstThatFits(room, strings.TrimSpace(reason+" "+cmp.Or(v.returnNote(), v.distanceNote())), reason)
}

// reason names the move and the slide that it is for.
func (v view) reason(sayGoal bool) string {
	move, enabled := v.Instruction(Coach{}, v.now), v.chain[1]
	name, action := v.fullName(v.slides[enabled].who), v.action(enabled)
	freed := v.freed()
	switch {
	case len(freed) > 1:
		name, action = prose.List(prose.Each(freed, v.label)), "go "+v.directionOf(enabled)
	case sayGoal && v.isStageGoal(enabled):
		action += ", " + v.achievement(enabled)
	}
	switch passes := !v.clearsForNext(0); {
	case passes && v.backsUp(v.now):
		return fmt.Sprintf("%s, backing up before %s parks in its path.", move, name)
	case passes:
		return fmt.Sprintf("%s now, before %s parks in its path.", move, name)
	case v.backsUp(v.now):
		return fmt.Sprintf("%s, backing up to make room for %s to %s.", move, name, action)
	case len(freed) > 0:
		return fmt.Sprintf("%s, so that %s can %s.", move, name, action)
	case v.advances(enabled):
		return move + ", out of the red car's lane."
	case v.isVehiclesNext(enabled):
		return fmt.Sprintf("%s, to make room for %s to %s.", move, name, action)
	}
	return fmt.Sprintf("%s, to make room for %s to %s %s.", move, name, v.action(enabled), v.when(enabled))
}

// isStageGoal reports whether slide i is what the stage works towards: its aim or, if
// the aim is to drive out, the slide that opens the lane. The player's own slides do not count.
func (v view) isStageGoal(i int) bool {
	last := len(v.chain) - 1
	leadsToAim := v.chain[last] == v.aim
	if v.slides[v.aim].out {
		last--
	}
	return leadsToAim && i == v.chain[last] && v.slides[i].who != player && v.purpose(i) != coach.None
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
		return v.isVehiclesNext(i) && s.clears(v.slides[i]) && slices.Equal(v.inWayOf(v.slides[i]), []int{s.who})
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

// name is a vehicle's shortest clear name: its letter, but "car a" for a letter that would be read as a word.
func (line *analysis) name(who int) string {
	if name := line.lots[0].Vehicles[who].Name; name == "a" || name == "A" || name == "I" {
		return line.fullName(who)
	}
	return line.label(who)
}

// label is a vehicle's bare letter, or "the red car".
func (line *analysis) label(who int) string {
	if who == player {
		return "the red car"
	}
	return prose.Mark(line.lots[0].Vehicles[who].Name)
}

func (line *analysis) fullName(who int) string { return Vehicle(line.lots[0], who) }

// directionOf is the direction of a slide.
func (line *analysis) directionOf(i int) string {
	return direction(line.slides[i].vehicle, line.slides[i].shift)
}

// action words a slide, as in "go up". It gives the distance where a shorter slide might be taken for it.
func (v view) action(i int) string {
	switch {
	case v.slides[i].out:
		return "drive out"
	case v.backsUp(i):
		return "back up" + v.byDistance(i)
	case v.advances(i):
		return "go forward" + v.byDistance(i)
	}
	return "go " + v.destination(i)
}

// destination is where a slide goes, as in "up", "up by 2" or "all the way up".
func (v view) destination(i int) string {
	s := v.slides[i]
	atEdge := !v.lot.Fits(s.vehicle.Moved(s.shift + s.shift/abs(s.shift)))
	if atEdge && abs(s.shift) > 1 {
		return "all the way " + v.directionOf(i)
	}
	return v.directionOf(i) + v.byDistance(i)
}

// byDistance is " by 2" for a slide whose vehicle can already go part of the way, and otherwise empty.
func (v view) byDistance(i int) string {
	s := v.slides[i]
	step, here := s.shift/abs(s.shift), v.lot.Vehicles[s.who]
	if v.lot.Fits(here.Moved(step)) && !v.lot.Taken().Has(sweep(v.lot, here, step)[0]) {
		return fmt.Sprint(" by ", abs(s.shift))
	}
	return ""
}

// title names a stage by what its aim achieves, and not by the move.
func (line *analysis) title(stage coach.Span) string {
	aim := stage.Last
	name := line.name(line.slides[aim].who)
	switch {
	case line.slides[aim].out:
		return "Clear the exit and drive out"
	case line.advances(aim):
		return "Bring the red car forward"
	case line.backsUp(aim):
		return "Back the red car up"
	case line.purpose(aim) == coach.None:
		return "Move " + name
	}
	return "Get " + name + " " + line.achievement(aim)
}

// achievement says what a slide achieves, as in "out of d's way". The slide must have a purpose.
func (line *analysis) achievement(i int) string {
	s, enabled := line.slides[i], line.slides[line.purpose(i)]
	switch {
	case line.opensLane(i):
		return "out of the red car's lane"
	case s.clears(enabled):
		return "out of " + line.name(enabled.who) + "'s way"
	}
	return "through ahead of " + line.name(enabled.who)
}
