package form

import (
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

// A direction is how a vehicle lies.
type direction struct {
	down bool
	back bool // it points left or up
}

func directionOf(word string) (direction, bool) {
	switch strings.ToLower(word) {
	case "h", "horizontal", "horiz", "hor", "across", "right", "r", "east", "e", "x", "ew", "lr", "row":
		return direction{}, true
	case "v", "vertical", "vert", "ver", "down", "d", "south", "s", "y", "ns", "ud", "col", "column":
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
