package lotcoach

import (
	"fmt"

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
func (c comparison) exitLane() (lane lot.Squares) {
	l := c.lots[0]
	for _, cell := range sweep(l, l.Vehicles[player], l.ToExit()) {
		lane = lane.With(cell)
	}
	return lane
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
	_, move := Coach{}.Move(c.Positions[0], c.Moves[0])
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
