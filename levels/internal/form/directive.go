package form

import (
	"fmt"
	"strconv"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// directive splits a line such as "name: Morning rush". The field is "" if the line is no directive.
func directive(l scan.Line) (field, value string) {
	field, value, ok := strings.Cut(l.Text, ":")
	switch {
	case l.Aside:
		return "", ""
	case !ok:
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
	side, ok := sideOf(strings.Trim(text[len(word):], " \t=,;"))
	if !ok {
		return "", ""
	}
	return word, side
}

func isDirective(l scan.Line) bool {
	field, _ := directive(l)
	return field != ""
}

// obey consumes a line if it is a directive.
func (r *Reader) obey(l scan.Line) bool {
	field, value := directive(l)
	if field == "" {
		return false
	}
	r.lines.Take(l)
	if r.first == 0 && field != "pack" {
		r.first = l.Number
	}
	switch field {
	case "pack":
		r.header.Pack = value
	case "name":
		if r.header.Name != "" {
			r.warn(l, fmt.Sprintf("the level before this one, %q, has no board", r.header.Name))
		}
		r.header.Name = value
	case "note":
		r.header.Note = value
	case "id":
		r.header.ID = value
	case "par":
		r.header.Par, _ = strconv.Atoi(value)
	default:
		r.state(l, field, scan.Bare(value))
	}
	return true
}

// state takes note of a lot's player, size or exit.
func (r *Reader) state(l scan.Line, field, value string) {
	h := *r.hints
	size, isSize := parseSize(value)
	side, isSide := sideOf(value)
	square := integers(value)
	switch {
	case field == "player" && isVehicleName(value):
		h.Own.Player = value
	case field == "player":
		r.badHeader = faultAt(l, "the player's car is named by its letter, name or number, as in `player: Q`")
	case field == "size" && isSize:
		h.Own.Size = size
	case field == "size":
		r.warn(l, "this line is ignored: a size is rows by columns, as in `size: 5x6`")
	case isSide:
		h.Own.Exit = side
	case len(square) == 2:
		r.above = append(r.above, tally{Line: l, numbers: square, isExit: true})
	default:
		r.warn(l, "this line is ignored: the exit is right, left, up or down")
	}
	if r.found == 0 && r.header.Name == "" {
		h.File = h.Own
	}
	r.hints = &h
}

// obeyFootnotes takes `player:` and `exit:` lines for the board above them, if a gap parts them from the next.
func (r *Reader) obeyFootnotes() {
	var notes []scan.Line
	for len(notes) < 2 {
		l, _ := r.lines.Peek(len(notes))
		field, _ := directive(l)
		if l.Apart || (field != "player" || r.hints.Own.Player != "") && (field != "exit" || r.hints.Own.Exit != "") {
			break
		}
		notes = append(notes, l)
	}
	if len(notes) == 0 {
		return
	}
	if next, more := r.lines.Peek(len(notes)); !more || next.Apart {
		for _, l := range notes {
			r.obey(l)
		}
	}
}
