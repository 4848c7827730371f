package form

import (
	"cmp"
	"slices"
	"strconv"

	"budge/game/anylot"
	"budge/levels/internal/scan"
)

// isVehicleObject reports whether an object says where a vehicle is and how it lies, in keys that are known or not.
func isVehicleObject(v scan.Value) bool {
	isBulky := func(item scan.Value) bool {
		return len(item.Items) > anylot.MaxSide || item.Nested() && keyIn(item, vehicleKeys)
	}
	if v.Kind != scan.Object || !isSmall(v) || slices.ContainsFunc(v.Items, isBulky) {
		return false
	}
	fields, _ := fieldsOf(v)
	var l layout
	var texts []string
	for _, f := range fields {
		l.roles, texts = append(l.roles, roleOf(f.heading)), append(texts, f.text)
	}
	isRepeated := slices.Contains(l.roles[slices.Index(l.roles, rowRole)+1:], rowRole) && l.has(rowRole) // it holds several
	hasShape := slices.ContainsFunc([]role{dirRole, acrossRole, downRole, lenRole, row2Role, cell2Role, wideRole}, l.has)
	return !isRepeated && (l.placesVehicles() && hasShape || hasDirection(texts) && countIntegers(texts) >= 3)
}

// isSmall reports whether a value has as few parts as a vehicle does. It looks at no more than that.
func isSmall(v scan.Value) bool {
	const most = 100
	parts := []scan.Value{v}
	for i := 0; i < len(parts); i++ {
		if len(parts)+len(parts[i].Items) > most {
			return false
		}
		parts = append(parts, parts[i].Items...)
	}
	return true
}

// areVehicles reports whether items are the vehicles of one lot. One is enough, since the rest may be damaged.
func areVehicles(items []scan.Value) bool {
	if len(items) == 0 || len(items) > longestList || !all(items, scan.Value.Nested) {
		return false
	}
	if items[0].Key != "" { // under their names
		isPart := func(v scan.Value) bool {
			return plainKey(v.Key) == "exit" || keyIn(v, vehicleKeys) || keyIn(v, boardKeys)
		}
		return !slices.ContainsFunc(items, isPart) && (slices.ContainsFunc(items, isVehicleObject) || areTuples(items))
	}
	return slices.ContainsFunc(items, isVehicleObject)
}

// areTuples reports whether items are vehicles as short lists, such as ["X", [2, 0], "H", 2].
func areTuples(items []scan.Value) bool {
	return len(items) > 0 && len(items) <= longestList && all(items, func(v scan.Value) bool {
		if v.Kind != scan.List || len(v.Items) > anylot.MaxSide || !isSmall(v) {
			return false
		}
		fields, _ := fieldsOf(v)
		var words []string
		for _, f := range fields {
			words = append(words, f.text)
		}
		return areSquares(v) || isListRow(words)
	})
}

// flagged marks a vehicle that stands under a key such as "redCar".
func flagged(v scan.Value, isPlayer bool) scan.Value {
	if isPlayer {
		v.Key = "player"
	}
	return v
}

// ofKind returns the vehicles under a key such as "trucks", each with what that key says of it.
func ofKind(group scan.Value) []scan.Value {
	key := plainKey(group.Key)
	said := scan.Value{Key: "kind", Text: key}
	if isAxis(key) {
		said.Key = "orientation"
	}
	items := slices.Clone(group.Items)
	for i, item := range items {
		_, hasLength := member(item, "length", "len", "size")
		if item.Kind == scan.Object && (key != "obstacles" || !hasLength) {
			items[i].Items = append(slices.Clip(item.Items), said)
		}
	}
	return items
}

// vehicles makes a list of vehicles' objects or tuples.
func (w *walker) vehicles(whole scan.Value, items []scan.Value, at place) {
	v := &vehicles{sizes: at.sizes, exit: at.exit}
	var headings []string
	for _, item := range items {
		fields, unordered := fieldsOf(item)
		if item.Key != "" {
			fields = slices.Insert(fields, 0, keyField(item, fields))
		}
		row := make([]string, len(headings))
		for i, f := range fields {
			heading := cmp.Or(f.heading, "field "+strconv.Itoa(i))
			if !slices.Contains(headings, heading) && len(headings) < widestRow {
				headings, row = append(headings, heading), append(row, "")
			}
			if column := slices.Index(headings, heading); column >= 0 {
				row[column] = cmp.Or(row[column], f.text)
			}
		}
		v.rows, v.lines, v.unordered = append(v.rows, row), append(v.lines, w.lineOf(item)), v.unordered || unordered
	}
	for i, row := range v.rows {
		v.rows[i] = append(row, make([]string, len(headings)-len(row))...)
	}
	v.header = v.mendRoles(rolesOf(headings))
	for _, wall := range at.walls {
		square := v.wallSquare(wall)
		if len(square) != 1 && len(square) != 2 {
			at.fault = "a wall must be a cell's number, or a row and a column"
		}
		v.walls = append(v.walls, square)
	}
	read := func(h *Hints) (Reading, error) {
		reading, err := v.read(h.with(at.stated))
		if at.oneSide && at.stated.Size == (Size{}) {
			reading.doubt = "only one side of the lot is stated, so it is taken to be square"
		}
		return reading, err
	}
	w.add(draft{form: lotForm{}, at: w.lineOf(whole), read: read}, at)
}

// keyField returns what a vehicle's key says: its name, unless it has one of its own.
func keyField(item scan.Value, fields []field) field {
	if slices.ContainsFunc(fields, func(f field) bool { return roleOf(f.heading) == nameRole }) {
		return field{"role", item.Key}
	}
	return field{"id", item.Key}
}

// mendRoles corrects the roles that keys suggest by the values under them.
func (v *vehicles) mendRoles(roles []role) []role {
	for i, r := range roles {
		values := v.column(i)
		switch {
		case r == kindRole && every(values, isAxis) && !slices.Contains(roles, dirRole):
			roles[i] = dirRole
		case r == nameRole && len(distinct(values)) < len(values) && every(values, isDescription):
			roles[i] = kindRole // as in "name": "truck"
		case r == highRole && !slices.Contains(roles, wideRole):
			roles[i] = acrossRole // "h": true
		}
	}
	return roles
}

// wallSquare returns a wall's numbers in the order that the vehicles have theirs.
func (v *vehicles) wallSquare(wall scan.Value) []int {
	square := integersIn(wall)
	if wall.Kind == scan.Object && len(square) == 2 {
		isRowFirst := slices.Index(v.header, rowRole) <= slices.Index(v.header, colRole)
		first := slices.IndexFunc(wall.Items, func(item scan.Value) bool { return isInteger(item.Text) })
		if first >= 0 && (roleOf(wall.Items[first].Key) == rowRole) != isRowFirst {
			slices.Reverse(square)
		}
	}
	return square
}

func isDescription(name string) bool { return name == "" || len(name) > 2 }
