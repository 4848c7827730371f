// Package lot holds the rules of the parking lot, also known as Rush Hour, in
// any size and with the exit on any side.
//
// A [Lot] is a plain description, which readers and the editor build and change.
// A [Position] is a lot that has been checked and packed, and can be played.
//
// Cells are numbered row by row from the top left. A move names the first cell
// of a vehicle (its left or top end) before and after the slide.
package lot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"budge/game"
)

// Name is the puzzle's name in codes and commands.
const Name = "lot"

// The size of the classic lot.
const (
	Side  = 6
	Cells = Side * Side
)

// The limits of a lot.
const (
	MinSide     = 3
	MaxSide     = 16
	MaxVehicles = 52
)

// A Vehicle is a car, a truck or anything longer.
type Vehicle struct {
	Name     string
	Row, Col int // of its left or top end
	Length   int
	Down     bool // it lies down a column, not across a row
}

// Offset returns how many squares lie before the vehicle in its lane.
func (v Vehicle) Offset() int {
	if v.Down {
		return v.Row
	}
	return v.Col
}

// Moved returns the vehicle n squares further right or down.
func (v Vehicle) Moved(n int) Vehicle {
	if v.Down {
		v.Row += n
	} else {
		v.Col += n
	}
	return v
}

// Covers reports whether the vehicle stands on a square.
func (v Vehicle) Covers(row, col int) bool {
	if v.Down {
		return col == v.Col && row >= v.Row && row < v.Row+v.Length
	}
	return row == v.Row && col >= v.Col && col < v.Col+v.Length
}

// A Lot is a plain description of a lot of any size. It need not be valid:
// readers and the editor build one, and [Lot.Position] checks it.
type Lot struct {
	Rows, Cols int
	Exit       Exit
	Vehicles   []Vehicle // the player's comes first, and moves keep their order
	Walls      Squares
}

// IsClassic reports whether the lot is the board game's: 6×6, with cars and trucks only, and the exit on the right.
func (l Lot) IsClassic() bool {
	isLong := func(v Vehicle) bool { return v.Length > 3 }
	return l.Rows == Side && l.Cols == Side && l.Exit == Right && !slices.ContainsFunc(l.Vehicles, isLong)
}

// Cell returns the number of a square.
func (l Lot) Cell(row, col int) int { return row*l.Cols + col }

// Place returns the row and column of a cell.
func (l Lot) Place(cell int) (row, col int) { return cell / l.Cols, cell % l.Cols }

// First returns the cell of a vehicle's left or top end.
func (l Lot) First(v Vehicle) int { return l.Cell(v.Row, v.Col) }

// stride returns the difference between neighbouring cells along a vehicle.
func (l Lot) stride(v Vehicle) int {
	if v.Down {
		return l.Cols
	}
	return 1
}

// LaneLength returns the number of squares in a vehicle's row or column.
func (l Lot) LaneLength(v Vehicle) int {
	if v.Down {
		return l.Rows
	}
	return l.Cols
}

// Fits reports whether the whole vehicle is inside the lot.
func (l Lot) Fits(v Vehicle) bool {
	inside := v.Row >= 0 && v.Row < l.Rows && v.Col >= 0 && v.Col < l.Cols
	return inside && v.Length <= l.LaneLength(v)-v.Offset()
}

// HasRoomFor reports whether a vehicle fits, on squares that are all empty.
func (l Lot) HasRoomFor(v Vehicle) bool { return l.Fits(v) && !l.Taken().Meets(l.Squares(v)) }

// Squares returns the cells under a vehicle that fits.
func (l Lot) Squares(v Vehicle) (squares Squares) {
	for i := range v.Length {
		squares = squares.With(l.First(v) + i*l.stride(v))
	}
	return squares
}

// At returns the index of the vehicle on a cell, or -1. The cell may be -1 too.
func (l Lot) At(cell int) int {
	row, col := l.Place(cell)
	return slices.IndexFunc(l.Vehicles, func(v Vehicle) bool { return v.Covers(row, col) })
}

// Slide returns the move that slides a vehicle right or down by n squares.
func (l Lot) Slide(v Vehicle, n int) game.Move {
	return game.Move{From: l.First(v), To: l.First(v.Moved(n))}
}

