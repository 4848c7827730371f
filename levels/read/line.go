package read

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
)

// This file finds lots that are all on one line.

const noFuel = "fuel limits are not supported: remove them to play the lot without"

// databaseCells returns the board in a line such as Fogleman's "moves board positions", or "". It is quick, since a database has millions.
func databaseCells(text string) string {
	isFigure := func(r rune) bool { return isDigit(r) || r == ' ' }
	cells := strings.TrimFunc(text, isFigure)
	for _, c := range []byte(cells) {
		if !isLetter(rune(c)) && c != '.' && c != '#' {
			return ""
		}
	}
	hasPlayer := strings.Contains(cells, "AA") || strings.Contains(cells, "XX") || strings.Contains(cells, "xx")
	if len(cells) < lot.Cells || squareSide(len(cells)) == 0 || !hasPlayer {
		return ""
	}
	return cells
}

// squareSide returns the side of the square lot that has n squares, or 0.
func squareSide(n int) int {
	side := int(math.Sqrt(float64(n)))
	if side*side != n || lot.CheckSize(side, side) != nil {
		return 0
	}
	return side
}

// findFoglemans takes a classic line of Fogleman's by the rules of a code, which are the same for it and a few times as fast.
func (r *reader) findFoglemans() (board, bool) {
	text := r.at(0).text
	cells := databaseCells(text)
	if len(cells) != lot.Cells || !r.Reading.With(r.head.own).isZero() || !isFoglemans(cells, lot.Side) {
		return board{}, false
	}
	p, err := lot.Parse(cells, 'A')
	return board{lines: 1, position: p, foreign: cells != text}, err == nil
}

// isFoglemans reports whether some squares are one of Fogleman's lines: capitals, with o or a dot for an empty
// square, x for a wall and A for the player. So A must lie in the exit's lane, with no X that could be
// the player, unless the line is just as he letters one: with o, and from A on without gaps.
func isFoglemans(cells string, side int) bool {
	var letters uint32
	for _, c := range []byte(cells) {
		switch {
		case 'A' <= c && c <= 'Z':
			letters |= 1 << (c - 'A')
		case c != 'o' && c != 'x' && c != '.':
			return false
		}
	}
	at := strings.Index(cells, "AA")
	isAsHeLetters := letters&(letters+1) == 0 && !strings.Contains(cells, ".")
	return at >= 0 && (isAsHeLetters || isExitLane(at/side, side) && !strings.Contains(cells, "X"))
}

// findLine recognises a lot on one line: packed, in rows, or square by square. A label,
// numbers and a note may stand round it, or it may be part of a link.
//
//	Card 7: ....A...BBA.XX.CA....CDDE..FF.E..GGG 7 # easy
//	....A. ..BBA. XX.CA. ...CDD E..FF. E..GGG
//	https://example.org/#ooooBoooCCBoAAoDBooooDEEFooGGoFooHHH/7
func (r *reader) findLine() (board, bool) {
	l := r.at(0)
	text := withoutNote(l.text)
	isLink := strings.Contains(text, "://")
	all := words(strings.Map(func(c rune) rune {
		if c == ':' || c == '=' || isLink && strings.ContainsRune("/#?&", c) {
			return ' '
		}
		return c
	}, text))
	g, from, to := r.gridAmong(all)
	if i := slices.IndexFunc(all, resemblesCells); g == nil && i >= 0 && !isLink && (!isComment(text) || len(all[0]) < lot.Cells && i == 0) {
		return failed(l, "the board has %d squares, but a lot is 6x6 and has 36", len(characters(all[i])))
	}
	if g == nil || from > 0 && isComment(text) {
		return board{}, false
	}
	for _, word := range all[to:] {
		switch {
		case isInteger(word[1:]) && isLetter(rune(word[0])) && g.countOf(word[:1]) > 0:
			return failed(l, noFuel)
		case sides[strings.ToLower(word)] != "", resemblesCells(word):
			return failed(l, "a lot on one line may be followed only by numbers and a note")
		}
	}
	b := r.lineBoard(g)
	if label := strings.Join(all[:from], " "); !isLink && strings.ContainsFunc(label, isLetter) {
		b.name = strings.TrimLeft(label, "0123456789 ")
	}
	return b, true
}

func (r *reader) lineBoard(g *grid) board {
	cells := strings.Join(g.squares(), "")
	if r.Reading.symbols == (symbols{}) && isFoglemans(cells, g.width()) {
		g.flagged = "A"
		for _, row := range g.rows {
			for x, square := range row.squares {
				row.squares[x] = cmp.Or(map[string]string{"o": lot.Empty, "x": lot.Wall}[square], square)
			}
		}
	}
	return board{lines: 1, grid: g, foreign: cells != strings.TrimSpace(r.at(0).text)}
}

