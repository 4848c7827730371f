package picture

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"budge/internal/picture/vector"
)

const (
	margin      = 32
	lineSpacing = 1.35 // from one line to the next, for a font of size 1
)

// A textColumn writes paragraphs one under another.
type textColumn struct {
	drawing  *vector.Drawing
	x, width float64
	y        float64 // the bottom of what has been written
}

// write wraps text into at most the given number of lines.
func (c *textColumn) write(text string, font vector.Font, ink color.NRGBA, most int) {
	for _, line := range font.Wrap(text, c.width, most) {
		c.drawing.Pen().At(c.x, math.Round(c.y+font.Size)).Text(line, font, vector.Left, ink)
		c.y += math.Round(font.Size * lineSpacing)
	}
}

// heading writes a card's words, with a title of the given size.
func (c *textColumn) heading(colors *Palette, card Card, size float64) {
	font := vector.Font{Size: size, Bold: true}.Fitting(card.Title, c.width, size*0.75)
	c.write(card.Title, font, colors.Text, 2)
	c.write(card.Detail, vector.Font{Size: size * 0.6}, colors.Dim, 2)
	if card.Note != "" {
		c.y += size / 4
		c.write(card.Note, vector.Font{Size: size * 0.6}, colors.Text, 6)
	}
}

// goalSide is the width of the goal, where it is shown beside a board.
const goalSide = 150

// drawGoal draws a small goal under its label, with its bottom left corner at a point.
func drawGoal(page *vector.Drawing, colors *Palette, b Board, x, y float64) {
	width, height := b.Size(b.Goal())
	height *= goalSide / width
	page.Pen().At(x+goalSide/2, y-height-10).Text("Goal", vector.Font{Size: 16, Bold: true}, vector.Centre, colors.Dim)
	drawScene(page, colors, Scene{Position: b.Goal(), Thumbnail: true}, rect{x, y - height, goalSide, height})
}

// singlePage lays out one position under its words.
func singlePage(colors *Palette, c Card) *vector.Drawing {
	b := boardOf(c.Position)
	width, height := b.Size(c.Position)
	scale := min(max(0.8, 400/width), 880/max(width, height))
	width, height = math.Round(width*scale), math.Round(height*scale)
	withGoal := b.Goal() != nil && !c.Position.Solved()

	page := &vector.Drawing{Title: cmp.Or(c.Title, c.Position.Puzzle()), Description: c.Position.Code(), Width: width + 2*margin, Back: colors.Back}
	if withGoal {
		page.Width += margin + goalSide
	}
	words := textColumn{page, margin, page.Width - 2*margin, margin - 6}
	words.heading(colors, c, 28)
	top := float64(margin)
	if words.y > margin {
		top = words.y + 16
	}
	page.Height = top + height + margin
	drawScene(page, colors, Scene{Position: c.Position}, rect{margin, top, width, height})
	if withGoal {
		drawGoal(page, colors, b, width+2*margin, top+height)
	}
	return page
}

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
func sheet(colors *Palette, head Card, cards []Card) *vector.Drawing {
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

func grid(colors *Palette, head Card, cards []Card, columns int) *vector.Drawing {
	page := &vector.Drawing{Title: cmp.Or(head.Title, "Puzzles"), Width: float64(columns*(cardSide+gutter) + gutter), Back: colors.Back}
	if LabelColor(page.Back) == NearBlack {
		page.Back = White // a tinted page would waste ink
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
func addRow(page *vector.Drawing, colors *Palette, cards []Card) {
	areas, baseline := make([]rect, len(cards)), 0.0
	for i, c := range cards {
		width, height := boardOf(c.Position).Size(c.Position)
		scale := cardSide / max(width, height)
		areas[i] = rect{x: float64(gutter + i*(cardSide+gutter)), width: width * scale, height: height * scale}
		baseline = max(baseline, page.Height+math.Round(areas[i].height))
	}
	for i, c := range cards {
		areas[i].y = baseline - areas[i].height
		drawScene(page, colors, Scene{Position: c.Position, Move: c.move}, areas[i])
		words := textColumn{page, areas[i].x, cardSide, baseline + 10}
		words.heading(colors, c, 24)
		page.Height = max(page.Height, words.y+gutter-6)
		page.Description += c.Title + " (" + c.Position.Code() + "). "
	}
}