// SlideOf returns the index of a move's vehicle and the signed squares that it
// slides. The index is -1 if no vehicle starts where the move does.
func (l Lot) SlideOf(m game.Move) (index, n int) {
	index = slices.IndexFunc(l.Vehicles, func(v Vehicle) bool { return l.First(v) == m.From })
	if index < 0 {
		return -1, 0
	}
	return index, (m.To - m.From) / l.stride(l.Vehicles[index])
}

// ToExit returns the signed squares between the player and the edge with the exit.
func (l Lot) ToExit() int {
	player := l.Vehicles[0]
	if l.Exit.Sign() < 0 {
		return -player.Offset()
	}
	return l.LaneLength(player) - player.Offset() - player.Length
}

// Taken returns the cells under walls and vehicles.
func (l Lot) Taken() Squares {
	taken := l.Walls
	for _, v := range l.Vehicles {
		taken = taken.Union(l.Squares(v))
	}
	return taken
}

// Range returns how far a vehicle can slide: from back, which is zero or negative, to forth.
func (l Lot) Range(index int) (back, forth int) { return l.rangeAmong(l.Taken(), index) }

func (l Lot) rangeAmong(taken Squares, index int) (back, forth int) {
	v := l.Vehicles[index]
	free := func(n int) bool {
		at := v.Offset() + n
		return at >= 0 && at < l.LaneLength(v) && !taken.Has(l.First(v.Moved(n)))
	}
	for free(back - 1) {
		back--
	}
	for free(forth + v.Length) {
		forth++
	}
	if index == 0 && l.ToExit() == 0 { // leaving from the edge is a move of one square
		return min(back, l.Exit.Sign()), max(forth, l.Exit.Sign())
	}
	return back, forth
}

// CheckSize says why a lot cannot have a size, or returns nil.
func CheckSize(rows, cols int) error {
	if min(rows, cols) < MinSide || max(rows, cols) > MaxSide {
		return fmt.Errorf("the lot is %dx%d, but each side must have %d to %d squares", rows, cols, MinSide, MaxSide)
	}
	return nil
}

// CheckCount says that the lot has too many vehicles, or returns nil.
func (l Lot) CheckCount() error {
	if n := len(l.Vehicles); n > MaxVehicles {
		return fmt.Errorf("the lot has %d vehicles, but may have %d at most", n, MaxVehicles)
	}
	return nil
}

func (l Lot) check() error {
	if err := cmp.Or(CheckSize(l.Rows, l.Cols), l.CheckCount()); err != nil {
		return err
	}
	if len(l.Vehicles) == 0 {
		return errors.New("there is no player's car")
	}
	taken := l.Walls
	for i, v := range l.Vehicles {
		fault := l.Objection(v, l.Vehicles[:i], taken)
		if !IsName(v.Name) {
			fault = "needs a name of up to 12 letters and digits that starts with a letter"
		}
		if fault != "" {
			return game.FaultAt(l.First(v), fmt.Sprintf("vehicle %.20s %s", v.Name, fault))
		}
		taken = taken.Union(l.Squares(v))
	}
	if player := l.Vehicles[0]; player.Down != l.Exit.Vertical() {
		lies := "across, so its exit must be left or right"
		if player.Down {
			lies = "down, so its exit must be up or down"
		}
		return game.FaultAt(l.First(player), fmt.Sprintf("the player's car %s lies %s", player.Name, lies))
	}
	return nil
}

// Objection says why a vehicle cannot join some others, given the squares that are taken, or returns "".
// One that is named [Wall] may be a single square.
func (l Lot) Objection(v Vehicle, others []Vehicle, taken Squares) string {
	switch {
	case v.Length < 2 && v.Name != Wall:
		return fmt.Sprintf("has length %d, but a vehicle has 2 squares or more", v.Length)
	case !l.Fits(v):
		return fmt.Sprintf("does not fit: the lot is %dx%d", l.Rows, l.Cols)
	case slices.ContainsFunc(others, func(other Vehicle) bool { return other.Name == v.Name }):
		return "is listed twice"
	case taken.Meets(l.Squares(v)):
		return "overlaps a wall or another vehicle"
	}
	return ""
}

// Heading returns the side of the lot that a slide of n squares goes towards.
func (v Vehicle) Heading(n int) Exit {
	switch {
	case v.Down && n < 0:
		return Up
	case v.Down:
		return Down
	case n < 0:
		return Left
	}
	return Right
}
