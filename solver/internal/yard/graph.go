package yard

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"budge/internal/anylot"
	"budge/solver/internal/memory"
	"budge/solver/internal/pace"
)

// A Graph knows the way out from every state that sliding can reach from a
// yard's start. It is safe for concurrent use.
type Graph struct {
	*Yard
	states set // each one's word is its distance from the goal
}

// ErrTooLarge reports a lot with more states than [Explore] was allowed.
var ErrTooLarge = errors.New("the lot has too many positions")

const (
	// mostSlides is as many as a state can have.
	mostSlides = anylot.MaxVehicles * (side - 2)
	// pollEvery is the number of states between looks at the context.
	pollEvery = 256
	// unreached is the distance of a state from which there is no way out.
	unreached = 1<<64 - 1
)

// Explore lists up to limit states, and measures the distance of each.
func Explore(ctx context.Context, y *Yard, limit int, account *memory.Account) (*Graph, error) {
	g := &Graph{y, newSet(y, account)}
	if err := g.list(ctx, limit); err != nil {
		return nil, err
	}
	scratch := 12 * int(g.states.count)
	if err := account.Take(scratch); err != nil {
		return nil, err
	}
	defer account.Give(scratch)
	return g, g.measure(ctx)
}

// everyone returns the set of all vehicles, as bits.
func (y *Yard) everyone() uint64 { return 1<<len(y.Vehicles) - 1 }

// neighbours calls visit for each state that one of some vehicles can slide to.
func (y *Yard) neighbours(k key, vehicles uint64, visit func(next key, slide Slide)) {
	var s State
	y.unpack(k, &s)
	taken := y.taken(&s)
	for ; vehicles != 0; vehicles &= vehicles - 1 {
		i := uint8(bits.TrailingZeros64(vehicles))
		v := &y.Vehicles[i]
		first, last := v.room(&taken, s[i])
		for to := first; to <= last; to++ {
			if to != s[i] {
				visit(k.moved(v, s[i], to), Slide{i, to})
			}
		}
	}
}

// list adds every state. The states along one vehicle's lane are all neighbours
// of each other, so each lane is followed only once: meanwhile, a state's word
// holds the vehicles whose slides from it have been.
func (g *Graph) list(ctx context.Context, limit int) error {
	if err := g.states.makeRoom(1); err != nil {
		return err
	}
	g.states.add(g.pack(&g.Start))
	for n := uint32(0); n < g.states.count; n++ {
		if n%pollEvery == pollEvery-1 && pace.Stopped(ctx) {
			return ctx.Err()
		}
		if err := g.states.makeRoom(mostSlides); err != nil {
			return err
		}
		g.neighbours(g.states.key(n), g.everyone()&^*g.states.word(n), func(next key, slide Slide) {
			m, _ := g.states.add(next)
			*g.states.word(m) |= 1 << slide.Vehicle
		})
		if int(g.states.count) > limit {
			return ErrTooLarge
		}
	}
	return nil
}

// measure searches outwards from the wins. Every slide can be reversed, so that finds the shortest ways to them.
func (g *Graph) measure(ctx context.Context) error {
	queue, slid := make([]uint32, 0, g.states.count), make([]uint64, g.states.count)
	for n := range g.states.count {
		*g.states.word(n) = unreached
		if g.wins(g.states.key(n)) {
			*g.states.word(n), slid[n] = 0, ^uint64(1) // only the player's own slides lead away from the wins
			queue = append(queue, n)
		}
	}
	for i := 0; i < len(queue); i++ {
		if i%pollEvery == pollEvery-1 && pace.Stopped(ctx) {
			return ctx.Err()
		}
		n := queue[i]
		distance := *g.states.word(n) + 1
		g.neighbours(g.states.key(n), g.everyone()&^slid[n], func(next key, slide Slide) {
			m, _ := g.states.find(next)
			slid[m] |= 1 << slide.Vehicle
			if word := g.states.word(m); *word == unreached {
				*word = distance
				queue = append(queue, m)
			}
		})
	}
	return nil
}

func (y *Yard) wins(k key) bool {
	player := &y.Vehicles[0]
	return player.Min+uint8(k.a)&player.mask == y.Goal
}

// Line returns an optimal line from s, or nil if the player is trapped or at
// the edge already. It reports false if s is not in the graph.
func (g *Graph) Line(s State) (line []Slide, ok bool) {
	k := g.pack(&s)
	n, ok := g.states.find(k)
	if !ok || *g.states.word(n) == unreached {
		return nil, ok
	}
	for distance := *g.states.word(n); distance > 0; distance-- {
		var closer Slide
		found := false
		g.neighbours(k, g.everyone(), func(next key, slide Slide) {
			if found {
				return
			}
			if m, _ := g.states.find(next); *g.states.word(m) < distance {
				k, closer, found = next, slide, true
			}
		})
		line = append(line, closer)
	}
	return line, true
}

// Depth returns the distance of the farthest state, or -1 if the player is trapped.
func (g *Graph) Depth() int {
	depth := -1
	for n := range g.states.count {
		depth = max(depth, int(int64(*g.states.word(n))))
	}
	return depth
}

// At returns the states at a distance, in an order that does not depend on the search's.
func (g *Graph) At(distance int) (states []State) {
	for n := range g.states.count {
		if *g.states.word(n) == uint64(distance) {
			var s State
			g.unpack(g.states.key(n), &s)
			states = append(states, s)
		}
	}
	slices.SortFunc(states, func(a, b State) int { return slices.Compare(a[:], b[:]) })
	return states
}
