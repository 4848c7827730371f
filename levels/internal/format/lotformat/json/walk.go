package json

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/format/lotformat/list"
	"budge/levels/internal/scan"
)

// A walker finds the levels in a nested value, wherever they are.
type walker struct {
	lists    *list.Finder
	embedded func([]string, *draft.Hints) []draft.Draft
	hints    *draft.Hints
	lines    []scan.Line // of the value, unless it is very long
	yield    func(draft.Draft) bool
	stopped  bool
}

// The keys of a level's object, as [list.PlainKey] writes them.
var (
	boardKeys   = strings.Fields("board grid map layout code level puzzle state start initial initialstate cells rows desc description data matrix config setup lot tiles fen boardstring levels puzzles boards games jams")
	vehicleKeys = strings.Fields("vehicles cars trucks pieces blocks blockers others othercars obstacles items autos horizontal vertical")
	// idleKeys hold things that can look like a board, and are none.
	idleKeys = strings.Fields("solution solutions moves steps path history line hints colors colours palette solved goal final goalstate finalstate name title pack note comment hash uuid")
)

func keyIn(v scan.Value, keys []string) bool { return slices.Contains(keys, list.PlainKey(v.Key)) }

// mostMembers is the most keys in an object that describes levels. One with more only holds them, under their names.
const mostMembers = 64

func firstItems(v scan.Value, n int) iter.Seq[scan.Value] {
	return func(yield func(scan.Value) bool) {
		count := 0
		for item := range v.All() {
			count++
			if count > n || !yield(item) {
				return
			}
		}
	}
}

func (w *walker) walk(v scan.Value, at place) {
	if v.Large() && v.Kind == scan.Object {
		if members := slices.Collect(firstItems(v, mostMembers+1)); len(members) <= mostMembers {
			v = scan.Value{Kind: scan.Object, Items: members, Line: v.Line}
		}
	}
	switch {
	case w.stopped:
	case !v.Nested():
		w.text(strings.Split(v.Text, "\n"), []scan.Value{v}, at)
	case areVehicles(v.Items):
		w.vehicles(v, v.Items, at)
	case v.Kind == scan.Object && !v.Large():
		w.object(v, at)
	case v.Large() || !w.rows(v.Items, at):
		for item := range v.All() {
			if len(v.Items) != 1 {
				at.name, at.titled = item.Key, false
			}
			w.walk(item, at)
			if w.stopped {
				return
			}
		}
	}
}

// object reads a level's object, or one that holds levels under their names.
func (w *walker) object(v scan.Value, at place) {
	at, members := at.learn(v)
	fleet, rest := sortMembers(members)
	if len(fleet) > 0 {
		fleet, rest = w.withStrays(fleet, rest, &at)
	}
	// A level may have its board both as vehicles and as a grid, or as a grid and a code.
	outer, isSameLevel := w.yield, false
	var first *draft.Draft
	w.yield = func(d draft.Draft) bool {
		if first == nil {
			first = &d
		} else if isSameLevel && w.isSame(*first, d) {
			return true
		}
		return outer(d)
	}
	if len(fleet) > 0 {
		w.vehicles(v, fleet, at)
	}
	for _, item := range rest {
		inner, isOwn := at, keyIn(item, boardKeys) || keyIn(item, vehicleKeys)
		if !isOwn {
			inner.name, inner.titled = item.Key, false
		}
		isSameLevel, inner.spare = isOwn && first != nil, nil
		w.walk(item, inner)
	}
	w.yield = outer
}

// sortMembers sets the vehicles of an object apart from its other members.
func sortMembers(members []scan.Value) (fleet, rest []scan.Value) {
	for _, item := range members {
		if !item.Nested() {
			if len(item.Text) >= anylot.MinSide*anylot.MinSide && !keyIn(item, idleKeys) {
				rest = append(rest, item)
			}
			continue
		}
		key := list.PlainKey(item.Key)
		isPlayer := list.RoleOf(key) == list.Player || lotformat.IsPlayerWord(key)
		isGroup := keyIn(item, vehicleKeys) || list.IsWallWord(key)
		isTuple := len(item.Items) > 2 && !item.Items[0].Nested() // "red": [2, 0, "H", 2]
		isOwnSquares := areSquares(item) && key != "goal"         // "red": [[2, 0], [2, 1]]; a goal's squares are where the car must go
		switch {
		case isPlayer && (isVehicle(item) || isTuple || isOwnSquares):
			item.Key = playerKey
			fleet = append(fleet, item)
		case isVehicle(item):
			fleet = append(fleet, item)
		case isGroup && (areVehicles(item.Items) || areTuples(item.Items)):
			fleet = append(fleet, ofKind(item)...)
		case !keyIn(item, idleKeys):
			rest = append(rest, item)
		}
	}
	return fleet, rest
}

