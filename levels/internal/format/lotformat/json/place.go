package json

import (
	"cmp"
	"slices"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/format/lotformat/list"
	"budge/levels/internal/scan"
)

// A place is what the objects around a value say of the levels in it.
type place struct {
	name       string
	titled     bool // the name is stated as one, and is not just a key
	pack, note string
	stated     draft.Reading
	sizes      []draft.Size
	oneSide    bool // the size is taken to be square
	exit       []int
	walls      []scan.Value
	spare      []draft.Fault
	fault      string
}

// An object is the members of one, by their plain keys.
type object map[string]scan.Value

func objectOf(v scan.Value) object {
	o := make(object, len(v.Items))
	for _, item := range slices.Backward(v.Items) {
		o[list.PlainKey(item.Key)] = item
	}
	return o
}

// first returns the member with the first of some keys that the object has.
func (o object) first(keys ...string) scan.Value {
	for _, key := range keys {
		if item, ok := o[key]; ok {
			return item
		}
	}
	return scan.Value{}
}

var (
	sizeKeys = []string{"size", "boardsize", "gridsize", "dimension", "dimensions", "dim"}
	exitKeys = []string{"exit", "exitside", "exitdirection", "exitposition", "exitpos"}
)

// learn takes note of the name, the size, the exit, the player and the walls in an object. It returns the other members.
func (at place) learn(v scan.Value) (_ place, rest []scan.Value) {
	o := objectOf(v)
	for _, key := range []string{"number", "level", "id", "levelname", "label"} {
		if isTitle(o[key].Text) {
			at.name = o[key].Text
		}
	}
	if name := o.first("name", "title"); name.Text != "" && (name.Kind == scan.String || isTitle(name.Text)) {
		at.name, at.titled = name.Text, true
	}
	at.pack, at.note = cmp.Or(o["pack"].Text, at.pack), o["note"].Text
	at.learnSize(o)
	if square := slices.Concat(integersIn(o.first("exitrow", "exity")), integersIn(o.first("exitcol", "exitcolumn", "exitx"))); len(square) == 2 {
		at.exit = square
	}
	for _, item := range v.Items {
		switch key := list.PlainKey(item.Key); {
		case slices.Contains(exitKeys, key):
			at.learnExit(item)
		case list.IsWallWord(key) && !areVehicles(item.Items):
			at.walls = item.Items
		case strings.Contains(key, "fuel") && (len(item.Items) > 0 || scan.Integer(item.Text) > 0):
			at.fault = lotformat.NoFuel
		case namesPlayer(key, item.Text):
			at.stated.Player = item.Text
		case slices.Contains(sizeKeys, key):
			at.learnSize(objectOf(item))
		case item.Kind == scan.Object && (key == "board" || key == "grid"):
			inner := objectOf(item)
			at.learnSize(inner)
			at.learnExit(inner.first(exitKeys...))
			fallthrough
		default:
			rest = append(rest, item)
		}
	}
	return at, rest
}

func (at *place) learnSize(o object) {
	rows := o.first("rows", "height", "h", "nrows", "numrows", "boardheight", "gridheight")
	cols := o.first("cols", "columns", "width", "w", "ncols", "numcols", "boardwidth", "gridwidth")
	size := o.first(sizeKeys...)
	stated, isStated := draft.ParseSize(size.Text)
	hasRows, hasCols := scan.IsInteger(rows.Text), scan.IsInteger(cols.Text)
	switch n := integersIn(size); {
	case hasRows && hasCols:
		at.stated.Size = draft.Size{Rows: scan.Integer(rows.Text), Cols: scan.Integer(cols.Text)}
	case isStated:
		at.stated.Size = stated
	case hasRows != hasCols && len(rows.Items) == 0:
		side := scan.Integer(rows.Text) + scan.Integer(cols.Text)
		at.sizes, at.oneSide = []draft.Size{{Rows: side, Cols: side}}, true
	case len(n) == 2 && n[0] == n[1]:
		at.stated.Size = draft.Size{Rows: n[0], Cols: n[1]}
	case len(n) == 2:
		at.sizes = []draft.Size{{Rows: n[0], Cols: n[1]}, {Rows: n[1], Cols: n[0]}}
	}
}

func (at *place) learnExit(v scan.Value) {
	for _, item := range append(slices.Clip(v.Items), v) {
		if side := draft.ParseSide(item.Text); side != "" {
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
	if scan.IsInteger(v.Text) {
		return []int{scan.Integer(v.Text)}
	}
	for _, item := range v.Items {
		numbers = append(numbers, integersIn(item)...)
	}
	return numbers
}

// levelName returns the name of the place, unless that only says what it holds.
func (at place) levelName() string {
	key := scan.Value{Key: at.name}
	if !at.titled && (keyIn(key, boardKeys) || keyIn(key, vehicleKeys) || scan.IsInteger(at.name)) {
		return ""
	}
	return strings.TrimSpace(display.Text(at.name))
}

// isTitle reports whether the value of a key such as "id" or "level" is a name, and not a number or the board itself.
func isTitle(text string) bool {
	const shortestBoard, longestTitle = 16, 200
	isBoard := len(text) >= shortestBoard && (strings.ContainsAny(text, "\n:") || strings.Contains(text, "..") || strings.Contains(text, "ooo"))
	return text != "" && len(text) < longestTitle && !scan.IsInteger(text) && !isBoard
}

// namesPlayer reports whether a key of a level holds the name of the player's car. A goal or a target may be a number of moves.
func namesPlayer(key, value string) bool {
	isMoves := (key == "goal" || key == "target") && scan.IsInteger(value)
	return list.RoleOf(strings.TrimSuffix(key, "id")) == list.Player && !isMoves && lotformat.IsVehicleName(value) && !list.IsTruth(value)
}
