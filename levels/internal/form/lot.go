package form

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/scan"
)

// lotForm reads a lot from a code, from one line or from six plain rows. The
// other families of the lot are tried before any form: see [Reader.find].
type lotForm struct{}

func (lotForm) puzzle() string { return lot.Name }

func (lotForm) parse(cells string, h *Hints) (Reading, error) {
	if strings.IndexByte(cells, '/') >= 0 {
		return parseRows(cells, h)
	}
	cells, suffix, named := strings.Cut(cells, ":")
	if named {
		if len(suffix) != 1 || !scan.IsLetters(suffix) {
			return Reading{}, fmt.Errorf("a code names the player's car by one letter, as in :Q, not by %.20q", suffix)
		}
		h = h.with(Stated{Player: suffix})
	}
	if p, ok := parseClassic(cells, h); ok {
		return Reading{Position: p}, nil
	}
	if n := scan.Width(cells); n != lot.Cells {
		return Reading{}, fmt.Errorf("the board has %d squares, but a lot is 6x6 and has 36", n)
	}
	return picture{rows: slices.Collect(slices.Chunk(strings.Split(cells, ""), lot.Side))}.read(h)
}

// parseRows reads a code whose rows are set apart by slashes. Hints supply the suffixes that it lacks.
func parseRows(code string, h *Hints) (Reading, error) {
	rows, suffixes, _ := strings.Cut(code, ":")
	player, exit, _ := strings.Cut(suffixes, ":")
	if len(player) != 1 {
		player, exit = "", suffixes
	}
	if mentions(rows, h.Option.Player) {
		player = cmp.Or(player, h.Own.Player, h.Option.Player)
	}
	player = cmp.Or(player, h.Own.Player, "x")
	p, err := anylot.ParseCode(rows + ":" + player + ":" + cmp.Or(exit, h.Own.Exit, h.Option.Exit, "right"))
	if err != nil && h.Own == (Stated{}) { // a flag is for the lots that it fits
		p, err = anylot.ParseCode(code)
	}
	return Reading{Position: p}, err
}

// parseClassic reads 36 squares by the conventions of [lot.Parse], if they and the hints agree on a lot.
func parseClassic(cells string, h *Hints) (game.Position, bool) {
	if !h.allowClassic() {
		return nil, false
	}
	var player byte
	switch {
	case h.Own.Player != "":
		player = h.Own.Player[0]
	case mentions(cells, h.Option.Player):
		player = h.Option.Player[0]
	}
	p, err := lot.Parse(cells, player)
	if err != nil && player == 0 && len(h.File.Player) == 1 && mentions(cells, h.File.Player) {
		p, err = lot.Parse(cells, h.File.Player[0])
	}
	return p, err == nil
}

func (lotForm) draw(cells string) string {
	if cells, player, named := strings.Cut(cells, ":"); named {
		return "player: " + player + "\n" + chunks(cells, lot.Side)
	}
	return chunks(cells, lot.Side)
}

func (f lotForm) block(s *Reader) (draft, bool) {
	l, _ := s.lines.Peek(0)
	if words := scan.Fields(l.Text); s.listing && len(words) > 1 && scan.IsNumber(words[0]) && isUpperCase(words[1]) {
		s.lines.Consume(l) // a line of a database, cut short
		return draft{form: f, cells: words[1], at: l}, true
	}
	return f.classic(s)
}

func isSquare(r rune) bool { return scan.IsLetter(r) || isGround(r) }
func isGround(r rune) bool { return r == '.' || r == '-' || r == '_' || r == '#' }

// isUpperCase reports whether squares have no lower-case letters but Fogleman's o and x.
func isUpperCase(cells string) bool {
	return !strings.ContainsFunc(cells, func(r rune) bool { return scan.IsLower(r) && r != 'o' && r != 'x' })
}

// isRule reports whether a word only decorates a title.
func isRule(word string) bool { return scan.All(word, scan.OneOf("-=_*~+#")) }

// explained counts the squares of a row that make sense in a lot: the ground,
// and letters that go on to the side or into the row below.
func explained(row, below string) int {
	fogleman := isUpperCase(row)
	n := 0
	for i := range len(row) {
		c := row[i]
		if isGround(rune(c)) || fogleman && scan.IsLower(rune(c)) || scan.IsLetter(rune(c)) && (i > 0 && row[i-1] == c ||
			i+1 < len(row) && row[i+1] == c || i < len(below) && below[i] == c || i >= lot.Side && row[i-lot.Side] == c) {
			n++
		}
	}
	return n
}

// isComment reports whether a line that starts with # is a comment, and not a
// row of a classic lot or a lot on one line that starts with a wall. The reader
// of other grids looks at comments too, since only it knows how wide a row is.
func isComment(text string) bool {
	if cells := unnumbered(text); len(cells) == lot.Cells && scan.All(cells, isSquare) {
		return !strings.ContainsFunc(cells, scan.IsLetter) || explained(cells, cells[lot.Side:]) < lot.Cells/2
	}
	if first := scan.Fields(text)[0]; len(first) >= shortestLine && isLotWord(first) {
		isCommentedOut := isSquareCount(len(first)-1) && isLotWord(first[1:])
		return isCommentedOut
	}
	row, sep := lotRow(text), scan.Separator(text)
	return len(row) < lot.Side || len(row) > lot.Side && sep == "" || !isWellFormed(row) ||
		sep == "" && !slices.Contains([]int{1, lot.Side}, len(scan.Fields(unadorned(text))))
}