// withStrays accounts for the other members beside a level's vehicles. More vehicles
// under an unknown key, such as "lorries", join them, and other lists of numbers get a warning.
func (w *walker) withStrays(fleet, members []scan.Value, at *place) (_, rest []scan.Value) {
	for _, item := range members {
		switch {
		case keyIn(item, boardKeys) || item.Kind != scan.List:
			rest = append(rest, item)
		case areVehicles(item.Items):
			fleet = append(fleet, ofKind(item)...)
		case len(integersIn(item)) > 1:
			at.spare = append(slices.Clip(at.spare), *draft.FaultAt(w.lineOf(item), "the numbers under %.20q are passed over", item.Key))
		}
	}
	return fleet, rest
}

func (w *walker) isSame(a, b draft.Draft) bool {
	first, _ := a.Check(draft.Context{Hints: w.hints})
	second, _ := b.Check(draft.Context{Hints: w.hints})
	return first.Position != nil && second.Position != nil && first.Position.Key() == second.Position.Key()
}

// lineOf returns the line of the source on which a value starts.
func (w *walker) lineOf(v scan.Value) scan.Line {
	if i, ok := slices.BinarySearchFunc(w.lines, int(v.Line), func(l scan.Line, number int) int { return l.Number - number }); ok {
		return w.lines[i]
	}
	return scan.Line{Number: int(v.Line)}
}

func (w *walker) add(d draft.Draft, at place) {
	d.Name, d.Pack, d.Note = cmp.Or(d.Name, at.levelName()), display.Text(at.pack), display.Text(at.note)
	d.Foreign, d.Spare = true, append(d.Spare, at.spare...)
	if at.fault != "" {
		d.Read, d.Join = draft.Refuse(&draft.Fault{Reason: at.fault}), nil
	}
	w.stopped = w.stopped || !w.yield(d)
}

// rows reads a list whose items are the rows of one board, or its squares. It reports whether they are.
func (w *walker) rows(items []scan.Value, at place) bool {
	const longestSquare, widestRow = 24, 18
	isSquare := func(v scan.Value) bool { return !v.Nested() && (len(v.Text) <= 2 || v.Kind == scan.Word) }
	isLine := func(v scan.Value) bool { return !v.Nested() && !strings.Contains(v.Text, "\n") }
	isRow := func(v scan.Value) bool {
		return v.Kind == scan.List && !v.Large() && scan.Every(v.Items, func(v scan.Value) bool { return !v.Nested() && len(v.Text) <= longestSquare })
	}
	texts := make([]string, len(items))
	switch {
	case len(items) == 0:
		return true
	case scan.Every(items, isSquare):
		return w.text([]string{joined(items)}, items, at)
	case scan.Every(items, isLine):
		for i, item := range items {
			texts[i] = item.Text
		}
	case areTuples(items) && !scan.Every(items, isRow):
		w.vehicles(items[0], items, at)
		return true
	case !scan.Every(items, isRow), len(items[0].Items) > widestRow:
		return false
	default:
		for i, item := range items {
			texts[i] = joined(item.Items)
		}
	}
	return w.text(texts, items, at)
}

// joined writes squares as a row, with a dot for one that is blank.
func joined(items []scan.Value) string {
	squares := make([]string, len(items))
	for i, v := range items {
		squares[i] = cmp.Or(strings.Join(strings.Fields(v.Text), "_"), anylot.Empty)
		if v.Kind == scan.Word && slices.Contains([]string{"null", "None", "nil", "undefined"}, v.Text) {
			squares[i] = anylot.Empty
		}
	}
	return strings.Join(squares, " ")
}

// text reads lines that stand in a value, as if they were a file. It reports whether they had a board.
func (w *walker) text(texts []string, from []scan.Value, at place) bool {
	if len(texts) == 1 && len(texts[0]) < anylot.MinSide*anylot.MinSide {
		return false
	}
	sourceOf := func(l scan.Line) scan.Line { return w.lineOf(from[min(max(l.Number, 1), len(from))-1]) }
	drafts := w.embedded(texts, draft.Context{Hints: w.hints}.With(at.stated).Hints)
	if len(drafts) > 1 {
		at.name = ""
	}
	for _, d := range drafts {
		result, err := d.Check(draft.Context{})
		if err != nil {
			fault := draft.FaultOf(err)
			fault.At = sourceOf(fault.At)
			fault.Choices = slices.DeleteFunc(fault.Choices, func(c draft.Choice) bool { return c.Reading.Skip > 0 })
			d.Read = draft.Refuse(fault)
		}
		if len(at.walls) > 0 || !exitAgrees(result.Position, at.exit) {
			d.Read = draft.Refuse(&draft.Fault{Reason: "walls or an exit's square are given beside a grid: draw the walls in it as #, and name the exit's side"})
		}
		d.Start = sourceOf(d.Start)
		for i := range d.Spare {
			d.Spare[i].At = sourceOf(d.Spare[i].At)
		}
		w.add(d, at)
	}
	return len(drafts) > 0
}

func exitAgrees(p game.Position, square []int) bool {
	return square == nil || p == nil || p.Puzzle() != lotformat.Puzzle.Name || lotformat.ExitAgrees(p, square)
}
