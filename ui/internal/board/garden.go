package board

import (
	"fmt"
	"image"
	"math"
	"unicode"

	"budge/game"
	"budge/game/garden"
)

type gardenBoard struct{}

func (gardenBoard) About() About {
	return About{
		Name: garden.Name, Title: "The garden", Goal: garden.Goal(),
		Aim:     "Swap the bee with petals until they spiral from b to s.",
		Editing: "Pick two cells to swap what stands in them.",
		Rules: []string{
			"A move swaps the bee with a petal beside it. In the goal the bee is in the middle, " +
				"and the petals b to s wind clockwise round it, their colours in one smooth run.",
			"The petals that touch the bee carry a digit, which goes clockwise round it. " +
				"A tick marks each petal that is in its place.",
			"A move is written as the petal's letter: c.",
		},
		Handling: [][2]string{
			{"{arrows}", "pick one of the petals beside the bee"},
			{"{choose}", "swap it with the bee"},
			{"1-6", "swap with the petal that has that digit"},
			{"Shift+letter", "swap with that petal"},
			{"mouse", "click a petal"},
		},
	}
}

// A comb is the measures of a honeycomb, in cells of the screen.
type comb struct {
	pitch image.Point // between neighbours in a row, and between rows
	size  image.Point // of the box round one hexagon
}

func combOf(v View) comb {
	if v.Outline { // neighbours share their lines
		return [...]comb{
			Mini: {image.Pt(2, 1), image.Pt(1, 1)}, Small: {image.Pt(4, 2), image.Pt(3, 1)}, Compact: {image.Pt(8, 3), image.Pt(9, 4)},
			Full: {image.Pt(8, 3), image.Pt(9, 4)}, Large: {image.Pt(12, 5), image.Pt(13, 6)},
		}[v.Scale]
	}
	return [...]comb{
		Mini: {image.Pt(2, 1), image.Pt(1, 1)}, Small: {image.Pt(4, 2), image.Pt(3, 3)}, Compact: {image.Pt(8, 3), image.Pt(7, 3)},
		Full: {image.Pt(10, 4), image.Pt(9, 4)}, Large: {image.Pt(14, 6), image.Pt(13, 7)},
	}[v.Scale]
}

// corner returns the top left of the box round a cell's hexagon.
func (c comb) corner(cell int) image.Point {
	h := garden.Spiral(cell)
	return image.Pt((2*h.Q+h.R+4)*c.pitch.X/2, (2-h.R)*c.pitch.Y)
}

func (gardenBoard) Size(v View) image.Point { return combOf(v).pitch.Mul(4).Add(combOf(v).size) }

// Locate returns the cell with the nearest centre, which is the hexagon that a point is in.
func (gardenBoard) Locate(v View, at image.Point) Pointer {
	c := combOf(v)
	found, least := None, 0.6*float64(c.pitch.X)
	for cell := range garden.Cells {
		d := at.Mul(2).Add(image.Pt(1, 1)).Sub(c.corner(cell).Mul(2)).Sub(c.size)
		if distance := math.Hypot(float64(d.X)/2, float64(d.Y)); distance < least {
			found, least = cell, distance
		}
	}
	return Pointer{Cell: found}
}

func (gardenBoard) Describe(p game.Position, m game.Move) (piece, move string) {
	piece = "petal " + p.Notation(m)
	return piece, "swap " + piece + " with the bee"
}

func (b gardenBoard) Controls(game.Position) Controls { return &gapControls{b, None} }
func (b gardenBoard) Draft(p game.Position) Draft     { return newSwapDraft(b, p) }

func (gardenBoard) cells() int                { return garden.Cells }
func (gardenBoard) spot(cell int) image.Point { return comb{pitch: image.Pt(8, 7)}.corner(cell) }
func (gardenBoard) gap(p game.Position) int   { return p.(garden.Position).Bee() }

func (gardenBoard) around(gap int) []int {
	neighbours := garden.Neighbours(gap)
	return neighbours[:]
}

func (gardenBoard) swap(p game.Position, a, b int) game.Position {
	return p.(garden.Position).Swap(a, b)
}

func (gardenBoard) Reminder(_ game.Position, letter rune) string {
	if letter <= 'a' || letter >= 'a'+garden.Cells {
		return ""
	}
	return fmt.Sprintf("Shift+%c swaps petal %c with the bee.", unicode.ToUpper(letter), letter)
}

func (gardenBoard) Progress(p game.Position) string {
	home := 0
	for cell := 1; cell < garden.Cells; cell++ {
		if p.(garden.Position).At(cell) == cell {
			home++
		}
	}
	return fmt.Sprintf("%d of %d home", home, garden.Cells-1)
}
