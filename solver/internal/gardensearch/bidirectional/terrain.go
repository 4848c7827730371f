package bidirectional

import (
	"math"

	rules "budge/game/garden"
	"budge/solver/internal/gardensearch/ida"
)

// unit is the toll of a step on level ground.
const unit = 256

// A terrain gives each petal a height on each cell. A step's toll is one unit
// plus the climb, so all lines of one length between two positions pay the same.
// Neighbouring cells differ by at most a unit, so no toll is negative. The proof
// needs nothing more of a terrain: which one is taken decides only its speed.
type terrain [cells]slope

// A slope is one petal's heights.
type slope [cells]int

// evenTerrain favours neither end: a petal's height is half of its distance
// from home, less half of its distance from where it starts.
func evenTerrain(p rules.Position) terrain {
	var t terrain
	for petal := 1; petal < cells; petal++ {
		start := p.Find(petal)
		for cell := range cells {
			t[petal][cell] = (ida.Distance(cell, petal) - ida.Distance(cell, start)) * unit / 2
		}
	}
	return t
}

// height returns the sum of the petals' heights.
func (t *terrain) height(p rules.Position) (sum int) {
	for cell := range cells {
		sum += t[p.At(cell)][cell]
	}
	return sum
}

// toll is what a step pays on the way to the goal.
func (t *terrain) toll(petal, leaves, enters int) int {
	return unit + t[petal][enters] - t[petal][leaves]
}

// tollBack is what a step pays on the way from the goal: the toll of its reverse.
func (t *terrain) tollBack(petal, leaves, enters int) int { return t.toll(petal, enters, leaves) }

// tilt raises each height where the walk from the start finds that petal more
// often than the walk from the goal does, and lowers it where less often, so that
// each pays more where it is busy. It returns how far their average node has risen.
func (t *terrain) tilt(forth, back *census, rate float64) (rise float64) {
	for petal := 1; petal < cells; petal++ {
		s, old := &t[petal], t[petal]
		for cell := range s {
			s[cell] += int(math.Round(rate * unit * (forth.share(petal, cell) - back.share(petal, cell))))
		}
		s.erode()
		for cell := range s {
			rise += float64(s[cell]-old[cell]) * (forth.share(petal, cell) + back.share(petal, cell)) / 2
		}
	}
	return rise
}

// erode brings neighbouring cells within a unit of each other, changing little.
func (s *slope) erode() {
	// Sharing each cliff between its two cells comes close, and keeps the mean.
	for range 8 {
		for _, e := range theBoard().edges {
			half := max(s[e.from]-s[e.to]-unit, 0) / 2
			s[e.from] -= half
			s[e.to] += half
		}
	}
	// The lowest of some cones, each of which climbs a unit a cell, has no cliff at all.
	tips := *s
	for cell := range s {
		for tip, height := range tips {
			s[cell] = min(s[cell], height+unit*ida.Distance(cell, tip))
		}
	}
}
