package read

import (
	"errors"
	"fmt"
	"slices"
	"strings"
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

// A spelling is a role's word in --columns, and its headings and JSON keys.
type spelling struct {
	word     string
	headings vocabulary
}

var spellings = []spelling{
	skipped:    {"skip", nil},
	name:       {"name", vocabularyOf("car vehicle id name label letter symbol char character piece block carid vehicleid carname key code")},
	dir:        {"dir", vocabularyOf("orientation direction dir orient ori axis alignment align heading facing o d")},
	row:        {"row", vocabularyOf("row y r top line row1 y1 r1 startrow starty rowstart ystart posy ypos positiony ycoord rowindex")},
	col:        {"col", vocabularyOf("col column x c left col1 x1 c1 startcol startcolumn startx colstart xstart posx xpos positionx xcoord colindex")},
	row2:       {"row2", vocabularyOf("row2 y2 r2 endrow endy rowend yend")},
	col2:       {"col2", vocabularyOf("col2 x2 c2 endcol endcolumn endx colend xend")},
	cell:       {"cell", vocabularyOf("cell position pos start from location loc coords coord coordinate coordinates origin at xy square startpos startposition topleft head")},
	cell2:      {"cell2", vocabularyOf("cell2 end to endpos endposition tail")},
	length:     {"length", vocabularyOf("length len l size long span")},
	width:      {"width", vocabularyOf("width w")},
	height:     {"height", vocabularyOf("height h")},
	horizontal: {"horizontal", vocabularyOf("horizontal ishorizontal horiz ishoriz hor across")},
	vertical:   {"vertical", vocabularyOf("vertical isvertical vert isvert v")},
	player:     {"player", vocabularyOf("player isplayer main ismain target istarget red isred redcar isredcar goal isgoal primary isprimary special isspecial hero ishero maincar ismaincar playercar isplayercar targetcar goalcar")},
	kind:       {"kind", vocabularyOf("kind type color colour role class cartype vehicletype")},
	levelID:    {"level", vocabularyOf("level puzzle board game levelid puzzleid boardid")},
	levelTitle: {"title", vocabularyOf("title")},
	levelSize:  {"size", vocabularyOf("boardsize gridsize lotsize")},
	levelExit:  {"exit", vocabularyOf("exit")},
}

func (r role) String() string { return spellings[r].word }

// roleOf returns the role that a heading names.
func roleOf(heading string) role {
	key := plainKey(heading)
	return role(max(slices.IndexFunc(spellings, func(s spelling) bool { return slices.Contains(s.headings, key) }), 0))
}

func names(heading string, r role) bool { return spellings[r].headings.has(heading) }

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
	var list []string
	for _, r := range c.roles {
		list = append(list, r.String())
	}
	list = append(list, c.base, c.origin)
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
		return strings.Contains("HVhv", word)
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
