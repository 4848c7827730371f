package lotcoach

import (
	"fmt"
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/prose"
)

// Critique explains a mistake by what it does to the best line: see [comparison].
func (Coach) Critique(m coach.Mistake) coach.Critique {
	c := compare(m)
	critique := coach.Critique{Wrong: c.whyWorse(), Better: c.whyBetter()}
	critique.Played, critique.Best = c.branches()
	return critique
}

// mover names the mistake's vehicle at the start of a sentence.
func (c comparison) mover() string { return prose.Capital(c.fullName(c.played.who)) }

// heading is the direction of the mistake.
func (c comparison) heading() string { return direction(c.played.vehicle, c.played.shift) }

func (c comparison) whyWorse() string {
	switch c.mistake.Kind {
	case coach.Short, coach.Far:
		return c.wrongDistance()
	case coach.Early:
		return c.tooEarly()
	case coach.Backwards:
		return c.wrongWay()
	}
	// What remains is said of the best line alone, so it also holds when the kind is unknown.
	switch {
	case c.own == coach.None:
		return c.notNeeded()
	case c.stuck != coach.None:
		return c.mover() + " spoils the best line: there it " + c.trouble() + "."
	}
	return c.mover() + " is not where the best line needs it, so on that line it slides twice."
}

// trouble says how the best line gets stuck, as what the mistake's vehicle does.
func (c comparison) trouble() string {
	s := c.slides[c.stuck]
	blocksExit := c.advances(c.stuck) && c.played.end.Meets(c.exitLane())
	switch {
	case s.who == c.played.who:
		return "gets cut off by " + c.fullName(c.blocker)
	case blocksExit && s.path.Meets(c.played.start):
		return "still blocks the exit"
	case blocksExit:
		return "blocks the exit"
	case s.path.Meets(c.played.start):
		return "is still in the way of " + c.fullName(s.who)
	}
	return "is in the way of " + c.fullName(s.who)
}

// wrongDistance does not say by how many squares, since that would give the better move away.
func (c comparison) wrongDistance() string {
	switch {
	case c.slides[0].out:
		return "The lane was clear, but the red car stops short of the exit."
	case c.mistake.Kind == coach.Short:
		return c.mover() + " stops short, and " + c.trouble() + "."
	}
	return c.mover() + " goes too far, and there it " + c.trouble() + "."
}

func (c comparison) tooEarly() string {
	own, later := c.slides[c.own], fmt.Sprintf("%s can go %s later", c.mover(), c.heading())
	switch {
	case c.stuck > c.own:
		return later + ", but not this far: there it " + c.trouble() + "."
	case c.stuck == c.own:
		return later + ", but from there it " + c.trouble() + "."
	case c.stuck != coach.None:
		return later + ". Now it is in the way of " + c.fullName(c.slides[c.stuck].who) + ", which has to get through first."
	case own.out:
		return "Edging the red car forward gains nothing: once its lane is clear, one slide takes it out from anywhere."
	}
	farther, twice := c.mover()+" has to go farther "+c.heading(), " Going part of the way now means sliding it twice."
	if blocker, squares := firstInTheWay(c.lots[0], own.vehicle, own.shift); squares != nil {
		return farther + ", but " + c.fullName(blocker) + " is still in its way." + twice
	}
	return farther + ", but not yet." + twice
}

func (c comparison) notNeeded() string {
	text := c.mover() + " could have stayed where it was to the end."
	if c.stuck != coach.None {
		return text + " Now it " + c.trouble() + "."
	}
	if freed := c.freedVehicle(); freed != coach.None {
		return text + " It makes room for " + c.fullName(freed) + ", but the best line does without that room."
	}
	return text + " Moving it gains nothing."
}

// freedVehicle returns a vehicle that can slide farther after the mistake than before, or coach.None.
func (c comparison) freedVehicle() int {
	before, after := c.lots[0], lot.Of(c.tried.Positions[1])
	for who := range before.Vehicles {
		back, forth := before.Range(who)
		backAfter, forthAfter := after.Range(who)
		if who != c.played.who && (backAfter < back || forthAfter > forth) {
			return who
		}
	}
	return coach.None
}

