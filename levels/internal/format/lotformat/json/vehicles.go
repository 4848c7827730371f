package json

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat/list"
	"budge/levels/internal/scan"
)

// playerKey replaces the key of a vehicle that stands under one such as "redCar".
const playerKey = "player"

// A flat is a vehicle's values, under headings as a list would have them.
type flat struct {
	headings, texts []string
	unordered       bool // a pair of numbers leaves open which is the row
}

func (f *flat) add(heading, text string) {
	f.headings, f.texts = append(f.headings, heading), append(f.texts, text)
}

func (f *flat) addPair(numbers []int, suffix string) {
	f.add("row"+suffix, strconv.Itoa(numbers[0]))
	f.add("col"+suffix, strconv.Itoa(numbers[1]))
	f.unordered = true
}

var squaresKeys = strings.Fields("cells positions squares coords coordinates tiles")

// flatten adds the values of a vehicle. The suffix is "2" inside its other end, as in {"end": {"row": 2}}.
func (f *flat) flatten(v scan.Value, suffix string) {
	if areSquares(v) {
		f.addSquares(v.Items)
		return
	}
	for _, item := range v.Items {
		if item.Kind == scan.Word && !strings.Contains(item.Text, ".") { // most are
			f.add(item.Key+suffix, item.Text)
			continue
		}
		role, inner := list.RoleOf(item.Key), suffix
		if role == list.Cell2 {
			inner = "2"
		}
		numbers := integersIn(item)
		if !item.Nested() {
			numbers = draft.Integers(item.Text)
		}
		_, member, _ := strings.Cut(item.Text, ".") // as in Orientation.VERTICAL
		switch isPlace := role == list.Cell || role == list.Cell2; {
		case isPlace && len(numbers) == 2 && item.Kind != scan.Object:
			f.addPair(numbers, inner)
		case list.IsDirection(member):
			f.add(item.Key+suffix, member)
		case !item.Nested():
			f.add(item.Key+suffix, scan.PlainNumber(strings.TrimSpace(item.Text)))
		case areSquares(item), keyIn(item, squaresKeys) && len(item.Items) > 0 && scan.Every(item.Items, isNumber):
			f.addSquares(item.Items)
		case item.Kind == scan.Object, item.Key == "":
			f.flatten(item, inner)
		}
	}
}

func isNumber(v scan.Value) bool { return scan.IsInteger(v.Text) }

// areSquares reports whether a value lists a vehicle's squares, each as two numbers.
func areSquares(v scan.Value) bool {
	isSquare := func(item scan.Value) bool { return len(item.Items) == 2 && scan.Every(item.Items, isNumber) }
	return v.Kind == scan.List && len(v.Items) >= 2 && scan.Every(v.Items, isSquare)
}

// addSquares turns a vehicle's squares into its two ends and, unless they are only those, its length.
func (f *flat) addSquares(squares []scan.Value) {
	squares = slices.SortedFunc(slices.Values(squares), func(a, b scan.Value) int { return slices.Compare(integersIn(a), integersIn(b)) })
	for i, end := range []scan.Value{squares[0], squares[len(squares)-1]} {
		switch suffix := strings.Repeat("2", i); end.Kind {
		case scan.Object:
			f.flatten(end, suffix)
		case scan.List:
			f.addPair(integersIn(end), suffix)
		default:
			f.add("cell"+suffix, end.Text)
		}
	}
	if len(squares) > 2 {
		f.add("length", strconv.Itoa(len(squares)))
	}
}

// isVehicle reports whether an object says where a vehicle is and how it lies, in keys that are known or not.
func isVehicle(v scan.Value) bool {
	isBulky := func(item scan.Value) bool {
		return item.Large() || len(item.Items) > anylot.MaxSide || item.Nested() && keyIn(item, vehicleKeys)
	}
	if v.Kind != scan.Object || slices.ContainsFunc(v.Items, isBulky) {
		return false
	}
	var f flat
	f.flatten(v, "")
	var c list.Columns
	for _, heading := range f.headings {
		c.Roles = append(c.Roles, list.RoleOf(heading))
	}
	holdsSeveral := scan.Tally(c.Roles, func(r list.Role) bool { return r == list.Row }) > 1
	hasShape := c.Has(list.Dir, list.Across, list.Down, list.Length, list.Row2, list.Cell2, list.Width)
	hasVehicleValues := list.HasAxis(f.texts) && scan.Tally(f.texts, scan.IsInteger) >= 3
	return !holdsSeveral && (c.Places() && hasShape || hasVehicleValues)
}

// areVehicles reports whether items are the vehicles of one lot. One is enough, since the rest may be damaged.
func areVehicles(items []scan.Value) bool {
	if len(items) == 0 || len(items) > list.Longest || !scan.Every(items, scan.Value.Nested) {
		return false
	}
	if items[0].Key == "" {
		return slices.ContainsFunc(items, isVehicle)
	}
	isPartOfLevel := func(v scan.Value) bool { return keyIn(v, exitKeys) || keyIn(v, vehicleKeys) || keyIn(v, boardKeys) }
	return !slices.ContainsFunc(items, isPartOfLevel) && (slices.ContainsFunc(items, isVehicle) || areTuples(items))
}

