package form

import (
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/scan"
)

// blanked reads a square of packed rows whose empty squares are spaces. With no
// frame, only the rows' number gives its size, so it takes nothing but a sound lot.
func (r *Reader) blanked(first scan.Line) (draft, bool) {
	if !isBlankedRow(first.Text) || len(scan.Packed(first.Text)) > anylot.MaxSide {
		return draft{}, false
	}
	var lines []scan.Line
	page := r.lines.Page()
	for l := first; len(lines) <= anylot.MaxSide && isBlankedRow(l.Text) && (l == first || !l.Apart); l = page.At(len(lines)) {
		lines = append(lines, l)
	}
	rows, ok := blankedRows(lines)
	if !ok || isSolid(strings.TrimSpace(first.Text)) || !isSound(rows) {
		return draft{}, false
	}
	r.lines.Take(lines[len(lines)-1])
	p := picture{rows: rows, how: []string{"a space is an empty square"}}
	return draft{form: lotForm{}, at: first, read: p.read, lineOf: rowsOf(lines, len(rows)), foreign: true}, true
}

func isBlankedRow(text string) bool {
	return text != "" && len(text) <= longestRow && scan.All(text, func(r rune) bool { return r == ' ' || r == '#' || scan.IsLetter(r) })
}

// blankedRows fills the lines out to a square. They may be indented only if they reach both its sides.
func blankedRows(lines []scan.Line) (rows [][]string, ok bool) {
	side, left, right, letters := len(lines), longestRow, 0, 0
	for _, l := range lines {
		left, right = min(left, indent(l.Text)), max(right, len(strings.TrimRight(l.Text, " ")))
		letters += len(scan.Packed(l.Text))
	}
	switch {
	case side < lot.Side || letters >= side*side:
		return nil, false
	case right-left == side:
	case right <= side && side == lot.Side:
		left = 0
	default:
		return nil, false
	}
	for _, l := range lines {
		row := fmt.Sprintf("%-*s", left+side, l.Text)[left : left+side]
		rows = append(rows, strings.Split(strings.ReplaceAll(row, " ", anylot.Empty), ""))
	}
	// Among Fogleman's empty squares, a space is damage.
	cells := strings.Join(slices.Concat(rows...), "")
	return rows, !isUpperCase(cells) || !strings.Contains(cells, "o")
}
