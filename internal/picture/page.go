package picture

import (
	"cmp"
	"image/color"
	"math"

	"budge/internal/picture/internal/art"
	"budge/internal/picture/internal/vector"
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
func (c *textColumn) heading(colors *art.Palette, card Card, size float64) {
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
func drawGoal(page *vector.Drawing, colors *art.Palette, b art.Board, x, y float64) {
	width, height := b.Size(b.Goal())
	height *= goalSide / width
	page.Pen().At(x+goalSide/2, y-height-10).Text("Goal", vector.Font{Size: 16, Bold: true}, vector.Centre, colors.Dim)
	drawScene(page, colors, art.Scene{Position: b.Goal(), Thumbnail: true}, rect{x, y - height, goalSide, height})
}

// singlePage lays out one position under its words.
func singlePage(colors *art.Palette, c Card) *vector.Drawing {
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
	drawScene(page, colors, art.Scene{Position: c.Position}, rect{margin, top, width, height})
	if withGoal {
		drawGoal(page, colors, b, width+2*margin, top+height)
	}
	return page
}
