package grid

import (
	"slices"
	"strings"

	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// FindClassic is a shortcut for the commonest grid: a good classic lot in six plain
// rows, with nothing to say that it is more. [FindRows] reads the same, more slowly.
func FindClassic(s *draft.Source) (draft.Draft, draft.Match) {
	var buffer [2 * lot.Cells]byte
	if _, ok := appendRow(buffer[:0], s.Line(0).Text); !ok || s.Option.Symbols.Stated() {
		return draft.Draft{}, draft.None
	}
	page := s.Page()
	squares, ok := appendBoard(buffer[:0], page, 0)
	isTaller := func(size draft.Size) bool { return size.Cols == lot.Side && size.Rows != lot.Side }
	if !ok || slices.ContainsFunc(statedSizes(s.Context), isTaller) || !endsAfterSix(page) {
		return draft.Draft{}, draft.None
	}
	cells := string(squares)
	isUnderline := strings.HasPrefix(cells, "------") && !strings.Contains(cells[lot.Side:], "-")
	if _, ok := lotformat.ParseClassic(cells, s.Hints); !ok || isUnderline || !strings.ContainsAny(cells, ".-_o") {
		return draft.Draft{}, draft.None
	}
	lines := make([]scan.Line, lot.Side)
	for i := range lines {
		lines[i] = page.At(i)
	}
	read := func(c draft.Context) (draft.Result, error) {
		if result, ok := lotformat.ReadClassic(cells, c); ok && isCountedAtMost(c.Above) {
			return result, nil
		}
		var b block
		for _, l := range lines {
			b.rows = append(b.rows, rowOn(l, draft.Symbols{}))
		}
		return b.read(c)
	}
	return draft.Draft{Lines: lines, Read: read}, draft.Sure
}

// endsAfterSix reports whether the seventh line is no part of the board: it is apart, a count, or the start of six more rows.
func endsAfterSix(page scan.Page) bool {
	var buffer [lot.Cells]byte
	next := page.At(lot.Side)
	text := strings.TrimSpace(next.Text)
	if slices.Contains(exitSigns, strings.Trim(text, ". ")) {
		return false
	}
	if next.Number == 0 || next.Apart() || len(text) <= 2 {
		return true
	}
	_, isBoard := appendBoard(buffer[:0], page, lot.Side)
	return isBoard
}

func appendBoard(squares []byte, page scan.Page, from int) (_ []byte, ok bool) {
	for i := range lot.Side {
		l := page.At(from + i)
		squares, ok = appendRow(squares, l.Text)
		if !ok || i > 0 && l.Apart() {
			return nil, false
		}
	}
	return squares, true
}

// appendRow takes six squares that are all packed or all set apart, with no empty field.
func appendRow(squares []byte, text string) (_ []byte, ok bool) {
	count, touching, separators := 0, 0, 0
	wasSquare := false
	for i := range len(text) {
		c := text[i]
		isSquare := scan.IsLetter(rune(c)) || c == '.' || c == '#' || c == '-' || c == '_'
		switch {
		case isSquare && count < lot.Side:
			squares = append(squares, c)
			count++
		case c == ',' || c == ';' || c == '\t':
			separators++
		case c != ' ':
			return nil, false
		}
		if isSquare && wasSquare {
			touching++
		}
		wasSquare = isSquare
	}
	return squares, count == lot.Side && separators < lot.Side && touching%(lot.Side-1) == 0
}

// isCountedAtMost reports whether nothing but a count stands above a board.
func isCountedAtMost(above []draft.Numbers) bool {
	return len(above) == 0 || len(above) == 1 && len(above[0].Values) == 1
}
