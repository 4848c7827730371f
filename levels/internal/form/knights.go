package form

import (
	"regexp"
	"slices"
	"strings"

	"budge/game/knights"
	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// knightsForm reads the knights from five rows, or from a line of FEN.
type knightsForm struct{}

var (
	isKnight = scan.OneOf("01")
	isGap    = scan.OneOf(".*_")
	spaces   = regexp.MustCompile(" +")

	gaps       = strings.NewReplacer("*", ".", "_", ".", " ", ".")
	fenSquares = strings.NewReplacer("n", "1", "N", "0", "1", ".", "2", "..", "3", "...")
)

func (knightsForm) puzzle() string           { return knights.Name }
func (knightsForm) draw(cells string) string { return chunks(cells, knights.Side) }

func (knightsForm) parse(cells string, _ *Hints) (Reading, error) {
	p, err := knights.Parse(gaps.Replace(cells))
	return Reading{Position: p}, err
}

func (f knightsForm) oneLine(l scan.Line) (draft, bool) {
	if strings.Contains(l.Text, "/") {
		return f.fen(l)
	}
	if strings.Count(l.Text, "0")+strings.Count(l.Text, "1") < 16 {
		return draft{}, false
	}
	// The cells of a code, without its prefix.
	cells := scan.Bare(l.Text)
	return draft{form: f, cells: cells, at: l}, scan.Width(cells)-scan.Count(cells, isKnight) <= 3 && len(scan.Fields(cells)) <= 2
}

// fen reads ranks set apart by slashes, with n for black, N for white and a
// digit for empty squares. The rest of a FEN record is ignored.
func (f knightsForm) fen(l scan.Line) (draft, bool) {
	words := scan.Fields(l.Text)
	isFEN := func(word string) bool {
		return strings.Contains(word, "/") && scan.Count(word, scan.OneOf("nN")) >= max(8, len(word)/2)
	}
	i := slices.IndexFunc(words, isFEN)
	if i < 0 { // it may be rows of ones and zeros
		text := scan.Bare(l.Text)
		return draft{form: f, cells: strings.ReplaceAll(text, "/", ""), at: l}, scan.Count(text, isKnight) >= 16 && scan.All(text, scan.OneOf("01.*_ /"))
	}
	if slices.ContainsFunc(words[i+1:], isFEN) {
		return faulty(l, "each FEN needs a line of its own"), true
	}
	d := draft{form: f, at: l, foreign: true}
	ranks := strings.Split(words[i][strings.Index(words[i], ":")+1:], "/") // after a label such as "FEN:"
	for _, rank := range ranks {
		row := fenSquares.Replace(rank)
		switch {
		case !scan.All(rank, scan.OneOf("nN123.*_")):
			d.fault = "this FEN has something other than n for a black knight, N for a white one and 1 for the gap"
		case len(row) != knights.Side || len(ranks) != knights.Side:
			d.fault = "this FEN does not have 5 ranks of 5 squares"
		}
		d.cells += row
	}
	return d, true
}

func (f knightsForm) block(s *Reader) (draft, bool) {
	l, _ := s.lines.Peek(0)
	if knightsLikeness(l.Text) != alike {
		return f.lettered(s)
	}
	r := grid{f, "a board of knights", knights.Side, knightsLikeness, noAdvice, joinKnights}.run(s)
	// A number of cases, such as 100 or 1000, is written in ones and zeros too.
	if n, ok := loneNumber(l.Text); ok && s.found == 0 && scan.Bare(l.Text)[0] != '0' &&
		(n < 1000 || len(r.rows) == 1 || len(r.rows) == r.limit() && r.evidence(1) == boardsAhead && r.evidence(0) < boardsAhead) {
		return draft{}, false
	}
	return r.read(s), true
}

// lettered recognises five rows of knights that are drawn in letters or glyphs, and refuses them.
func (knightsForm) lettered(s *Reader) (draft, bool) {
	for i := range knights.Side {
		l, _ := s.lines.Peek(i)
		if cells := scan.Packed(l.Text); scan.Width(cells) > knights.Side || scan.Count(cells, scan.OneOf("nNbBwW♞♘")) < knights.Side-1 {
			return draft{}, false
		}
	}
	first, _ := s.lines.Peek(0)
	last, _ := s.lines.Peek(knights.Side - 1)
	s.lines.Consume(last)
	return faulty(first, "write the knights as 1 for black and 0 for white, with a dot for the gap"), true
}

func knightsLikeness(text string) likeness {
	cells := scan.Packed(text)
	n, good := scan.Width(cells), scan.Count(cells, isKnight)
	switch foreign := n - good - scan.Count(cells, isGap); {
	case n > 9 || good < 3 || foreign > 1:
		return unlike
	case foreign == 1 && (good < 4 || scan.IsNumber(cells)):
		return doubtful
	}
	return alike
}

func joinKnights(rows []scan.Line) draft {
	var cells strings.Builder
	for i, l := range rows {
		row, placed := knightsRow(rows, i)
		if !placed {
			return faulty(l, "this row has 4 squares, and its indentation does not show where the gap is: mark the gap with a dot")
		}
		if scan.Width(row) != knights.Side {
			return faulty(l, "this row has %s, but the knights' board is 5x5", display.Count(scan.Width(row), "square"))
		}
		cells.WriteString(row)
	}
	return draft{cells: cells.String(), at: rows[0], lineOf: rowsOf(rows, knights.Side)}
}

// knightsRow returns the squares of rows[i]. A gap that is drawn as a blank is
// found by lining its row up with the whole ones, which may fail.
func knightsRow(rows []scan.Line, i int) (row string, placed bool) {
	text := rows[i].Text
	cells := scan.Packed(text)
	if scan.Width(cells) != knights.Side-1 || strings.ContainsFunc(cells, isGap) {
		return cells, true
	}
	others := slices.Delete(slices.Clone(rows), i, i+1)
	if sep := scan.Separator(text); sep != "" && len(scan.Fields(text)) > 2 {
		margin, agreed := usual(others, func(text string) int {
			return slices.IndexFunc(scan.Columns(text, sep), func(field string) bool { return field != "" })
		})
		values := append(scan.Columns(text, sep), "")
		if !agreed || margin < 0 || margin+knights.Side > len(values) {
			return cells, false
		}
		row = squares(values[margin : margin+knights.Side])
		return row, strings.Count(row, ".") == 1
	}

	// Inside a row, more spaces than there are between the others' squares mark the gap.
	spacing, _ := usual(others, func(text string) int { return strings.Count(scan.Bare(text), " ") / (knights.Side - 1) })
	inner := spaces.ReplaceAllStringFunc(scan.Bare(text), func(run string) string { return strings.Repeat(".", min(max(len(run)-spacing, 0), 1)) })
	if inner != cells {
		return inner, true
	}
	margin, agreed := usual(others, indent)
	switch extra := indent(text) - margin; {
	case agreed && extra == 0:
		return cells + ".", true
	case agreed && extra > 0 && extra <= spacing+1:
		return "." + cells, true
	}
	return cells, false
}

// usual returns a measure of some rows, and whether they agree on it. One may
// fall short, since pasting often drops the first row's margin.
func usual(rows []scan.Line, measure func(text string) int) (value int, agreed bool) {
	values := make([]int, len(rows))
	for i, l := range rows {
		values[i] = measure(l.Text)
	}
	slices.Sort(values)
	return values[1], values[1] == values[len(values)-1]
}

// indent counts what comes before a row's first square: white space, and a frame or a quote.
func indent(text string) int { return len(text) - len(strings.TrimLeftFunc(text, scan.IsApart)) }
