package canvas

import (
	"math"
	"math/bits"
)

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
	i := c.index(x, y)
	if i < 0 {
		return
	}
	old, dots := c.buffer.cells[i], dotsOf(glyph)
	if back == 0 {
		back = old.colorIn(^dots)
	}
	if fore == 0 {
		fore = old.colorIn(dots)
	}
	switch {
	case dots == 0 || fore == back:
		c.buffer.cells[i] = cell{' ', Style{Back: back}}
	case fore == 0: // only reverse video draws a glyph in the terminal's own background
		c.buffer.cells[i] = cell{glyph, Style{Fore: back, Reverse: true}}
	default:
		c.buffer.cells[i] = cell{glyph, Style{Fore: fore, Back: back}}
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
