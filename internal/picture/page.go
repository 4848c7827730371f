package picture

import (
	"cmp"
	"image/color"
	"math"

	"budge/internal/picture/internal/vector"
)

const (
	margin  = 32
	leading = 1.35 // from one line to the next, for a font of size 1
)

// A column sets words one under another.
type column struct {
	figure   *vector.Figure
	x, width float64
	y        float64 // the bottom of what has been set
}

// write sets text in at most a number of lines.
func (c *column) write(text string, font vector.Font, ink color.NRGBA, most int) {
	for _, line := range font.Wrap(text, c.width, most) {
		c.figure.Pen().At(c.x, math.Round(c.y+font.Size)).Text(line, font, vector.Left, ink)
		c.y += math.Round(font.Size * leading)
	}
}

// heading sets a card's words, with a title of the given size.
func (c *column) heading(colors *Palette, card Card, size float64) {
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
func drawGoal(f *vector.Figure, colors *Palette, b board, x, y float64) {
	width, height := b.size(b.goal())
	height *= goalSide / width
	f.Pen().At(x+goalSide/2, y-height-10).Text("Goal", vector.Font{Size: 16, Bold: true}, vector.Centre, colors.Dim)
	scene{position: b.goal(), bare: true}.drawIn(f, colors, frame{x, y - height, goalSide, height})
}

// portrait lays out one position under its words.
func portrait(colors *Palette, c Card) *vector.Figure {
	b := boardOf(c.Position)
	width, height := b.size(c.Position)
	scale := min(max(0.8, 400/width), 880/max(width, height))
	width, height = math.Round(width*scale), math.Round(height*scale)
	withGoal := b.goal() != nil && !c.Position.Solved()

	f := &vector.Figure{Title: cmp.Or(c.Title, c.Position.Puzzle()), Description: c.Position.Code(), Width: width + 2*margin, Back: colors.Back}
	if withGoal {
		f.Width += margin + goalSide
	}
	words := column{f, margin, f.Width - 2*margin, margin - 6}
	words.heading(colors, c, 28)
	top := float64(margin)
	if words.y > margin {
		top = words.y + 16
	}
	f.Height = top + height + margin
	scene{position: c.Position}.drawIn(f, colors, frame{margin, top, width, height})
	if withGoal {
		drawGoal(f, colors, b, width+2*margin, top+height)
	}
	return f
}
