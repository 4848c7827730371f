package list

import (
	"slices"
	"strings"

	"budge/levels/internal/scan"
)

// most is [scan.Every], but allows for one damaged value among several.
func most(values []string, is func(string) bool) bool {
	odd := len(values) - scan.Tally(values, is)
	return odd == 0 || odd == 1 && len(values) > 3
}

// A guesser lists the roles that columns with no header may have, by their values.
type guesser struct {
	values [][]string // of each column
	packed bool
	isFar  bool // the readings are only to be offered
	skips  int  // how many columns of numbers they may leave unexplained
}

func (t *Table) guesser() guesser {
	g := guesser{values: make([][]string, t.width()), packed: t.packed}
	for i := range g.values {
		g.values[i] = t.Column(i)
	}
	return g
}

// guess lists every way to give roles to the columns.
func (g guesser) guess() []Columns {
	roles := make([]Role, len(g.values))
	var numeric []int
	for i, values := range slices.Backward(g.values) {
		// Letters such as R and D are directions, unless they start the lines of a short list.
		mayBeNames := i == 0 && len(values) <= 4
		isCompass := scan.Every(values, IsDirection) && !mayBeNames
		switch {
		case most(values, scan.IsInteger):
			numeric = slices.Insert(numeric, 0, i)
		case !slices.Contains(roles, Dir) && (most(values, IsAxis) || isCompass):
			roles[i] = Dir
		case scan.Every(values, IsTruth):
			roles[i] = Player
		default:
			roles[i] = Kind
		}
	}
	for i, values := range g.values {
		areNames := 4*len(scan.Distinct(values)) >= 3*len(values) && !scan.Every(values, isSizeWord)
		isOnlyTruth := !isFlag(values) || !slices.Contains(roles[i+1:], Player) // as in "X 2 0 2 true"
		switch {
		case roles[i] == Kind && areNames && !slices.Contains(roles, Name):
			roles[i] = Name
		case roles[i] == Player && !slices.Contains(roles, Dir) && isOnlyTruth:
			roles[i] = Dir
		}
	}
	return g.assign(Columns{Roles: roles, base: open}, numeric)
}

// groups are the roles that columns of numbers may have, side by side.
var groups = []Columns{
	{Roles: []Role{Row, Col}}, {Roles: []Role{Col, Row}},
	{Roles: []Role{Row, Col, Row2, Col2}}, {Roles: []Role{Col, Row, Col2, Row2}},
	{Roles: []Role{Row, Row2, Col, Col2}, rare: true}, {Roles: []Role{Col, Col2, Row, Row2}, rare: true},
	{Roles: []Role{Col, Row, Width, Height}, rare: true}, {Roles: []Role{Row, Col, Height, Width}, rare: true},
	{Roles: []Role{Length}}, {Roles: []Role{Dir}}, {Roles: []Role{Name}},
	{Roles: []Role{Player}, rare: true}, {Roles: []Role{Cell}, rare: true},
}

// farGroups are tried only for readings that are offered.
var farGroups = []Columns{
	{Roles: []Role{Cell, Cell2}}, {Roles: []Role{Width, Height}}, {Roles: []Role{Height, Width}},
	{Roles: []Role{Row, Col, Width, Height}}, {Roles: []Role{Skip}},
}

// assign gives the columns of numbers that remain every set of roles that their values allow.
func (g guesser) assign(c Columns, numeric []int) (all []Columns) {
	if len(numeric) == 0 {
		isPacked := g.packed && c.Has(Row) && c.Has(Dir) && c.Has(Name) // its letter gives its length
		isPlacedTwice := c.Has(Cell) && c.Has(Row)
		if (c.isComplete() || isPacked) && !isPlacedTwice {
			return []Columns{c}
		}
		return nil
	}
	choices := groups
	if g.isFar {
		choices = slices.Concat(groups, farGroups)
	}
	for _, group := range choices {
		isSkip := group.Roles[0] == Skip
		isFree := !c.Has(group.Roles...) || isSkip
		if isSkip && g.skips == 0 {
			continue
		}
		if len(group.Roles) > len(numeric) || !isFree || !g.allows(group.Roles[0], g.values[numeric[0]]) {
			continue
		}
		next := Columns{Roles: slices.Clone(c.Roles), base: open, rare: c.rare || group.rare}
		for i, r := range group.Roles {
			next.Roles[numeric[i]] = r
		}
		rest := g
		if isSkip {
			rest.skips--
		}
		all = append(all, rest.assign(next, numeric[len(group.Roles):])...)
	}
	return all
}

func (g guesser) allows(r Role, values []string) bool {
	switch r {
	case Length:
		return most(values, func(value string) bool { return scan.Integer(value) >= 2 })
	case Dir:
		isCode := func(value string) bool { return value == "0" || value == "1" || value == "2" }
		return len(scan.Distinct(values)) <= 2 && (g.isFar || scan.Every(values, isCode))
	case Name:
		return len(scan.Distinct(values)) == len(values)
	case Player:
		return isFlag(values)
	}
	return true
}

// isFlag reports whether exactly one value is true, and the rest false.
func isFlag(values []string) bool {
	isTruth := func(value string) bool { return value == "0" || value == "1" || IsTruth(value) }
	return scan.Every(values, isTruth) && scan.Tally(values, isTrue) == 1
}

// spellOut returns some columns with each of their open questions answered in every way.
func (g guesser) spellOut(c Columns) []Columns {
	all := []Columns{c}
	vary := func(answers []string, set func(*Columns, string)) {
		var varied []Columns
		for _, c := range all {
			for _, answer := range answers {
				set(&c, answer)
				varied = append(varied, c)
			}
		}
		all = varied
	}
	var directions []string
	if i := slices.Index(c.Roles, Dir); i >= 0 && i < len(g.values) {
		directions = scan.Distinct(strings.Fields(strings.ToLower(strings.Join(g.values[i], " "))))
	}
	isCoded := len(directions) > 0 && len(directions) <= 2 && !slices.ContainsFunc(directions, IsDirection)
	pointsBack := slices.ContainsFunc(directions, func(word string) bool {
		d, _ := directionOf(word)
		return d.back
	})
	if c.base == open {
		vary([]string{"0", "1"}, func(c *Columns, base string) { c.base = scan.Integer(base) })
	}
	if c.from == "" {
		vary([]string{"top", "bottom"}, func(c *Columns, from string) { c.from = from })
	}
	if c.across == "" && isCoded {
		vary(directions, func(c *Columns, code string) { c.across = code })
	}
	if c.anchor == "" && pointsBack {
		vary([]string{"", atTail, atHead}, func(c *Columns, anchor string) { c.anchor = anchor })
	}
	for _, other := range all {
		isUpwards := other.from == "bottom" && other.anchor == "" // so a vehicle may be given by its top end
		if isUpwards && c.from == "" && len(directions) > 0 {
			other.anchor, other.rare = atTop, true
			all = append(all, other)
		}
	}
	return all
}
