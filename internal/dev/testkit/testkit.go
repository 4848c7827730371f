// Package testkit holds what the tests of several packages share: positions from
// codes and from seeds, and a plain search to check the fast ones against.
package testkit

import (
	"math/rand/v2"
	"strings"
	"testing"

	"budge/game"
	"budge/game/anylot"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
)

// Sample positions, with the moves that they need.
const (
	Lot8     = "lot:aa...bc..d.bcxxd.bc..d..e...ffe.ggg."
	Trapped  = "lot:............xx..aa.................."
	Knights7 = "knights:1011001.11101110100100000"
	Garden3  = "garden:bicdefghjaklmnopqrs"
	Garden51 = "garden:shobrlkdacegpqjmnfi"
)

// Parse reads a code. A classic lot's may have no suffix.
func Parse(tb testing.TB, code string) (p game.Position) {
	tb.Helper()
	var err error
	switch puzzle, cells, _ := strings.Cut(code, ":"); {
	case puzzle == knights.Name:
		p, err = knights.Parse(cells)
	case puzzle == garden.Name:
		p, err = garden.Parse(cells)
	case strings.Contains(cells, "/"):
		p, err = anylot.ParseCode(cells)
	default:
		p, err = lot.Parse(cells, 0)
	}
	if err != nil {
		tb.Fatalf("%s: %v", code, err)
	}
	return p
}

// Rand returns a seeded source.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Lot returns a lot of up to some vehicles and a wall, with the player in any row.
func Lot(r *rand.Rand, vehicles int) lot.Position {
	p, _ := lot.New([]lot.Vehicle{{Letter: 'x', First: uint8(r.IntN(lot.Side)*lot.Side + r.IntN(3)), Length: uint8(2 + r.IntN(5)/4)}}, 0)
	if next, err := lot.New(p.Vehicles(), 1<<r.IntN(3*lot.Cells)); err == nil {
		p = next
	}
	for tries := 0; len(p.Vehicles()) < vehicles && tries < 500; tries++ {
		v := lot.Vehicle{Letter: byte('a' + len(p.Vehicles())), First: uint8(r.IntN(lot.Cells)), Length: uint8(2 + r.IntN(4)/3), Down: r.IntN(2) == 0}
		if next, err := lot.New(append(p.Vehicles(), v), p.Walls()); err == nil {
			p = next
		}
	}
	return p
}

// Wander makes some random moves that do not win.
func Wander(r *rand.Rand, p game.Position, moves int) game.Position {
	for range moves {
		if legal := p.Moves(); len(legal) > 0 {
			if next, _ := p.Apply(legal[r.IntN(len(legal))]); !next.Solved() {
				p = next
			}
		}
	}
	return p
}

// Positions returns a lot, and knights and a garden within some moves of the goal.
func Positions(r *rand.Rand, moves int) []game.Position {
	return []game.Position{
		Lot(r, 10+r.IntN(6)),
		Wander(r, knights.Goal().Swap(12, 1), moves-1),
		Wander(r, garden.Goal().Swap(0, 1), moves-1),
	}
}

// Distance is the textbook breadth-first search, on the rules alone, with codes
// in a map. It returns -1 if there is no way to win.
func Distance(start game.Position) int {
	seen, layer := map[string]bool{start.Code(): true}, []game.Position{start}
	for depth := 0; len(layer) > 0; depth++ {
		var next []game.Position
		for _, p := range layer {
			if p.Solved() {
				return depth
			}
			for _, m := range p.Moves() {
				q, _ := p.Apply(m)
				if q.Solved() {
					return depth + 1
				}
				if code := q.Code(); !seen[code] {
					seen[code], next = true, append(next, q)
				}
			}
		}
		layer = next
	}
	return -1
}

// MustWin fails the test unless the line is legal, wins, and counts as many moves as it has.
func MustWin(tb testing.TB, start game.Position, line []game.Move) {
	tb.Helper()
	g := game.New(start)
	for i, m := range line {
		if err := g.Play(m); err != nil {
			tb.Fatalf("%s: move %d: %v", start.Code(), i+1, err)
		}
	}
	if !g.Position().Solved() || g.Count() != len(line) {
		tb.Fatalf("%s: a line of %d moves counts %d and ends at %s", start.Code(), len(line), g.Count(), g.Position().Code())
	}
}
