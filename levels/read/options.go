package read

import (
	"slices"
	"strings"
)

// This file lists the readings that a list of vehicles allows.

// alike are the tables of one file that have the same layout.
type alike []*table

// judge applies the rule to the tables together.
func (all alike) judge(options []option) verdict {
	sheets := make([]sheet, len(all))
	for i, t := range all {
		sheets[i] = t
	}
	v := judge(all[0].records[0].line, sheets, options)
	isUsual := func(o option) bool { return !o.remote }
	if v.problem != nil && (!slices.ContainsFunc(options, isUsual) || v.problem.misfits == len(all[0].records)) {
		v.problem.Reason = "it is not clear what the columns of this list hold: name them with --columns"
	}
	return v
}

func (all alike) column(i int) (values []string) {
	for _, t := range all {
		values = append(values, t.column(i)...)
	}
	return values
}

// isDistinct reports whether no table has a value twice in a column.
func (all alike) isDistinct(i int) bool {
	return mostly(all, func(t *table) bool { return len(distinct(t.column(i))) == len(t.column(i)) })
}

// options lists every reading, the plainest first. Whatever is given, or named by a header, is fixed.
func (all alike) options(given Reading) (options []option) {
	options = []option{{Reading: given, literal: true}}
	if !given.columns.given() {
		options = vary(all.layouts(given), all.anchors)
	}
	options = vary(vary(options, all.acrossValues), all.bases)
	return vary(vary(options, origins), all.sizes)
}

// vary replaces each option by its variants.
func vary(options []option, variants func(option) []option) (all []option) {
	for _, o := range options {
		all = append(all, variants(o)...)
	}
	return all
}

// layouts returns the ways to give each column a role.
func (all alike) layouts(given Reading) (options []option) {
	t := all[0]
	known := columns{roles: rolesOf(t.headings), packed: t.packed}
	hasHeader := known.places()
	if !hasHeader {
		known.roles = make([]role, t.width())
	}
	open := all.nameWordColumns(&known, hasHeader)
	for _, roles := range arrangements(known) {
		spare := len(open) - len(roles)
		if spare > 0 && !known.has(name) && all.isNumbering(open[0]) {
			roles = slices.Insert(roles, 0, name)
			spare--
		}
		if spare < 0 {
			continue
		}
		o := option{Reading: given, remote: spare > 0 && !hasHeader}
		o.columns = known
		o.columns.roles = slices.Clone(known.roles)
		for i, r := range roles {
			o.columns.roles[open[i]] = r
		}
		options = append(options, o)
	}
	if !hasHeader {
		return options
	}
	return vary(options, all.headerVariants)
}

// nameWordColumns gives roles to the columns of words that have none, and returns the columns of numbers that have none.
func (all alike) nameWordColumns(c *columns, hasHeader bool) (open []int) {
	isSize := func(word string) bool { return carWords.has(word) || truckWords.has(word) }
	var wordy []int
	for i, r := range c.roles {
		switch values := all.column(i); {
		case mostly(values, isInteger) && r == skipped:
			open = append(open, i)
		case r == skipped, r == kind:
			wordy = append(wordy, i)
		}
	}
	// A vehicle's letter may be H or D too, and so may a label such as the x of "x: 2".
	varies := func(i int) bool { return len(distinct(all.column(i))) > 1 }
	for _, isDir := range []func(i int) bool{
		func(i int) bool { return mostly(all.column(i), isAxis) && varies(i) },
		func(i int) bool { return mostly(all.column(i), isDirection) && varies(i) && !all.isDistinct(i) },
		func(i int) bool { return mostly(all.column(i), truthWords.has) },
		func(i int) bool { return mostly(all.column(i), isAxis) },
	} {
		if i := slices.IndexFunc(wordy, isDir); i >= 0 && !c.has(dir, horizontal, vertical) {
			c.roles[wordy[i]] = dir
		}
	}
	for _, i := range wordy {
		switch values := all.column(i); {
		case c.roles[i] != skipped, hasHeader:
		case all.isDistinct(i) && !c.has(name) && !mostly(values, isSize):
			c.roles[i] = name
		case varies(i) && (mostly(values, isSize) || slices.ContainsFunc(values, playerWords.has)):
			c.roles[i] = kind
		}
	}
	return open
}