// areTuples reports whether items are vehicles as short lists, such as ["X", [2, 0], "H", 2].
func areTuples(items []scan.Value) bool {
	return len(items) > 0 && len(items) <= list.Longest && scan.Every(items, func(v scan.Value) bool {
		if v.Kind != scan.List || len(v.Items) > anylot.MaxSide {
			return false
		}
		var f flat
		f.flatten(v, "")
		return areSquares(v) || list.IsVehicle(f.texts)
	})
}

// ofKind returns the vehicles under a key such as "trucks" or "vertical", each with what that key says of it.
func ofKind(group scan.Value) []scan.Value {
	key := list.PlainKey(group.Key)
	said := scan.Value{Key: "kind", Text: key}
	if list.IsAxis(key) {
		said.Key = "orientation"
	}
	items := slices.Clone(group.Items)
	for i, item := range items {
		// An obstacle that has a length is a vehicle in the player's way, and not a wall.
		isBlocker := key == "obstacles" && slices.ContainsFunc(item.Items, func(v scan.Value) bool { return list.RoleOf(v.Key) == list.Length })
		if item.Kind == scan.Object && !isBlocker {
			items[i].Items = append(slices.Clip(item.Items), said)
		}
	}
	return items
}

// vehicles makes a table of vehicles' objects or tuples.
func (w *walker) vehicles(whole scan.Value, items []scan.Value, at place) {
	const mostHeadings = 100
	t := &list.Table{Own: at.stated, Sizes: at.sizes, Exit: at.exit}
	var headings []string
	for _, item := range items {
		f := flatOf(item)
		record := list.Record{Line: w.lineOf(item), Fields: make([]string, len(headings)), Player: item.Key == playerKey}
		for i, heading := range f.headings {
			column := slices.Index(headings, heading)
			if column < 0 && len(headings) < mostHeadings {
				column, headings, record.Fields = len(headings), append(headings, heading), append(record.Fields, "")
			}
			if column >= 0 {
				record.Fields[column] = cmp.Or(record.Fields[column], f.texts[i])
			}
		}
		t.Records, t.Unordered = append(t.Records, record), t.Unordered || f.unordered
	}
	for i := range t.Records {
		r := &t.Records[i]
		r.Fields = append(r.Fields, make([]string, len(headings)-len(r.Fields))...)
	}
	t.Header = mendRoles(t, list.RolesOf(headings))
	for _, wall := range at.walls {
		square := wallSquare(t.Header, wall)
		if len(square) != 1 && len(square) != 2 {
			at.fault = "a wall must be a cell's number, or a row and a column"
		}
		t.Walls = append(t.Walls, square)
	}
	isPlayerAnIndex := scan.IsInteger(at.stated.Player) && !slices.Contains(t.Header, list.Name)
	if n := scan.Integer(at.stated.Player); isPlayerAnIndex && n >= 0 && n < len(items) {
		t.Own.Player, t.Records[n].Player = "", true // as in "goalCar": 7, among vehicles that have no names
		at.spare = append(slices.Clip(at.spare), *draft.FaultAt(w.lineOf(whole), "the player's car is taken to be vehicle %d of the list, counted from 0", n))
	}
	d := w.lists.Draft(t)
	d.Start = w.lineOf(whole)
	if at.oneSide && !at.stated.Size.Stated() {
		d.Spare = []draft.Fault{*draft.FaultAt(d.Start, "only one side of the lot is stated, so it is taken to be square")}
	}
	w.add(d, at)
}

// flatOf flattens a vehicle, with what its key says: its name, unless it has one of its own.
func flatOf(item scan.Value) flat {
	var f flat
	f.flatten(item, "")
	for i, heading := range f.headings {
		if heading == "" {
			f.headings[i] = "field " + strconv.Itoa(i)
		}
	}
	if item.Key == "" || item.Key == playerKey && item.Kind == scan.List {
		return f
	}
	heading := "id"
	if slices.ContainsFunc(f.headings, func(heading string) bool { return list.RoleOf(heading) == list.Name }) {
		heading = "role"
	}
	f.headings, f.texts = slices.Insert(f.headings, 0, heading), slices.Insert(f.texts, 0, item.Key)
	return f
}

// mendRoles corrects the roles that keys suggest by the values under them.
func mendRoles(t *list.Table, roles []list.Role) []list.Role {
	isDescription := func(name string) bool { return name == "" || len(name) > 2 }
	for i, r := range roles {
		switch {
		case r == list.Kind && !slices.Contains(roles, list.Dir) && scan.Every(t.Column(i), list.IsAxis): // "type": "H"
			roles[i] = list.Dir
		case r == list.Name && scan.Every(t.Column(i), isDescription) && len(scan.Distinct(t.Column(i))) < len(t.Column(i)): // "name": "truck"
			roles[i] = list.Kind
		case r == list.Height && !slices.Contains(roles, list.Width): // "h": true
			roles[i] = list.Across
		}
	}
	return roles
}

// wallSquare returns a wall's numbers in the order that the vehicles have theirs.
func wallSquare(header []list.Role, wall scan.Value) []int {
	square := integersIn(wall)
	if first := slices.IndexFunc(wall.Items, isNumber); wall.Kind == scan.Object && len(square) == 2 && first >= 0 {
		isRowFirst := slices.Index(header, list.Row) <= slices.Index(header, list.Col)
		if (list.RoleOf(wall.Items[first].Key) == list.Row) != isRowFirst {
			slices.Reverse(square)
		}
	}
	return square
}
