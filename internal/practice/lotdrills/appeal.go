package lotdrills

import (
	"budge/game"
	"budge/game/lot"
)

// What makes people choose a slide. The weights are ten times the coefficients of a conditional
// logit model of the moves in a study's games: docs/benchmarks.md has the method and the credit.
const (
	goesAllTheWay   = 30 // it slides as far as it can
	letsBlockerOut  = 10 // afterwards, a vehicle that was stuck in the red car's lane can leave it
	leavesLane      = 9  // it takes a vehicle out of the red car's lane
	advancesRedCar  = 3
	givesAnotherWay = 3 // afterwards, another vehicle can slide farther
)

// appeal scores a slide as people choose them.
func appeal(p game.Position, m game.Move) int {
	s := slideOf(p, m)
	if back, forth := s.before.Range(s.vehicle); s.squares == back || s.squares == forth {
		return s.purpose() + goesAllTheWay
	}
	return s.purpose()
}

// appealOfLeastSlide scores a slide for a player who stops as soon as its purpose seems to be
// served. Most people slide all the way, so by [appeal] a short slide is never the most tempting.
func appealOfLeastSlide(p game.Position, m game.Move) int {
	s := slideOf(p, m)
	return s.purpose()*lot.Side - max(s.squares, -s.squares)
}

// A slide is a legal move in a classic lot.
type slide struct {
	before, after lot.Position
	vehicle       lot.Vehicle // as it stands before
	squares       int         // negative for left and up
}

func slideOf(p game.Position, m game.Move) slide {
	before := p.(lot.Position)
	after, _ := before.Apply(m)
	vehicle, _ := before.VehicleAt(m.From)
	return slide{before, after.(lot.Position), vehicle, (m.To - m.From) / vehicle.Stride()}
}

// purpose scores what the slide visibly achieves.
func (s slide) purpose() (score int) {
	vehicles := s.before.Vehicles()
	lane := laneOf(vehicles[0])
	switch {
	case s.vehicle == vehicles[0] && s.squares > 0:
		score += advancesRedCar
	case s.vehicle.Squares()&lane != 0 && squaresAfter(s.vehicle, s.squares)&lane == 0:
		score += leavesLane
	}
	givesWay, letsOut := false, false
	for _, other := range vehicles[1:] {
		if other == s.vehicle {
			continue
		}
		back, forth := s.before.Range(other)
		backAfter, forthAfter := s.after.Range(other)
		givesWay = givesWay || backAfter < back || forthAfter > forth
		letsOut = letsOut || isStuckIn(lane, s.before, other) && !isStuckIn(lane, s.after, other)
	}
	if givesWay {
		score += givesAnotherWay
	}
	if letsOut {
		score += letsBlockerOut
	}
	return score
}

// laneOf returns the squares between the red car and the exit, as bit 1<<cell for each.
func laneOf(red lot.Vehicle) (lane uint64) {
	for cell := int(red.First + red.Length); cell%lot.Side != 0; cell++ {
		lane |= 1 << cell
	}
	return lane
}

func squaresAfter(v lot.Vehicle, squares int) uint64 {
	v.First = uint8(v.Slide(squares).To)
	return v.Squares()
}

// isStuckIn reports whether a vehicle is in the lane, and no slide takes it out.
func isStuckIn(lane uint64, p lot.Position, v lot.Vehicle) bool {
	back, forth := p.Range(v)
	return v.Squares()&lane != 0 && squaresAfter(v, back)&lane != 0 && squaresAfter(v, forth)&lane != 0
}
