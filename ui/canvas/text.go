package canvas

import (
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/lipgloss"
)

// runeWidth returns the cells that r takes. Characters that join emoji take
// none and are dropped, because terminals disagree about the result.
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

// Right writes a line of text at the end of a row, and returns the column where it starts.
func (c Canvas) Right(y int, text string, style Style) int {
	x := max(c.W-Width(text), 0)
	c.Text(x, y, text, style)
	return x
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
