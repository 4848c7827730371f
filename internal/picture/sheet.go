package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"budge/internal/picture/internal/art"
	"budge/internal/picture/internal/vector"
)

// MaxCards is the most boards on a sheet. Printed on A4, each is then about 2 cm wide.
const MaxCards = 100

// ErrTooManyCards is the error for a source that no sheet can hold.
var ErrTooManyCards = fmt.Errorf("a sheet holds %d levels at most", MaxCards)

// The measures of a sheet.
const (
	cardSide = 300
	gutter   = 36
)

// sheet lays out boards in a grid, with the fewest columns that let the page fit the proportions of A4.
func sheet(colors *art.Palette, head Card, cards []Card) *vector.Drawing {
	columns := max(min(len(cards), 3), int(math.Sqrt(float64(len(cards)))*0.8))
	if len(cards) == 4 {
		columns = 2
	}
	for ; ; columns++ {
		page := grid(colors, head, cards, columns)
		if page.Height <= math.Sqrt2*page.Width || columns >= len(cards) {
			return page
		}
	}
}

func grid(colors *art.Palette, head Card, cards []Card, columns int) *vector.Drawing {
	page := &vector.Drawing{Title: cmp.Or(head.Title, "Puzzles"), Width: float64(columns*(cardSide+gutter) + gutter), Back: colors.Back}
	if art.LabelColor(page.Back) == art.NearBlack {
		page.Back = art.White // a tinted page would waste ink
	}
	words := textColumn{page, gutter, page.Width - 2*gutter, gutter - 8}
	words.heading(colors, head, 26+3*float64(columns))
	if words.y > gutter {
		page.Pen().Fill(vector.Box(gutter, words.y+10, words.width, 2, 0), colors.Line)
		words.y += 30
	}
	page.Height = words.y + 8
	for row := range slices.Chunk(cards, columns) {
		addRow(page, colors, row)
	}
	return page
}

// addRow adds a row of boards to the bottom of a sheet, with their bottom edges aligned and each one's words below it.
func addRow(page *vector.Drawing, colors *art.Palette, cards []Card) {
	areas, baseline := make([]rect, len(cards)), 0.0
	for i, c := range cards {
		width, height := boardOf(c.Position).Size(c.Position)
		scale := cardSide / max(width, height)
		areas[i] = rect{x: float64(gutter + i*(cardSide+gutter)), width: width * scale, height: height * scale}
		baseline = max(baseline, page.Height+math.Round(areas[i].height))
	}
	for i, c := range cards {
		areas[i].y = baseline - areas[i].height
		drawScene(page, colors, art.Scene{Position: c.Position, Move: c.move}, areas[i])
		words := textColumn{page, areas[i].x, cardSide, baseline + 10}
		words.heading(colors, c, 24)
		page.Height = max(page.Height, words.y+gutter-6)
		page.Description += c.Title + " (" + c.Position.Code() + "). "
	}
}
