package form

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/scan"
)

// column returns the values in a column of the list.
func (v *vehicles) column(i int) (values []string) {
	width := usualWidth(v.rows)
	for _, fields := range v.rows {
		if i >= 0 && i < len(fields) && len(fields) == width && !slices.Contains(fields, anylot.Wall) {
			values = append(values, fields[i])
		}
	}
	return values
}

func every(values []string, is func(string) bool) bool {
	return !slices.ContainsFunc(values, func(value string) bool { return !is(value) })
}

// most is every, but allows for one damaged value among several.
func most(values []string, is func(string) bool) bool {
	odd := len(slices.DeleteFunc(slices.Clone(values), is))
	return odd == 0 || odd == 1 && len(values) > 3
}

func distinct(values []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

func isDirection(word string) bool {
	_, ok := directionOf(word)
	return ok
}

func isTruth(word string) bool {
	_, ok := truthOf(word)
	return ok && !scan.IsNumber(word)
}

// guessRoles lists every way to give roles to columns that have no header.
func (v *vehicles) guessRoles() []layout {
	roles := make([]role, usualWidth(v.rows))
	var numeric []int
	for i := range slices.Backward(roles) {
		values := v.column(i)
		switch hasDir := slices.Contains(roles, dirRole); {
		case most(values, isInteger):
			numeric = slices.Insert(numeric, 0, i)
		case !hasDir && (most(values, isAxis) || every(values, isDirection) && len(distinct(values)) <= 4 && (len(values) > 4 || i > 0)):
			roles[i] = dirRole
		case every(values, isTruth):
			roles[i] = playerRole
		default:
			roles[i] = kindRole
		}
	}
	for i, r := range roles {
		values := v.column(i)
		switch {
		case r == kindRole && !slices.Contains(roles, nameRole) && len(distinct(values)) >= len(values)-len(values)/4 && !every(values, isKind):
			roles[i] = nameRole
		case r == playerRole && !slices.Contains(roles, dirRole) && (!isFlag(values) || !slices.Contains(roles[i+1:], playerRole)):
			roles[i] = dirRole
		}
	}
	return v.assign(layout{roles: roles, base: -1}, numeric)
}

// groups are the roles that columns of numbers may have, side by side.
var groups = []layout{
	{roles: []role{rowRole, colRole}}, {roles: []role{colRole, rowRole}},
	{roles: []role{rowRole, colRole, row2Role, col2Role}}, {roles: []role{colRole, rowRole, col2Role, row2Role}},
	{roles: []role{rowRole, row2Role, colRole, col2Role}, rare: true}, {roles: []role{colRole, col2Role, rowRole, row2Role}, rare: true},
	{roles: []role{colRole, rowRole, wideRole, highRole}, rare: true}, {roles: []role{rowRole, colRole, highRole, wideRole}, rare: true},
	{roles: []role{lenRole}}, {roles: []role{dirRole}}, {roles: []role{nameRole}},
	{roles: []role{playerRole}, rare: true}, {roles: []role{cellRole}, rare: true},
}

// assign gives the columns of numbers that remain every set of roles that their values allow.
func (v *vehicles) assign(l layout, numeric []int) (layouts []layout) {
	if len(numeric) == 0 {
		isPacked := v.isPacked() && l.has(rowRole) && l.has(dirRole) && l.has(nameRole)
		if (l.isComplete() || isPacked) && (!l.has(cellRole) || !l.has(rowRole)) {
			return []layout{l}
		}
		return nil
	}
	for _, group := range groups {
		if len(group.roles) > len(numeric) || slices.ContainsFunc(group.roles, l.has) || !allows(group.roles[0], v.column(numeric[0])) {
			continue
		}
		next := layout{roles: slices.Clone(l.roles), base: -1, rare: l.rare || group.rare}
		for i, r := range group.roles {
			next.roles[numeric[i]] = r
		}
		layouts = append(layouts, v.assign(next, numeric[len(group.roles):])...)
	}
	return layouts
}

// isPacked reports whether the vehicles are written as X02H, with the letters of the board game, where O to R are trucks.
func (v *vehicles) isPacked() bool {
	return v.header == nil && slices.ContainsFunc(v.lines, func(l scan.Line) bool {
		return len(l.Text) <= longestRow && packedVehicle.MatchString(scan.Bare(withoutNote(l.Text)))
	})
}

func allows(r role, values []string) bool {
	switch r {
	case lenRole:
		return most(values, func(value string) bool { return numberOf(value) >= 2 })
	case dirRole:
		return len(distinct(values)) <= 2 && every(values, func(value string) bool { return len(value) == 1 && value <= "2" })
	case nameRole:
		return len(distinct(values)) == len(values)
	case playerRole:
		return isFlag(values)
	}
	return true
}

// isFlag reports whether exactly one value is true, and the rest false.
func isFlag(values []string) bool {
	set := 0
	for _, value := range values {
		truth, ok := truthOf(value)
		if !ok {
			return false
		}
		if truth {
			set++
		}
	}
	return set == 1
}

// spellOut returns a layout with each of its open questions answered in every way.
func (v *vehicles) spellOut(l layout) []layout {
	layouts := []layout{l}
	vary := func(open bool, answers []string, set func(*layout, string)) {
		if !open {
			return
		}
		var varied []layout
		for _, l := range layouts {
			for _, answer := range answers {
				set(&l, answer)
				varied = append(varied, l)
			}
		}
		layouts = varied
	}
	var directions []string
	if i := slices.Index(l.roles, dirRole); i >= 0 {
		directions = v.column(i)
	}
	isCoded := len(directions) > 0 && every(directions, func(word string) bool { return isInteger(word) || isTruth(word) && !isDirection(word) })
	pointsBack := slices.ContainsFunc(directions, func(word string) bool {
		d, _ := directionOf(word)
		return d.back
	})
	codes := distinct(strings.Fields(strings.ToLower(strings.Join(directions, " "))))
	vary(l.base < 0, []string{"0", "1"}, func(l *layout, base string) { l.base = numberOf(base) })
	vary(l.from == "", []string{"top", "bottom"}, func(l *layout, from string) { l.from = from })
	vary(l.across == "" && isCoded && len(codes) <= 2, codes, func(l *layout, code string) { l.across = code })
	vary(l.anchor == "" && pointsBack, []string{"", atTail, atHead}, func(l *layout, anchor string) { l.anchor = anchor })
	for _, other := range layouts {
		if l.from == "" && other.from == "bottom" && other.anchor == "" && len(directions) > 0 {
			other.anchor, other.rare = atTop, true
			layouts = append(layouts, other)
		}
	}
	return layouts
}
