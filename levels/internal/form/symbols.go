package form

import (
	"slices"
	"strings"
	"unicode"

	"budge/game/anylot"
	"budge/levels/internal/scan"
)

// A spread is where a symbol stands in a picture.
type spread struct{ count, top, left, bottom, right int }

// isVehicle reports whether the squares make one straight line.
func (s spread) isVehicle() bool {
	rows, cols := s.bottom-s.top+1, s.right-s.left+1
	return s.count >= 2 && min(rows, cols) == 1 && rows*cols == s.count
}

func (s spread) isScattered() bool { return s.count > 0 && !s.isVehicle() }

func spreadsOf(rows [][]string) map[string]spread {
	spreads := map[string]spread{}
	for y, row := range rows {
		for x, symbol := range row {
			s, ok := spreads[symbol]
			if !ok {
				s = spread{top: y, left: x}
			}
			spreads[symbol] = spread{s.count + 1, s.top, min(s.left, x), y, max(s.right, x)}
		}
	}
	return spreads
}

// blanks are the symbols that files without dots have for an empty square, the likeliest first.
var blanks = []string{"-1", "0", "00", "o", "O", "*", "+", "~", "None", "null", "nil", "empty"}

func isEmpty(symbol string) bool { return scan.All(symbol, scan.OneOf(".-_·")) }
func isWall(symbol string) bool  { return symbol != "" && scan.All(symbol, scan.OneOf("#█")) }

// isFloor reports whether a symbol is likely to be no vehicle.
func isFloor(symbol string) bool {
	return isEmpty(symbol) || isWall(symbol) || slices.Contains(blanks, symbol)
}

// A key says what the symbols of a picture mean.
type key struct {
	symbols     map[string]spread
	empty, wall string // beside the usual ones
	mayWallX    bool   // the letters are Fogleman's, where x is a wall
}

func keyOf(rows [][]string, sized bool) key {
	k := key{symbols: spreadsOf(rows)}
	upper, lower, dotted, long := 0, 0, false, false
	for symbol, s := range k.symbols {
		switch {
		case isEmpty(symbol):
			dotted = true
		case len(symbol) > 1:
			long = true
		case scan.IsUpper(rune(symbol[0])):
			upper += s.count
		case !isUpperCase(symbol):
			lower += s.count
		}
	}
	isUpper := upper > 0 && upper >= lower && !long
	k.mayWallX = isUpper && k.symbols["x"].count > 0
	switch o := k.symbols["o"]; {
	case isUpper && o.count > 0 && (!sized || !dotted || !o.isVehicle()):
		k.empty = "o"
	case !dotted:
		k.empty = k.likeliestBlank()
	}
	return k
}

// likeliestBlank prefers a blank that cannot be a vehicle. Failing that it takes
// a number or an o that could, since a lot with no empty square is no puzzle.
func (k key) likeliestBlank() (blank string) {
	for _, symbol := range blanks {
		if s := k.symbols[symbol]; s.isScattered() && s.count > k.symbols[blank].count {
			blank = symbol
		}
	}
	for _, symbol := range blanks[:3] {
		if blank == "" && k.symbols[symbol].count > 0 {
			blank = symbol
		}
	}
	return blank
}

// isFogleman reports whether A is where Fogleman's player is, and no X disputes it.
func (k key) isFogleman(size Size) bool {
	a := k.symbols["A"]
	return a.isVehicle() && a.top == a.bottom && isExitLane(a.top, size.Rows) && k.symbols["X"].count == 0
}

// meaning returns what [anylot.FromGrid] takes for a symbol, or "" if it means nothing.
func (k key) meaning(symbol string) string {
	isName := func(r rune) bool { return unicode.IsLetter(r) || scan.IsDigit(r) || r == '_' }
	switch {
	case isEmpty(symbol), symbol == k.empty:
		return anylot.Empty
	case isWall(symbol), symbol == k.wall:
		return anylot.Wall
	case isInteger(symbol), scan.All(symbol, isName) && (len(symbol) == scan.Width(symbol) || k.symbols[symbol].isVehicle()):
		return symbol
	}
	return ""
}

// lotLike reports whether most squares are floor or part of a straight vehicle.
func lotLike(rows [][]string) bool {
	good, named, all := 0, 0, 0
	for symbol, s := range spreadsOf(rows) {
		all += s.count
		isNear := s.count >= 2 && s.count <= 4 && min(s.bottom-s.top, s.right-s.left) <= 1 // as when a row has slipped
		switch {
		case isFloor(symbol), symbol == "x" && !s.isVehicle():
			good += s.count
		case (s.isVehicle() || isNear) && strings.ContainsFunc(symbol, isAlphanumeric):
			good += s.count
			named++
		}
	}
	return named > 0 && 4*good >= 3*all
}

// fitting counts the squares of a row that are floor, or go on beside it or in the rows around.
func fitting(row, around []string) (n int) {
	for i, symbol := range row {
		if isFloor(symbol) || i > 0 && row[i-1] == symbol || i+1 < len(row) && row[i+1] == symbol || slices.Contains(around, symbol) {
			n++
		}
	}
	return n
}
