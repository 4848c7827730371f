package read

import (
	"slices"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/internal/prose"
)

var (
	knightsGaps    = strings.NewReplacer("*", ".", "_", ".", " ", ".")
	knightsLetters = strings.NewReplacer("B", "1", "b", "1", "W", "0", "w", "0")
	fenSquares     = strings.NewReplacer("n", "1", "N", "0", "1", ".", "2", "..", "3", "...")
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
	if err != nil {
		return nil, locate(err, rows[0], func(cell int) line { return rows[cell/knights.Side] })
	}
	return p, nil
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
	ranks := strings.Split(fenSquares.Replace(strings.Join(fens, "/")), "/")
	if len(ranks) != knights.Side || slices.ContainsFunc(ranks, func(rank string) bool { return len(rank) != knights.Side }) {
		return failed(l, "this FEN does not have 5 ranks of 5 squares")
	}
	return board{lines: 1, code: knights.Name + ":" + strings.Join(ranks, ""), foreign: true}, true
}