func (c comparison) wrongWay() string {
	lane, other := c.exitLane(), c.directionOf(c.own)
	blocksExit := c.played.start.Meets(lane)
	switch {
	case blocksExit && !c.canClearLaneThatWay():
		return fmt.Sprintf("%s can never leave the red car's lane by going %s: there is no room on that side.", c.mover(), c.heading())
	case blocksExit && !c.played.end.Meets(lane) && c.stuck != coach.None:
		return fmt.Sprintf("%s leaves the red car's lane, but on the wrong side: there it %s.", c.mover(), c.trouble())
	case c.stuck != coach.None:
		return fmt.Sprintf("%s had to go %s, not %s. Now it %s.", c.mover(), other, c.heading(), c.trouble())
	case c.slides[c.own].out:
		return "The red car has no need to back up: the best line takes it straight out from where it was."
	}
	return fmt.Sprintf("%s had to go %s%s. Going %s first gains nothing.", c.mover(), other, c.purposeOf(c.own), c.heading())
}

// exitLane returns the squares between the red car and the exit, before the mistake.
func (c comparison) exitLane() lot.Squares {
	l := c.lots[0]
	return slideOf(l, player, l.Vehicles[player], l.ToExit()).path
}

// canClearLaneThatWay reports whether the mistake's vehicle could leave the red car's lane by
// going on in the same direction, if no other vehicle were there. This truck cannot, going up:
//
//	. . . a .
//	. . . a .
//	x x . a .
func (c comparison) canClearLaneThatWay() bool {
	l, lane, step := c.lots[0], c.exitLane(), c.played.shift/abs(c.played.shift)
	for v := c.played.vehicle; l.Fits(v) && !l.Squares(v).Meets(l.Walls); v = v.Moved(step) {
		if !l.Squares(v).Meets(lane) {
			return true
		}
	}
	return false
}

func (c comparison) whyBetter() string {
	_, move := survey{Lot: c.lots[0]}.Move(c.Moves[0])
	text := "Better was to " + move
	switch {
	case c.slides[0].out:
		return text + "."
	case c.stuck == 0 && c.mistake.Kind == coach.Early:
		return text + " first" + c.purposeOf(0) + "."
	case c.own == 0 && c.goesTheSameWay() && c.blocker == c.played.who:
		return text + ", which lets " + c.fullName(c.slides[c.stuck].who) + " through."
	}
	return text + c.purposeOf(0) + "."
}

// purposeOf returns a clause on what a slide of the best line is for, such as ", to make room for car b".
func (c comparison) purposeOf(i int) string {
	purpose := c.purpose(i)
	if purpose == coach.None {
		return ""
	}
	enabled := c.slides[purpose]
	if c.slides[i].clears(enabled) {
		return ", to make room for " + c.fullName(enabled.who)
	}
	return ", before " + c.fullName(enabled.who) + " closes the way"
}

// MistakeKinds lists the kinds of mistake in the lot.
func (Coach) MistakeKinds() []coach.KindInfo {
	return []coach.KindInfo{
		{
			Kind: coach.Short, Title: "Not far enough", Did: "stopped short",
			Meaning: "The right vehicle goes the right way, but stops short of where it is needed.",
		},
		{
			Kind: coach.Far, Title: "Too far", Did: "went too far",
			Meaning: "The right vehicle goes the right way, but past where it is needed.",
		},
		{
			Kind: coach.Early, Title: "Too early", Did: "moved a vehicle before its turn",
			Meaning: "The vehicle can go that way later, but something else has to happen first.",
		},
		{
			Kind: coach.Needless, Title: "Not needed", Did: "moved a vehicle that could have stayed",
			Meaning: "The lot can be won in the fewest moves without moving that vehicle at all.",
		},
		{
			Kind: coach.Backwards, Title: "Wrong way", Did: "went the wrong way",
			Meaning: "Every shortest way out first slides that vehicle in the other direction.",
		},
	}
}

// Classify tries the kinds in their order. The kind stays unknown unless it is proved to hold, and the kinds before it
// are proved not to. The best line becomes one that shows the kind, with the slides that show what was wrong first.
func (Coach) Classify(m coach.Mistake, graph *coach.OptimalGraph) coach.Mistake {
	kind, best, certain := classifyByDistance(m, graph)
	if certain && kind == "" {
		kind, best = classifyByFirstSlide(m, graph)
	}
	if certain && kind != "" {
		m.Kind, m.Best = kind, best
	}
	m.Best = compare(m).bestInTeachingOrder()
	return m
}

