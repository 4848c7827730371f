package format

import (
	"fmt"
	"strconv"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/format/lotformat/list"
	"budge/levels/internal/scan"
)

// ParseFlags checks the values of the flags.
func ParseFlags(skip int, columns, symbols, size, player, exit string) (flags draft.Reading, err error) {
	flags = draft.Reading{Skip: skip, Columns: columns, Player: player, Exit: strings.ToLower(exit)}
	_, isSide := anylot.ParseExit(exit)
	switch {
	case skip < 0:
		return flags, fmt.Errorf("--skip takes a number of lines, not %d", skip)
	case player != "" && !lotformat.IsVehicleName(player):
		return flags, fmt.Errorf("--player takes a vehicle's letter, name or number, not %.20q", player)
	case exit != "" && !isSide:
		return flags, fmt.Errorf("--exit takes right, left, up or down, not %.20q", exit)
	}
	if columns != "" {
		if _, err := list.ParseColumns(columns); err != nil {
			return flags, fmt.Errorf("--columns: %w", err)
		}
	}
	if symbols != "" {
		flags.Symbols, err = draft.ParseSymbols(symbols)
	}
	if size == "" || err != nil {
		return flags, err
	}
	var ok bool
	flags.Size, ok = draft.ParseSize(size)
	if !ok {
		return flags, fmt.Errorf("--size takes rows by columns, such as 5x6, not %.20q", size)
	}
	return flags, anylot.CheckSize(flags.Size.Rows, flags.Size.Cols)
}

// obey consumes a line if it is a directive.
func (r *reader) obey(l scan.Line) bool {
	field, value := draft.Directive(l)
	if field == "" {
		return false
	}
	r.source.Lines.Drop(l.Number)
	if r.next.First == 0 && field != "pack" {
		r.next.First = l.Number
	}
	header := &r.next.Header
	switch field {
	case "pack":
		header.Pack = value
	case "name":
		if header.Name != "" {
			r.next.warn(l, "the level before this one, %q, has no board", header.Name)
		}
		header.Name = value
	case "note":
		header.Note = value
	case "id":
		header.ID = value
	case "par":
		header.Par, _ = strconv.Atoi(value)
	default:
		r.state(l, field, scan.Bare(value))
	}
	return true
}

// state takes note of a lot's player, size or exit.
func (r *reader) state(l scan.Line, field, value string) {
	h := *r.source.Hints
	size, isSize := draft.ParseSize(value)
	square := draft.Integers(value)
	switch {
	case field == "player" && lotformat.IsVehicleName(value):
		h.Own.Player = value
	case field == "player":
		r.badHeader = draft.FaultAt(l, "the player's car is named by its letter, name or number, as in `player: Q`")
	case field == "size" && isSize:
		h.Own.Size = size
	case field == "size":
		r.next.warn(l, "this line is ignored: a size is rows by columns, as in `size: 5x6`")
	case draft.ParseSide(value) != "":
		h.Own.Exit = draft.ParseSide(value)
	case len(square) == 2:
		r.source.Above = append(r.source.Above, draft.Numbers{Line: l, Values: square, Label: draft.ExitLabel})
	default:
		r.next.warn(l, "this line is ignored: the exit is right, left, up or down")
	}
	if r.count == 0 && r.next.Header.Name == "" {
		h.File = h.Own
	}
	r.source.Hints = &h
}

// obeyFootnotes takes `player:` and `exit:` lines for the board above them, if a gap parts them from the next.
func (r *reader) obeyFootnotes() {
	lines, own := r.source.Lines, &r.source.Own
	isFootnote := func(l scan.Line) bool {
		field, _ := draft.Directive(l)
		isNew := field == "player" && own.Player == "" || field == "exit" && own.Exit == ""
		return isNew && !l.Apart()
	}
	n := 0
	for n < 2 && isFootnote(lines.At(n)) {
		n++
	}
	if n == 0 {
		return
	}
	next := lines.At(n)
	touchesNextBoard := next.Number != 0 && !next.Apart() && !next.IsComment()
	if touchesNextBoard {
		return
	}
	for range n {
		r.footnote = lines.At(0).Number
		r.obey(lines.At(0))
	}
}
