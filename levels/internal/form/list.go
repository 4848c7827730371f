package form

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// longestList is past any lot, so that a list that is too long can be told so.
const longestList = 400

// list reads a lot with a line for each vehicle.
func (r *Reader) list(first scan.Line) (draft, bool) {
	if first.Aside && !isWallRow(listWords(first.Text)) {
		return r.commentedHeader(first)
	}
	if d, ok := r.headed(first); ok {
		return d, true
	}
	if v := vehiclesOn(first); v != nil {
		r.lines.Take(first)
		return r.listed(v, first), true
	}
	v, last := r.gatherList()
	v.dropMiddles()
	if len(v.rows) == 0 || !v.isList(r) {
		return draft{}, false
	}
	r.lines.Consume(scan.Line{Number: first.Number - 1})
	r.lines.Take(last)
	if end, _ := r.lines.Raw(0); isTerminator(end.Text) {
		r.lines.Take(end)
	}
	return r.listed(v, first), true
}

// listed gives a list the numbers and the title above it.
func (r *Reader) listed(v *vehicles, first scan.Line) draft {
	r.applyTallies(v)
	d := draft{form: lotForm{}, at: first, read: v.read, foreign: true}
	title := strings.TrimSpace(r.title.Text)
	if !v.fromOne && scan.Width(title) <= 60 && len(scan.Columns(title, ",")) < 3 && !strings.ContainsAny(title, ";\t[{(") {
		d.name = display.Text(strings.Trim(title, " :=-*"))
	}
	return d
}

// gatherList takes the lines ahead that are vehicles, with any damaged ones that touch them.
func (r *Reader) gatherList() (v *vehicles, last scan.Line) {
	v = new(vehicles)
	var whole *vehicles // the list as far as its first blank line
	var wholeLast scan.Line
	page := r.lines.Page()
	for i := range longestList {
		l, next := page.At(i), page.At(i+1)
		words := listWords(l.Text)
		isRow := isListRow(words) && (len(v.rows) == 0 || !l.Apart || len(words) == len(v.rows[0]))
		touchesAbove, touchesBelow := i > 0 && !l.Apart, !next.Apart && isListRow(listWords(next.Text))
		switch {
		case l.Number == 0 || isDirective(l):
		case isWallRow(words):
			v.walls, last = append(v.walls, []int{numberOf(words[1]), numberOf(words[2])}), l
			continue
		case i > 0 && (l.Aside && !couldBeBoard(l) || scan.IsHollow(l.Text)):
			continue
		case l.Aside:
		case isRow, touchesAbove && (isDamagedRow(l, last) || r.isCutRow(l, next)), touchesBelow && isDamagedRow(l, next):
			if l.Apart && whole == nil && len(v.rows) > 1 {
				whole, wholeLast = new(*v), last
			}
			v.rows, v.lines, last = append(v.rows, words), append(v.lines, l), l
			continue
		}
		break
	}
	if whole != nil && !v.isOneLot(r.hints) {
		return whole, wholeLast
	}
	return v, last
}

// isOneLot reports whether paragraphs are one list, since their names differ or their vehicles fit together.
func (v *vehicles) isOneLot(h *Hints) bool {
	for i := range usualWidth(v.rows) {
		if names := v.column(i); len(distinct(names)) == len(names) {
			return true
		}
	}
	candidates, _ := v.candidates(h)
	return len(v.rows) <= anylot.MaxVehicles && len(candidates) > 0
}

// isList reports whether rows that have no header are vehicles, and not a title or another puzzle.
func (v *vehicles) isList(r *Reader) bool {
	rows := slices.DeleteFunc(slices.Clone(v.rows), func(words []string) bool { return !isListRow(words) })
	switch {
	case len(rows) == 0, len(rows) == 1 && (len(r.above) == 0 || !hasDirection(rows[0])):
		return false
	case hasDirection(rows[0]) && hasDirection(rows[len(rows)-1]):
		return true
	}
	isKnights := knightsLikeness(v.lines[0].Text) == alike && knightsLikeness(v.lines[len(v.lines)-1].Text) == alike
	return !isKnights && !idsAhead(r).plausible() && len(v.guessRoles()) > 0
}

// applyTallies takes the numbers above a list for its size, its count and its exit.
func (r *Reader) applyTallies(v *vehicles) {
	var lone []tally
	counted := false
	for _, t := range r.above {
		n := t.numbers
		switch {
		case len(n) == 1:
			lone = append(lone, t)
		case t.isExit, len(n) == 2 && !t.isSize && (v.sizes != nil || anylot.CheckSize(n[0], n[1]) != nil && n[1] != len(v.rows)):
			v.exit = n
		case len(n) == 2 && n[0] != n[1] && n[1] == len(v.rows) && !t.isSize:
			v.sizes = []Size{{n[0], n[0]}, {n[0], n[1]}}
		case len(n) == 3 && !slices.Contains([]int{len(v.rows), len(v.rows) - 1}, n[2]):
			r.badHeader = faultAt(t.Line, "these numbers are not a vehicle, nor the size of the lot and its count of vehicles")
		case t.isSize:
			v.sizes = []Size{{n[0], n[1]}}
		default:
			v.sizes = slices.Compact([]Size{{n[0], n[1]}, {n[1], n[0]}})
		}
	}
	for i, t := range slices.Backward(lone) {
		n := t.numbers[0]
		isSide := v.sizes == nil && n >= anylot.MinSide
		switch {
		case !counted && (n == len(v.rows) || n == len(v.rows)-1 && (i > 0 || v.sizes != nil)):
			counted = true
		case isSide && (counted || i == 0 && len(lone) > 1 || n == classicSize.Rows):
			v.sizes = []Size{{n, n}}
		case isSide && i == 0 && n <= anylot.MaxSide: // its size, or a count that is wrong
			v.sizes, v.count = []Size{{n, n}, {}}, t
		default:
			r.warn(t.Line, "the count says "+display.Count(n, "vehicle")+", but the list has "+display.Count(len(v.rows), "vehicle"))
		}
	}
	r.above = nil
}
