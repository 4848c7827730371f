// Package grid reads lots that are drawn in rows.
//
// Each format gathers lines and cuts them into squares in its own way. A [sheet]
// then strips the labels, margins, frame and exit, which leaves the picture.
package grid

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"budge/game/anylot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// A row is a line of a grid, in squares.
type row struct {
	scan.Line
	cells       []string
	left, right bool // an arrow marks the exit on this side
}

const (
	// widestRow is past any lot, so that a board that is too large can be told so, and short of a 5x5 on one line.
	widestRow = 24
	// longestRow is the most bytes in a line that is split as a row.
	longestRow = 16 * widestRow
)

var (
	rightArrow = lazily(`(?i)(\s+(<[-=]*|[-=]*>+|[→←⇒⇨➡])\s*(\(?(exit|out|goal)\)?)?|\s+(\(exit\)|(?-i:EXIT))|=*>|[→⇒])\s*$`)
	leftArrow  = lazily(`(?i)^\s*((exit\s*)?(<[-=]+\s|<=*|[←⇐])|(?-i:EXIT)\s)`)
	dots       = strings.NewReplacer("…", "...", "·", ".", "•", ".")
	// exitSigns mark the exit on a line of their own, above or below a grid.
	exitSigns = []string{"K", "^", "v", "↑", "↓", "⇑", "⇓"}
)

// lazily compiles an expression when it is first needed, since most runs need none.
func lazily(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// cutArrows takes the arrows off a row such as "XX.CA. ==> exit".
func (r *row) cutArrows(text string) string {
	if !strings.ContainsAny(text, "<>→←⇒⇐⇨➡") && !strings.Contains(strings.ToLower(text), "exit") {
		return text
	}
	r.left, r.right = leftArrow().MatchString(text), rightArrow().MatchString(text)
	if before, _, isNote := strings.Cut(text, " <-"); isNote && !r.right && !r.left { // as in "aa...b <- a truck"
		return before
	}
	return leftArrow().ReplaceAllString(rightArrow().ReplaceAllString(text, ""), "")
}

func rowOn(l scan.Line, symbols draft.Symbols) row {
	r, text := row{Line: l}, l.Text
	if len(text) > longestRow {
		return r
	}
	// In "aa...b # easy" the # starts a note, and in "a a . # . b" it is a wall.
	if noteless := scan.WithoutNote(text); noteless != text && len(scan.Fields(noteless)) == 1 && len(scan.Bare(noteless)) >= anylot.MinSide {
		if after := scan.Fields(text[len(noteless):]); len(after) < 2 || after[1] != anylot.Empty {
			text = noteless
		}
	}
	text, _, _ = strings.Cut(text, " //")
	if !strings.ContainsAny(symbols.Empty+symbols.Wall+symbols.Player, "<>") {
		text = r.cutArrows(text)
	}
	r.cells = cellsOf(text)
	return r
}

// cellsOf splits a row into its squares, which may be packed, or set apart by
// spaces or by a separator. A label or an exit letter beside packed ones stays whole.
func cellsOf(text string) []string {
	if len(text) != scan.Width(text) {
		text = dots.Replace(text)
	}
	words := scan.Fields(text)
	if sep := scan.Separator(text); sep != "" && (len(words) != 1 || scan.Width(words[0]) == 1) {
		cells := scan.Columns(text, sep)
		if len(cells) >= anylot.MinSide && !slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, " ") }) {
			return plainNumbers(cells)
		}
	}
	isLong := func(word string) bool { return scan.Width(strings.TrimRight(word, ":)")) >= anylot.MinSide }
	packed := slices.IndexFunc(words, isLong)
	if packed < 0 || len(words) > 2 || slices.ContainsFunc(words[packed+1:], isLong) {
		return plainNumbers(words)
	}
	return slices.Concat(words[:packed], strings.Split(words[packed], ""), words[packed+1:])
}

func plainNumbers(cells []string) []string {
	for i, cell := range cells {
		cells[i] = scan.PlainNumber(cell)
	}
	return cells
}

// areLabels reports whether symbols count up or down by one, as "1 2 3" or "c) b) a)" do.
func areLabels(symbols []string) bool {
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
	return areLabels(labels) && !strings.Contains(scan.Packed(neighbour.Text), strings.Join(labels, ""))
}

// isRule reports whether the row is one decorating character, as under a title.
func (r row) isRule() bool {
	return len(r.cells) > 0 && len(r.cells[0]) == 1 && strings.ContainsAny(r.cells[0], "-=_*~+#") && len(scan.Distinct(r.cells)) == 1
}

// hasShortNames reports whether no square is longer than a vehicle's name may be.
func (r row) hasShortNames() bool {
	return scan.Every(r.cells, func(cell string) bool { return len(cell) <= 12 })
}

func isBlank(cells []string) bool {
	return scan.Every(cells, func(cell string) bool { return cell == "" })
}

// fitting counts the squares of a row that are floor, or go on beside it or in the rows around.
func fitting(cells []string, around ...[]string) (n int) {
	for i, symbol := range cells {
		goesOn := i > 0 && cells[i-1] == symbol || i+1 < len(cells) && cells[i+1] == symbol
		if goesOn || lotformat.IsFloor(symbol) || slices.ContainsFunc(around, func(other []string) bool { return slices.Contains(other, symbol) }) {
			n++
		}
	}
	return n
}

func usualWidth(rows [][]string) int {
	return scan.Commonest(rows, func(cells []string) int { return len(cells) })
}

// Resembles reports whether a line could be a part of a grid, though no grid took it:
//
//	c..d.b     a row
//	;;a;a;;b   a row of a spreadsheet
//	x x   a    a row whose empty squares are spaces
//	# a a b #  a row of a solid frame
//	K          the mark of an exit, or the player's letter
//	aabbcc     a row with no empty square
//	6?6        a damaged size
func Resembles(l scan.Line) bool {
	text := strings.TrimSpace(l.Text)
	words := scan.Fields(text)
	switch {
	case len(text) > scan.MaxLine, len(text) == 1 && scan.IsLetters(text), isDamagedSize(text), isWalledIn(words):
		return true
	case len(text) > 4*longestRow, len(words) == 0, len(words) == 2 && words[0] == "#": // the last is a row that is commented out
		return false
	}
	cells, packed := cellsOf(text), scan.Packed(text)
	fit, n := fitting(cells), len(cells)
	hasBlankField := slices.Contains(cells, "")
	isSparse := hasBlankField && len(words) > 1 && len(packed) <= n
	switch {
	case n < anylot.MinSide:
		return false
	case strings.Trim(text, ". ") == "":
		return n > 4 // fewer dots trail off
	case isSparse, slices.Contains(cells, "."), strings.Contains(text, "ooo"):
		return 3*fit >= 2*n || len(words) == 1 && 2*fit >= n
	case len(words) == len(packed) && scan.IsLetters(packed):
		return fit >= 2
	}
	isFull := fit == n && n > 4 && !hasBlankField
	return isFull && strings.ContainsFunc(text, scan.IsAlphanumeric) && !l.IsComment()
}

func isDamagedSize(text string) bool {
	at := strings.IndexAny(text, "?!%&")
	return at > 0 && scan.IsInteger(text[:at]) && scan.IsInteger(text[at+1:])
}

func isWalledIn(words []string) bool {
	if len(words) <= anylot.MinSide || len(scan.Distinct(words)) == 1 {
		return false
	}
	areSquares := len(strings.Join(words, "")) < 2*len(words)
	return areSquares && words[0] == anylot.Wall && words[len(words)-1] == anylot.Wall
}
