package list

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"budge/levels/internal/scan"
)

// Columns are one way to read a list: the roles of its columns, and how it counts. They are the value of --columns.
type Columns struct {
	Roles  []Role
	base   int    // the number of the first row and column, or open
	from   string // "top" or "bottom", or "" if it is open
	across string // the value of the dir column that means across, if that is not a direction
	anchor string // which square a vehicle's row and col are of, if not the one with the lowest numbers
	packed bool   // each column is one character
	rare   bool   // few programs write lots so
}

const open = -1

// The anchors. The tail and the head go by a direction such as "left".
const (
	atTop  = "at-top"
	atTail = "at-tail"
	atHead = "at-head"
)

// Has reports whether some column has one of the roles.
func (c Columns) Has(roles ...Role) bool {
	return slices.ContainsFunc(roles, func(r Role) bool { return slices.Contains(c.Roles, r) })
}

func (c Columns) String() string {
	var words []string
	for _, r := range c.Roles {
		words = append(words, r.String())
	}
	words = append(words, fmt.Sprint("from", c.base), c.from)
	if c.across != "" {
		words = append(words, "across="+c.across)
	}
	if c.anchor != "" {
		words = append(words, c.anchor)
	}
	if c.packed {
		words = append(words, "packed")
	}
	return strings.Join(words, ",")
}

// ParseColumns reads the value of --columns.
func ParseColumns(text string) (Columns, error) {
	c := Columns{base: open}
	for word := range strings.SplitSeq(strings.ToLower(text), ",") {
		word = strings.TrimSpace(word)
		value, isAcross := strings.CutPrefix(word, "across=")
		switch {
		case word == "from0", word == "from1":
			c.base = int(word[4] - '0')
		case word == "top", word == "bottom":
			c.from = word
		case word == atTop, word == atTail, word == atHead:
			c.anchor = word
		case word == "packed":
			c.packed = true
		case isAcross:
			c.across = value
		case word == "size":
			c.Roles = append(c.Roles, size)
		case RoleOf(word) != Skip, word == "-", word == "_", word == "skip":
			c.Roles = append(c.Roles, RoleOf(word))
		default:
			return c, fmt.Errorf("%.20q is not a column: list name, dir, row, col, length or skip in the file's order, then from0 or from1, and top or bottom", word)
		}
	}
	if !c.Places() {
		return c, errors.New("the columns must include row and col, as in name,dir,col,row,length")
	}
	return c, nil
}

// Places reports whether the roles say where a vehicle is.
func (c Columns) Places() bool { return c.Has(Row) && c.Has(Col) || c.Has(Cell) }

// isComplete reports whether the roles say where a vehicle is, and how it lies.
func (c Columns) isComplete() bool {
	hasEnd := c.Has(Row2) && c.Has(Col2) || c.Has(Cell2)
	hasExtent := c.Has(Width) && c.Has(Height)
	hasLength := c.Has(Dir, Across, Down) && c.Has(Length, Kind)
	return c.Places() && (hasEnd || hasExtent || hasLength)
}

// swapped returns the columns with rows for columns.
func (c Columns) swapped() Columns {
	pairs := []Role{Row, Col, Row2, Col2}
	c.Roles = slices.Clone(c.Roles)
	for i, r := range c.Roles {
		if at := slices.Index(pairs, r); at >= 0 {
			c.Roles[i] = pairs[at^1]
		}
	}
	return c
}

// fit reports whether words have a number or a letter wherever the columns place a vehicle.
func (c Columns) fit(words []string) bool {
	for i, r := range c.Roles {
		isPlace := r >= Row && r <= Cell2
		if isPlace && (i >= len(words) || !scan.IsInteger(words[i]) && !isLetter(words[i])) {
			return false
		}
	}
	return slices.ContainsFunc(words, scan.IsInteger)
}
