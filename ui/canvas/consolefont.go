package canvas

import "strings"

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
