package read

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/prose"
)

// This file finds the levels whose formats are fixed: knights, gardens, codes, and lots on one line.

var (
	knightsGaps    = strings.NewReplacer("*", ".", "_", ".", " ", ".")
	knightsLetters = strings.NewReplacer("B", "1", "b", "1", "W", "0", "w", "0")
	isKnight       = oneOf("01BWbw")
)

// findKnights recognises five rows of knights, packed or set apart:
//
//	10110     B W B B W
//	01 11     W B . B B
//	10111     B W B B B
//	01001     W B W W B
//	00000     W W W W W
func (r *reader) findKnights() (board, bool) {
	squaresIn := func(l line) []rune { return []rune(strings.Join(words(withoutNote(l.text)), "")) }
	rows := r.rowsAhead(0, knights.Side, func(i int) bool {
		squares := squaresIn(r.at(i))
		n := count(squares, isKnight)
		return n >= max(knights.Side-2, len(squares)-2) && n < 2*knights.Side && !strings.ContainsAny(string(squares), "23456789#")
	})
	isGood := func(from, to int) bool {
		_, problem := readKnights(rows[min(from, len(rows)-1):min(to, len(rows))])
		return problem == nil
	}
	if len(rows) < 3 {
		return board{}, false
	}
	// A count of cases, such as 1000, looks like a row.
	first := strings.TrimSpace(rows[0].text)
	isAligned := isGood(0, knights.Side) && (len(rows) == knights.Side || rows[knights.Side].gap > rows[2].gap || isGood(knights.Side, 2*knights.Side))
	if r.found == 0 && len(r.head.numbers) == 0 && isInteger(first) && first[0] != '0' && !isAligned && isGood(1, 1+knights.Side) {
		return board{}, false
	}
	rows = rows[:extent(rows, knights.Side, isGood)]
	p, problem := readKnights(rows)
	isFiveWide := func(l line) bool { return len(squaresIn(l)) == knights.Side }
	return board{lines: r.indexAfter(rows[len(rows)-1]), position: p, problem: problem}, slices.ContainsFunc(rows, isFiveWide)
}

func readKnights(rows []line) (game.Position, *Problem) {
	if len(rows) != knights.Side {
		return nil, problemAt(rows[0], "the board that starts here has %s, but a board of knights has 5", prose.Count(len(rows), "row"))
	}
	var cells strings.Builder
	for _, l := range rows {
		l.text = withoutNote(l.text)
		squares := strings.Join(words(l.text), "")
		if len(inkColumns(l.text)) == knights.Side-1 && consistsOf(squares, isKnight) {
			gap, ok := gapIn(l, rows)
			if !ok {
				return nil, problemAt(l, "this row has 4 squares, and its indentation does not show where the gap is: mark the gap with a dot")
			}
			squares = squares[:gap] + "." + squares[gap:]
		}
		if n := len([]rune(squares)); n != knights.Side {
			return nil, problemAt(l, "this row has %s, but the knights' board is 5x5", prose.Count(n, "square"))
		}
		cells.WriteString(squares)
	}
	p, err := knights.Parse(knightsGaps.Replace(knightsLetters.Replace(cells.String())))
	return p, locate(err, rows[0], func(cell int) line { return rows[cell/knights.Side] })
}

// gapIn finds the blank square in a row of four knights, by where they stand beside those of a full row.
// If none has moved, the gap is last: the row has lost a trailing space.
func gapIn(short line, rows []line) (gap int, ok bool) {
	var full []int
	for _, l := range rows { // the last will do best, as pasting may cost the first its indent
		if columns := inkColumns(l.text); len(columns) == knights.Side {
			full = columns
		}
	}
	columns := inkColumns(short.text)
	if full == nil || columns[0] > full[1] {
		return 0, false
	}
	lost := max(full[0]-columns[0], 0)
	for i, at := range columns {
		if at+lost > full[i] {
			return i, true
		}
	}
	return knights.Side - 1, true
}

// findFEN recognises the knights as a line of FEN, whose other fields are ignored:
//
//	nNnnN/Nn1nn/nNnnn/NnNNn/NNNNN w - - 0 1
func (r *reader) findFEN() (board, bool) {
	l := r.at(0)
	fens := slices.DeleteFunc(words(strings.ReplaceAll(l.text, ":", " ")), func(word string) bool {
		return !strings.Contains(word, "/") || count([]rune(word), oneOf("nN")) < max(2*(knights.Side-1), len(word)/2)
	})
	if len(fens) == 0 || isComment(l.text) {
		return board{}, false
	}
	p, err := knights.ParseFEN(strings.Join(fens, "/"))
	return board{lines: 1, position: p, problem: locate(err, l, nil), foreign: true}, true
}

// findGardenPicture recognises the hexagon, with its letters packed or set apart:
//
//	  s h j
//	 r g i a
//	q f b c k
//	 p e d l
//	  o n m
func (r *reader) findGardenPicture() (board, bool) {
	height := len(garden.Rows)
	isSpaced := func(l line) bool {
		return mostly(words(withoutNote(l.text)), func(word string) bool { return len(word) == 1 })
	}
	lettersIn := func(l line) string { return strings.Join(words(withoutNote(l.text)), "") }
	rows := r.rowsAhead(0, height, func(i int) bool {
		signs := []rune(lettersIn(r.at(i)))
		letters := count(signs, isLetter)
		return letters > 0 && letters >= len(signs)-1 && len(signs) <= height+1 && !isComment(r.at(i).text) && isSpaced(r.at(i)) == isSpaced(r.at(0))
	})
	if len(rows) < 3 {
		return board{}, false
	}
	rows = rows[:extent(rows, height, func(from, to int) bool {
		_, problem := readPicture(rows[from:to])
		return problem == nil
	})]
	p, problem := readPicture(rows)
	// A garden's letters all differ, where a lot's come in twos and threes, and a title's are packed into words.
	letters := strings.Join(prose.Each(rows, lettersIn), "")
	isGarden := 4*len(distinct(characters(letters))) >= 3*len(letters) && (isSpaced(rows[0]) && len(rows) >= 3 || len(letters) == garden.Cells)
	return board{lines: r.indexAfter(rows[len(rows)-1]), position: p, problem: problem}, isGarden
}

