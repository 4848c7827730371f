package form

import (
	"cmp"
	"slices"
	"strings"

	"budge/game/lot"
	"budge/internal/anylot"
	"budge/internal/plain"
	"budge/levels/internal/scan"
)

// A walker finds the levels in a nested value, wherever they are.
type walker struct {
	reader *Reader
	found  []draft
}

// A place is what the objects around a value say of the levels in it.
type place struct {
	name       string
	titled     bool // the name is stated as one, and is not just a key
	pack, note string
	stated     Stated
	sizes      []Size
	exit       []int
	walls      []scan.Value
	fault      string
}

// The keys of a level's object, as [plainKey] writes them.
var (
	boardKeys   = strings.Fields("board grid map layout code level puzzle state start initial initialstate cells rows desc description data matrix config setup lot tiles fen boardstring levels puzzles boards games jams")
	vehicleKeys = strings.Fields("vehicles cars trucks pieces blocks blockers others othercars obstacles items autos horizontal vertical")
	nameKeys    = strings.Fields("name title label levelname id level number")
	// idleKeys hold things that can look like a board, and are none.
	idleKeys = strings.Fields("solution solutions moves steps path history line hints colors colours palette solved goal final goalstate finalstate name title pack note comment hash uuid")
)

func keyIn(v scan.Value, keys []string) bool { return slices.Contains(keys, plainKey(v.Key)) }

func (w *walker) walk(v scan.Value, at place) {
	switch {
	case v.Kind == scan.Word:
	case v.Kind == scan.String:
		w.text(strings.Split(v.Text, "\n"), []scan.Value{v}, at)
	case areVehicles(v.Items):
		w.vehicles(v, v.Items, at)
	case v.Kind == scan.Object:
		w.object(v, at)
	case !w.rows(v.Items, at):
		for _, item := range v.Items {
			w.walk(item, at.inside(len(v.Items)))
		}
	}
}

// inside returns the place of one item of several, which do not share a name.
func (at place) inside(items int) place {
	if items > 1 {
		at.name = ""
	}
	return at
}

// object reads a level's object, or one that holds levels under their names.
func (w *walker) object(v scan.Value, at place) {
	at = at.learn(v)
	var fleet, rest []scan.Value
	for _, item := range v.Items {
		isPlayer := roleOf(item.Key) == playerRole || isPlayerWord(plainKey(item.Key))
		switch {
		case plainKey(item.Key) == "exit", isWallWord(plainKey(item.Key)) && !areVehicles(item.Items):
		case isVehicleObject(item), isPlayer && item.Nested() && len(item.Items) > 2 && !item.Items[0].Nested():
			fleet = append(fleet, flagged(item, isPlayer))
		case (keyIn(item, vehicleKeys) || isWallWord(plainKey(item.Key))) && item.Nested() && (areVehicles(item.Items) || areTuples(item.Items)):
			fleet = append(fleet, ofKind(item)...)
		case !keyIn(item, idleKeys):
			rest = append(rest, item)
		}
	}
	before := len(w.found)
	if len(fleet) > 0 {
		w.vehicles(v, fleet, at)
	}
	for _, item := range rest {
		isSameLevel := keyIn(item, boardKeys) || keyIn(item, vehicleKeys)
		inner, from := at, len(w.found)
		if !isSameLevel {
			inner.name, inner.titled = item.Key, false
		}
		w.walk(item, inner)
		// A level may have its board both as vehicles and as a grid.
		if len(w.found) == from+1 && from == before+1 && isSameLevel && w.isSame(w.found[before], w.found[from]) {
			w.found = w.found[:from]
		}
	}
}

func (w *walker) isSame(a, b draft) bool {
	first, _ := a.check(w.reader.hints)
	second, _ := b.check(w.reader.hints)
	return first.Position != nil && second.Position != nil && first.Position.Key() == second.Position.Key()
}

