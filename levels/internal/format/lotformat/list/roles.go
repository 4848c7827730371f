package list

import (
	"slices"
	"strings"
	"sync"

	"budge/levels/internal/scan"
)

// A Role is what a column of a list holds.
type Role uint8

// The roles.
const (
	Skip Role = iota
	Name
	Dir
	Row
	Col
	Row2 // of the vehicle's other end
	Col2
	Cell // row * columns + col
	Cell2
	Length
	Width
	Height
	Across // true or false
	Down
	Player
	Kind // car, truck, wall or a colour
	// These say something of the level, and not of the vehicle.
	level
	title
	size
	exit
	roleCount
)

// spellings has each role's word in --columns, and then its headings and JSON
// keys, the likeliest first, in lower case and without punctuation.
var spellings = [roleCount]struct{ word, headings string }{
	Skip:   {"skip", ""},
	Name:   {"name", "car vehicle id name label letter symbol char character piece block carid vehicleid carname key code"},
	Dir:    {"dir", "orientation direction dir orient ori axis alignment align heading facing o d"},
	Row:    {"row", "row y r top line row1 y1 r1 startrow starty rowstart ystart posy ypos positiony ycoord ycoordinate rowindex"},
	Col:    {"col", "col column x c left col1 x1 c1 startcol startcolumn startx colstart xstart posx xpos positionx xcoord xcoordinate colindex"},
	Row2:   {"row2", "row2 y2 r2 endrow endy rowend yend"},
	Col2:   {"col2", "col2 x2 c2 endcol endcolumn endx colend xend"},
	Cell:   {"cell", "cell position pos start from location loc coords coord coordinate coordinates origin at xy square startpos startposition topleft head"},
	Cell2:  {"cell2", "cell2 end to endpos endposition tail"},
	Length: {"length", "length len l size long span"},
	Width:  {"width", "width w"},
	Height: {"height", "height h"},
	Across: {"horizontal", "horizontal ishorizontal horiz ishoriz hor across"},
	Down:   {"vertical", "vertical isvertical vert isvert v"},
	Player: {"player", "player isplayer main ismain target istarget red isred redcar isredcar goal isgoal primary isprimary special isspecial hero ishero maincar ismaincar playercar isplayercar targetcar goalcar"},
	Kind:   {"kind", "kind type color colour role class cartype vehicletype"},
	level:  {"level", "level puzzle board game levelid puzzleid boardid"},
	title:  {"title", "title"},
	size:   {"size", "boardsize gridsize lotsize"},
	exit:   {"exit", "exit"},
}

func (r Role) String() string { return spellings[r].word }

// A spelling is a heading's role, and its place among that role's headings.
type spelling struct {
	role Role
	rank int
}

var spellingOf = sync.OnceValue(func() map[string]spelling {
	headings := map[string]spelling{}
	for role, s := range spellings {
		for rank, heading := range strings.Fields(s.headings) {
			headings[heading] = spelling{Role(role), rank}
		}
	}
	return headings
})

// PlainKey reduces a heading or a key to its letters and digits, in lower case.
func PlainKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if scan.IsLetter(r) || scan.IsDigit(r) {
			return r | 0x20
		}
		return -1
	}, heading)
}

// RoleOf returns the role that a heading names, or Skip.
func RoleOf(heading string) Role { return spellingOf()[PlainKey(heading)].role }

// RolesOf returns the roles of headings. Of two for one role, the likelier spelling has it.
func RolesOf(headings []string) []Role {
	spelt := make([]spelling, len(headings))
	for i, heading := range headings {
		spelt[i] = spellingOf()[PlainKey(heading)]
	}
	roles := make([]Role, len(headings))
	for i, s := range spelt {
		isTaken := slices.Contains(spelt[:i], s) || slices.ContainsFunc(spelt, func(other spelling) bool { return other.role == s.role && other.rank < s.rank })
		switch {
		case !isTaken, s.role == Kind, s.role == Player:
			roles[i] = s.role
		case s.role == Name: // "name": "red car" beside an id
			roles[i] = Kind
		case PlainKey(headings[i]) == "size": // the lot's, in "car,dir,col,row,length,size"
			roles[i] = size
		}
	}
	return roles
}
