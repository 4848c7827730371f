// Package gardenformat reads a garden from its picture, from one line of letters, or from the contest's cell ids.
package gardenformat

import (
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// Puzzle reads and draws gardens.
var Puzzle = &draft.Puzzle{Name: garden.Name, Parse: parse, Draw: draw}

// pictureRows are the cells in each row of the picture.
var pictureRows = [][]int{{18, 7, 8}, {17, 6, 1, 9}, {16, 5, 0, 2, 10}, {15, 4, 3, 11}, {14, 13, 12}}

func parse(cells string, _ draft.Context) (draft.Result, error) {
	p, err := garden.Parse(cells)
	return draft.Result{Position: p}, err
}

func draw(p game.Position, _ func(string, game.Position) bool) string {
	cells := strings.TrimPrefix(p.Code(), garden.Name+":")
	var text strings.Builder
	for _, row := range pictureRows {
		letters := make([]string, len(row))
		for i, cell := range row {
			letters[i] = cells[cell : cell+1]
		}
		text.WriteString(strings.Repeat(" ", len(pictureRows)-len(row)) + strings.Join(letters, " ") + "\n")
	}
	return text.String()
}

// pieces counts the different letters from a to s in a text, in either case.
func pieces(text string) (n int) {
	var seen [garden.Cells]bool
	for _, r := range text {
		if i := int(r|0x20) - 'a'; scan.IsLetter(r) && i < garden.Cells && !seen[i] {
			seen[i] = true
			n++
		}
	}
	return n
}

// FindLine recognises the cells of a code with no prefix, such as bicdefghjaklmnopqrs,
// even mistyped or cut short. No word has so many different letters from a to s.
func FindLine(s *draft.Source) (draft.Draft, draft.Match) {
	const mostSlips = 3
	cells := scan.Bare(s.Line(0).Text)
	if len(cells) > garden.Cells+mostSlips || !scan.IsLetters(cells) {
		return draft.Draft{}, draft.None
	}
	n := pieces(cells)
	return draft.Draft{Cells: cells}, draft.Sure.If(n >= garden.Cells-mostSlips || n == len(cells) && n > garden.Cells/2+1)
}

// FindPicture recognises the hexagon, with its letters packed or set apart:
//
//	  s h j
//	 r g i a
//	q f b c k
//	 p e d l
//	  o n m
func FindPicture(s *draft.Source) (draft.Draft, draft.Match) {
	if first := s.Line(0); !isRow(first) || first.IsAside() {
		return draft.Draft{}, draft.None
	}
	stack := draft.Stack{Height: len(pictureRows), IsGood: func(rows []scan.Line) bool {
		_, err := readPicture(rows)
		return err == nil
	}}
	stack.Rows = s.Page().Rows(draft.StackLimit(stack.Height), func(l scan.Line, above []scan.Line) bool {
		isInside := len(above)%stack.Height != 0 && !l.Apart()
		if len(above) > 0 && !isInside && isSpaced(l) != isSpaced(above[0]) { // a word such as "end"
			return false
		}
		isGarbledRow := isSpaced(l) && len(scan.Fields(l.Text)) <= widestRow && !scan.IsNumber(scan.Packed(l.Text))
		return isRow(l) || isInside && isGarbledRow
	})
	rows := stack.First()
	result, err := readPicture(rows)
	d := draft.Draft{Lines: rows, Read: func(draft.Context) (draft.Result, error) { return result, err }}
	if err == nil {
		return d, draft.Sure
	}
	// A garden's letters all differ, where a lot's come in twos and threes, and a title's are packed into words.
	letters := scan.Joined(rows, func(l scan.Line) string { return scan.Packed(l.Text) })
	isGarden := 4*pieces(letters) >= 3*len(letters) && (scan.Tally(rows, isSpaced) >= len(rows)-1 || len(letters) == garden.Cells)
	return d, draft.Likely.If(isGarden && (len(rows) >= 3 || s.Previous == Puzzle && isSpaced(rows[0])))
}

// widestRow allows for one letter too many.
const widestRow = 6

// isRow reports whether a line has two to six letters, and at most one other character.
func isRow(l scan.Line) bool {
	letters := scan.Count(l.Text, scan.IsLetter)
	if letters < 2 || letters > widestRow {
		return false
	}
	others := scan.Width(l.Text) - letters - scan.Count(l.Text, scan.IsApart)
	return others == 0 || others == 1 && isSpaced(l)
}

func isSpaced(l scan.Line) bool {
	return scan.Tally(scan.Fields(l.Text), func(word string) bool { return scan.Count(word, scan.IsAlphanumeric) > 1 }) == 0
}

func readPicture(rows []scan.Line) (draft.Result, error) {
	if len(rows) != len(pictureRows) {
		return draft.Result{}, draft.FaultAt(rows[0], "the board that starts here has %s, but a garden has 5", display.Count(len(rows), "row"))
	}
	cells := make([]string, garden.Cells)
	for i, l := range rows {
		letters := strings.Split(scan.Packed(l.Text), "")
		if len(letters) != len(pictureRows[i]) {
			return draft.Result{}, draft.FaultAt(l, "this row has %s, but the rows of a garden have 3, 4, 5, 4 and 3", display.Count(len(letters), "cell"))
		}
		for j, cell := range pictureRows[i] {
			cells[cell] = letters[j]
		}
	}
	result, err := parse(strings.Join(cells, ""), draft.Context{})
	return result, draft.Locate(err, func(cell int) scan.Line {
		return rows[max(0, slices.IndexFunc(pictureRows, func(row []int) bool { return slices.Contains(row, cell) }))]
	})
}
