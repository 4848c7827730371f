package lotcoach

import (
	"slices"

	"budge/game/lot"
	"budge/internal/coach"
)

// mostWaits is the most arrows in a sketch, which keeps it readable. Only a longer chain has more: one for each link.
const mostWaits = 5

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
	now   int // the move that is explained
	lot   lot.Lot
	taken lot.Squares
	first int // the first move of the stage
	aim   int // the last move of the stage
	// chain holds the indexes of this move, the move that it is for, the move that
	// that one is for, and so on. It ends at the aim if the reasons lead there.
	// Otherwise it has this move and its purpose, or this move alone if it has none.
	// A link is an index into chain.
	chain []int
}

func (line *analysis) viewFrom(i int, stage coach.Span) view {
	v := view{analysis: line, now: i, lot: line.lots[i], first: stage.First, aim: stage.Last, chain: line.reasonChain(i, stage.Last)}
	v.taken = v.lot.Taken()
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
	s := coach.Step{Kind: coach.Passes, For: v.chain[1] + 1, Idea: v.idea(), Text: v.text(), Brief: v.brief()}
	if v.now > v.first {
		s.BriefIdea = v.briefIdea()
	}
	if v.clearsForNext(0) {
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

// clearsForNext reports whether the slide at a link of the chain clears the way
// for the next one. If not, it passes before the next one parks.
func (v view) clearsForNext(link int) bool {
	return v.slides[v.chain[link]].clears(v.slides[v.chain[link+1]])
}

// chainEnd returns the last slide of the chain.
func (v view) chainEnd() int { return v.chain[len(v.chain)-1] }

// chainEndsInWin reports whether the chain leads, within this stage, to the player driving out.
func (v view) chainEndsInWin() bool { return v.chainEnd() == v.aim && v.slides[v.aim].out }

// isVehiclesNext reports whether a slide is the next that its vehicle makes.
func (v view) isVehiclesNext(i int) bool { return v.previous[i] < v.now }

// cell returns a vehicle's first cell, by which a sketch refers to it.
func (v view) cell(who int) int { return v.lot.First(v.lot.Vehicles[who]) }

// inWayOf returns the vehicles that now stand in the path of a slide, nearest first.
func (v view) inWayOf(i int) []int { return v.inPath(v.slides[i]) }

// inPath returns the other vehicles that stand in the path of any slide, nearest first.
func (v view) inPath(s slide) (vehicles []int) {
	for _, cell := range sweep(v.lot, s.vehicle, s.shift) {
		if !v.taken.Has(cell) {
			continue
		}
		who := v.lot.At(cell)
		isOtherVehicle := who >= 0 && who != s.who
		if isOtherVehicle && !slices.Contains(vehicles, who) {
			vehicles = append(vehicles, who)
		}
	}
	return vehicles
}

// awaited returns the vehicles that the slide at a link of the chain has to wait for.
func (v view) awaited(link int) []int {
	if !v.clearsForNext(link - 1) {
		return []int{v.slides[v.chain[link-1]].who}
	}
	return v.inWayOf(v.chain[link])
}

// waits returns the arrows of the sketch: one for each link of the chain, and one
// for each other vehicle in a link's way, as long as mostWaits allows.
func (v view) waits() (waits []coach.Wait) {
	shown := len(v.chain) - 1
	spare := max(mostWaits-shown, 0)
	for link := shown; link > 0; link-- {
		i, linked := v.chain[link], v.slides[v.chain[link-1]].who
		if !v.isVehiclesNext(i) && !v.chainEndsInWin() {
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
