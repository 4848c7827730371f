package canvas

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/lipgloss"
	"golang.org/x/text/unicode/norm"
)

// Render returns the whole buffer as text with escape sequences.
func (c Canvas) Render(depth Depth) string {
	out := make([]byte, 0, 8*c.W*c.H)
	for y, row := range c.rows {
		var current Style
		for _, cell := range row {
			if depth == NoColors {
				cell.Fore, cell.Back = 0, 0
			}
			if cell.glyph == ' ' && !cell.Reverse {
				cell.Fore, cell.Bold = current.Fore, current.Bold // they do not show, so they need not be sent
			}
			if cell.Style != current {
				out = cell.appendSGR(out, depth)
				current = cell.Style
			}
			out = utf8.AppendRune(out, cell.glyph)
		}
		if current != (Style{}) {
			out = append(out, "\x1b[0m"...)
		}
		if y < len(c.rows)-1 {
			out = append(out, '\n')
		}
	}
	return string(out)
}

// ShowsBold reports whether the style is drawn in bold. Many terminals show bold black as grey, so that is not.
func (s Style) ShowsBold(depth Depth) bool { return s.Bold && (s.Fore != ANSI(0) || depth == NoColors) }

func (s Style) appendSGR(out []byte, depth Depth) []byte {
	out = append(out, "\x1b[0"...)
	if s.ShowsBold(depth) {
		out = append(out, ";1"...)
	}
	if s.Reverse {
		out = append(out, ";7"...)
	}
	return append(s.Back.appendSGR(s.Fore.appendSGR(out, 30, depth), 40, depth), 'm')
}

// asciiFallbacks maps each glyph beyond ASCII that budge draws to an ASCII character.
var asciiFallbacks = func() map[rune]byte {
	asciiFallbacks := map[rune]byte{}
	for ascii, glyphs := range map[byte]string{
		'+': "╭╮╰╯┌┐└┘╔╗╚╝┏┓┗┛┤├┼┬┴", '-': "─–╌", '=': "═━", '|': "│┃║╎", '#': "█▇▆▅▓", '_': "▁▂▃▄", ':': "░▒",
		'.': "·…☆", '*': "★✓•✿", '@': "◆", '>': "►›»→", '<': "◄‹«←", '^': "↑▲", 'v': "↓▼", '/': "╱↗↙", '\\': "╲↖↘", 'x': "×", '~': "◐",
	} {
		for _, glyph := range glyphs {
			asciiFallbacks[glyph] = ascii
		}
	}
	return asciiFallbacks
}()

func toASCII(glyph rune) byte {
	if ascii, ok := asciiFallbacks[glyph]; ok {
		return ascii
	}
	if base := norm.NFD.String(string(glyph))[0]; base < utf8.RuneSelf {
		return base // a letter without its accent
	}
	return '?'
}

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

// consoleGlyphs are the glyphs beyond ASCII that budge draws and that a console's font has. The
// fonts of the old Windows console and of the Linux console cover little more than code page 437.
const consoleGlyphs = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝▀▄█▌▐░▒▓·•«»←↑→↓▲▼►◄×"

// consoleFallbacks maps other glyphs to the nearest in that font. Eighths of a block are rounded to halves.
var consoleFallbacks = map[rune]rune{
	'▁': ' ', '▂': '▄', '▃': '▄', '▅': '▄', '▆': '█', '▇': '█',
	'▏': ' ', '▎': '▌', '▍': '▌', '▋': '▌', '▊': '█', '▉': '█',
	'▘': ' ', '▝': ' ', '▖': ' ', '▗': ' ', '▚': '▒',
	'╭': '┌', '╮': '┐', '╰': '└', '╯': '┘', '┏': '╔', '┓': '╗', '┗': '╚', '┛': '╝',
	'━': '═', '┃': '║', '╌': '─', '╎': '│',
	'♞': 'B', '♘': 'W',
}

// ForConsoleFont redraws a frame with the glyphs that a console's font has. Letters are left alone.
func ForConsoleFont(frame string) string {
	return strings.Map(func(glyph rune) rune {
		if nearest, ok := consoleFallbacks[glyph]; ok {
			return nearest
		}
		if ascii, ok := asciiFallbacks[glyph]; ok && !strings.ContainsRune(consoleGlyphs, glyph) {
			return rune(ascii)
		}
		return glyph
	}, frame)
}