// classifyByDistance looks for an optimal slide of the same vehicle in the same direction:
// first a longer one, then a shorter. In each case it takes the nearest to the one played.
func classifyByDistance(m coach.Mistake, graph *coach.OptimalGraph) (kind coach.MistakeKind, best []game.Move, certain bool) {
	l := lot.Of(m.Before)
	who, played := l.SlideOf(m.Move)
	v, step := l.Vehicles[who], played/abs(played)
	certain = true
	for n := played + step; slices.Contains(m.Before.Moves(), l.Slide(v, n)); n += step {
		optimal, decided := graph.IsOptimal(m.Before, len(m.Best), l.Slide(v, n))
		if optimal {
			return coach.Short, lineThrough(graph, m.Before, l.Slide(v, n)), true
		}
		certain = certain && decided
	}
	noneIsLonger := certain
	for n := played - step; n != 0; n -= step {
		optimal, decided := graph.IsOptimal(m.Before, len(m.Best), l.Slide(v, n))
		if optimal {
			return coach.Far, lineThrough(graph, m.Before, l.Slide(v, n)), noneIsLonger
		}
		certain = certain && decided
	}
	return "", nil, certain
}

// lineThrough returns an optimal line that starts with some optimal moves.
func lineThrough(graph *coach.OptimalGraph, p game.Position, first ...game.Move) []game.Move {
	return slices.Concat(first, graph.Known(game.Follow(p, first).End()).Line)
}

// A visit is a position that optimal moves reach without the vehicle of the mistake.
type visit struct {
	position game.Position
	moves    []game.Move // that reach it
}

// classifyByFirstSlide goes breadth first along all optimal lines, and follows each until it slides the
// vehicle. So the line that it returns slides the vehicle as soon as any of its kind can.
func classifyByFirstSlide(m coach.Mistake, graph *coach.OptimalGraph) (coach.MistakeKind, []game.Move) {
	seen := map[game.Position]bool{}
	var otherWay, never []game.Move // lines that first slide the vehicle the other way, and that never do
	missedNone := true
	for queue := []visit{{position: m.Before}}; len(queue) > 0; queue = queue[1:] {
		moves := slices.Clip(queue[0].moves) // so that each append makes a copy
		edges, complete := graph.Edges(queue[0].position, len(m.Best)-len(moves))
		missedNone = missedNone && complete
		for _, edge := range edges {
			// The vehicle has not moved yet, so its slides still start from the same cell.
			slidesIt := edge.Move.From == m.Move.From
			switch {
			case slidesIt && edge.Move.SameWay(m.Move):
				return coach.Early, lineThrough(graph, m.Before, append(moves, edge.Move)...)
			case slidesIt:
				if otherWay == nil {
					otherWay = lineThrough(graph, m.Before, append(moves, edge.Move)...)
				}
			case edge.To.Solved():
				if never == nil {
					never = lineThrough(graph, m.Before, append(moves, edge.Move)...)
				}
			case !seen[edge.To]:
				seen[edge.To] = true
				queue = append(queue, visit{edge.To, append(moves, edge.Move)})
			}
		}
	}
	switch {
	case !missedNone:
		return "", nil
	case never != nil:
		return coach.Needless, never
	}
	return coach.Backwards, otherWay
}

// A comparison tries the best line after a mistake, to find what the mistake changes. There are
// three results. The line gets stuck. Or it slides the mistake's vehicle after all, and so reaches
// the same position a move late. Or it never meets that vehicle, and wins a move late.
type comparison struct {
	*analysis // of the best line
	mistake   coach.Mistake
	played    slide

	own     int        // the best line's first slide of the mistake's vehicle, or coach.None
	tried   coach.Line // the mistake, and then the best line as far as one of the three results
	stuck   int        // the slide that cannot be made, or coach.None
	blocker int        // the vehicle in its way
	blocked []int      // the squares of that vehicle that the slide needs
}

func compare(m coach.Mistake) comparison {
	c := comparison{analysis: analyse(coach.Replay(m.Before, m.Best)), mistake: m, stuck: coach.None}
	l := c.lots[0]
	who, n := l.SlideOf(m.Move)
	c.played = slideOf(l, who, l.Vehicles[who], n)
	c.own = slices.IndexFunc(c.slides, func(s slide) bool { return s.who == who })

	moves := []game.Move{m.Move}
	l.Vehicles = slices.Clone(l.Vehicles)
	l.Vehicles[who] = l.Vehicles[who].Moved(n)
	for i, s := range c.slides {
		if i == c.own && c.replacesOwnSlide() {
			continue
		}
		v := l.Vehicles[s.who]
		shift := s.vehicle.Offset() + s.shift - v.Offset()
		if s.out && l.ToExit() != 0 {
			shift = l.ToExit()
		}
		if c.blocker, c.blocked = firstInTheWay(l, v, shift); c.blocked != nil {
			c.stuck = i
			break
		}
		moves = append(moves, l.Slide(v, shift))
		l.Vehicles[s.who] = v.Moved(shift)
		if s.who == who {
			break
		}
	}
	c.tried = coach.Replay(m.Before, moves)
	return c
}

