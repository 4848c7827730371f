package canvas

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/lipgloss"
)

// At returns the colour for Lip Gloss, as a canvas would show it at a depth.
func (c Color) At(depth Depth) lipgloss.TerminalColor {
	switch {
	case c == 0 || depth == NoColors:
	case c&isIndexed != 0:
		return lipgloss.Color(strconv.Itoa(int(c & 0xff)))
	case depth == TrueColor:
		return lipgloss.Color(fmt.Sprintf("#%06x", uint32(c&0xffffff)))
	case depth == Colors256:
		_, index := c.Of256()
		return lipgloss.Color(strconv.Itoa(index))
	}
	return lipgloss.NoColor{}
}

// Sequence returns the escape sequence that selects the style, and nothing else.
func (s Style) Sequence(depth Depth) string { return string(s.appendSGR(nil, depth)) }

// ASCII returns a styled text with a stand-in, of the same width, for each character beyond ASCII.
func ASCII(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for _, r := range text {
		if r < utf8.RuneSelf {
			out.WriteByte(byte(r))
		} else if width := runeWidth(r); width > 0 {
			out.WriteByte(toASCII(r))
			out.WriteString(strings.Repeat(" ", width-1))
		}
	}
	return out.String()
}
