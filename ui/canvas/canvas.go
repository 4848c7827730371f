// Package canvas is a grid of terminal cells to draw boards and charts on.
// Whatever is drawn, it renders at exactly its size, with no escape sequence but its own.
//
// Pictures are made of shapes in a [Drawing], fitted once to block elements as a
// [Stamp], and then printed in any colours.
package canvas

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/lipgloss"
)

// A Style is how a cell looks. A zero Back keeps the background that is there, except in reverse video.
type Style struct {
	Fore, Back    Color
	Bold, Reverse bool
}

// On returns readable text on a background.
func On(back Color) Style { return Style{Fore: back.Contrasting(), Back: back} }

// Strong returns the style in bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}

type cell struct {
	glyph rune
	Style
}

// A Canvas is a rectangle of a buffer of cells, with its own coordinates. Drawing outside it does nothing.
type Canvas struct {
	W, H   int
	rows   [][]cell // of the whole buffer
	origin image.Point
	clip   image.Rectangle
}

// New returns a blank canvas with a buffer of its own.
func New(width, height int, style Style) Canvas {
	c := Canvas{W: width, H: height, clip: image.Rect(0, 0, width, height)}
	for range height {
		c.rows = append(c.rows, slices.Repeat([]cell{{' ', style}}, width))
	}
	return c
}

// Sub returns a rectangle of c.
func (c Canvas) Sub(x, y, width, height int) Canvas {
	c.origin = c.origin.Add(image.Pt(x, y))
	c.W = max(width, 0)
	c.H = max(height, 0)
	c.clip = c.clip.Intersect(image.Rectangle{c.origin, c.origin.Add(image.Pt(c.W, c.H))})
	return c
}

// Row returns one row of c.
func (c Canvas) Row(y int) Canvas { return c.Sub(0, y, c.W, 1) }

// Inset returns c without a margin.
func (c Canvas) Inset(x, y int) Canvas { return c.Sub(x, y, c.W-2*x, c.H-2*y) }

// Middle returns a rectangle in the middle of c.
func (c Canvas) Middle(width, height int) Canvas {
	return c.Sub((c.W-width)/2, (c.H-height)/2, width, height)
}

// at returns the cell at a place, or the zero cell if that is clipped.
func (c Canvas) at(x, y int) cell {
	if p := c.origin.Add(image.Pt(x, y)); p.In(c.clip) {
		return c.rows[p.Y][p.X]
	}
	return cell{}
}

func (c Canvas) set(x, y int, to cell) {
	if p := c.origin.Add(image.Pt(x, y)); p.In(c.clip) {
		c.rows[p.Y][p.X] = to
	}
}

// Put draws one narrow glyph.
func (c Canvas) Put(x, y int, glyph rune, style Style) {
	if style.Back == 0 && !style.Reverse {
		style.Back = c.Back(x, y)
	}
	c.set(x, y, cell{glyph, style})
}

// Back returns the colour that text would have behind it at a place.
func (c Canvas) Back(x, y int) Color { return c.at(x, y).colorIn(wholeCell) }

// StyleAt returns the style of the cell at a place.
func (c Canvas) StyleAt(x, y int) Style { return c.at(x, y).Style }

// Fill covers c with a glyph.
func (c Canvas) Fill(glyph rune, style Style) {
	for y := range c.H {
		for x := range c.W {
			c.Put(x, y, glyph, style)
		}
	}
}

// Paint covers c with a colour.
func (c Canvas) Paint(back Color) { c.Fill(' ', Style{Back: back}) }

// Blank reports whether nothing but background is at a place.
func (c Canvas) Blank(x, y int) bool { return c.at(x, y).glyph == ' ' }

// HasText reports whether a letter or a digit is at a place.
func (c Canvas) HasText(x, y int) bool {
	return unicode.In(c.at(x, y).glyph, unicode.Letter, unicode.Digit)
}

// Within is [Canvas.Sub] for a rectangle.
func (c Canvas) Within(r image.Rectangle) Canvas { return c.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy()) }

// runeWidth returns the cells that r takes. Characters that join emoji count
// as none, because terminals disagree about the result.
func runeWidth(r rune) int {
	switch {
	case r < 0x300 && r != 0xad, r >= 0x2190 && r < 0x2300, r >= 0x2500 && r < 0x25fd:
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Mc, unicode.Cf), r >= 0x1f3fb && r <= 0x1f3ff, r >= 0x1f1e6 && r <= 0x1f1ff:
		return 0
	}
	return lipgloss.Width(string(r))
}

// Width returns the cells that a text takes on a canvas.
func Width(text string) int { return utf8.RuneCountInString(text) }

// Text writes a line of text, and returns the column after it. What does not fit
// ends in an ellipsis. A character that does not take one cell is replaced.
func (c Canvas) Text(x, y int, text string, style Style) int {
	start := x
	for _, r := range text {
		if x >= c.W {
			if x > start {
				c.Put(c.W-1, y, '…', style)
			}
			return c.W
		}
		if unicode.IsControl(r) || runeWidth(r) != 1 {
			r = unicode.ReplacementChar
		}
		c.Put(x, y, r, style)
		x++
	}
	return x
}

