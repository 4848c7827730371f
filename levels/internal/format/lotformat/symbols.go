package lotformat

import (
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// A Spread is where a symbol stands in a picture.
type Spread struct{ Count, Top, Left, Bottom, Right int }

// IsVehicle reports whether the squares make one straight line.
func (s Spread) IsVehicle() bool {
	rows, cols := s.Bottom-s.Top+1, s.Right-s.Left+1
	return s.Count >= 2 && min(rows, cols) == 1 && rows*cols == s.Count
}

// IsScattered reports whether there are squares, and they are no vehicle.
func (s Spread) IsScattered() bool { return s.Count > 0 && !s.IsVehicle() }

// SpreadsOf returns the spread of each symbol.
func SpreadsOf(rows [][]string) map[string]Spread {
	spreads := map[string]Spread{}
	for y, row := range rows {
		for x, symbol := range row {
			s, ok := spreads[symbol]
			if !ok {
				s = Spread{Top: y, Left: x}
			}
			spreads[symbol] = Spread{s.Count + 1, s.Top, min(s.Left, x), y, max(s.Right, x)}
		}
	}
	return spreads
}

// blanks are the symbols that files without dots have for an empty square, the likeliest first.
var blanks = []string{"-1", "0", "00", "o", "O", "*", "+", "~", "None", "null", "nil", "empty"}

// IsEmpty reports whether a symbol is an empty square in every file.
func IsEmpty(symbol string) bool {
	return scan.All(symbol, func(r rune) bool { return r == '.' || r == '-' || r == '_' || r == '·' })
}

// IsWall reports whether a symbol is a wall in every file.
func IsWall(symbol string) bool {
	return symbol != "" && scan.All(symbol, func(r rune) bool { return r == '#' || r == '█' })
}

// IsFloor reports whether a symbol is likely to be no vehicle.
func IsFloor(symbol string) bool {
	return IsEmpty(symbol) || IsWall(symbol) || slices.Contains(blanks, symbol)
}

// HasFloor reports whether a picture has a symbol for its empty squares, so that a blank is not one.
func HasFloor(spreads map[string]Spread) bool {
	for symbol, s := range spreads {
		if symbol != "" && !IsWall(symbol) && (IsEmpty(symbol) || IsFloor(symbol) && s.IsScattered()) {
			return true
		}
	}
	return false
}

// IsUpperCase reports whether squares have no lower-case letters but Fogleman's o and x.
func IsUpperCase(cells string) bool {
	return !strings.ContainsFunc(cells, func(r rune) bool { return scan.IsLower(r) && r != 'o' && r != 'x' })
}

// MarkedPlayer stands for the player's symbol, where that could not name a vehicle.
const MarkedPlayer = "(player)"

func playerOf(symbols draft.Symbols) string {
	if symbols.Player == "" || IsVehicleName(symbols.Player) {
		return symbols.Player
	}
	return MarkedPlayer
}

// Translate returns squares with the usual symbols in place of the given ones. It leaves the exit's.
func Translate(cells []string, symbols draft.Symbols) []string {
	cells = slices.Clone(cells)
	for i := 0; i < len(cells) && symbols.Stated(); i++ {
		switch symbol := cells[i]; {
		case draft.Has(symbols.Empty, symbol):
			cells[i] = anylot.Empty
		case draft.Has(symbols.Wall, symbol):
			cells[i] = anylot.Wall
		case symbol == symbols.Player && symbol != "":
			cells[i] = playerOf(symbols)
		}
	}
	return cells
}

// usualSymbols infers what stands for an empty square and a wall, beside the symbols that always do.
func usualSymbols(spreads map[string]Spread, size draft.Size, sized bool, player string) (symbols draft.Symbols) {
	upper, lower, dotted, long := 0, 0, false, false
	for symbol, s := range spreads {
		switch {
		case IsEmpty(symbol):
			dotted = true
		case len(symbol) > 1:
			long = true
		case scan.IsUpper(rune(symbol[0])):
			upper += s.Count
		case !IsUpperCase(symbol):
			lower += s.Count
		}
	}
	// Among upper-case vehicles, Fogleman's o is empty and his x a wall: ooBoooAABoox.
	isUpper := upper > 0 && upper >= lower && !long
	o, x, a := spreads["o"], spreads["x"], spreads["A"]
	isOVehicle := sized && dotted && o.IsVehicle()
	isAPlayer := a.IsVehicle() && a.Top == a.Bottom && IsExitLane(a.Top, size.Rows) && spreads["X"].Count == 0 && player != "x"
	if isUpper && x.Count > 0 && (x.IsScattered() || isAPlayer) {
		symbols.Wall = "x"
	}
	switch {
	case isUpper && o.Count > 0 && !isOVehicle:
		symbols.Empty = "o"
	case !dotted:
		symbols.Empty = likeliestBlank(spreads)
	}
	return symbols
}

// likeliestBlank prefers a blank that cannot be a vehicle. Failing that it takes
// a number that could, since a lot with no empty square is no puzzle.
func likeliestBlank(spreads map[string]Spread) (blank string) {
	for _, symbol := range blanks {
		if s := spreads[symbol]; s.IsScattered() && s.Count > spreads[blank].Count {
			blank = symbol
		}
	}
	for _, symbol := range blanks {
		if blank == "" && scan.IsInteger(symbol) && spreads[symbol].Count > 0 {
			blank = symbol
		}
	}
	return blank
}
