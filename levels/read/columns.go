package read

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"budge/game/lot"
	"budge/internal/prose"
)

// A role is what a column of a list holds.
type role uint8

const (
	skipped role = iota
	name
	dir
	row
	col
	row2 // of the vehicle's other end
	col2
	cell // row × columns + col
	cell2
	length
	width
	height
	horizontal // true or false
	vertical
	player
	kind // car, truck, wall or a colour

	// These say something of the level, and not of the vehicle.
	levelID
	levelTitle
	levelSize
	levelExit
)

// spellings are each role's headings and JSON keys. The first is its word in --columns.
var spellings = []vocabulary{
	skipped:    vocabularyOf("skip"),
	name:       vocabularyOf("name car vehicle id label letter symbol char character piece block carid vehicleid carname key code"),
	dir:        vocabularyOf("dir orientation direction orient ori axis alignment align heading facing o d"),
	row:        vocabularyOf("row y r top line row1 y1 r1 startrow starty rowstart ystart posy ypos positiony ycoord rowindex"),
	col:        vocabularyOf("col column x c left col1 x1 c1 startcol startcolumn startx colstart xstart posx xpos positionx xcoord colindex"),
	row2:       vocabularyOf("row2 y2 r2 endrow endy rowend yend"),
	col2:       vocabularyOf("col2 x2 c2 endcol endcolumn endx colend xend"),
	cell:       vocabularyOf("cell position pos start from location loc coords coord coordinate coordinates origin at xy square startpos startposition topleft head"),
	cell2:      vocabularyOf("cell2 end to endpos endposition tail"),
	length:     vocabularyOf("length len l size long span"),
	width:      vocabularyOf("width w"),
	height:     vocabularyOf("height h"),
	horizontal: vocabularyOf("horizontal ishorizontal horiz ishoriz hor across"),
	vertical:   vocabularyOf("vertical isvertical vert isvert v"),
	player:     vocabularyOf("player isplayer main ismain target istarget red isred redcar isredcar goal isgoal primary isprimary special isspecial hero ishero maincar ismaincar playercar isplayercar targetcar goalcar"),
	kind:       vocabularyOf("kind type color colour role class cartype vehicletype"),
	levelID:    vocabularyOf("level puzzle board game levelid puzzleid boardid"),
	levelTitle: vocabularyOf("title"),
	levelSize:  vocabularyOf("size boardsize gridsize lotsize"), // as a heading, size is the length: see rolesOf
	levelExit:  vocabularyOf("exit"),
}

func (r role) String() string { return spellings[r][0] }

// roleOf returns the role that a heading names.
func roleOf(heading string) role {
	key := plainKey(heading)
	return role(max(slices.IndexFunc(spellings, func(v vocabulary) bool { return slices.Contains(v, key) }), 0))
}

func names(heading string, r role) bool { return spellings[r].has(heading) }

// rolesOf returns the roles of headings. Of two for one role, the first has it.
func rolesOf(headings []string) (roles []role) {
	hasLength := slices.ContainsFunc(headings, func(heading string) bool { return plainKey(heading) == "length" })
	for _, heading := range headings {
		r := roleOf(heading)
		switch {
		case r == length && hasLength && plainKey(heading) == "size":
			r = levelSize
		case r == name && slices.Contains(roles, r): // "name": "red car" beside an id
			r = kind
		case r != kind && r != player && slices.Contains(roles, r):
			r = skipped
		}
		roles = append(roles, r)
	}
	return roles
}

// columns are one way to read a list: the roles of its columns, and how it counts. They are the value of --columns.
type columns struct {
	roles  []role
	base   string // from0 or from1
	origin string // top or bottom
	across string // the value of the dir column that means across, if that is not a direction
	anchor string // which square a vehicle's row and col are of, if not the one with the lowest numbers
	packed bool   // each column is one character
}

// The words of --columns that are no roles.
const (
	from0, from1        = "from0", "from1"
	fromTop, fromBottom = "top", "bottom"

	atTop  = "at-top"  // a vehicle that lies down is given by its highest row
	atHead = "at-head" // each is given by the end that points right, down, or the way that its dir says
	atTail = "at-tail" // each is given by the other end
)

func (c columns) given() bool { return c.roles != nil }

// has reports whether some column has one of the roles.
func (c columns) has(roles ...role) bool {
	return slices.ContainsFunc(roles, func(r role) bool { return slices.Contains(c.roles, r) })
}

// places reports whether the roles say where a vehicle is.
func (c columns) places() bool { return c.has(row) && c.has(col) || c.has(cell) }

// spans reports whether the roles give both of a vehicle's ends, or its extent.
func (c columns) spans() bool {
	return c.has(row2) && c.has(col2) || c.has(cell2) || c.has(width) && c.has(height)
}

