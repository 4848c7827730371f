package gardensearch

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/internal/testkit"
)

// plainDistance is iterative deepening on the petals' distances from home, and nothing else.
func plainDistance(p garden.Position) int {
	apart := 0
	for petal := 1; petal < cells; petal++ {
		apart += garden.Distance(petal, p.Find(petal))
	}
	moves := apart
	for !wins(p, p.Bee(), -1, apart, moves) {
		moves++
	}
	return moves
}

func wins(p garden.Position, bee, cameFrom, apart, moves int) bool {
	if apart > moves || apart == 0 {
		return apart <= moves
	}
	for _, to := range garden.Neighbours(bee) {
		if to < 0 || to == cameFrom {
			continue
		}
		gain := garden.Distance(p.At(to), bee) - garden.Distance(p.At(to), to)
		if wins(p.Swap(bee, to), to, bee, apart+gain, moves-1) {
			return true
		}
	}
	return false
}

// stirred returns a garden that is not won, at most the given number of moves from the goal.
func stirred(r *rand.Rand, moves int) garden.Position {
	for {
		p := testkit.Wander(r, garden.Goal().Swap(0, 1+r.IntN(6)), moves-1)
		if !p.Solved() {
			return p.(garden.Position)
		}
	}
}

// randomPotential has random values, in multiples of grain before they are smoothed.
func randomPotential(r *rand.Rand, grain int) potential {
	var t potential
	for petal := 1; petal < cells; petal++ {
		for cell := range cells {
			t[petal][cell] = grain * r.IntN(3*unit/grain)
		}
		t[petal].smooth()
	}
	return t
}

func run(t *testing.T, r *Round) []game.Move {
	t.Helper()
	line, err := r.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func prepare(t *testing.T, p garden.Position, moves int) *Round {
	t.Helper()
	r, err := Prepare(t.Context(), p, moves)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func mustFind(t *testing.T, r *Round) {
	t.Helper()
	line := run(t, r)
	if len(line) != r.moves {
		t.Fatalf("%s needs %d moves, but a budget of %d finds %v", r.position.Code(), r.moves, r.forward.counters.budget(), line)
	}
	testkit.MustWin(t, r.position, line)
}

func TestAsShortAsAPlainSearch(t *testing.T) {
	for seed := range uint64(120) {
		p := stirred(testkit.Rand(seed), 1+int(seed)/3)
		moves := plainDistance(p)
		mustFind(t, prepare(t, p, moves))
		if moves > 2 && run(t, prepare(t, p, moves-2)) != nil {
			t.Errorf("%s has a line of under %d moves", p.Code(), moves)
		}
	}
}

// The budgets are those that a line's costs meet exactly or pass by one, where a gap between the two searches would show.
func TestNoPotentialOrBudgetLosesTheLine(t *testing.T) {
	seeds := uint64(60)
	if testing.Short() {
		seeds = 15
	}
	for seed := range seeds {
		r := testkit.Rand(seed)
		p := stirred(r, 8+int(seed)/3)
		moves := plainDistance(p)
		for _, pot := range []potential{initialPotential(p), randomPotential(r, unit), randomPotential(r, 1)} {
			paid := 0
			for at, line := p, run(t, prepare(t, p, moves)); len(line) > 0; line = line[1:] {
				m := line[0]
				paid += pot.reducedCost(at.At(m.From), m.From, m.To)
				at = at.Swap(m.From, m.To)
				for _, budget := range []int{paid - 1, paid} {
					mustFind(t, newRound(p, moves, &pot, budget))
				}
			}
			if want := lineCost(p, moves, &pot); paid != want {
				t.Fatalf("a line from %s pays %d, not %d", p.Code(), paid, want)
			}
		}
	}
}

func TestNoReducedCostIsNegative(t *testing.T) {
	for seed := range uint64(50) {
		r := testkit.Rand(seed)
		p, pot, s := stirred(r, 60), randomPotential(r, 1), newSampler()
		if seed%2 == 0 {
			pot = initialPotential(p)
		}
		for range 2 {
			for petal := 1; petal < cells; petal++ {
				for _, e := range edges {
					if reducedCost := pot.reducedCost(petal, int(e.to), int(e.from)); reducedCost < 0 {
						t.Fatalf("seed %d: petal %d pays %d for %v", seed, petal, reducedCost, e)
					}
				}
			}
			round := newRound(p, 50, &pot, 4*unit)
			pot.adjust(s.estimate(round.forward), s.estimate(round.backward), 30)
		}
	}
}

// size counts the tree that an estimate samples.
func size(c *direction, n sampleNode) (nodes float64) {
	var s sampler
	s.expand(c, &n)
	for _, child := range s.children {
		nodes += size(c, child)
	}
	return nodes + 1
}

func TestTheSizeEstimateIsCloseAndFittingPays(t *testing.T) {
	p := testkit.Parse(t, "garden:rhfsidceogmkapbqnjl").(garden.Position)
	const moves = 54
	pot := initialPotential(p)
	even := newRound(p, moves, &pot, lineCost(p, moves, &pot)/2)
	small := newRound(p, moves, &pot, 3*unit).forward
	got, want := newSampler().estimate(small).nodes, size(small, sampleNode{[cells]uint8(small.pieces[:]), standing(small.bee), small.counters, 1})
	if got < want*0.7 || got > want/0.7 {
		t.Errorf("the estimate says %.0f nodes, and there are %.0f", got, want)
	}
	before := newSampler().estimate(even.forward).nodes + newSampler().estimate(even.backward).nodes
	if after := prepare(t, p, moves).size; after > before/4 {
		t.Errorf("fitting goes from %.0f nodes only to %.0f", before, after)
	}
}

func TestAFilterForgetsNothing(t *testing.T) {
	r, f := testkit.Rand(1), make(bloomFilter, 1<<14)
	hashes := make([]uint64, 2000)
	for i := range hashes {
		hashes[i] = counters(r.Uint64()).hash()
		f.add(hashes[i])
	}
	f = f.shrunk()
	if len(f) != 1<<9 {
		t.Errorf("it folds to %d words", len(f))
	}
	claimed := 0
	for _, hash := range hashes {
		if f.lacks(hash) || bloomFilter(nil).lacks(hash) {
			t.Fatalf("%x is lost", hash)
		}
		if !f.lacks(counters(r.Uint64()).hash()) {
			claimed++
		}
	}
	if claimed > len(hashes)/30 {
		t.Errorf("it claims %d of %d others", claimed, len(hashes))
	}
}

// endsWhenAsked is a context that ends just after it first says that it has not.
type endsWhenAsked struct {
	context.Context
	stop context.CancelFunc
}

func (c endsWhenAsked) Err() error {
	defer c.stop()
	return c.Context.Err()
}

func TestAStoppedRoundProvesNothing(t *testing.T) {
	p := testkit.Parse(t, "garden:lsfdamkjogrqbepcihn").(garden.Position)
	round := prepare(t, p, 52)
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Prepare(ctx, p, 58); !errors.Is(err, context.Canceled) {
		t.Errorf("fitting gives %v", err)
	}
	if line, err := round.Run(ctx); line != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("the backward search gives %v, %v", line, err)
	}
	ctx, stop = context.WithCancel(t.Context())
	if line, err := round.Run(endsWhenAsked{ctx, stop}); line != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("the forward search gives %v, %v", line, err)
	}
}