// learn takes note of the name, the size, the exit, the player and the walls in an object.
func (at place) learn(v scan.Value) place {
	for _, key := range slices.Backward(nameKeys) {
		if item, ok := member(v, key); ok && !item.Nested() && item.Text != "" && !isInteger(item.Text) && !isLotWord(item.Text) && len(item.Text) < 200 && (key != "level" || !IsBoard(item.Text)) {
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
		case (roleOf(key) == playerRole || roleOf(strings.TrimSuffix(key, "id")) == playerRole) && key != "goal" && key != "target" && isVehicleName(item.Text) && !isTruth(item.Text):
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

// rows reads a list whose items are the rows of one board, or its squares. It reports whether they are.
func (w *walker) rows(items []scan.Value, at place) bool {
	isScalar := func(v scan.Value) bool { return !v.Nested() }
	isRow := func(v scan.Value) bool { return v.Kind == scan.List && all(v.Items, isScalar) && all(v.Items, isShort) }
	switch {
	case len(items) == 0:
		return true
	case all(items, isScalar) && all(items, func(v scan.Value) bool { return len(v.Text) <= 2 || v.Kind == scan.Word }):
		return w.text([]string{joined(items)}, items, at)
	case all(items, isScalar) && !slices.ContainsFunc(items, func(v scan.Value) bool { return strings.Contains(v.Text, "\n") }):
		return w.text(each(items, func(v scan.Value) string { return v.Text }), items, at)
	case areTuples(items) && !all(items, isRow):
		w.vehicles(items[0], items, at)
		return true
	case all(items, isRow) && len(items) <= longestList:
		// Rows in strings may be the boards of a list, and not the squares of a board.
		if all(items, func(v scan.Value) bool { return len(v.Items) > 2 && all(v.Items, isRowString) }) || len(items[0].Items) > 18 {
			return false
		}
		return w.text(each(items, func(v scan.Value) string { return joined(v.Items) }), items, at)
	}
	return false
}

func isShort(v scan.Value) bool { return len(v.Text) <= 24 }

func isRowString(v scan.Value) bool {
	return len(v.Text) > 2 && (strings.ContainsAny(v.Text, ".-") || 2*fitting(cellsOf(v.Text), nil) > len(cellsOf(v.Text)) || scan.All(v.Text, scan.IsUpper))
}

func all(items []scan.Value, is func(scan.Value) bool) bool {
	return !slices.ContainsFunc(items, func(v scan.Value) bool { return !is(v) })
}

func each(items []scan.Value, text func(scan.Value) string) (texts []string) {
	for _, item := range items {
		texts = append(texts, text(item))
	}
	return texts
}

// joined writes squares as a row, with a dot for one that is blank.
func joined(items []scan.Value) string {
	return strings.Join(each(items, func(v scan.Value) string {
		if v.Kind == scan.Word && slices.Contains([]string{"null", "None", "nil", "undefined"}, v.Text) {
			return "."
		}
		return cmp.Or(strings.Join(strings.Fields(v.Text), "_"), ".")
	}), " ")
}

// lineOf returns the line of the source on which a value starts.
func (w *walker) lineOf(v scan.Value) scan.Line { return rawLine(w.reader.lines, int(v.Line)) }

// text reads lines that stand in a value, as if they were a file. It reports whether they had a board.
func (w *walker) text(texts []string, from []scan.Value, at place) bool {
	if len(texts) == 1 && len(texts[0]) < 9 {
		return false
	}
	outer := w.reader.hints.with(at.stated)
	inner := &Reader{lines: scan.Of(texts), hints: outer, plainUntil: len(texts)}
	before := len(w.found)
	for b, ok := inner.Next(); ok; b, ok = inner.Next() {
		inner.hints = outer
		reading, fault := b.Read()
		d := draft{form: b.form, name: b.Name, at: w.lineOf(from[min(b.Start, len(from))-1])}
		if fault != nil {
			fault.At = w.lineOf(from[min(max(fault.At.Number, 1), len(from))-1])
		}
		d.read = func(*Hints) (Reading, error) { return reading, asError(fault) }
		if len(at.walls) > 0 || fault == nil && !exitAgrees(reading, at.exit) {
			d.fault = "walls or an exit's square are given beside a grid: draw the walls in it as #, and name the exit's side"
		}
		w.add(d, at.inside(len(w.found)-before+1))
	}
	if len(w.found) > before+1 && w.found[before].name == at.levelName() {
		w.found[before].name = ""
	}
	return len(w.found) > before
}

// exitAgrees reports whether the square of an exit, counted from 0 or 1, is on the side where a grid's was taken to be.
func exitAgrees(reading Reading, square []int) bool {
	if square == nil || reading.Position.Puzzle() != lot.Name {
		return true
	}
	l := anylot.Of(reading.Position)
	far := slices.Max(square) >= l.LaneLength(l.Vehicles[0])-1
	return far == (l.Exit.Sign() > 0)
}

func asError(fault *Fault) error {
	if fault == nil {
		return nil
	}
	return fault
}

// levelName returns the name of the place, unless that only says what it holds.
func (at place) levelName() string {
	if key := plainKey(at.name); !at.titled && (slices.Contains(boardKeys, key) || slices.Contains(vehicleKeys, key) || isInteger(at.name)) {
		return ""
	}
	return strings.TrimSpace(plain.Text(at.name))
}

func (w *walker) add(d draft, at place) {
	d.name, d.fault, d.foreign = cmp.Or(d.name, at.levelName()), cmp.Or(at.fault, d.fault), true
	d.pack, d.note = plain.Text(at.pack), plain.Text(at.note)
	w.found = append(w.found, d)
}