// swapped returns the columns with rows for columns.
func (c columns) swapped() columns {
	swaps := map[role]role{row: col, col: row, row2: col2, col2: row2}
	c.roles = slices.Clone(c.roles)
	for i, r := range c.roles {
		if other, ok := swaps[r]; ok {
			c.roles[i] = other
		}
	}
	return c
}

func (c columns) String() string {
	list := append(prose.Each(c.roles, role.String), c.base, c.origin)
	if c.across != "" {
		list = append(list, "across="+c.across)
	}
	list = append(list, c.anchor)
	if c.packed {
		list = append(list, "packed")
	}
	return strings.Join(slices.DeleteFunc(list, func(word string) bool { return word == "" }), ",")
}

// parseColumns reads the value of --columns.
func parseColumns(text string) (c columns, err error) {
	for word := range strings.SplitSeq(strings.ToLower(text), ",") {
		word = strings.TrimSpace(word)
		value, isAcross := strings.CutPrefix(word, "across=")
		switch r := roleOf(word); {
		case word == from0, word == from1:
			c.base = word
		case word == fromTop, word == fromBottom:
			c.origin = word
		case word == atTop, word == atHead, word == atTail:
			c.anchor = word
		case word == "packed":
			c.packed = true
		case isAcross:
			c.across = value
		case word == "size":
			c.roles = append(c.roles, levelSize)
		case r != skipped, word == "skip", word == "-", word == "_":
			c.roles = append(c.roles, r)
		default:
			return c, fmt.Errorf("--columns: %.20q is not a column: list name, dir, row, col, length or skip in the file's order, then from0 or from1, and top or bottom", word)
		}
	}
	if !c.places() {
		return c, errors.New("--columns must include row and col, as in name,dir,col,row,length")
	}
	return c, nil
}

// A direction is how a vehicle lies. It is back if it points left or up.
type direction struct{ across, down, back bool }

var directions = func() map[string]direction {
	all := map[string]direction{}
	for list, d := range map[string]direction{
		"h horizontal horiz hor across right r east e x ew lr row -": {across: true},
		"v vertical vert ver down d south s y ns ud col column |":    {down: true},
		"left l west w": {across: true, back: true},
		"up u north n":  {down: true, back: true},
	} {
		for word := range strings.FieldsSeq(list) {
			all[word] = d
		}
	}
	return all
}()

func isDirection(word string) bool { return directions[strings.ToLower(word)] != direction{} }

// isAxis reports whether a word is H, V, or a direction that could not be a vehicle's letter or a heading.
func isAxis(word string) bool {
	if len(word) == 1 {
		return strings.ContainsAny(word, "HVhv")
	}
	return len(word) > 2 && isDirection(word) && word != "row" && word != "col"
}

var (
	trueWords   = vocabularyOf("true t yes y")
	truthWords  = vocabularyOf("true false yes no")
	playerWords = vocabularyOf("red redcar player main target primary hero goal special")
	truckWords  = vocabularyOf("truck trucks bus lorry")
	carWords    = vocabularyOf("car cars")
	wallWords   = vocabularyOf("wall walls obstacle obstacles rock rocks blocked blockedcells")
)

func isTrue(word string) bool { return trueWords.has(word) || word == "1" || word == "1.0" }

// alike are the tables of one file that have the same layout.
type alike []*table

// judge applies the rule to the tables together.
func (all alike) judge(options []option) verdict {
	v := judge(all[0].records[0].line, all, options)
	isUsual := func(o option) bool { return !o.remote }
	if v.problem != nil && (!slices.ContainsFunc(options, isUsual) || v.problem.misfits == len(all[0].records)) {
		v.problem.Reason = "it is not clear what the columns of this list hold: name them with --columns"
	}
	return v
}

func (all alike) column(i int) []string {
	return flatMap(all, func(t *table) []string { return t.column(i) })
}

// isDistinct reports whether no table has a value twice in a column.
func (all alike) isDistinct(i int) bool {
	return mostly(all, func(t *table) bool { return len(distinct(t.column(i))) == len(t.column(i)) })
}

// options lists every reading, the plainest first. Whatever is given, or named by a header, is fixed.
func (all alike) options(given Reading) (options []option) {
	options = []option{{Reading: given, literal: true}}
	if !given.columns.given() {
		options = flatMap(all.layouts(given), all.anchors)
	}
	options = flatMap(flatMap(options, all.acrossValues), all.bases)
	return flatMap(flatMap(options, origins), all.sizes)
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
	return flatMap(options, all.headerVariants)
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
	case o.size != lot.Size{}, slices.ContainsFunc(all, differs):
	case len(pair) == 2:
		o.size, other.size = pair[0], pair[1]
		return []option{o, other}
	case pair == nil && side != 0 && side != classic.Rows:
		other.size, other.rare, other.literal = lot.Size{Rows: side, Cols: side}, true, false
		return []option{o, other}
	}
	return []option{o}
}