// replacesOwnSlide reports whether the mistake was most likely meant as the best line's slide
// of that vehicle. The comparison then leaves that slide out, to show what the wrong distance does.
func (c comparison) replacesOwnSlide() bool {
	own := c.slides[c.own]
	return !own.out && c.goesTheSameWay() && (c.own == 0 || abs(own.shift) < abs(c.played.shift))
}

// goesTheSameWay reports whether the best line first slides the vehicle in the direction of the mistake.
func (c comparison) goesTheSameWay() bool {
	return c.own != coach.None && c.slides[c.own].shift*c.played.shift > 0
}

// firstInTheWay returns the nearest vehicle that stops a slide, and its squares on the slide's path. They are nil if there is none.
func firstInTheWay(l lot.Lot, v lot.Vehicle, n int) (who int, squares []int) {
	if !l.Fits(v.Moved(n)) { // it leaves from the edge
		return coach.None, nil
	}
	path := sweep(l, v, n)
	first := slices.IndexFunc(path, func(cell int) bool { return l.At(cell) >= 0 })
	if first < 0 {
		return coach.None, nil
	}
	who = l.At(path[first])
	return who, slices.DeleteFunc(path, func(cell int) bool { return l.At(cell) != who })
}

// bestInTeachingOrder returns the best line with the slide at which the difference shows as early
// as it can be: it puts off the slides before it that it does not depend on.
func (c comparison) bestInTeachingOrder() []game.Move {
	target := c.stuck
	if target == coach.None {
		target = c.own
	}
	if target == coach.None || c.slides[target].out { // nothing can be put off until after the win
		return c.Moves
	}
	needed := map[int]bool{target: true}
	for i := target - 1; i >= 0; i-- {
		needed[i] = i == c.own
		for later := i + 1; later <= target && !needed[i]; later++ {
			needed[i] = needed[later] && c.slides[i].touches(c.slides[later])
		}
	}
	var first, putOff []game.Move
	for i, m := range c.Moves {
		if needed[i] {
			first = append(first, m)
		} else {
			putOff = append(putOff, m)
		}
	}
	return append(first, putOff...)
}

// touches reports whether two slides use a square in common, so that their order may matter.
func (s slide) touches(other slide) bool {
	return s.start.Union(s.path).Meets(other.start.Union(other.path))
}

// branches cuts the two lines at the point where the difference shows.
func (c comparison) branches() (played, best coach.Branch) {
	if c.stuck != coach.None {
		return c.branchesToBlock()
	}
	shown := len(c.tried.Moves) - 1
	rejoins := c.own != coach.None
	if shown > coach.LongestBranch {
		// The difference is too far off to watch, so show only that the same moves come a turn later.
		const sample = 3
		shown, rejoins = sample, false
	}
	played.Moves, best.Moves = c.tried.Moves[:shown+1], c.Moves[:shown]
	switch left := len(c.Moves) - shown; {
	case left == 0:
		played.Outcome = "Out in " + prose.Moves(shown+1) + "."
		best.Outcome = "Out in " + prose.Moves(shown) + "."
	case rejoins:
		played.Outcome = "This position takes " + prose.Moves(shown+1) + "."
		best.Outcome = fmt.Sprintf("The same position takes only %d.", shown)
	default:
		played.Outcome = fmt.Sprintf("%s played, and still %d to go.", prose.Moves(shown+1), left)
		best.Outcome = fmt.Sprintf("%s played, and %d to go.", prose.Moves(shown), left)
	}
	return played, best
}

func (c comparison) branchesToBlock() (played, best coach.Branch) {
	s := c.slides[c.stuck]
	name := prose.Capital(c.fullName(s.who))
	played = coach.Branch{Moves: c.tried.Moves, Outcome: name + " is blocked by " + c.fullName(c.blocker) + ".", Sketch: coach.Sketch{Free: c.blocked}}
	best = coach.Branch{Moves: c.Moves[:c.stuck+1], Outcome: name + " gets through."}
	if s.out {
		best.Outcome = name + " drives out."
	}
	return played, best
}
