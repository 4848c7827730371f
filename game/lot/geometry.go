package lot

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// An Exit is the side by which the player leaves.
type Exit uint8

// The sides. The classic lot's is the zero value.
const (
	Right Exit = iota
	Left
	Down
	Up
)

var exitWords = []string{Right: "right", Left: "left", Down: "down", Up: "up"}

// ParseExit reads right, left, down or up, in either case.
func ParseExit(word string) (Exit, bool) {
	i := slices.Index(exitWords, strings.ToLower(word))
	return Exit(max(i, 0)), i >= 0
}

func (e Exit) String() string { return exitWords[e] }

// Vertical reports whether the exit is at the top or the bottom.
func (e Exit) Vertical() bool { return e == Down || e == Up }

// Sign returns the sign of a slide towards the exit.
func (e Exit) Sign() int {
	if e == Left || e == Up {
		return -1
	}
	return 1
}

// Squares is a set of cells.
type Squares [MaxSide * MaxSide / 64]uint64

// Has reports whether a cell is in the set.
func (s Squares) Has(cell int) bool {
	return cell >= 0 && cell < 64*len(s) && s[cell/64]>>(cell%64)&1 != 0
}

// With returns the set with a cell added.
func (s Squares) With(cell int) Squares {
	s[cell/64] |= 1 << (cell % 64)
	return s
}

// Without returns the set with a cell taken out.
func (s Squares) Without(cell int) Squares {
	s[cell/64] &^= 1 << (cell % 64)
	return s
}

// Union returns the cells that are in either set.
func (s Squares) Union(other Squares) Squares {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

// Meets reports whether the sets share a cell.
func (s Squares) Meets(other Squares) bool {
	for i := range s {
		if s[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// All yields the cells in rising order.
func (s Squares) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Mirrored returns the lot with left and right exchanged.
func (l Lot) Mirrored() Lot {
	mirrored := Lot{Rows: l.Rows, Cols: l.Cols, Vehicles: slices.Clone(l.Vehicles)}
	mirrored.Exit = [...]Exit{Right: Left, Left: Right, Down: Down, Up: Up}[l.Exit]
	for i, v := range l.Vehicles {
		width := v.Length
		if v.Down {
			width = 1
		}
		mirrored.Vehicles[i].Col = l.Cols - v.Col - width
	}
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		mirrored.Walls = mirrored.Walls.With(l.Cell(row, l.Cols-1-col))
	}
	return mirrored
}

// Transposed returns the lot with rows and columns exchanged.
func (l Lot) Transposed() Lot {
	transposed := Lot{Rows: l.Cols, Cols: l.Rows}
	transposed.Exit = [...]Exit{Right: Down, Left: Up, Down: Right, Up: Left}[l.Exit]
	for _, v := range l.Vehicles {
		v.Row, v.Col, v.Down = v.Col, v.Row, !v.Down
		transposed.Vehicles = append(transposed.Vehicles, v)
	}
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		transposed.Walls = transposed.Walls.With(transposed.Cell(col, row))
	}
	return transposed
}

// Turned returns the lot a quarter turn clockwise.
func (l Lot) Turned() Lot { return l.Transposed().Mirrored() }

// UpsideDown returns the lot with top and bottom exchanged.
func (l Lot) UpsideDown() Lot { return l.Transposed().Mirrored().Transposed() }

// A Size is the rows and columns of a lot. The zero value states none.
type Size struct{ Rows, Cols int }

// Size returns the lot's rows and columns.
func (l Lot) Size() Size { return Size{l.Rows, l.Cols} }

func (s Size) String() string {
	if s == (Size{}) {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.Rows, s.Cols)
}

var sizeForm = regexp.MustCompile(`^\W*(\d{1,6})(?:(?:[\s,;*×xX]|by)+(\d{1,6}))?\W*$`)

// ParseSize reads 5x6, "5 by 6", or 6 for a square, and returns the zero Size for anything else. It does not check the limits.
func ParseSize(text string) (s Size) {
	if sides := sizeForm.FindStringSubmatch(text); sides != nil && !strings.Contains(text, "-") {
		s.Rows, _ = strconv.Atoi(sides[1])
		s.Cols, _ = strconv.Atoi(cmp.Or(sides[2], sides[1]))
	}
	return s
}

// SquareSide returns the side of the square lot that has n squares, or 0.
func SquareSide(n int) int {
	side := int(math.Sqrt(float64(n)))
	if side*side != n || CheckSize(side, side) != nil {
		return 0
	}
	return side
}

// IsExitLane reports whether a lane is a usual one for the player: the third of six, or else the third or a middle one.
func IsExitLane(lane, lanes int) bool {
	return lane == 2 || lanes != Side && (lane == (lanes-1)/2 || lane == lanes/2)
}
