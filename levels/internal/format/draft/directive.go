package draft

import (
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// Directive splits a line such as "name: Morning rush". The field is "" if the line is no directive.
func Directive(l scan.Line) (field, value string) {
	field, value, ok := strings.Cut(l.Text, ":")
	if !ok {
		return exitInWords(l.Text)
	}
	field = strings.ToLower(strings.TrimSpace(field))
	switch field {
	case "pack", "name", "note", "player", "id", "par", "size", "exit":
		return field, strings.TrimSpace(display.Text(value))
	}
	return "", ""
}

// exitInWords takes a line such as "exit left" for a directive, which must not pass for a title.
func exitInWords(text string) (field, value string) {
	const word = "exit"
	if len(text) <= len(word) || text[0]|0x20 != 'e' || !strings.EqualFold(text[:len(word)], word) {
		return "", ""
	}
	side := ParseSide(strings.Trim(text[len(word):], " \t=,;"))
	if side == "" {
		return "", ""
	}
	return word, side
}

// EndsBoard reports whether a line can be no part of a board: it is past the end, or a directive.
func EndsBoard(l scan.Line) bool { return l.Number == 0 || IsDirective(l) }

// IsDirective reports whether a line is one.
func IsDirective(l scan.Line) bool {
	field, _ := Directive(l)
	return field != ""
}

// IsTerminator reports whether a line only marks the end of a level.
func IsTerminator(l scan.Line) bool {
	text := scan.Bare(l.Text)
	return text == "." || text == "-1" || strings.EqualFold(text, "end") || strings.EqualFold(text, "eof")
}