func readPicture(rows []line) (game.Position, *Problem) {
	if len(rows) != len(garden.Rows) {
		return nil, problemAt(rows[0], "the board that starts here has %s, but a garden has 5", prose.Count(len(rows), "row"))
	}
	cells, lines := make([]string, garden.Cells), make([]line, garden.Cells)
	for i, l := range rows {
		letters := characters(strings.Join(words(withoutNote(l.text)), ""))
		if len(letters) != len(garden.Rows[i]) {
			return nil, problemAt(l, "this row has %s, but the rows of a garden have 3, 4, 5, 4 and 3", prose.Count(len(letters), "cell"))
		}
		for j, cell := range garden.Rows[i] {
			cells[cell], lines[cell] = letters[j], l
		}
	}
	p, err := garden.Parse(strings.Join(cells, ""))
	return p, locate(err, rows[0], func(cell int) line { return lines[min(cell, garden.Cells-1)] })
}

// findGardenIDs recognises the contest's ids. They may run over several lines, and a garden may start in the middle of one:
//
//	9 0 2 3 4 5 6 7 1 8 10 11 12 13 14 15 16 17 18
func (r *reader) findGardenIDs() (board, bool) {
	var ids []string
	var ends []int // the number of ids up to the end of each line
	// Chance almost never makes 19 ids a garden, so that tells where one starts.
	gardenAt := func(from int) game.Position {
		p, _ := garden.ParseIDs(ids[min(from, len(ids)):min(from+garden.Cells, len(ids))])
		return p
	}
	for i := 0; len(ids) <= 2*garden.Cells && (i != 1 || len(ids) != garden.Cells); i++ {
		more := strings.FieldsFunc(withoutNote(r.at(i).text), isApart)
		if !mostly(more, isInteger) || isComment(r.at(i).text) {
			break
		}
		ids, ends = append(ids, more...), append(ends, len(ids)+len(more))
	}
	from := 0
	if r.found == 0 && gardenAt(1) != nil && (gardenAt(1+garden.Cells) != nil || len(ids) == 1+garden.Cells && ids[0] == "1") {
		from = 1 // past the count of cases
	}
	last, endsWithLine := slices.BinarySearch(ends, from+garden.Cells)
	switch p := gardenAt(from); {
	case len(ends) == 0, ends[0] == 1 && (from == 1 || len(ends) > 1 && ends[1] > 2):
		return board{}, false
	case p != nil && endsWithLine && !slices.Equal(ends[:last], []int{3, 7, 12, 16}): // which would be a picture of numbers
		return board{lines: last + 1, position: p, foreign: true}, true
	case p != nil && gardenAt(from+garden.Cells) != nil:
		r.ahead[last].text = strings.Join(ids[from+garden.Cells:ends[last]], " ")
		return board{lines: last, position: p, foreign: true}, true
	}
	// Ids all differ, where the squares of a lot and the places of its vehicles repeat.
	ids = ids[:ends[0]]
	_, err := garden.ParseIDs(ids)
	isLabels := isSequence(ids) && len(ids) < garden.Cells-2
	return board{lines: 1, problem: problemAt(r.at(0), "%v", err)}, 4*len(distinct(ids)) >= 3*max(len(ids), garden.Cells-5) && !isLabels
}

const noFuel = "fuel limits are not supported: remove them to play the lot without"

// foglemansLot reads a classic line of Fogleman's by the rules of a code, which are the same for it and a few
// times as fast. It returns nil for any other line, and reports whether there are numbers round the board.
func (r *reader) foglemansLot(text string) (p game.Position, hasNumbers bool) {
	cells := lot.DatabaseCells(text)
	if len(cells) == lot.Cells && r.Reading.isZero() && r.head.own.isZero() && lot.IsFoglemans(cells, lot.Side) {
		p, _ = lot.Parse(cells, 'A') // the general rule says what is wrong with one that fails
	}
	return p, cells != text
}

func (r *reader) findFoglemans() (board, bool) {
	p, hasNumbers := r.foglemansLot(r.at(0).text)
	return board{lines: 1, position: p, foreign: hasNumbers}, p != nil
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

// foglemansSymbols turns Fogleman's empty squares and walls into ours.
var foglemansSymbols = strings.NewReplacer("o", lot.Empty, "x", lot.Wall)

func (r *reader) lineBoard(g *grid) board {
	cells := strings.Join(g.squares(), "")
	if r.Reading.symbols == (symbols{}) && lot.IsFoglemans(cells, g.width()) {
		g.flagged = "A"
		for _, row := range g.rows {
			copy(row.squares, prose.Each(row.squares, foglemansSymbols.Replace))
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
	cols := lot.SquareSide(len(squares))
	for _, stated := range []lot.Size{r.Reading.size, r.head.own.size} {
		if stated.Rows*stated.Cols == len(squares) {
			cols = stated.Cols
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
func parseCode(code string, r Reading) (game.Position, error) {
	switch puzzle, cells, _ := strings.Cut(code, ":"); strings.ToLower(puzzle) {
	case lot.Name:
		return lot.ParseCode(cells, r.player, r.exit)
	case knights.Name:
		return knights.Parse(knightsGaps.Replace(cells))
	case garden.Name:
		return garden.Parse(cells)
	}
	return nil, errNoPuzzle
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
