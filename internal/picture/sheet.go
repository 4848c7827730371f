package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"budge/internal/picture/internal/vector"
)

// MaxCards is the most boards on a sheet. Printed on A4, each is then about 2 cm wide.
const MaxCards = 100

// ErrTooManyCards is the fault of a source that no sheet can hold.
var ErrTooManyCards = fmt.Errorf("a sheet holds %d levels at most", MaxCards)

// The measures of a sheet.
const (
	cardSide = 300
	gutter   = 36
)

// sheet lays out boards with the fewest columns that keep the page from being taller, for its width, than A4.
func sheet(colors *Palette, head Card, cards []Card) *vector.Figure {
	columns := max(min(len(cards), 3), int(math.Sqrt(float64(len(cards)))*0.8))
	if len(cards) == 4 {
		columns = 2
	}
	for ; ; columns++ {
		f := grid(colors, head, cards, columns)
		if f.Height <= math.Sqrt2*f.Width || columns >= len(cards) {
			return f
		}
	}
}

func grid(colors *Palette, head Card, cards []Card, columns int) *vector.Figure {
	f := &vector.Figure{Title: cmp.Or(head.Title, "Puzzles"), Width: float64(columns*(cardSide+gutter) + gutter), Back: colors.Back}
	if inkOn(f.Back) == soot {
		f.Back = white // a tinted page would waste ink
	}
	words := column{f, gutter, f.Width - 2*gutter, gutter - 8}
	words.heading(colors, head, 26+3*float64(columns))
	if words.y > gutter {
		f.Pen().Fill(vector.Box(gutter, words.y+10, words.width, 2, 0), colors.Line)
		words.y += 30
	}
	f.Height = words.y + 8
	for row := range slices.Chunk(cards, columns) {
		addRow(f, colors, row)
	}
	return f
}

// addRow lengthens a sheet by boards that stand on one line, each over its words.
func addRow(f *vector.Figure, colors *Palette, cards []Card) {
	frames, ground := make([]frame, len(cards)), 0.0
	for i, c := range cards {
		width, height := boardOf(c.Position).size(c.Position)
		scale := cardSide / max(width, height)
		frames[i] = frame{x: float64(gutter + i*(cardSide+gutter)), width: width * scale, height: height * scale}
		ground = max(ground, f.Height+math.Round(frames[i].height))
	}
	for i, c := range cards {
		frames[i].y = ground - frames[i].height
		scene{position: c.Position, move: c.move}.drawIn(f, colors, frames[i])
		words := column{f, frames[i].x, cardSide, ground + 10}
		words.heading(colors, c, 24)
		f.Height = max(f.Height, words.y+gutter-6)
		f.Description += c.Title + " (" + c.Position.Code() + "). "
	}
}
