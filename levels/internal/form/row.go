package form

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/scan"
)

// A row is a line of a grid, in squares.
type row struct {
	scan.Line
	cells       []string
	left, right bool // an arrow marks the exit on this side
}

// widestRow is past any lot, so that a board that is too large can be told so.
const widestRow = 100

// longestRow is the most bytes in a line that is split as a row.
const longestRow = 16 * widestRow

var (
	rightArrow = regexp.MustCompile(`(?i)(\s+(<[-=]*|[-=]*>+|[→←⇒⇨➡])\s*(\(?(exit|out|goal)\)?)?|\s+(\(exit\)|(?-i:EXIT))|=*>|[→⇒])\s*$`)
	leftArrow  = regexp.MustCompile(`(?i)^\s*((exit\s*)?(<[-=]+\s|<=*|[←⇐])|(?-i:EXIT)\s)`)
	// exitSigns mark the exit on a line of their own, above or below a grid.
	exitSigns = []string{"K", "^", "v", "↑", "↓", "⇑", "⇓"}
)

func hasArrow(text string) bool {
	return strings.ContainsAny(text, "<>→←⇒⇐⇨➡") || strings.Contains(strings.ToLower(text), "exit")
}

func rowOn(l scan.Line) row {
	r, text := row{Line: l}, l.Text
	if len(text) > longestRow {
		return r
	}
	// In a row whose squares are apart, a # is a wall and not a note.
	noteless := withoutNote(text)
	isPacked := len(scan.Fields(noteless)) == 1 && len(scan.Bare(noteless)) >= anylot.MinSide
	if isPacked && !strings.HasPrefix(strings.Join(strings.Fields(text[len(noteless):]), " "), "# .") {
		text = noteless
	}
	text, _, _ = strings.Cut(text, " //")
	if hasArrow(text) {
		r.left, r.right = leftArrow.MatchString(text), rightArrow.MatchString(text)
		text = leftArrow.ReplaceAllString(rightArrow.ReplaceAllString(text, ""), "")
	}
	r.cells = cellsOf(text)
	for i, cell := range r.cells {
		if len(cell) > 2 {
			r.cells[i] = plainNumber(cell)
		}
	}
	return r
}

// cellsOf splits a row into its squares, which may be packed, or set apart by
// spaces or by a separator. A label or an exit letter beside packed ones stays whole.
func cellsOf(text string) []string {
	text = dots.Replace(text)
	if strings.Contains(text, "- ") {
		text = bullet.ReplaceAllString(text, "$1")
	}
	words := scan.Fields(text)
	if sep := scan.Separator(text); sep != "" && (len(words) != 1 || scan.Width(words[0]) == 1) {
		cells := scan.Columns(text, sep)
		if len(cells) >= anylot.MinSide && !slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, " ") }) {
			return cells
		}
	}
	isLong := func(word string) bool { return scan.Width(strings.TrimRight(word, ":)")) >= anylot.MinSide }
	packed := slices.IndexFunc(words, isLong)
	if packed < 0 || len(words) > 2 || slices.ContainsFunc(words[packed+1:], isLong) {
		return words
	}
	return slices.Concat(words[:packed], strings.Split(words[packed], ""), words[packed+1:])
}

// isLabels reports whether symbols count up or down by one, as those along the side of a grid do.
func isLabels(symbols []string) bool {
	var values []int
	for _, symbol := range symbols {
		symbol = strings.TrimRight(symbol, ":).")
		n, err := strconv.Atoi(symbol)
		switch {
		case err == nil && n >= 0:
			values = append(values, n)
		case len(symbol) == 1 && scan.IsLetters(symbol):
			values = append(values, int(symbol[0]|0x20-'a')+1)
		default:
			return false
		}
	}
	if len(values) < anylot.MinSide {
		return false
	}
	if values[0] > values[1] {
		slices.Reverse(values)
	}
	for i, value := range values {
		if value != values[0]+i {
			return false
		}
	}
	return values[0] <= 1
}

// isColumnLabels reports whether a line labels the columns, and is not vehicles that go on into the line next to it.
func isColumnLabels(l, neighbour scan.Line) bool {
	if len(l.Text) > longestRow {
		return false
	}
	labels := slices.DeleteFunc(cellsOf(l.Text), func(symbol string) bool { return symbol == "" })
	return isLabels(labels) && !strings.Contains(scan.Packed(neighbour.Text), strings.Join(labels, ""))
}

// isRuleRow reports whether squares are one decorating character, as under a title.
func isRuleRow(cells []string) bool {
	return len(cells) > 0 && isRule(cells[0]) && cells[0] != "" && len(slices.Compact(slices.Clone(cells))) == 1
}

func (r row) isRule() bool { return isRuleRow(r.cells) || isSolid(strings.TrimSpace(r.Text)) }

func isBlankRow(cells []string) bool { return strings.Join(cells, "") == "" }

func cellsIn(rows []row) (cells [][]string) {
	for _, r := range rows {
		cells = append(cells, slices.Clone(r.cells))
	}
	return cells
}

// commonest returns the value that most items have, the first of them if there is a tie.
func commonest[Item any, Value comparable](items []Item, valueOf func(Item) Value) (best Value) {
	counts := map[Value]int{}
	for _, item := range items {
		value := valueOf(item)
		counts[value]++
		if counts[value] > counts[best] {
			best = value
		}
	}
	return best
}

func usualWidth(rows [][]string) int {
	return commonest(rows, func(cells []string) int { return len(cells) })
}
