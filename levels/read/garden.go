package read

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/internal/prose"
)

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
	var letters strings.Builder
	for _, l := range rows {
		letters.WriteString(lettersIn(l))
	}
	isGarden := 4*len(distinct(characters(letters.String()))) >= 3*letters.Len() && (isSpaced(rows[0]) && len(rows) >= 3 || letters.Len() == garden.Cells)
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
	if err != nil {
		return nil, locate(err, rows[0], func(cell int) line { return lines[min(cell, garden.Cells-1)] })
	}
	return p, nil
}

// findGardenIDs recognises the contest's ids. They may run over several lines, and a garden may start in the middle of one:
//
//	9 0 2 3 4 5 6 7 1 8 10 11 12 13 14 15 16 17 18
func (r *reader) findGardenIDs() (board, bool) {
	var ids []string
	var ends []int // the number of ids up to the end of each line
	// Chance almost never makes 19 ids a garden, so that tells where one starts.
	gardenAt := func(from int) game.Position {
		p, _ := gardenOf(ids[min(from, len(ids)):min(from+garden.Cells, len(ids))])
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
	_, err := gardenOf(ids)
	isLabels := isSequence(ids) && len(ids) < garden.Cells-2
	return board{lines: 1, problem: problemAt(r.at(0), "%v", err)}, 4*len(distinct(ids)) >= 3*max(len(ids), garden.Cells-5) && !isLabels
}

// gardenOf reads the ids of the bee and the petals.
func gardenOf(ids []string) (game.Position, error) {
	for _, word := range ids {
		if id, ok := integer(word); !ok || id < 0 || id > garden.MaxID {
			return nil, fmt.Errorf("%.20q is not a cell id, which is a whole number from 0 to %d", word, garden.MaxID)
		}
	}
	return garden.FromIDs(integers(ids))
}
