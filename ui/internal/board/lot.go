package board

import (
	"fmt"
	"image"

	"budge/game"
	"budge/game/lot"
	"budge/internal/plain"
)

type lotBoard struct{}

func (lotBoard) About() About {
	return About{
		Name: lot.Name, Title: "The lot",
		Aim:     "Drive the red car out through the exit on the right.",
		Editing: "Place vehicles with the keys, or drag across empty squares.",
		Rules: []string{
			"Cars and trucks slide along their length, and never turn. Walls stay where they are. " +
				"Only the red car, marked with an arrow, may leave.",
			"A slide of any length is one move. Sliding the same vehicle again is still that move, " +
				"and sliding it back to where it stood takes the move back.",
			"A move is written as the vehicle's letter and signed squares, plus for right and down: a+1, K-4.",
		},
		Handling: [][2]string{
			{"{arrows}", "move the cursor, or slide the vehicle that you hold"},
			{"{choose}", "take the vehicle under the cursor, or let it go"},
			{"Shift+letter", "take that vehicle"},
			{"mouse", "drag a vehicle"},
		},
	}
}

// lotSquare is the size of a square at each scale.
var lotSquare = [...]image.Point{Mini: {2, 1}, Small: {2, 1}, Compact: {4, 2}, Full: {6, 3}, Large: {10, 5}}

// The kerb lies around the squares, and the exit's sign sticks out of it.
var kerb = image.Pt(2, 1)

const signWidth = 2

func (lotBoard) Size(v View) image.Point {
	return lotSquare[v.Scale].Mul(lot.Side).Add(kerb.Mul(2)).Add(image.Pt(signWidth, 0))
}

func (lotBoard) Locate(v View, at image.Point) Pointer {
	at, square := at.Sub(kerb), lotSquare[v.Scale]
	p := Pointer{Cell: None, X: float64(at.X) / float64(square.X), Y: float64(at.Y) / float64(square.Y)}
	if at.In(image.Rectangle{Max: square.Mul(lot.Side)}) {
		p.Cell = int(p.Y)*lot.Side + int(p.X)
	}
	return p
}

func (lotBoard) Describe(p game.Position, m game.Move) (piece, move string) {
	v, n := slideOf(p.(lot.Position), m)
	piece = vehicleName(p.(lot.Position), v)
	if next, err := p.Apply(m); err == nil && next.Solved() {
		return piece, "drive " + piece + " out"
	}
	return piece, fmt.Sprintf("slide %s %s by %s", piece, direction(v, n), plain.Count(max(n, -n), "square"))
}

// slideOf returns a move's vehicle, and the signed squares that it slides.
func slideOf(p lot.Position, m game.Move) (lot.Vehicle, int) {
	v, _ := p.VehicleAt(m.From)
	return v, (m.To - m.From) / v.Stride()
}

func covers(v lot.Vehicle, cell int) bool { return cell != None && v.Squares()>>cell&1 != 0 }

func vehicleName(p lot.Position, v lot.Vehicle) string {
	switch {
	case v == p.Vehicles()[0]:
		return "the red car"
	case v.Length == 3:
		return "truck " + string(v.Letter)
	}
	return "car " + string(v.Letter)
}

func direction(v lot.Vehicle, n int) string {
	names := [2]string{"left", "right"}
	if v.Down {
		names = [2]string{"up", "down"}
	}
	return names[min(max(n, 0), 1)]
}

// place returns a cell's column and row.
func place(cell, side int) image.Point { return image.Pt(cell%side, cell/side) }

// stepOn returns the cell one step away on a square board, or the same cell at its edge.
func stepOn(cell int, step image.Point, side int) int {
	if to := place(cell, side).Add(step); to.In(image.Rect(0, 0, side, side)) {
		return to.Y*side + to.X
	}
	return cell
}

func (lotBoard) Progress(game.Position) string { return "" }

func (lotBoard) Reminder(p game.Position, letter rune) string {
	v, err := p.(lot.Position).Named(byte(letter))
	if err != nil || letter < 'a' || letter > 'z' {
		return ""
	}
	return fmt.Sprintf("Shift+%c takes %s.", letter-'a'+'A', vehicleName(p.(lot.Position), v))
}
