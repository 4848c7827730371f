package canvas

import (
	"math"
	"math/bits"
)

// grain is the number of dots along each side of a cell.
const grain = 8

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

// blocks holds the dots of the block elements that every terminal font has.
// Their opposites are left out, since exchanging the colours gives them.
var blocks = func() (blocks [32]mask) {
	for n := 1; n < grain; n++ {
		blocks['▁'-firstBlock+n-1] = wholeCell << (grain * (grain - n))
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

// colorIn returns the colour that most of some dots have. Letters do not count.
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

// block draws a block element, or a space, in two colours. Where one is zero, what was there shows.
func (c Canvas) block(x, y int, glyph rune, fore, back Color) {
	i := c.index(x, y)
	if i < 0 {
		return
	}
	old, dots := c.sheet.cells[i], dotsOf(glyph)
	if back == 0 {
		back = old.colorIn(^dots)
	}
	if fore == 0 {
		fore = old.colorIn(dots)
	}
	switch {
	case dots == 0 || fore == back:
		c.sheet.cells[i] = cell{' ', Style{Back: back}}
	case fore == 0: // only reverse video draws a glyph in the terminal's own background
		c.sheet.cells[i] = cell{glyph, Style{Fore: back, Reverse: true}}
	default:
		c.sheet.cells[i] = cell{glyph, Style{Fore: fore, Back: back}}
	}
}

// Column paints part of a column, to an eighth of a row.
func (c Canvas) Column(x int, top, bottom float64, color Color) {
	riser := func(eighths int) rune { return '▁' + rune(eighths-1) }
	from, to := int(math.Round(top*grain)), int(math.Round(bottom*grain))
	for y := int(math.Floor(top)); y*grain < to; y++ {
		switch above, below := from-y*grain, (y+1)*grain-to; {
		case above >= grain:
		case above > 0:
			c.block(x, y, riser(grain-above), color, 0)
		case below > 0:
			c.block(x, y, riser(below), 0, color)
		default:
			c.block(x, y, ' ', 0, color)
		}
	}
}