// Centre writes a line of text in the middle of a row.
func (c Canvas) Centre(y int, text string, style Style) {
	c.Text(max((c.W-Width(text))/2, 0), y, text, style)
}

// Right writes a line of text at the end of a row.
func (c Canvas) Right(y int, text string, style Style) {
	c.Text(max(c.W-Width(text), 0), y, text, style)
}

// Box draws a border just inside c.
func (c Canvas) Box(border lipgloss.Border, style Style) {
	glyph := func(s string) rune { return []rune(s)[0] }
	c.Row(0).Fill(glyph(border.Top), style)
	c.Row(c.H-1).Fill(glyph(border.Bottom), style)
	c.Sub(0, 0, 1, c.H).Fill(glyph(border.Left), style)
	c.Sub(c.W-1, 0, 1, c.H).Fill(glyph(border.Right), style)
	c.Put(0, 0, glyph(border.TopLeft), style)
	c.Put(c.W-1, 0, glyph(border.TopRight), style)
	c.Put(0, c.H-1, glyph(border.BottomLeft), style)
	c.Put(c.W-1, c.H-1, glyph(border.BottomRight), style)
}

// dotsPerSide is the resolution of a [Drawing]: a terminal cell is 8×8 dots, as block elements come in eighths.
const dotsPerSide = 8

// A mask is a set of a cell's dots, a byte for each row from the top.
type mask uint64

const (
	wholeCell mask = math.MaxUint64

	upperLeft  mask = 0x000000000f0f0f0f
	upperRight      = upperLeft << 4
	lowerLeft       = upperLeft << 32
	lowerRight      = upperLeft << 36
)

func (m mask) count() int { return bits.OnesCount64(uint64(m)) }

// Unicode's block elements start here.
const firstBlock = '▀'

// blocks holds the dots of the block elements that every terminal font has, such as ▂, ▌ and ▘.
// Their inverses are left out, since exchanging the two colours gives them.
var blocks = func() (blocks [32]mask) {
	for n := 1; n < dotsPerSide; n++ {
		blocks['▁'-firstBlock+n-1] = wholeCell << (dotsPerSide * (dotsPerSide - n))
		blocks['▏'-firstBlock-n+1] = 0x0101010101010101 * (1<<n - 1)
	}
	blocks['▘'-firstBlock], blocks['▝'-firstBlock] = upperLeft, upperRight
	blocks['▖'-firstBlock], blocks['▗'-firstBlock] = lowerLeft, lowerRight
	blocks['▚'-firstBlock] = upperLeft | lowerRight
	return blocks
}()

// dotsOf returns the dots of a block element, and none for any other glyph.
func dotsOf(glyph rune) mask {
	if i := glyph - firstBlock; i >= 0 && int(i) < len(blocks) {
		return blocks[i]
	}
	return 0
}

// colorIn returns the colour that covers most of a part of the cell. Any glyph but a block element counts as background.
func (c cell) colorIn(part mask) Color {
	dots := dotsOf(c.glyph)
	if dots == 0 {
		return c.Back
	}
	if inGlyph := 2*(part&dots).count() > part.count(); inGlyph != c.Reverse {
		return c.Fore
	}
	return c.Back
}

// block draws a block element, or a space, in two colours. A zero colour is transparent.
func (c Canvas) block(x, y int, glyph rune, fore, back Color) {
	old, dots := c.at(x, y), dotsOf(glyph)
	fore, back = cmp.Or(fore, old.colorIn(dots)), cmp.Or(back, old.colorIn(^dots))
	switch {
	case dots == 0 || fore == back:
		c.set(x, y, cell{' ', Style{Back: back}})
	case fore == 0: // only reverse video draws a glyph in the terminal's own background
		c.set(x, y, cell{glyph, Style{Fore: back, Reverse: true}})
	default:
		c.set(x, y, cell{glyph, Style{Fore: fore, Back: back}})
	}
}

// Column paints part of a column, to an eighth of a row.
func (c Canvas) Column(x int, top, bottom float64, color Color) {
	lowerBlock := func(eighths int) rune { return '▁' + rune(eighths-1) }
	from, to := int(math.Round(top*dotsPerSide)), int(math.Round(bottom*dotsPerSide))
	for y := int(math.Floor(top)); y*dotsPerSide < to; y++ {
		switch above, below := from-y*dotsPerSide, (y+1)*dotsPerSide-to; {
		case above >= dotsPerSide:
		case above > 0:
			c.block(x, y, lowerBlock(dotsPerSide-above), color, 0)
		case below > 0:
			c.block(x, y, lowerBlock(below), 0, color)
		default:
			c.block(x, y, ' ', 0, color)
		}
	}
}
