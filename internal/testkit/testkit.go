// Package testkit holds what the tests of several packages share: positions from
// codes and from seeds, and a plain search to check the fast ones against.
package testkit

import (
	"math/rand/v2"
	"strings"
	"testing"

	"budge/game"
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

// Parse reads a code.
func Parse(tb testing.TB, code string) (p game.Position) {
	tb.Helper()
	var err error
	switch puzzle, cells, _ := strings.Cut(code, ":"); puzzle {
	case knights.Name:
		p, err = knights.Parse(cells)
	case garden.Name:
		p, err = garden.Parse(cells)
	default:
		p, err = lot.ParseCode(cells, "", "")
	}
	if err != nil {
		tb.Fatalf("%s: %v", code, err)
	}
	return p
}

// Rand returns a seeded source.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Lot returns a lot of up to some vehicles and a wall, with the player in any row.
func Lot(r *rand.Rand, vehicles int) game.Position {
	l := lot.Lot{Rows: lot.Side, Cols: lot.Side}
	l.Vehicles = []lot.Vehicle{{Name: "x", Row: r.IntN(lot.Side), Col: r.IntN(3), Length: 2 + r.IntN(5)/4}}
	if cell := r.IntN(3 * lot.Cells); cell < lot.Cells && l.At(cell) < 0 {
		l.Walls = l.Walls.With(cell)
	}
	for tries := 0; len(l.Vehicles) < vehicles && tries < 500; tries++ {
		row, col := l.Place(r.IntN(lot.Cells))
		v := lot.Vehicle{Name: lot.Letter(len(l.Vehicles) + 1), Row: row, Col: col, Length: 2 + r.IntN(4)/3, Down: r.IntN(2) == 0}
		if l.HasRoomFor(v) {
			l.Vehicles = append(l.Vehicles, v)
		}
	}
	p, _ := l.Position() // every vehicle had room
	return p
}

// Walk makes some random moves that do not win.
func Walk(r *rand.Rand, p game.Position, moves int) game.Line {
	line := game.Follow(p, nil)
	for legal := p.Moves(); moves > 0 && len(legal) > 0; moves, legal = moves-1, line.End().Moves() {
		m := legal[r.IntN(len(legal))]
		if next, _ := line.End().Apply(m); !next.Solved() {
			line.Positions, line.Moves = append(line.Positions, next), append(line.Moves, m)
		}
	}
	return line
}

// Wander returns where such a walk ends.
func Wander(r *rand.Rand, p game.Position, moves int) game.Position { return Walk(r, p, moves).End() }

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
	if start.Solved() {
		return 0
	}
	for depth := 0; len(layer) > 0; depth++ {
		var next []game.Position
		for _, p := range layer {
			for _, q := range game.Successors(p) {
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

// AnyLot returns a crowded lot with sides of up to some squares, and the exit
// on any side. It may have walls and long vehicles, and is often trapped.
func AnyLot(r *rand.Rand, side int) lot.Lot {
	l := lot.Lot{Rows: lot.MinSide + r.IntN(side-lot.MinSide+1), Cols: max(side-r.IntN(2), lot.MinSide)}
	player := lot.Vehicle{Row: r.IntN(l.Rows), Col: r.IntN(l.Cols - 2), Length: 2}
	l.Vehicles = []lot.Vehicle{player}
	if cell := r.IntN(3 * l.Rows * l.Cols); cell < l.Rows*l.Cols && cell/l.Cols != player.Row {
		l.Walls = l.Walls.With(cell)
	}
	free := l.Rows*l.Cols*(20+r.IntN(15))/100 + 2
	for tries, taken := 0, player.Length; taken < l.Rows*l.Cols-free && tries < 500 && len(l.Vehicles) < lot.MaxVehicles; tries++ {
		v := lot.Vehicle{Row: r.IntN(l.Rows), Col: r.IntN(l.Cols), Length: 2 + r.IntN(3)/2 + r.IntN(12)/11, Down: r.IntN(2) == 0}
		blocks := !v.Down && v.Row == player.Row && v.Col > player.Col
		if !blocks && l.HasRoomFor(v) {
			l.Vehicles, taken = append(l.Vehicles, v), taken+v.Length
		}
	}
	for range r.IntN(4) {
		l = l.Turned()
	}
	return l.Standard()
}

// CarriesInAnyOrder checks, by trying every case, that a method can carry a piece to each of some homes from
// every unlocked cell, wherever the gap is and whichever of the other homes are finished. A set has a bit for each cell.
func CarriesInAnyOrder[Set ~uint32](t *testing.T, cells int, homes []int, locked Set, canCarry func(piece, gap, home int, locked Set) bool) {
	t.Helper()
	for subset := range 1 << len(homes) {
		finished := locked
		for i, home := range homes {
			finished |= Set(subset>>i&1) << home
		}
		for _, home := range homes {
			for pair := range cells * cells {
				piece, gap := pair/cells, pair%cells
				isPossible := piece != home && piece != gap && finished&(1<<home|1<<piece|1<<gap) == 0
				if isPossible && !canCarry(piece, gap, home, finished) {
					t.Fatalf("with %b locked and the gap on %d, a piece cannot get from %d to %d", finished, gap, piece, home)
				}
			}
		}
	}
}
