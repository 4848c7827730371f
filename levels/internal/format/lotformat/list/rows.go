package list

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// A gathering is a table with no header, as its lines are collected.
type gathering struct {
	Table
	lines []scan.Line
	page  scan.Page
	given *Columns
	above []draft.Numbers
}

func gather(s *draft.Source) *gathering {
	g := &gathering{page: s.Page(), above: s.Above}
	g.isFirst = s.Previous == nil
	if s.Option.Columns != "" {
		given, _ := ParseColumns(s.Option.Columns)
		g.given = &given
	}
	return g
}

// FindRows recognises a list with no header, with a line for each vehicle or with all on one:
//
//	X 0 2 H 2      X02H      X,0,2,H,2;A,4,0,V,3
//	A 4 0 V 3      O40V
func (f *Finder) FindRows(s *draft.Source) (draft.Draft, draft.Match) {
	first := s.Line(0)
	if !strings.ContainsFunc(first.Text, scan.IsDigit) && s.Option.Columns == "" {
		return draft.Draft{}, draft.None
	}
	g := gather(s)
	if g.takeOneLine(first) {
		g.lines = []scan.Line{first}
		return f.draftOf(g, s), draft.Sure
	}
	for at := g.takePart(0); len(g.Records) > 0; {
		next, after := g.nextPart(at)
		if !g.goesOnIn(next, s) {
			break
		}
		g.Records, g.Walls, g.lines = append(g.Records, next.Records...), append(g.Walls, next.Walls...), append(g.lines, next.lines...)
		at = after
	}
	withAxis := scan.Tally(g.Records, func(r Record) bool { return HasAxis(r.Fields) })
	isToldOf := g.given != nil && slices.ContainsFunc(g.Records, func(r Record) bool { return g.given.fit(r.Fields) })
	hasContext := isToldOf || len(s.Above) > 0 // which makes a list of even one vehicle
	switch whole := scan.Tally(g.Records, func(r Record) bool { return IsVehicle(r.Fields) }); {
	case isToldOf && len(g.Records) > 1, withAxis > 1, withAxis == 1 && hasContext:
		return f.draftOf(g, s), draft.Sure
	case whole == lot.Side && g.width() == lot.Side && scan.Every(g.Records[0].Fields, scan.IsInteger): // as likely a grid
		return f.draftOf(g, s), draft.Possible
	case whole > 1:
		return f.draftOf(g, s), draft.Likely
	}
	return draft.Draft{}, draft.None
}

func (f *Finder) draftOf(g *gathering, s *draft.Source) draft.Draft {
	g.dropMiddles()
	width := g.width()
	if g.given != nil {
		width = max(width, len(g.given.Roles))
	}
	spare := g.cutRemarks(width)
	d := f.Draft(&g.Table)
	d.Lines, d.Name, d.Spare = g.lines, nameOf(s.Title), spare
	return d
}

// nameOf returns the title above a list as its name, unless it is a header in words that are not known.
func nameOf(title string) string {
	const longest = 60
	if scan.Width(title) > longest || strings.Count(title, ",") > 1 || strings.ContainsAny(strings.TrimSpace(title), ";\t[{(<") {
		return ""
	}
	return display.Text(strings.Trim(strings.TrimSpace(title), " :=-*"))
}

func (g *gathering) split(l scan.Line) (words []string, packed bool) {
	if g.given != nil && g.given.packed && len(l.Text) <= longestLine {
		return strings.Split(scan.Packed(scan.WithoutNote(l.Text)), ""), true
	}
	return wordsOf(l.Text)
}

func (g *gathering) isVehicle(words []string) bool {
	if g.given == nil {
		return IsVehicle(words)
	}
	fits := g.given.fit(words)
	if g.given.packed {
		return fits && len(words) == len(g.given.Roles)
	}
	return IsVehicle(words) || fits && len(words) > 2
}

func (g *gathering) add(l scan.Line, words []string) {
	g.Records, g.lines = append(g.Records, Record{Line: l, Fields: words}), append(g.lines, l)
}

// takeOneLine takes a line that has several vehicles: packed ones, or records set apart by semicolons.
func (g *gathering) takeOneLine(l scan.Line) bool {
	if len(l.Text) < 2*len("X02H") || len(l.Text) > longestLine || !strings.ContainsAny(l.Text, "HVhv") {
		return false
	}
	parts := strings.Split(strings.Trim(l.Text, "; "), ";")
	if len(parts) == 1 {
		parts = scan.Fields(l.Text)
	}
	var records []Record
	isPacked := false
	for _, part := range parts {
		words, packed := wordsOf(part)
		if !HasAxis(words) || len(parts) < 2 {
			return false
		}
		records, isPacked = append(records, Record{Line: scan.Line{Text: part, Number: l.Number}, Fields: words}), packed
	}
	g.Records, g.packed = records, isPacked
	return true
}

