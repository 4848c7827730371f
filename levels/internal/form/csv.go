package form

import (
	"regexp"
	"slices"
	"strings"

	"budge/internal/plain"
	"budge/levels/internal/scan"
)

// A header is the first line of a list whose columns have names.
type header struct {
	line      scan.Line
	separator string
	roles     []role
	pairs     []bool // for each field, whether it holds two columns, as "x,y" does
	fromOne   bool
}

var pair = regexp.MustCompile(`^[(\[]?\s*(\w+)\s*[,; ]\s*(\w+)\s*[)\]]?$`)

// headerOn recognises a line that names the columns of a list.
func headerOn(l scan.Line) (h header, ok bool) {
	if len(l.Text) > 16*widestRow || scan.Count(l.Text, scan.IsLetter) < 5 {
		return h, false
	}
	h = header{line: l, separator: scan.Separator(scan.Unquoted(l.Text))}
	fields, _ := scan.Of([]string{strings.TrimLeft(l.Text, "#/ ")}).Record(0, h.separator)
	var headings []string
	for _, field := range fields {
		field = scan.Bare(field)
		parts := pair.FindStringSubmatch(field)
		isPair := parts != nil && slices.Contains(rolesOf(parts[1:]), rowRole) && slices.Contains(rolesOf(parts[1:]), colRole)
		h.pairs = append(h.pairs, isPair)
		if isPair {
			headings = append(headings, parts[1:]...)
		} else {
			headings = append(headings, field)
		}
	}
	known := 0
	for _, heading := range headings {
		if roleOf(heading) != skipped && len(heading) > 1 {
			known++
		}
	}
	if known == 0 {
		return h, false
	}
	h.roles = rolesOf(headings)
	named := len(slices.DeleteFunc(slices.Clone(h.roles), func(r role) bool { return r == skipped }))
	h.fromOne = slices.ContainsFunc(headings, func(heading string) bool { return plainKey(heading) == "row" }) && slices.Contains(h.roles, colRole)
	isProse := h.separator == "" && named < len(headings)-2
	return h, !isProse && (named >= 4 && known >= 2 || (layout{roles: h.roles}).isComplete())
}

// commentedHeader takes a comment that names the columns for the header of the vehicles below it.
func (r *Reader) commentedHeader(first scan.Line) (draft, bool) {
	h, ok := headerOn(first)
	words := listWords(rawLine(r.lines, 1).Text)
	if !ok || !isListRow(words) || len(words) != len(h.roles) {
		return draft{}, false
	}
	h.separator, h.fromOne = scan.Separator(rawLine(r.lines, 1).Text), false
	r.lines.Take(first)
	return r.rowsUnder(&h), true
}

// headed reads the list under a header, or the next level under the last one.
func (r *Reader) headed(first scan.Line) (draft, bool) {
	if h := r.table; h != nil {
		r.table = nil
		return r.rowsUnder(h), true
	}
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
		case len(v.rows) > 0 && e.text(levelRole) != "" && level.text(levelRole) != "" && e.text(levelRole) != level.text(levelRole):
			r.table = h
			return r.levelOf(v, level, h)
		case len(v.rows) <= longestList:
			v.rows, v.lines = append(v.rows, e.fields), append(v.lines, l)
		}
		if len(v.rows) == 1 && !isWall {
			level = e
		}
		r.lines.Take(rawLine(r.lines, lines-1))
	}
	if end, _ := r.lines.Raw(0); isTerminator(end.Text) {
		r.lines.Take(end)
	}
	return r.levelOf(v, level, h)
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
		d.name = plain.Text(name)
	}
	if title := level.text(titleRole); title != "" && level.has(levelRole) {
		d.name = plain.Text(title)
	}
	var stated Stated
	stated.Size, _ = parseSize(level.text(sizeRole))
	stated.Exit, _ = sideOf(level.text(exitRole))
	d.read = func(h *Hints) (Reading, error) { return v.read(h.with(stated)) }
	return d
}

// spread splits the fields that hold two columns.
func (h *header) spread(fields []string) (spread []string) {
	isSplit := len(fields) == len(h.roles) // the pair has no quotes
	for i, field := range fields {
		parts := pair.FindStringSubmatch(scan.Bare(field))
		if i < len(h.pairs) && h.pairs[i] && parts != nil && !isSplit {
			spread = append(spread, parts[1:]...)
		} else {
			spread = append(spread, field)
		}
	}
	return spread
}

// splitPairs makes two columns of a position such as "1,4", whose header does not say which is the row.
func (v *vehicles) splitPairs() {
	for _, roles := range [][]role{{cellRole, rowRole, colRole}, {cell2Role, row2Role, col2Role}} {
		at := slices.Index(v.header, roles[0])
		if at < 0 || len(v.rows) == 0 || !every(v.column(at), pair.MatchString) {
			continue
		}
		v.header = slices.Concat(v.header[:at], roles[1:], v.header[at+1:])
		v.unordered = true
		for i, fields := range v.rows {
			if at < len(fields) && pair.MatchString(fields[at]) {
				v.rows[i] = slices.Concat(fields[:at], pair.FindStringSubmatch(fields[at])[1:], fields[at+1:])
			}
		}
	}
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
