package form

import (
	"cmp"
	"slices"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// A place is what the objects around a value say of the levels in it.
type place struct {
	name       string
	titled     bool // the name is stated as one, and is not just a key
	pack, note string
	stated     Stated
	sizes      []Size
	oneSide    bool // the size is taken to be square
	exit       []int
	walls      []scan.Value
	fault      string
}

// inside returns the place of one item of several, which do not share a name.
func (at place) inside(items int) place {
	if items > 1 {
		at.name = ""
	}
	return at
}

// learn takes note of the name, the size, the exit, the player and the walls in an object.
func (at place) learn(v scan.Value) place {
	for _, key := range slices.Backward(nameKeys) {
		if item, _ := member(v, key); isTitleText(item.Text) {
			at.name = item.Text
		}
	}
	if name, _ := member(v, "name", "title"); name.Kind == scan.String && name.Text != "" {
		at.name, at.titled = name.Text, true
	}
	pack, _ := member(v, "pack")
	note, _ := member(v, "note")
	at.pack, at.note = cmp.Or(pack.Text, at.pack), note.Text
	at.learnSize(v)
	for _, item := range v.Items {
		switch key := plainKey(item.Key); {
		case key == "exit", key == "exitside", key == "exitdirection", key == "exitposition", key == "exitpos":
			at.learnExit(item)
		case isWallWord(key) && !areVehicles(item.Items):
			at.walls = item.Items
		case strings.Contains(key, "fuel") && (len(item.Items) > 0 || numberOf(item.Text) > 0):
			at.fault = noFuel
		case namesPlayer(key, item.Text) && isVehicleName(item.Text) && !isTruth(item.Text):
			at.stated.Player = item.Text
		case item.Kind == scan.Object && slices.Contains([]string{"board", "grid", "size", "dimensions", "boardsize", "gridsize"}, key):
			at.learnSize(item)
			if exit, ok := member(item, "exit"); ok {
				at.learnExit(exit)
			}
		}
	}
	return at
}

// member returns the item of an object that has one of some keys.
func member(v scan.Value, keys ...string) (scan.Value, bool) {
	i := slices.IndexFunc(v.Items, func(item scan.Value) bool { return keyIn(item, keys) })
	if i < 0 {
		return scan.Value{}, false
	}
	return v.Items[i], true
}

func (at *place) learnSize(v scan.Value) {
	rows, _ := member(v, "rows", "height", "h", "nrows", "numrows", "boardheight", "gridheight")
	cols, _ := member(v, "cols", "columns", "width", "w", "ncols", "numcols", "boardwidth", "gridwidth")
	size, _ := member(v, "size", "boardsize", "gridsize", "dimension", "dimensions", "dim")
	side, isSide := parseSize(size.Text)
	switch n := integersIn(size); {
	case isInteger(rows.Text) && isInteger(cols.Text):
		at.stated.Size = Size{numberOf(rows.Text), numberOf(cols.Text)}
	case isInteger(rows.Text) != isInteger(cols.Text) && !isSide && len(rows.Items) == 0:
		side := numberOf(rows.Text) + numberOf(cols.Text)
		at.sizes, at.oneSide = []Size{{side, side}}, true
	case isSide:
		at.stated.Size = side
	case len(n) == 2 && n[0] == n[1]:
		at.stated.Size = Size{n[0], n[1]}
	case len(n) == 2:
		at.sizes = []Size{{n[0], n[1]}, {n[1], n[0]}}
	}
}

func (at *place) learnExit(v scan.Value) {
	for _, item := range append(slices.Clip(v.Items), v) {
		if side, ok := sideOf(item.Text); ok {
			at.stated.Exit = side
			return
		}
	}
	if n := integersIn(v); len(n) == 2 {
		at.exit = n
	}
}

// integersIn returns the whole numbers in a value, at any depth.
func integersIn(v scan.Value) (numbers []int) {
	if isInteger(v.Text) {
		return []int{numberOf(v.Text)}
	}
	for _, item := range v.Items {
		numbers = append(numbers, integersIn(item)...)
	}
	return numbers
}

// levelName returns the name of the place, unless that only says what it holds.
func (at place) levelName() string {
	if key := plainKey(at.name); !at.titled && (slices.Contains(boardKeys, key) || slices.Contains(vehicleKeys, key) || isInteger(at.name)) {
		return ""
	}
	return strings.TrimSpace(display.Text(at.name))
}

func isTitleText(text string) bool {
	return text != "" && len(text) < 200 && !isInteger(text) && !IsBoard(text)
}

// namesPlayer reports whether a key of a level holds the name of the player's car. A goal or a target may be a number of moves.
func namesPlayer(key, value string) bool {
	return roleOf(strings.TrimSuffix(key, "id")) == playerRole && (key != "goal" && key != "target" || !isInteger(value))
}
