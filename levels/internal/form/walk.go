package form

import (
	"cmp"
	"slices"
	"strings"

	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// A walker finds the levels in a nested value, wherever they are.
type walker struct {
	reader   *Reader
	found    []draft
	warnings []Fault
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
	case !v.Nested():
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

func all(items []scan.Value, is func(scan.Value) bool) bool {
	return !slices.ContainsFunc(items, func(v scan.Value) bool { return !is(v) })
}

func each(items []scan.Value, text func(scan.Value) string) (texts []string) {
	for _, item := range items {
		texts = append(texts, text(item))
	}
	return texts
}

// lineOf returns the line of the source on which a value starts.
func (w *walker) lineOf(v scan.Value) scan.Line { return rawLine(w.reader.lines, int(v.Line)) }

func (w *walker) add(d draft, at place) {
	d.name, d.fault, d.foreign = cmp.Or(d.name, at.levelName()), cmp.Or(at.fault, d.fault), true
	d.pack, d.note = display.Text(at.pack), display.Text(at.note)
	w.found = append(w.found, d)
}
