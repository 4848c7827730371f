package canvas

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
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

// Width returns the cells that a text takes.
func Width(text string) (n int) {
	for _, r := range text {
		n += runeWidth(r)
	}
	return n
}

// Text writes a line of text, and returns the column after it. What does not fit ends in an ellipsis.
func (c Canvas) Text(x, y int, text string, style Style) int {
	last := -1
	for _, r := range text {
		width := runeWidth(r)
		switch {
		case x+width > c.W:
			if last >= 0 {
				c.Put(c.W-1, y, '…', style)
			}
			return c.W
		case unicode.IsControl(r):
			r = unicode.ReplacementChar
		case width == 0:
			c.mark(last, r)
			continue
		}
		if last = c.index(x, y); last >= 0 && c.index(x+width-1, y) >= 0 {
			c.Put(x+width-1, y, ' ', style)
			if c.Put(x, y, r, style); width == 2 {
				c.sheet.cells[last+1].glyph = 0
			}
		}
		x += width
	}
	return x
}

// mark puts an accent on a cell.
func (c Canvas) mark(i int, r rune) {
	const most = 8 // bytes
	if i < 0 || !unicode.Is(unicode.Mn, r) || unicode.Is(unicode.Variation_Selector, r) || len(c.sheet.marks[i]) >= most {
		return
	}
	if c.sheet.marks == nil {
		c.sheet.marks = map[int]string{}
	}
	c.sheet.marks[i] += string(r)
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

// Wrap breaks a text into lines of at most a width.
func Wrap(text string, width int) []string {
	if Width(text) <= width {
		return []string{text}
	}
	return strings.Split(ansi.Wrap(text, max(width, 2), ""), "\n")
}

// Paragraph writes a text from a row down, and returns the row after it.
func (c Canvas) Paragraph(y int, text string, style Style) int {
	for _, line := range Wrap(text, c.W) {
		c.Text(0, y, line, style)
		y++
	}
	return y
}

// Paste writes a line that Lip Gloss has styled. It keeps reverse video, and
// draws bold text in one style and the rest in another, so that colours come
// from the theme alone.
func (c Canvas) Paste(x, y int, styled string, normal, bold Style) int {
	isBold, reverse := false, false
	for styled != "" {
		text, rest, _ := strings.Cut(styled, "\x1b[")
		style := normal
		if isBold {
			style = bold
		}
		style.Reverse = reverse
		x = c.Text(x, y, text, style)
		var parameters string
		parameters, styled, _ = strings.Cut(rest, "m")
		for parameter := range strings.SplitSeq(parameters, ";") {
			n, _ := strconv.Atoi(parameter)
			isBold, reverse = n == 1 || isBold && n != 0, n == 7 || reverse && n != 0
		}
	}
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
