package levels

import (
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/internal/plain"
)

// gardenForm reads a garden from its picture, or from the contest's cell ids.
type gardenForm struct{}

// pictureRows are the cells in each row of the picture.
var pictureRows = [][]int{{18, 7, 8}, {17, 6, 1, 9}, {16, 5, 0, 2, 10}, {15, 4, 3, 11}, {14, 13, 12}}

func (gardenForm) puzzle() string { return garden.Name }

func (gardenForm) parse(cells string, _ players) (game.Position, error) { return garden.Parse(cells) }

func (gardenForm) draw(cells string) string {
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

// oneLine recognises the cells of a code without its prefix, even cut short.
// No word has so many different letters from a to s.
func (f gardenForm) oneLine(l line) (draft, bool) {
	if len(l.text) > 2*garden.Cells {
		return draft{}, false
	}
	cells, different := bare(l.text), 0
	if !isLetters(cells) || len(cells) > garden.Cells+3 {
		return draft{}, false
	}
	for letter := 'a'; letter < 'a'+garden.Cells; letter++ {
		if strings.ContainsAny(cells, string([]rune{letter, letter ^ 0x20})) {
			different++
		}
	}
	return draft{form: f, cells: cells, at: l}, different >= garden.Cells-3 || different == len(cells) && different > 10
}

func (f gardenForm) block(s *scanner) (draft, bool) {
	if d, ok := f.ids(s); ok {
		return d, true
	}
	l, _ := s.peek(0)
	like := petalLikeness(l.text)
	if like == unlike || len(petals(l.text)) > 4 {
		return draft{}, false
	}
	if like == doubtful || separator(l.text) != "" {
		// Packed letters may be words, and a spreadsheet's may be a lot: only the outline tells.
		for i, row := range pictureRows {
			if next, _ := s.peek(i); len(petals(next.text)) != len(row) || petalLikeness(next.text) == unlike {
				return draft{}, false
			}
		}
	}
	return grid{f, "a garden", len(pictureRows), petalLikeness, joinPicture}.run(s).read(s), true
}

func petals(text string) []string { return strings.Split(packed(text), "") }

func petalLikeness(text string) likeness {
	words, n := fields(text), len(petals(text))
	switch letters := count(text, isLetter); {
	case n < 2 || n > 6 || letters < max(2, n-1) || strings.ContainsFunc(text, isGround) && n > 4:
		return unlike
	case len(words) == n:
		return alike
	case len(words) == 1 && letters == n:
		return doubtful
	}
	return unlike
}

func joinPicture(rows []line) draft {
	cells := make([]string, garden.Cells)
	for i, l := range rows {
		letters := petals(l.text)
		if len(letters) != len(pictureRows[i]) {
			return faulty(l, "this row has %s, but the rows of a garden have 3, 4, 5, 4 and 3", plain.Count(len(letters), "cell"))
		}
		for j, cell := range pictureRows[i] {
			cells[cell] = letters[j]
		}
	}
	return draft{cells: strings.Join(cells, ""), at: rows[0], lineOf: func(cell int) line {
		return rows[max(0, slices.IndexFunc(pictureRows, func(row []int) bool { return slices.Contains(row, cell) }))]
	}}
}
