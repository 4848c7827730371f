package form

import (
	"regexp"
	"slices"
	"strings"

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
	if len(l.Text) > longestRow || scan.Count(l.Text, scan.IsLetter) < 5 {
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