// takePart takes the vehicles from a line on, with any damaged ones that touch them, as far as a blank
// line or a heading. It returns the index of the line after them.
func (g *gathering) takePart(from int) (at int) {
	for at = from; at < from+Longest; at++ {
		l := g.page.At(at)
		words, packed := g.split(l)
		square, isWall := wallOn(words)
		switch {
		case draft.EndsBoard(l), at > from && l.Apart():
			return at
		case isWall:
			g.Walls, g.lines = append(g.Walls, square), append(g.lines, l)
		case l.IsAside() && at > from:
		case !l.IsAside() && (g.isVehicle(words) || g.isDamaged(at, words)):
			g.add(l, words)
			g.packed = g.packed || packed
		default:
			return at
		}
	}
	return at
}

// nextPart returns the vehicles after a blank line, a comment or a heading such as "trucks".
func (g *gathering) nextPart(at int) (next *gathering, after int) {
	const mostHeadings = 3
	next = &gathering{page: g.page, given: g.given, above: g.above}
	for headings := 0; at < 2*Longest; at++ {
		l := g.page.At(at)
		_, isNumbers := draft.NumbersOn(l)
		if draft.EndsBoard(l) || draft.IsTerminator(l) || isNumbers || headings > mostHeadings {
			break
		}
		if after = next.takePart(at); after > at {
			break
		}
		if !l.IsAside() {
			headings++
		}
	}
	return next, after
}

// goesOnIn reports whether the next part is more of the same lot: its names differ from these, or all the vehicles fit together.
func (g *gathering) goesOnIn(next *gathering, s *draft.Source) bool {
	isCounted := func(n int) bool { return len(g.above) > 1 && slices.Equal(g.above[len(g.above)-1].Values, []int{n}) }
	switch {
	case len(next.Records) == 0:
		return len(next.Walls) > 0
	case next.width() != g.width(), isCounted(len(g.Records)), len(g.Records)+len(next.Records) > anylot.MaxVehicles:
		return false
	case isCounted(len(g.Records) + len(next.Records)):
		return true
	}
	joined := Table{Records: slices.Concat(g.Records, next.Records), packed: g.packed}
	for i := range joined.width() {
		if own := g.Column(i); len(scan.Distinct(own)) == len(own) && len(own) > 2 && !slices.ContainsFunc(own, scan.IsInteger) {
			return len(scan.Distinct(joined.Column(i))) == len(joined.Column(i))
		}
	}
	if len(g.Records) == 1 || len(next.Records) == 1 { // it is a title, such as a date, if only the others say how they lie
		return HasAxis(g.Records[0].Fields) == HasAxis(next.Records[0].Fields)
	}
	alone := family{samples: []sample{{&joined, s.Context}}}
	return slices.ContainsFunc(alone.readings(), func(c Columns) bool {
		a := joined.apply(c, s.Context)
		return a.placed >= len(joined.Records) && (!c.rare || lotformat.IsConvincing(a.Position))
	})
}

// dropMiddles leaves the two ends of each truck, in a list that gives every square of a vehicle:
//
//	X 2,0 2,1           X 12 13
//	A 0,4 1,4 2,4       A 4 10 16
func (t *Table) dropMiddles() {
	narrowest := len(slices.MinFunc(t.Records, func(a, b Record) int { return len(a.Fields) - len(b.Fields) }).Fields)
	for i, r := range t.Records {
		extra := len(r.Fields) - narrowest
		if extra != 1 && extra != 2 {
			continue
		}
		end := len(r.Fields)
		for end > 0 && !scan.IsInteger(r.Fields[end-1]) {
			end--
		}
		if end >= 3*extra && isLine(r.Fields[end-3*extra:end], extra) {
			t.Records[i].Fields = slices.Delete(slices.Clone(r.Fields), end-2*extra, end-extra)
		}
	}
}

// isLine reports whether three squares, each of n numbers, follow each other evenly.
func isLine(words []string, n int) bool {
	for i := range n {
		if scan.Integer(words[i])+scan.Integer(words[i+2*n]) != 2*scan.Integer(words[i+n]) {
			return false
		}
	}
	return scan.Every(words, scan.IsInteger) && !slices.Equal(words[:n], words[n:2*n])
}