// gridAmong returns the lot that some of a line's words make, and which words those are.
func (r *reader) gridAmong(all []string) (g *grid, from, to int) {
	isLot := func(g *grid) bool { return g != nil && g.resemblesLot(r.Reading.symbols) }
	for i, word := range all {
		rows, n := strings.Split(word, "/"), 1
		for ; !strings.Contains(word, "/") && i+n < len(all) && len(all[i+n]) == len(word) && len(word) >= lot.MinSide; n++ {
			rows = append(rows, all[i+n])
		}
		g = &grid{head: r.head}
		for _, row := range rows {
			g.rows = append(g.rows, gridRow{r.at(0), characters(row)})
		}
		if isLot(g) && !isPackedVehicle(word) {
			return g, i, i + n
		}
		if g = r.gridOf(characters(word)); g != nil && resemblesCells(word) || isLot(g) && (len(word) > lot.MaxSide || !isInteger(word)) {
			return g, i, i + 1
		}
		if g = r.gridOf(all[i:]); i < 3 && isLot(g) { // perhaps after a name or a size
			return g, i, len(all)
		}
	}
	return nil, 0, 0
}

// gridOf cuts the squares of one line into rows. It returns nil if there are not as many as a lot has.
func (r *reader) gridOf(squares []string) *grid {
	cols := squareSide(len(squares))
	for _, stated := range []size{r.Reading.size, r.head.own.size} {
		if stated.rows*stated.cols == len(squares) {
			cols = stated.cols
		}
	}
	if cols <= 0 {
		return nil
	}
	g := &grid{sized: true, head: r.head}
	for row := range slices.Chunk(slices.Clone(squares), cols) {
		g.rows = append(g.rows, gridRow{r.at(0), row})
	}
	return g
}

// resemblesCells reports whether a long word could be the squares of a lot, with some lost or spoilt:
// it has empty squares, and most of the others are the same as a neighbour beside them or about a row away.
func resemblesCells(word string) bool {
	const shortest = 20
	fitting := 0
	for i := range min(len(word), 2*mostRecords) {
		isSame := func(step int) bool {
			return i >= step && word[i-step] == word[i] || i+step < len(word) && word[i+step] == word[i]
		}
		if strings.IndexByte(".o#", word[i]) >= 0 || isSame(1) || isSame(lot.Side-1) || isSame(lot.Side) {
			fitting++
		}
	}
	return len(word) >= shortest && strings.ContainsFunc(word, isLetter) && strings.ContainsAny(word, ".o-_") && 5*fitting >= 4*len(word)
}

var errNoPuzzle = errors.New("a code starts with lot or knights or garden, and a colon")

func isPuzzle(word string) bool {
	return slices.ContainsFunc([]string{lot.Name, knights.Name, garden.Name}, func(name string) bool { return strings.EqualFold(name, word) })
}

// Code reads a position from its code.
func Code(code string) (game.Position, error) { return parseCode(code, Reading{}) }

// parseCode reads a code. A reading may supply a lot's player and exit, where the code leaves them out.
func parseCode(code string, r Reading) (p game.Position, err error) {
	puzzle, cells, _ := strings.Cut(code, ":")
	switch strings.ToLower(puzzle) {
	case lot.Name:
		p, err = lot.ParseCode(cells, r.player, r.exit)
	case knights.Name:
		p, err = knights.Parse(knightsGaps.Replace(cells))
	case garden.Name:
		p, err = garden.Parse(cells)
	default:
		err = errNoPuzzle
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// findCode recognises a code. Any label may come before it, and numbers or a comment after:
//
//	Try knights:1011001.11101110100100000 7 # from the contest
func (r *reader) findCode() (board, bool) {
	// The lengths that tell a code from a title such as "Lot: easy" or "Author: somebody".
	const shortestCells, longestWord = lot.MinSide * lot.MinSide, 18
	l := r.at(0)
	for _, puzzle := range []string{knights.Name, garden.Name} { // the cells alone will do
		if p, err := Code(puzzle + ":" + bare(l.text)); err == nil {
			return board{lines: 1, position: p}, true
		}
	}
	all := words(withoutNote(l.text))
	for i, word := range all {
		puzzle, cells, hasColon := strings.Cut(word, ":")
		after := all[i+1:]
		if hasColon && cells == "" && len(after) == 1 && (len(after[0]) > longestWord || strings.Contains(after[0], ".")) {
			cells, after = after[0], nil // "lot: aa...b"
		}
		switch {
		case cells == "", cells[0] == '/', isComment(l.text): // a title, or a web address
		case !isPuzzle(puzzle) && len(cells) > longestWord && len(all) == 1 && consistsOf(puzzle, isLetter):
			return failed(l, "%.20q is not a puzzle: %s", puzzle, errNoPuzzle)
		case !isPuzzle(puzzle):
		case len(after) > 0 && (len(cells) < shortestCells || slices.ContainsFunc(after, func(w string) bool { return !isDigit(rune(w[len(w)-1])) })):
			return failed(l, "a code is one word, and the last on its line")
		default:
			// A classic code has no way to say another exit, but its squares are a grid like any other.
			if cmp.Or(r.head.own.exit, r.Reading.exit, "right") != "right" && len(cells) == lot.Cells && !strings.Contains(cells, "/") {
				return r.lineBoard(r.gridOf(characters(cells))), true
			}
			return board{lines: 1, code: puzzle + ":" + cells, foreign: len(after) > 0 || isInteger(all[0])}, true
		}
	}
	return board{}, false
}
