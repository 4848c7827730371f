package list

import (
	"slices"
	"strings"

	"budge/levels/internal/scan"
)

// A header is the first line of a list whose columns have names.
type header struct {
	text      string
	separator string
	roles     []Role
	pairs     []bool // for each field, whether it holds two columns, as "x,y" does
	fromOne   bool
}

// PairIn splits a field such as "1,4", "(2, 0)" or "x y".
func PairIn(field string) ([]string, bool) {
	parts := strings.FieldsFunc(field, func(r rune) bool { return strings.ContainsRune("()[],; \"'", r) })
	return parts, len(parts) == 2
}

// headerOn recognises a line that names the columns of a list.
func (f *Finder) headerOn(l scan.Line) (h header, ok bool) {
	const fewestLetters = 4 // as in "x,y,x2,y2"
	if l.Text == f.header.text && l.Number != 0 {
		return f.header, true
	}
	if len(l.Text) > longestLine || scan.Count(l.Text, scan.IsLetter) < fewestLetters {
		return h, false
	}
	h = header{text: l.Text, separator: scan.Separator(scan.Unquoted(l.Text))}
	var headings []string
	for _, field := range scan.Split(strings.TrimLeft(l.Text, "#/ "), h.separator) {
		parts, isPair := PairIn(field)
		roles := RolesOf(parts)
		isPair = isPair && slices.Contains(roles, Row) && slices.Contains(roles, Col)
		if !isPair {
			parts = []string{scan.Bare(field)}
		}
		h.pairs, headings = append(h.pairs, isPair), append(headings, parts...)
	}
	words := scan.Tally(headings, func(heading string) bool { return len(heading) > 1 && RoleOf(heading) != Skip })
	if words == 0 {
		return h, false
	}
	h.roles = RolesOf(headings)
	named := scan.Tally(h.roles, func(r Role) bool { return r != Skip })
	h.fromOne = slices.ContainsFunc(headings, func(heading string) bool { return PlainKey(heading) == "row" }) && slices.Contains(h.roles, Col)
	isProse := h.separator == "" && named < len(headings)-2
	isMostlyKnown := named >= 4 && words >= 2
	return h, !isProse && (isMostlyKnown || (Columns{Roles: h.roles}).isComplete())
}
