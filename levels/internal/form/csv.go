package form

import (
	"slices"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// commentedHeader takes a comment that names the columns for the header of the vehicles below it.
func (r *Reader) commentedHeader(first scan.Line) (draft, bool) {
	next := rawLine(r.lines, 1)
	if next.Aside || !isListRow(listWords(next.Text)) {
		return draft{}, false
	}
	h, ok := headerOn(first)
	if !ok || len(listWords(next.Text)) != len(h.roles) {
		return draft{}, false
	}
	h.separator, h.fromOne = scan.Separator(next.Text), false
	r.lines.Take(first)
	return r.rowsUnder(&h), true
}

// headed reads the list under a header.
func (r *Reader) headed(first scan.Line) (draft, bool) {
	h, ok := headerOn(first)
	if !ok {
		return draft{}, false
	}
	r.lines.Take(first)
	return r.rowsUnder(&h), true
}

// rowsUnder consumes the vehicles of one level.
func (r *Reader) rowsUnder(h *header) draft {
	v := &vehicles{header: h.roles, fromOne: h.fromOne}
	var level entry
	for l, ok := r.lines.Raw(0); ok && r.inList(l, h); l, ok = r.lines.Raw(0) {
		fields, lines := r.lines.Record(0, h.separator)
		e := entry{layout: layout{roles: h.roles}, fields: h.spread(fields)}
		for i, field := range e.fields {
			if i >= len(h.roles) || h.roles[i] != titleRole {
				e.fields[i] = scan.Bare(field)
			}
		}
		isWall := isWallRow(scan.Fields(l.Text))
		switch {
		case isWall:
			v.walls = append(v.walls, integers(l.Text[strings.IndexFunc(l.Text, scan.IsDigit):]))
		case scan.IsHollow(l.Text), l.Aside && (len(fields) != len(h.pairs) || scan.Bare(fields[0]) != "#"):
			r.lines.Consume(l)
			continue
		case len(v.rows) > 0 && e.startsLevel(level, l):
			r.table = h
			return r.levelOf(v, level, h)
		case len(v.rows) <= longestList:
			v.rows, v.lines = append(v.rows, e.fields), append(v.lines, l)
		}
		if len(v.rows) == 1 && !isWall {
			level = e
			level.line = l.Number
		}
		r.lines.Take(rawLine(r.lines, lines-1))
	}
	if end, _ := r.lines.Raw(0); isTerminator(end.Text) {
		r.lines.Take(end)
	}
	return r.levelOf(v, level, h)
}

// startsLevel reports whether a row is of another level than the first row of
// this one: by the level's column, or since a new paragraph starts with the same vehicle.
func (e *entry) startsLevel(first entry, l scan.Line) bool {
	if e.text(levelRole) != "" && first.text(levelRole) != "" {
		return e.text(levelRole) != first.text(levelRole)
	}
	return l.Apart && e.text(nameRole) != "" && e.text(nameRole) == first.text(nameRole) && l.Number > first.line+2
}

// levelOf gives a list what its first row says of the whole level.
func (r *Reader) levelOf(v *vehicles, level entry, h *header) draft {
	v.splitPairs()
	d := r.listed(v, h.line)
	if len(v.rows) == 0 {
		d.fault = "no vehicles follow this header"
		return d
	}
	if name := level.text(levelRole); name != "" && !isInteger(name) {
		d.name = display.Text(name)
	}
	if title := level.text(titleRole); title != "" && level.has(levelRole) {
		d.name = display.Text(title)
	}
	var stated Stated
	stated.Size, _ = parseSize(level.text(sizeRole))
	stated.Exit, _ = sideOf(level.text(exitRole))
	d.read = func(h *Hints) (Reading, error) { return v.read(h.with(stated)) }
	return d
}

// inList reports whether the next line belongs to the list above it. Any line
// does that touches the list or has more of it below, since a vehicle that was
// passed over would leave a good lot with a wrong answer.
func (r *Reader) inList(l scan.Line, h *header) bool {
	if l.Aside {
		next, _ := r.lines.Peek(0)
		isWall := strings.HasPrefix(scan.Bare(l.Text), "#"+h.separator) && countIntegers(scan.Fields(l.Text)) >= 2
		return isWall || next.Number != 0 && r.inList(next, h)
	}
	next, _ := r.lines.Peek(1)
	_, isHeader := headerOn(l)
	_, headerFollows := headerOn(next)
	fields, _ := scan.Of([]string{l.Text}).Record(0, h.separator)
	if len(fields) == len(h.pairs) && countIntegers(fields) >= 3 {
		return true
	}
	if isHeader || startsLevel(l) || isTerminator(l.Text) {
		return false
	}
	return scan.IsHollow(l.Text) || isVehicle(l.Text) || hasDirection(listWords(next.Text)) || !l.Apart && !headerFollows
}

// isVehicle reports whether a line looks like a row of a vehicle list, whole or damaged.
func isVehicle(text string) bool {
	words := scan.Fields(text)
	short := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return scan.Width(word) > 2 && !scan.IsDigit(rune(word[0])) }))
	return short >= 3 || short > 0 && short == len(words) && !scan.IsNumber(scan.Bare(text))
}
