package levels

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/lot"
	"budge/internal/anylot"
	"budge/internal/plain"
)

// lotForm reads a lot from one line, from a grid or from a list of vehicles.
type lotForm struct{}

func (lotForm) puzzle() string { return lot.Name }

func (lotForm) parse(cells string, player players) (game.Position, error) {
	if strings.Contains(cells, "/") {
		return anylot.ParseCode(cells)
	}
	cells, suffix, named := strings.Cut(cells, ":")
	switch {
	case named && (len(suffix) != 1 || !isLetters(suffix)):
		return nil, fmt.Errorf("a code names the player's car by one letter, as in :Q, not by %.20q", suffix)
	case named:
		return lot.Parse(cells, suffix[0])
	case player.own != 0:
		return lot.Parse(cells, player.own)
	case hasLetter(cells, player.option):
		return lot.Parse(cells, player.option)
	}
	p, err := lot.Parse(cells, 0)
	switch {
	case err != nil && hasLetter(cells, player.file):
		if p, err := lot.Parse(cells, player.file); err == nil {
			return p, nil
		}
	case err != nil && player.option != 0:
		return lot.Parse(cells, player.option)
	}
	return p, err
}

func hasLetter(cells string, letter byte) bool {
	return letter != 0 && strings.ContainsAny(cells, string([]byte{letter, letter ^ 0x20}))
}

func hasPlayer(p game.Position, letter byte) bool {
	parked, ok := p.(lot.Position)
	return ok && parked.Vehicles()[0].Letter|0x20 == letter|0x20
}

func (lotForm) draw(cells string) string {
	if cells, player, named := strings.Cut(cells, ":"); named {
		return "player: " + player + "\n" + chunks(cells, lot.Side)
	}
	return chunks(cells, lot.Side)
}

func (lotForm) miscounted(l Level, count int) string {
	if p, ok := l.Position.(lot.Position); ok && len(p.Vehicles()) != count {
		return fmt.Sprintf("the count says %s, but the lot has %d", plain.Count(count, "vehicle"), len(p.Vehicles()))
	}
	return ""
}

func isSquare(r rune) bool { return isLetter(r) || isGround(r) }
func isGround(r rune) bool { return r == '.' || r == '-' || r == '_' || r == '#' }

// isComment reports whether a trimmed line is a comment: it starts with #, and
// is not a well-formed row or lot that starts with a wall.
func isComment(text string) bool {
	if !strings.HasPrefix(text, "#") {
		return false
	}
	if cells := unnumbered(text); len(cells) == lot.Cells && all(cells, isSquare) {
		return !strings.ContainsFunc(cells, isLetter) || explained(cells, cells[lot.Side:]) < lot.Cells/2
	}
	row := lotRow(text)
	return len(row) < lot.Side || len(row) > lot.Side && separator(text) == "" || !isWellFormed(row) ||
		separator(text) == "" && !slices.Contains([]int{1, lot.Side}, len(fields(text)))
}

// unnumbered strips the numbers that Fogleman's database has around a board.
func unnumbered(text string) string {
	text = bare(text)
	if rest := strings.TrimLeftFunc(text, isDigit); rest != "" && isApart(rune(rest[0])) {
		text = rest
	}
	if rest := strings.TrimRightFunc(text, isDigit); rest != "" && isApart(rune(rest[len(rest)-1])) {
		text = rest
	}
	return bare(text)
}

// rowsApart spaces out a lot that is written row/row/row.
var rowsApart = strings.NewReplacer("/", " ", "…", "...")

func (f lotForm) oneLine(l line) (draft, bool) {
	if len(l.text) < 16 {
		return draft{}, false
	}
	cells := unnumbered(l.text)
	if len(cells) == lot.Cells && all(cells, isSquare) && strings.ContainsFunc(cells, isLetter) {
		return draft{form: f, cells: cells, at: l}, true
	}
	text, _, _ := strings.Cut(l.text, " # ")
	words := fields(rowsApart.Replace(unnumbered(text)))
	words = slices.DeleteFunc(words, func(word string) bool { return len(word) != lot.Side && len(word) > 2 && isRule(word) })
	cells = strings.Join(words, "")
	if len(words) >= 3 && len(words[0]) != len(words[1]) && isLetters(cells) && count(cells, isLower) > count(cells, oneOf("ox")) {
		return draft{}, false // a sentence
	}
	// A board is nearly all ground and repeated letters, and words have few of
	// those. The line is drawn a little under half, to catch badly damaged boards.
	if n := width(cells); n < 16 || count(cells, isSquare) < n*3/4 || !strings.ContainsFunc(cells, isLetter) ||
		explained(cells, cells[lot.Side:]) < n*9/20 {
		return draft{}, false
	}
	d := draft{form: f, cells: cells, at: l}
	if slices.ContainsFunc(words, func(word string) bool { return len(word) != len(words[0]) }) {
		d.fault = "this looks like a lot, but its 36 squares must be one word, with nothing but numbers beside it"
	}
	return d, true
}

// isRule reports whether a word only decorates a title.
func isRule(word string) bool { return all(word, oneOf("-=_*~+#")) }

// explained counts the squares of a row that make sense in a lot: the ground,
// and letters that go on to the side or into the row below.
func explained(row, below string) int {
	fogleman := !strings.ContainsFunc(row, func(r rune) bool { return isLower(r) && r != 'o' && r != 'x' })
	n := 0
	for i := range len(row) {
		c := row[i]
		if isGround(rune(c)) || fogleman && isLower(rune(c)) || isLetter(rune(c)) && (i > 0 && row[i-1] == c ||
			i+1 < len(row) && row[i+1] == c || i < len(below) && below[i] == c || i >= lot.Side && row[i-lot.Side] == c) {
			n++
		}
	}
	return n
}

func (f lotForm) block(s *scanner) (draft, bool) {
	if d, ok := f.vehicleList(s); ok {
		return d, true
	}
	l, _ := s.peek(0)
	if words := fields(l.text); s.listing && len(words) > 1 && isNumber(words[0]) && count(words[1], isLower) == count(words[1], oneOf("ox")) {
		s.consume(l) // a line of a database, cut short
		return draft{form: f, cells: words[1], at: l}, true
	}
	return f.grid(s)
}
