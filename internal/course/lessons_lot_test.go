package course_test

import (
	"slices"

	"budge/game"
	"budge/game/lot"
)

var lotLessons = map[string]lesson{
	"lot-lesson-1": {word: "blocks the exit", uses: hasBlockedBlocker},
	"lot-lesson-2": {word: "make room", uses: needsRoomForTruck},
	"lot-lesson-3": {word: "cross", uses: mustCrossFirst},
	"lot-lesson-4": {word: "back", uses: func(o *optimal) bool { return o.always(slides(redCar, -1)) }},
	"lot-lesson-5": {word: "aside", uses: stepsAsideAndReturns},
	"lot-lesson-6": {word: "part of the way", uses: drivesPartWay},
	"lot-lesson-7": {word: "aim", uses: func(o *optimal) bool { return planOf(o.start).Steps[0].Stage.Of >= 3 }},
	"lot-lesson-8": {word: "must end up", uses: blockersHaveOneEnd, claims: func(o *optimal) bool {
		return everyWinHas(o.start, map[byte]int{'b': 3, 'f': 4, 'g': 4, 'd': 0}) && o.tempts(o.start, unblocksExit)
	}},
	"lot-lesson-9": {word: "the whole way", uses: mustWaitToGoWholeWay, claims: func(o *optimal) bool {
		c, g := named(o.start, 'c'), named(o.start, 'g')
		partWay := step{o.start, lot.Of(o.start).Slide(vehicle(o.start, c), 2)}
		parked := lot.Of(o.start).Squares(vehicle(partWay.after(), c))[0]
		movesInParts := o.ever(func(s step) bool { return s.vehicle() == c && s.Move != lot.Of(o.start).Slide(vehicle(o.start, c), 3) })
		return !movesInParts && o.always(func(s step) bool { return s.vehicle() == g && s.squaresCrossed()&parked != 0 })
	}},
	"lot-lesson-10": {word: "come back", uses: blockerComesBack, claims: func(o *optimal) bool {
		return comesBack(o, named(o.start, 'd')) && comesBack(o, named(o.start, 'e'))
	}},
	"lot-lesson-11": {
		word:   "must end up",
		uses:   func(o *optimal) bool { return blockersHaveOneEnd(o) && mustWaitToGoWholeWay(o) },
		claims: func(o *optimal) bool { return everyWinHas(o.start, map[byte]int{'c': 3, 'h': 0, 'i': 2}) },
	},
}

// Vehicles are known by their index in Vehicles, which moves do not change.
const (
	redCar  = 0
	laneRow = 2
)

func vehicle(p game.Position, i int) lot.Vehicle { return lot.Of(p).Vehicles[i] }

func vehicleCount(p game.Position) int { return len(lot.Of(p).Vehicles) }

func (s step) vehicle() int {
	return lot.Of(s.before).At(s.From)
}

// squaresCrossed returns the squares that a slide drives over or parks on, as bit 1<<cell for each.
func (s step) squaresCrossed() (squares uint64) {
	l := lot.Of(s.before)
	i, n := l.SlideOf(s.Move)
	for by := min(n, 0); by <= max(n, 0); by++ {
		squares |= l.Squares(l.Vehicles[i].Moved(by))[0]
	}
	return squares &^ l.Squares(l.Vehicles[i])[0]
}

// slides matches a slide of one vehicle in one direction, which is 1 for right or down and -1 for left or up.
func slides(i, direction int) func(step) bool {
	return func(s step) bool { return s.vehicle() == i && (s.To-s.From)*direction > 0 }
}

func blocksExit(p game.Position, i int) bool {
	v := vehicle(p, i)
	crossesLane := v.Down && v.Offset() <= laneRow && laneRow < v.Offset()+v.Length
	return crossesLane && v.Col > vehicle(p, redCar).Offset()
}

func blockers(p game.Position) (all []int) {
	for i := range vehicleCount(p) {
		if blocksExit(p, i) {
			all = append(all, i)
		}
	}
	return all
}

func unblocksExit(s step) bool {
	return blocksExit(s.before, s.vehicle()) && !blocksExit(s.after(), s.vehicle())
}

// hasBlockedBlocker: a vehicle that blocks the exit cannot yet leave the lane.
func hasBlockedBlocker(o *optimal) bool {
	return slices.ContainsFunc(blockers(o.start), func(i int) bool {
		return !slices.ContainsFunc(o.start.Moves(), func(m game.Move) bool {
			s := step{o.start, m}
			return s.vehicle() == i && unblocksExit(s)
		})
	})
}

