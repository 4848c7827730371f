package form

import (
	"cmp"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/scan"
)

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

// isRowString reports whether a string is a whole row of squares, and not one square.
func isRowString(v scan.Value) bool {
	cells := cellsOf(v.Text)
	isDrawn := strings.ContainsAny(v.Text, ".-") || 2*fitting(cells, nil) > len(cells) || scan.All(v.Text, scan.IsUpper)
	return len(v.Text) > 2 && isDrawn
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

// text reads lines that stand in a value, as if they were a file. It reports whether they had a board.
func (w *walker) text(texts []string, from []scan.Value, at place) bool {
	if len(texts) == 1 && len(texts[0]) < anylot.MinSide*anylot.MinSide {
		return false
	}
	sourceOf := func(number int) scan.Line { return w.lineOf(from[min(max(number, 1), len(from))-1]) }
	outer := w.reader.hints.with(at.stated)
	inner := &Reader{lines: scan.Of(texts), hints: outer, plainUntil: len(texts)}
	var warnings []Fault
	inner.Warn = func(at scan.Line, reason string) {
		warnings = append(warnings, Fault{At: sourceOf(at.Number), Reason: reason})
	}
	before := len(w.found)
	for b, ok := inner.Next(); ok; b, ok = inner.Next() {
		inner.hints = outer
		reading, fault := b.Read()
		d := draft{form: b.form, name: b.Name, at: sourceOf(b.Start)}
		if fault != nil {
			fault.At = sourceOf(fault.At.Number)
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
	if len(w.found) == before {
		return false
	}
	w.warnings = append(w.warnings, warnings...)
	return true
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
