package lotcoach

import (
	"fmt"
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/prose"
)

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

// decisive returns the slide of the best line at which the difference shows, or coach.None.
func (c comparison) decisive() int {
	if c.stuck != coach.None {
		return c.stuck
	}
	return c.own
}

// bestInTeachingOrder returns the best line with the decisive slide as early as it can be:
// it puts off the slides before it that it does not depend on.
func (c comparison) bestInTeachingOrder() []game.Move {
	target := c.decisive()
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
	s, end := c.slides[c.stuck], lot.Of(c.tried.Positions[len(c.tried.Moves)])
	name := prose.Capital(c.fullName(s.who))
	played = coach.Branch{
		Moves:   c.tried.Moves,
		Outcome: name + " is blocked by " + c.fullName(c.blocker) + ".",
		Sketch: coach.Sketch{
			Waits: []coach.Wait{{Who: end.First(end.Vehicles[s.who]), For: end.First(end.Vehicles[c.blocker])}},
			Free:  c.blocked,
		},
	}
	best = coach.Branch{Moves: c.Moves[:c.stuck+1], Outcome: name + " gets through."}
	if s.out {
		best.Outcome = name + " drives out."
	}
	return played, best
}