// arrangements returns the orders in which numbers may give what some columns still lack.
// A row and a column stand side by side, and so do a width and a height.
func arrangements(known columns) (all [][]role) {
	var lacks [][]role
	if !known.has(length) {
		lacks = append(lacks, []role{length})
	}
	if !known.has(dir, horizontal, vertical) {
		lacks = append(lacks, []role{dir})
	}
	switch {
	case known.spans():
		return [][]role{nil}
	case known.places() && known.has(kind):
		return append(permutations(lacks), nil)
	case known.places():
		return permutations(lacks)
	}
	for _, place := range [][]role{{col, row}, {row, col}} {
		all = append(all, permutations(append([][]role{place}, lacks...))...)
		all = append(all, permutations([][]role{place, {width, height}})...)
		all = append(all, []role{place[0], place[1], height, width})
		if known.has(kind) || known.packed { // which tell a truck from a car
			all = append(all, place)
		}
	}
	all = append(all, []role{row, col, row2, col2}, []role{col, row, col2, row2})
	return append(all, permutations(append([][]role{{cell}}, lacks...))...)
}

// permutations returns the groups of roles in every order, the given one first.
func permutations(groups [][]role) (orders [][]role) {
	if len(groups) == 0 {
		return [][]role{nil}
	}
	for i, first := range groups {
		for _, rest := range permutations(slices.Concat(groups[:i], groups[i+1:])) {
			orders = append(orders, slices.Concat(first, rest))
		}
	}
	return orders
}

// isNumbering reports whether a column counts the vehicles upwards.
func (all alike) isNumbering(i int) bool {
	return all.isDistinct(i) && mostly(all, func(t *table) bool { return slices.IsSorted(integers(t.column(i))) })
}

// headerVariants returns a header's literal reading, and the one with rows for columns.
// A header with x and y has no literal reading, as they may be either way round.
func (all alike) headerVariants(o option) []option {
	swapped := o
	swapped.columns = o.columns.swapped()
	i := slices.Index(o.columns.roles, row)
	if i < 0 {
		return []option{o}
	}
	o.literal = strings.Contains(plainKey(all[0].headings[i]), "row")
	if o.columns.has(levelSize) && o.columns.has(levelExit) && o.columns.has(player) { // budge wrote it
		o.columns.base, o.columns.origin = from1, fromTop
		return []option{o}
	}
	return []option{o, swapped}
}

// acrossValues tries each value of a dir column for across, unless they are directions.
func (all alike) acrossValues(o option) (options []option) {
	i := slices.Index(o.columns.roles, dir)
	if i < 0 || i >= all[0].width() || o.columns.across != "" {
		return []option{o}
	}
	values := all.column(i)
	if mostly(values, isDirection) || len(distinct(values)) > 2 {
		return []option{o}
	}
	o.literal = false
	for _, value := range distinct(values) {
		o.columns.across = strings.ToLower(value)
		options = append(options, o)
	}
	return options
}

// bases counts from 0 and from 1. Taken literally, rows count from 1 unless there is a 0.
func (all alike) bases(o option) []option {
	if o.columns.base != "" {
		return []option{o}
	}
	zero, one := o, o
	zero.columns.base, one.columns.base = from0, from1
	for i, r := range o.columns.roles[:min(len(o.columns.roles), all[0].width())] {
		if (r == row || r == col || r == cell) && slices.Contains(integers(all.column(i)), 0) {
			return []option{zero}
		}
	}
	if o.columns.has(cell) { // programs that number cells under a key count from 0
		one.literal, one.remote = false, o.remote || all.hasHeader()
		return []option{zero, one}
	}
	zero.literal = false
	return []option{one, zero}
}

func (all alike) hasHeader() bool { return columns{roles: rolesOf(all[0].headings)}.places() }

// anchors tries the ends by which a vehicle may be given. Packed lists, and those with a header, have none but the near one.
func (all alike) anchors(o option) []option {
	if o.columns.has(row2, cell2) || o.columns.packed && !o.columns.has(length) {
		return []option{o}
	}
	options := []option{o}
	for _, anchor := range []string{atTop, atHead, atTail} {
		o.columns.anchor, o.literal = anchor, false
		o.rare, o.remote = true, o.remote || all.hasHeader()
		options = append(options, o)
	}
	return options
}

// origins counts rows from the top and from the bottom.
func origins(o option) []option {
	if o.columns.origin != "" {
		return []option{o}
	}
	top, bottom := o, o
	top.columns.origin = fromTop
	bottom.columns.origin, bottom.literal = fromBottom, false
	return []option{top, bottom}
}

// sizes tries each meaning of the numbers above the tables, if they all have the same.
func (all alike) sizes(o option) []option {
	pair, side := all[0].head.sizes(), all[0].sideAbove()
	differs := func(t *table) bool { return !slices.Equal(t.head.sizes(), pair) || t.sideAbove() != side }
	other := o
	switch {
	case o.size != size{}, slices.ContainsFunc(all, differs):
	case len(pair) == 2:
		o.size, other.size = pair[0], pair[1]
		return []option{o, other}
	case pair == nil && side != 0 && side != classic.rows:
		other.size, other.rare, other.literal = size{side, side}, true, false
		return []option{o, other}
	}
	return []option{o}
}
