package form

import (
	"fmt"
	"slices"
	"strings"

	"budge/levels/internal/scan"
)

// A role is what a column of a list holds. Its text is its name in --columns.
type role string

const (
	skipped    role = "-"
	nameRole   role = "name"
	dirRole    role = "dir"
	rowRole    role = "row"
	colRole    role = "col"
	row2Role   role = "row2" // of the vehicle's other end
	col2Role   role = "col2"
	cellRole   role = "cell" // row * columns + col
	cell2Role  role = "cell2"
	lenRole    role = "length"
	wideRole   role = "width"
	highRole   role = "height"
	acrossRole role = "horizontal" // true or false
	downRole   role = "vertical"
	playerRole role = "player"
	kindRole   role = "kind" // car, truck, wall or a colour
	// These say something of the level, and not of the vehicle.
	levelRole role = "level"
	titleRole role = "title"
	sizeRole  role = "size"
	exitRole  role = "exit"
)

// spellings are the headings and JSON keys of each role, in lower case and without punctuation.
var spellings = []struct {
	role  role
	words string
}{
	{nameRole, "car vehicle id name label letter symbol char character piece block carid vehicleid carname key code"},
	{dirRole, "orientation direction dir orient ori axis alignment align heading facing o d"},
	{rowRole, "row y r top line row1 y1 r1 startrow starty rowstart ystart posy ypos positiony ycoord ycoordinate rowindex"},
	{colRole, "col column x c left col1 x1 c1 startcol startcolumn startx colstart xstart posx xpos positionx xcoord xcoordinate colindex"},
	{row2Role, "row2 y2 r2 endrow endy rowend yend"},
	{col2Role, "col2 x2 c2 endcol endcolumn endx colend xend"},
	{cellRole, "cell position pos start from location loc coords coord coordinate coordinates origin at xy square startpos startposition topleft head"},
	{cell2Role, "cell2 end to endpos endposition tail"},
	{lenRole, "length len l size long span"},
	{wideRole, "width w"},
	{highRole, "height h"},
	{acrossRole, "horizontal ishorizontal horiz ishoriz hor across"},
	{downRole, "vertical isvertical vert isvert v"},
	{playerRole, "player isplayer main ismain target istarget red isred redcar isredcar goal isgoal primary isprimary special isspecial hero ishero maincar ismaincar playercar isplayercar targetcar goalcar"},
	{kindRole, "kind type color colour role class cartype vehicletype"},
	{levelRole, "level puzzle board game levelid puzzleid boardid"},
	{titleRole, "title"},
	{sizeRole, "boardsize gridsize lotsize"},
	{exitRole, "exit"},
}

// plainKey reduces a heading or a key to its letters and digits, in lower case.
func plainKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if scan.IsLetter(r) || scan.IsDigit(r) {
			return r | 0x20
		}
		return -1
	}, heading)
}

var roleOfWord = func() map[string]role {
	roles := map[string]role{}
	for _, s := range spellings {
		for word := range strings.FieldsSeq(s.words) {
			roles[word] = s.role
		}
	}
	return roles
}()

func roleOf(heading string) role {
	if r, ok := roleOfWord[plainKey(heading)]; ok {
		return r
	}
	return skipped
}

// rolesOf returns the roles of headings. Of two for one role, the likelier spelling has it.
func rolesOf(headings []string) []role {
	roles := make([]role, len(headings))
	for i, heading := range headings {
		roles[i] = roleOf(heading)
	}
	for _, s := range spellings {
		likeliest := -1
		for word := range strings.FieldsSeq(s.words) {
			if likeliest < 0 && slices.Contains(roles, s.role) {
				likeliest = slices.IndexFunc(headings, func(heading string) bool { return plainKey(heading) == word })
			}
		}
		for i, r := range roles {
			if r == s.role && i != likeliest && likeliest >= 0 {
				roles[i] = secondRole(r, headings[i])
			}
		}
	}
	return roles
}

// secondRole is for a column whose first role is taken.
func secondRole(first role, heading string) role {
	switch {
	case first == kindRole, first == playerRole:
		return first
	case first == nameRole: // "name": "red car" beside an id
		return kindRole
	case first == lenRole && plainKey(heading) == "size":
		return sizeRole
	}
	return skipped
}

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

// A direction is how a vehicle lies.
type direction struct {
	down bool
	back bool // it points left or up
}

func directionOf(word string) (direction, bool) {
	switch strings.ToLower(word) {
	case "h", "horizontal", "horiz", "hor", "horizontaal", "across", "right", "r", "east", "e", "x", "ew", "lr", "row":
		return direction{}, true
	case "v", "vertical", "vert", "ver", "verticaal", "down", "d", "south", "s", "y", "ns", "ud", "col", "column":
		return direction{down: true}, true
	case "left", "l", "west", "w":
		return direction{back: true}, true
	case "up", "u", "north", "n":
		return direction{down: true, back: true}, true
	}
	return direction{}, false
}

// isAxis reports whether a word is a direction that could not be a vehicle's letter, or is H or V.
func isAxis(word string) bool {
	_, ok := directionOf(word)
	return ok && (len(word) > 2 && !strings.EqualFold(word, "row") && !strings.EqualFold(word, "col") || strings.ContainsAny(word, "hHvV"))
}

// truthOf reads a flag. An empty field is false.
func truthOf(word string) (truth, ok bool) {
	switch strings.ToLower(word) {
	case "true", "t", "1", "yes", "y":
		return true, true
	case "false", "f", "0", "no", "n", "", "null", "none":
		return false, true
	}
	return false, false
}
