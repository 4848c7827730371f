package grid

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// FindBlanked recognises a grid whose empty squares are spaces, inside a solid frame or without one:
//
//	#######       a
//	#   a #       a b
//	#xx a       xxa b
//	and so on   and so on
func FindBlanked(s *draft.Source) (draft.Draft, draft.Match) {
	first := s.Line(0)
	if !mayBeBlanked(first) {
		return draft.Draft{}, draft.None
	}
	b := block{sizes: statedSizes(s.Context), symbols: s.Option.Symbols}
	if isSolid(first.Text) {
		if d, match := b.findInRing(s.Page()); match != draft.None {
			return d, match
		}
	}
	return b.findBare(s.Page())
}

func mayBeBlanked(l scan.Line) bool {
	return scan.Width(l.Text) <= 2*widestRow && !strings.ContainsAny(strings.TrimLeft(l.Text, "\t"), ",;|\t\"'") && !draft.EndsBoard(l)
}

// isSolid reports whether a line is the top or the bottom of a solid frame, which may have a gap.
func isSolid(text string) bool {
	squares := []rune(strings.TrimSpace(text))
	if len(squares) <= anylot.MinSide || lotformat.IsEmpty(string(squares[0])) {
		return false
	}
	return strings.Count(text, string(squares[0])) >= len(squares)-1
}

// cut gives the rows the squares in some columns of their lines.
func cut(rows []row, left, right int) {
	for i, r := range rows {
		text := []rune(r.Text + strings.Repeat(" ", right))[left:right]
		rows[i].cells = strings.Split(strings.ReplaceAll(string(text), " ", anylot.Empty), "")
	}
}

func (b block) findInRing(page scan.Page) (draft.Draft, draft.Match) {
	top := page.At(0)
	left, right := scan.Indent(top.Text), scan.Width(strings.TrimRight(top.Text, " "))
	for i := range anylot.MaxSide + 2 {
		r := row{Line: page.At(i)}
		text := []rune(strings.TrimRight(r.Text, " "))
		isOutside := len(text) > right && strings.TrimSpace(r.cutArrows(" "+string(text[right:]))) != "" && !strings.HasSuffix(string(text), "=>")
		if !mayBeBlanked(r.Line) || i > 0 && r.Apart() || isOutside || scan.Indent(r.Text) < left {
			break
		}
		b.rows = append(b.rows, r)
		if i <= anylot.MinSide || !isSolid(r.Text) || scan.Packed(r.Text)[0] != scan.Packed(top.Text)[0] {
			continue
		}
		cut(b.rows, left, right)
		s := b.sheet(b.symbols)
		isRing := s.Sized && s.fault == nil
		if isRing && s.isWhole() {
			return b.draft(s), draft.Sure
		}
		if isRing && isLotLike(s.Rows) {
			return b.draft(s), draft.Likely
		}
	}
	return draft.Draft{}, draft.None
}

// findBare has only the number of rows to give the lot's size, so it takes nothing but letters, unless it is told that spaces are empty.
func (b block) findBare(page scan.Page) (draft.Draft, draft.Match) {
	isTold := draft.Has(b.symbols.Empty, draft.Space)
	isRow := func(l scan.Line) bool {
		isLetters := scan.All(l.Text, func(r rune) bool { return r == ' ' || r == '#' || scan.IsLetter(r) })
		return mayBeBlanked(l) && (isLetters || isTold)
	}
	var rows []row
	var damaged draft.Draft
	for i := 0; len(rows) < anylot.MaxSide && isRow(page.At(i)); i++ {
		l, next := page.At(i), page.At(i+1)
		if i > 0 { // a blank line is an empty row
			rows = append(rows, make([]row, min(l.Blanks, anylot.MaxSide))...)
		}
		rows = append(rows, row{Line: l})
		if isRow(next) && !next.Apart() {
			continue
		}
		// Above and below, only a line of spaces is.
		padded := slices.Concat(make([]row, min(page.At(0).Padded, anylot.MaxSide)), rows, make([]row, min(next.Padded, anylot.MaxSide)))
		for _, b.rows = range [][]row{slices.Clone(rows), padded} {
			switch d, match := b.square(isTold); {
			case match == draft.Sure:
				d.Start = page.At(0)
				return d, match
			case match == draft.Likely && damaged.Read == nil && len(b.rows) == i+1 && !page.At(0).IsComment():
				damaged = d
			}
		}
	}
	return damaged, draft.Likely.If(damaged.Read != nil)
}

// square fills the rows out to a square. They may be indented only if they reach both its sides.
func (b block) square(isTold bool) (draft.Draft, draft.Match) {
	side, left, right := len(b.rows), longestRow, 0
	squares := scan.Joined(b.rows, func(r row) string { return scan.Packed(r.Text) })
	for _, r := range b.rows {
		if r.Number != 0 {
			left, right = min(left, scan.Indent(r.Text)), max(right, scan.Width(strings.TrimRight(r.Text, " ")))
		}
	}
	for _, size := range b.sizes {
		if size.Rows == len(b.rows) && isTold {
			side = size.Cols
		}
	}
	isFogleman := lotformat.IsUpperCase(squares) && strings.Contains(squares, "o") // among whose empty squares a space is damage
	isUnlikely := side < lot.Side || isFogleman || len(squares) >= side*side
	switch {
	case isUnlikely && !isTold, len(b.rows) < anylot.MinSide:
		return draft.Draft{}, draft.None
	case right-left == side:
	case right <= side && (side == lot.Side || isTold):
		left, right = 0, side
	default:
		return draft.Draft{}, draft.None
	}
	cut(b.rows, left, right)
	if !isTold {
		b.note = "a space is an empty square"
	}
	s := b.sheet(b.symbols)
	if s.isWhole() {
		return b.draft(s), draft.Sure
	}
	return b.draft(s), draft.Likely.If(s.fault == nil && isLotLike(s.Rows))
}