// needsRoomForTruck: a truck blocks the exit, and every line takes it to the bottom, where another vehicle stands at first.
func needsRoomForTruck(o *optimal) bool {
	return slices.ContainsFunc(blockers(o.start), func(i int) bool {
		truck := vehicle(o.start, i)
		_, room := lot.Of(o.start).Range(i)
		return truck.Length == 3 && truck.Offset()+room <= laneRow && o.always(func(s step) bool { return s.vehicle() == i && unblocksExit(s) })
	})
}

// mustCrossFirst: a slide is ready at the start, but is a mistake until another vehicle has crossed the squares where it parks.
func mustCrossFirst(o *optimal) bool {
	return o.tempts(o.start, func(early step) bool {
		parked := lot.Of(o.start).Squares(vehicle(early.after(), early.vehicle()))[0]
		crosses := func(s step) bool { return s.vehicle() != early.vehicle() && s.squaresCrossed()&parked != 0 }
		return o.ever(func(s step) bool { return s.Move == early.Move }) && o.always(crosses)
	})
}

// stepsAsideAndReturns: every line slides one vehicle, not the red car, both ways.
func stepsAsideAndReturns(o *optimal) bool {
	for i := redCar + 1; i < vehicleCount(o.start); i++ {
		if o.always(slides(i, 1)) && o.always(slides(i, -1)) {
			return true
		}
	}
	return false
}

func drivesPartWay(o *optimal) bool {
	return o.always(func(s step) bool { return slides(redCar, 1)(s) && !s.after().Solved() })
}

// sidesEndedOn reports whether a vehicle ends above the lane on some optimal line, and below it on some.
func sidesEndedOn(o *optimal, i int) (above, below bool) {
	for p := range o.moves {
		if p.Solved() {
			above = above || vehicle(p, i).Offset() < laneRow
			below = below || vehicle(p, i).Offset() > laneRow
		}
	}
	return above, below
}

// blockersHaveOneEnd: two vehicles or more block the exit, a car among them, and all optimal lines
// agree on the side of the lane on which each ends up.
func blockersHaveOneEnd(o *optimal) bool {
	all := blockers(o.start)
	hasCar := slices.ContainsFunc(all, func(i int) bool { return vehicle(o.start, i).Length == 2 })
	undecided := slices.ContainsFunc(all, func(i int) bool {
		above, below := sidesEndedOn(o, i)
		return above && below
	})
	return len(all) >= 2 && hasCar && !undecided
}

// goesPartWayTooSoon matches a slide that an optimal line makes in one go later, and farther than is possible now.
func goesPartWayTooSoon(o *optimal) func(step) bool {
	return func(early step) bool {
		return o.ever(func(s step) bool {
			farther := s.From == early.From && s.vehicle() == early.vehicle() && (s.To-early.To)*(early.To-early.From) > 0
			return farther && !slices.Contains(early.before.Moves(), s.Move)
		})
	}
}

// mustWaitToGoWholeWay: at the start, it is a mistake to slide some vehicle part of its way.
func mustWaitToGoWholeWay(o *optimal) bool { return o.tempts(o.start, goesPartWayTooSoon(o)) }

// comesBack reports whether every line takes a vehicle out of the red car's way, and also into it.
func comesBack(o *optimal, i int) bool {
	return o.always(func(s step) bool { return s.vehicle() == i && !blocksExit(s.before, i) && blocksExit(s.after(), i) })
}

// blockerComesBack: a vehicle that blocks the exit at the start leaves the lane, and has to block it again.
func blockerComesBack(o *optimal) bool {
	return slices.ContainsFunc(blockers(o.start), func(i int) bool { return comesBack(o, i) })
}

func named(p game.Position, letter byte) int {
	return slices.IndexFunc(lot.Of(p).Vehicles, func(v lot.Vehicle) bool { return v.Name[0] == letter })
}

// everyWinHas reports whether every win that can be reached, by any line at all, has some
// vehicles at the given offsets in their rows or columns.
func everyWinHas(start game.Position, offsets map[byte]int) bool {
	seen := map[game.Position]bool{start: true}
	for queue := []game.Position{start}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for letter, offset := range offsets {
			if p.Solved() && vehicle(p, named(p, letter)).Offset() != offset {
				return false
			}
		}
		for _, m := range p.Moves() {
			if next := (step{p, m}).after(); !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return true
}
