package form

import (
	"fmt"
	"slices"
	"strings"
)

// A layout is one way to read a list: the roles of its columns, and how it counts.
type layout struct {
	roles  []role
	base   int    // the number of the first row and column, or -1 if it is open
	from   string // "top" or "bottom", or "" if it is open
	across string // the value of a dir column of numbers that means across
	anchor string // which square a vehicle's row and col are of, if not that with the lowest numbers
	rare   bool
}

// The anchors. The tail and the head go by a direction such as "left".
const (
	atTop  = "at-top"
	atTail = "at-tail"
	atHead = "at-head"
)

func (l layout) has(r role) bool { return slices.Contains(l.roles, r) }

// String writes the layout as --columns takes it.
func (l layout) String() string {
	var words []string
	for _, r := range l.roles {
		words = append(words, strings.Replace(string(r), string(skipped), "skip", 1))
	}
	words = append(words, fmt.Sprint("from", l.base), l.from)
	if l.across != "" {
		words = append(words, "across="+l.across)
	}
	if l.anchor != "" {
		words = append(words, l.anchor)
	}
	return strings.Join(words, ",")
}

// parseColumns reads the value of --columns.
func parseColumns(text string) (layout, error) {
	l := layout{base: -1}
	for word := range strings.SplitSeq(strings.ToLower(text), ",") {
		word = strings.TrimSpace(word)
		value, isAcross := strings.CutPrefix(word, "across=")
		switch {
		case word == "from0", word == "from1":
			l.base = int(word[4] - '0')
		case word == "top", word == "bottom":
			l.from = word
		case word == atTop, word == atTail, word == atHead:
			l.anchor = word
		case isAcross:
			l.across = value
		case word == "size":
			l.roles = append(l.roles, sizeRole)
		case roleOf(word) != skipped, word == "-", word == "_", word == "skip":
			l.roles = append(l.roles, roleOf(word))
		default:
			return l, fmt.Errorf("%.20q is not a column: list name, dir, row, col, length or skip in the file's order, then from0 or from1, and top or bottom", word)
		}
	}
	if !l.placesVehicles() {
		return l, fmt.Errorf("the columns must include row and col, as in %s", "name,dir,col,row,length")
	}
	return l, nil
}

func (l layout) placesVehicles() bool { return l.has(rowRole) && l.has(colRole) || l.has(cellRole) }

// isComplete reports whether the roles say where a vehicle is, and how it lies.
func (l layout) isComplete() bool {
	hasEnd := l.has(row2Role) && l.has(col2Role) || l.has(cell2Role) || l.has(wideRole) && l.has(highRole)
	hasDirection := l.has(dirRole) || l.has(acrossRole) || l.has(downRole)
	return l.placesVehicles() && (hasEnd || hasDirection && (l.has(lenRole) || l.has(kindRole)))
}

// swapped returns the layout with rows for columns.
func (l layout) swapped() layout {
	pairs := []role{rowRole, colRole, row2Role, col2Role}
	l.roles = slices.Clone(l.roles)
	for i, r := range l.roles {
		if at := slices.Index(pairs, r); at >= 0 {
			l.roles[i] = pairs[at^1]
		}
	}
	return l
}
