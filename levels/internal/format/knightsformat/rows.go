package knightsformat

import (
	"slices"
	"strings"

	"budge/game/knights"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// FindRows recognises the contest's rows, packed or set apart:
//
//	10110
//	01 11
//	10111
//	01001
//	00000
func FindRows(s *draft.Source) (draft.Draft, draft.Match) {
	first := s.Line(0)
	if !isRow(first) {
		return findLettered(s)
	}
	stack := draft.Stack{Height: knights.Side, IsGood: func(rows []scan.Line) bool {
		_, err := read(rows)
		return err == nil
	}}
	stack.Rows = s.Page().Rows(draft.StackLimit(knights.Side), continues)
	if s.Previous == nil && isCaseCount(first, stack) {
		return draft.Draft{}, draft.None
	}
	rows := stack.First()
	result, err := read(rows)
	d := draft.Draft{Lines: rows, Read: func(draft.Context) (draft.Result, error) { return result, err }}
	whole := scan.Tally(rows, isRow)
	switch {
	case err == nil:
		return d, draft.Sure
	case s.Previous == Puzzle, whole >= 3 && whole >= len(rows)-1:
		return d, draft.Likely
	}
	return d, draft.Possible.If(s.Previous == nil && whole == len(rows) && whole > 1)
}

// isRow reports whether a line is ones and zeros, with at most one slip, and about as long as a row.
func isRow(l scan.Line) bool {
	const shortest, longest = knights.Side - 2, 2*knights.Side - 1
	good, foreign, digits := 0, 0, 0
	for _, r := range l.Text {
		switch {
		case isKnight(r):
			good++
		case scan.IsDigit(r):
			digits++
		case !isGap(r) && !scan.IsApart(r):
			foreign++
		}
		if good > longest || foreign > 1 || digits > 0 {
			return false
		}
	}
	return good >= shortest+foreign && !l.IsComment()
}

// continues reports whether a line is one more row. Inside a board, even a garbled line is.
func continues(l scan.Line, above []scan.Line) bool {
	if isRow(l) {
		return true
	}
	cells := scan.Packed(l.Text)
	isCount := len(cells) <= 2 && scan.IsNumber(cells)
	isInside := len(above)%knights.Side != 0 && !l.Apart()
	return isInside && !isCount && !draft.EndsBoard(l) && len(cells) < 2*knights.Side && strings.ContainsFunc(cells, isKnight)
}

// isCaseCount tells a count such as 100 or 1000 from a first row.
func isCaseCount(first scan.Line, stack draft.Stack) bool {
	text := scan.Bare(first.Text)
	if !scan.IsNumber(text) || text[0] == '0' {
		return false
	}
	isEndless := len(stack.Rows) == draft.StackLimit(knights.Side)
	return len(text) < knights.Side-1 || len(stack.Rows) == 1 || isEndless && stack.Evidence(1) > stack.Evidence(0)
}

// findLettered refuses five rows of knights that are drawn as BWBBW, or in glyphs.
func findLettered(s *draft.Source) (draft.Draft, draft.Match) {
	isLettered := func(l scan.Line, _ []scan.Line) bool {
		return scan.Count(l.Text, scan.OneOf("nNbBwW♞♘")) >= knights.Side-1 && scan.Width(scan.Packed(l.Text)) <= knights.Side
	}
	if !isLettered(s.Line(0), nil) {
		return draft.Draft{}, draft.None
	}
	rows := s.Page().Rows(knights.Side, isLettered)
	fault := draft.FaultAt(s.Line(0), "write the knights as 1 for black and 0 for white, with a dot for the gap")
	return draft.Draft{Lines: rows, Read: draft.Refuse(fault)}, draft.Likely.If(len(rows) == knights.Side)
}

func read(rows []scan.Line) (draft.Result, error) {
	if len(rows) != knights.Side {
		return draft.Result{}, draft.FaultAt(rows[0], "the board that starts here has %s, but a board of knights has 5", display.Count(len(rows), "row"))
	}
	var cells strings.Builder
	for i, l := range rows {
		row, placed := squaresOf(rows, i)
		if !placed {
			return draft.Result{}, draft.FaultAt(l, "this row has 4 squares, and its indentation does not show where the gap is: mark the gap with a dot")
		}
		if scan.Width(row) != knights.Side {
			return draft.Result{}, draft.FaultAt(l, "this row has %s, but the knights' board is 5x5", display.Count(scan.Width(row), "square"))
		}
		cells.WriteString(row)
	}
	result, err := parse(cells.String(), draft.Context{})
	return result, draft.Locate(err, func(cell int) scan.Line { return rows[min(cell/knights.Side, knights.Side-1)] })
}

// squaresOf returns the squares of rows[i]. A gap that is drawn as a blank is
// found by lining its row up with the whole ones, which may fail.
func squaresOf(rows []scan.Line, i int) (row string, placed bool) {
	text := rows[i].Text
	cells := scan.Packed(text)
	if scan.Width(cells) != knights.Side-1 || strings.ContainsFunc(cells, isGap) {
		return cells, true
	}
	others := slices.Delete(slices.Clone(rows), i, i+1)
	if sep := scan.Separator(text); sep != "" && len(scan.Fields(text)) > 2 {
		return squaresInFields(text, sep, others)
	}
	// Inside a row, more spaces than there are between the others' squares mark the gap.
	spacing, _ := usual(others, func(text string) int { return strings.Count(scan.Bare(text), " ") / (knights.Side - 1) })
	if before, after, found := strings.Cut(scan.Bare(text), strings.Repeat(" ", spacing+1)); found {
		return scan.Packed(before) + "." + scan.Packed(after), true
	}
	margin, agreed := usual(others, scan.Indent)
	switch extra := scan.Indent(text) - margin; {
	case agreed && extra == 0:
		return cells + ".", true
	case agreed && extra > 0 && extra <= spacing+1:
		return "." + cells, true
	}
	return cells, false
}

// squaresInFields finds the gap among a spreadsheet's empty fields, as in ",0,1,1,1,".
func squaresInFields(text, sep string, others []scan.Line) (row string, placed bool) {
	margin, agreed := usual(others, func(text string) int {
		return slices.IndexFunc(scan.Columns(text, sep), func(field string) bool { return field != "" })
	})
	fields := append(scan.Columns(text, sep), "")
	if !agreed || margin < 0 || margin+knights.Side > len(fields) {
		return "", false
	}
	for _, field := range fields[margin : margin+knights.Side] {
		if field == "" {
			field = "."
		}
		row += field
	}
	return row, strings.Count(row, ".") == 1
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
