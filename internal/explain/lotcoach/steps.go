package lotcoach

import (
	"slices"

	"budge/game/anylot"
	"budge/internal/explain/internal/coach"
)

// mostWaits keeps a sketch readable.
const mostWaits = 5

// A lotLine is a line of the lot, ready to be explained.
type lotLine struct {
	coach.Line
	traffic
	lots []anylot.Lot // before each move
}

func lotLineOf(w coach.Line) *lotLine {
	slides, lots := slidesOf(w)
	return &lotLine{w, trafficOf(lots[0].Exit, slides), lots}
}

func (Coach) Steps(w coach.Line) []coach.Step {
	line := lotLineOf(w)
	stages, _ := line.stages()
	return w.StepsByStage(stages, line.title, func(i int, stage coach.Span) coach.Step { return line.viewFrom(i, stage).step() })
}

// A lotView is the line as it looks to a player who stands before one move.
type lotView struct {
	*lotLine
	now   int
	lot   anylot.Lot
	taken anylot.Squares
	aim   int // the last move of the stage
	// links is this move, what it is for, what that is for, and so on. It ends at
	// the aim if it leads there, and otherwise after one reason, if there is any.
	links []int
}

func (line *lotLine) viewFrom(i int, stage coach.Span) lotView {
	v := lotView{lotLine: line, now: i, lot: line.lots[i], aim: stage.Last, links: line.chain(i, stage.Last)}
	v.taken = v.lot.Taken()
	if len(v.links) < 2 {
		v.links = []int{i}
		if purpose := line.purpose(i); purpose != coach.None {
			v.links = append(v.links, purpose)
		}
	}
	return v
}

func (v lotView) step() coach.Step {
	switch {
	case v.slides[v.now].out:
		return coach.Step{Kind: coach.Wins, Idea: "Nothing stands between the red car and the exit.", Text: "Drive the red car out: the way is clear."}
	case len(v.links) == 1:
		return coach.Step{Idea: "The next move makes room that this line does not use.", Text: v.idleText()}
	}
	s := coach.Step{Kind: coach.Passes, For: v.links[1] + 1, Idea: v.idea(), Text: v.text()}
	if v.linkClears(0) {
		s.Kind = coach.Clears
	}
	s.Sketch = coach.Sketch{Waits: v.waits(), Free: v.squaresToFree()}
	mover := v.cell(v.slides[v.now].who)
	s.IdeaSketch = coach.Sketch{
		Waits: slices.DeleteFunc(slices.Clone(s.Sketch.Waits), func(w coach.Wait) bool { return w.For == mover }),
		Free:  s.Sketch.Free,
	}
	return s
}

// linkClears reports whether a link clears the way for the next one, and does not merely pass before it.
func (v lotView) linkClears(link int) bool {
	return v.slides[v.links[link]].clears(v.slides[v.links[link+1]])
}

// top is the last link.
func (v lotView) top() int { return v.links[len(v.links)-1] }

// fromExit reports whether the links run from the win, and the board shows each of them.
func (v lotView) fromExit() bool { return v.top() == v.aim && v.slides[v.aim].out }

// isNext reports whether a slide is the next that its vehicle makes.
func (v lotView) isNext(i int) bool { return v.previous[i] < v.now }

func (v lotView) cell(who int) int { return v.lot.First(v.lot.Vehicles[who]) }

// inWay returns the vehicles that now stand in the path of a slide, nearest first.
func (v lotView) inWay(i int) []int { return v.across(v.slides[i]) }

func (v lotView) across(s slide) (vehicles []int) {
	for _, cell := range sweep(v.lot, s.vehicle, s.n) {
		if !v.taken.Has(cell) {
			continue
		}
		if who := v.lot.At(cell); who >= 0 && who != s.who && !slices.Contains(vehicles, who) {
			vehicles = append(vehicles, who)
		}
	}
	return vehicles
}

// awaited returns the vehicles that a link waits for, the one of the link before it among them.
func (v lotView) awaited(link int) []int {
	if !v.linkClears(link - 1) {
		return []int{v.slides[v.links[link-1]].who}
	}
	return v.inWay(v.links[link])
}

// waits draws the links, and then the other vehicles in their way while there is room.
func (v lotView) waits() (waits []coach.Wait) {
	shown := min(len(v.links)-1, mostWaits)
	spare := mostWaits - shown
	for link := shown; link > 0; link-- {
		i, linked := v.links[link], v.slides[v.links[link-1]].who
		if !v.isNext(i) && !v.fromExit() {
			continue
		}
		awaited := v.awaited(link)
		if len(awaited)-1 > spare || !slices.Contains(awaited, linked) {
			awaited = []int{linked}
		}
		spare -= len(awaited) - 1
		for _, who := range awaited {
			waits = append(waits, coach.Wait{Who: v.cell(v.slides[i].who), For: v.cell(who)})
		}
	}
	return waits
}

// squaresToFree returns the taken squares in the path of the slide that this move is for.
func (v lotView) squaresToFree() (cells []int) {
	served := v.slides[v.links[1]]
	for cell := range served.path.All() {
		who := v.lot.At(cell)
		if who == v.slides[v.now].who || who >= 0 && who != served.who && v.isNext(v.links[1]) {
			cells = append(cells, cell)
		}
	}
	return cells
}
