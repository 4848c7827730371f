package list

import (
	"errors"
	"slices"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// FindHeaded recognises a list whose columns have names, in its first line or in a comment:
//
//	car,orientation,col,row,length      # id x y dir len
//	X,H,1,3,2                           X 0 2 H 2
func (f *Finder) FindHeaded(s *draft.Source) (draft.Draft, draft.Match) {
	first := s.Line(0)
	if first.IsComment() && s.Line(1).IsComment() {
		return draft.Draft{}, draft.None
	}
	h, ok := f.headerOn(first)
	if !ok {
		return draft.Draft{}, draft.None
	}
	if first.IsComment() {
		next := s.Line(1)
		if words, _ := wordsOf(next.Text); !IsVehicle(words) || len(words) != len(h.roles) {
			return draft.Draft{}, draft.None
		}
		h.separator, h.fromOne = scan.Separator(next.Text), false
	}
	f.header = h
	return f.levelUnder(s, 1), draft.Sure
}

// FindResumed recognises the next level under a header that has several.
func (f *Finder) FindResumed(s *draft.Source) (draft.Draft, draft.Match) {
	if f.resume == 0 || s.Line(0).Number != f.resume {
		return draft.Draft{}, draft.None
	}
	return f.levelUnder(s, 0), draft.Sure
}

// levelUnder gathers the vehicles of one level, from the line with an index.
func (f *Finder) levelUnder(s *draft.Source, from int) draft.Draft {
	const usualVehicles = 16
	h, page := &f.header, s.Page()
	t := &Table{Header: h.roles, fromOne: h.fromOne, Records: make([]Record, 0, usualVehicles)}
	lines := make([]scan.Line, from, usualVehicles)
	if from > 0 {
		lines[0] = page.At(0)
	}
	f.resume = 0
	for at, isParted := from, false; at < 4*Longest; {
		l := page.At(at)
		fields, length := page.Record(at, h.separator)
		fields = h.spread(fields)
		kind := f.kindOf(page, at, fields)
		isParted = isParted || l.Apart()
		if kind == vehicleLine && len(t.Records) > 0 && h.startsLevel(fields, t.Records, isParted) {
			f.resume, kind = l.Number, lastLine
		}
		switch kind {
		case lastLine:
			return f.draftUnder(t, lines, s)
		case otherLine:
			at, isParted = at+1, true
			continue
		case wallLine:
			square, _ := wallOn(scan.Fields(l.Text))
			t.Walls = append(t.Walls, square)
		case vehicleLine:
			t.Records = append(t.Records, Record{Line: l, Fields: fields})
		}
		for range length {
			lines, at, isParted = append(lines, page.At(at)), at+1, false
		}
	}
	return f.draftUnder(t, lines, s)
}

// The kinds of line under a header.
const (
	vehicleLine = iota
	wallLine
	otherLine // a comment or a heading, which is left to the reader
	lastLine  // it is past the list
)

// kindOf takes for a vehicle any line with a digit that stands among the vehicles, since
// one that was passed over would leave a good lot with a wrong answer.
func (f *Finder) kindOf(page scan.Page, at int, fields []string) int {
	l := page.At(at)
	if f.header.fits(l, fields) {
		return vehicleLine
	}
	if draft.EndsBoard(l) || draft.IsTerminator(l) {
		return lastLine
	}
	if _, isHeader := f.headerOn(l); isHeader {
		return lastLine
	}
	words, _ := wordsOf(l.Text)
	if _, isWall := wallOn(words); isWall {
		return wallLine
	}
	next := page.At(at + 1)
	nextFields, _ := page.Record(at+1, f.header.separator)
	_, isAboveHeader := f.headerOn(next)
	isAmong, hasDigit := f.header.fits(next, f.header.spread(nextFields)), strings.ContainsFunc(l.Text, scan.IsDigit)
	isTerse := scan.Every(words, func(word string) bool { return len(word) <= len("gH363") && !isFooterWord(word) })
	touchesOnlyThis := !l.Apart() && !isAboveHeader
	isCutShort := hasDigit && isTerse && !scan.IsNumber(scan.Bare(l.Text)) // as in "gH363"
	switch {
	case l.IsAside(), isAmong && !hasDigit:
		return otherLine
	case isAmong, HasAxis(words), isCutShort && touchesOnlyThis:
		return vehicleLine
	}
	return lastLine
}

// isFooterWord reports whether a word such as "Total" is too long for a vehicle's letter.
func isFooterWord(word string) bool { return len(word) > 3 && scan.IsLetters(word) }

// fits reports whether a line has a field for each column, and two numbers.
func (h *header) fits(l scan.Line, fields []string) bool {
	if len(fields) < len(h.roles) || l.IsComment() && fields[0] != "#" {
		return false
	}
	isFigure := func(field string) bool { return field != "" && (scan.IsDigit(rune(field[0])) || field[0] == '(') }
	return scan.Tally(fields[:len(h.roles)], isFigure) >= 2
}

// spread splits the fields that hold two columns, and takes the wrapping off all but titles.
func (h *header) spread(fields []string) []string {
	if len(fields) != len(h.roles) && len(h.pairs) != len(h.roles) { // or else the pair has no quotes
		var spread []string
		for i, field := range fields {
			parts, isPair := PairIn(field)
			if i >= len(h.pairs) || !h.pairs[i] || !isPair {
				parts = []string{field}
			}
			spread = append(spread, parts...)
		}
		fields = spread
	}
	for i, field := range fields {
		isTitle := i < len(h.roles) && (h.roles[i] == title || h.roles[i] == level)
		if len(field) > 1 && !isTitle {
			fields[i] = scan.PlainNumber(scan.Bare(field))
		}
	}
	return fields
}

func (h *header) field(fields []string, r Role) string {
	if i := slices.Index(h.roles, r); i >= 0 && i < len(fields) {
		return fields[i]
	}
	return ""
}

// startsLevel reports whether a record is of another level than those above: by the
// level's column, or since a new paragraph starts with the same vehicle.
func (h *header) startsLevel(fields []string, above []Record, isParted bool) bool {
	first := above[0].Fields
	if own, theirs := h.field(fields, level), h.field(first, level); own != "" && theirs != "" {
		return own != theirs
	}
	name := h.field(fields, Name)
	repeatsFirst := name != "" && name == h.field(first, Name)
	return isParted && len(above) > 1 && repeatsFirst
}

// draftUnder gives a table what its first record says of the whole level.
func (f *Finder) draftUnder(t *Table, lines []scan.Line, s *draft.Source) draft.Draft {
	if len(t.Records) == 0 {
		return draft.Draft{Lines: lines, Read: draft.Refuse(errors.New("no vehicles follow this header")), Foreign: true}
	}
	h, first := &f.header, t.Records[0].Fields
	if stated := h.field(first, size); stated != "" {
		t.Own.Size, _ = draft.ParseSize(stated)
	}
	t.Own.Exit = draft.ParseSide(h.field(first, exit))
	name := ""
	switch label := h.field(first, level); {
	case label != "" && h.field(first, title) != "":
		name = display.Text(unguarded(h.field(first, title)))
	case label != "" && !scan.IsInteger(scan.PlainNumber(scan.Bare(label))):
		name = display.Text(scan.Bare(unguarded(label)))
	case !h.fromOne:
		name = nameOf(s.Title)
	}
	spare := t.cutRemarks(len(t.Header))
	t.splitPairs()
	d := f.Draft(t)
	d.Lines, d.Name, d.Spare = lines, name, spare
	return d
}

// unguarded takes off the apostrophe that keeps a spreadsheet from running a title such as '=1+1.
func unguarded(title string) string {
	if strings.IndexAny(strings.TrimLeft(title, "'"), "=+-@") == 0 {
		return strings.TrimPrefix(title, "'")
	}
	return title
}

// splitPairs makes two columns of a position such as "1,4", whose header does not say which is the row.
func (t *Table) splitPairs() {
	isPair := func(field string) bool {
		_, ok := PairIn(field)
		return ok
	}
	for _, roles := range [][]Role{{Cell, Row, Col}, {Cell2, Row2, Col2}} {
		at := slices.Index(t.Header, roles[0])
		if at < 0 || !scan.Every(t.Column(at), isPair) {
			continue
		}
		t.Header, t.Unordered = slices.Concat(t.Header[:at], roles[1:], t.Header[at+1:]), true
		for i, r := range t.Records {
			if at < len(r.Fields) && isPair(r.Fields[at]) {
				parts, _ := PairIn(r.Fields[at])
				t.Records[i].Fields = slices.Concat(r.Fields[:at], parts, r.Fields[at+1:])
			}
		}
	}
}
