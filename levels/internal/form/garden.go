package form

import (
	"slices"
	"strings"

	"budge/game/garden"
	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// gardenForm reads a garden from its picture, or from the contest's cell ids.
type gardenForm struct{}

// pictureRows are the cells in each row of the picture.
var pictureRows = [][]int{{18, 7, 8}, {17, 6, 1, 9}, {16, 5, 0, 2, 10}, {15, 4, 3, 11}, {14, 13, 12}}

func (gardenForm) puzzle() string { return garden.Name }

func (gardenForm) parse(cells string, _ *Hints) (Reading, error) {
	p, err := garden.Parse(cells)
	return Reading{Position: p}, err
}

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
func (f gardenForm) oneLine(l scan.Line) (draft, bool) {
	if len(l.Text) > 2*garden.Cells {
		return draft{}, false
	}
	cells, different := scan.Bare(l.Text), 0
	if !scan.IsLetters(cells) || len(cells) > garden.Cells+3 {
		return draft{}, false
	}
	for letter := 'a'; letter < 'a'+garden.Cells; letter++ {
		if strings.ContainsAny(cells, string([]rune{letter, letter ^ 0x20})) {
			different++
		}
	}
	return draft{form: f, cells: cells, at: l}, different >= garden.Cells-3 || different == len(cells) && different > 10
}

func (f gardenForm) block(s *Reader) (draft, bool) {
	if d, ok := f.ids(s); ok {
		return d, true
	}
	l, _ := s.lines.Peek(0)
	like := petalLikeness(l.Text)
	if like == unlike || len(petals(l.Text)) > 4 {
		return draft{}, false
	}
	if like == doubtful || scan.Separator(l.Text) != "" {
		// Packed letters may be words, and a spreadsheet's may be a lot: only the outline tells.
		for i, row := range pictureRows {
			if next, _ := s.lines.Peek(i); len(petals(next.Text)) != len(row) || petalLikeness(next.Text) == unlike {
				return draft{}, false
			}
		}
	}
	return grid{f, "a garden", len(pictureRows), petalLikeness, noAdvice, joinPicture}.run(s).read(s), true
}

func petals(text string) []string { return strings.Split(scan.Packed(text), "") }

func petalLikeness(text string) likeness {
	words, n := scan.Fields(text), len(petals(text))
	switch letters := scan.Count(text, scan.IsLetter); {
	case n < 2 || n > 6 || letters < max(2, n-1) || strings.ContainsFunc(text, isGround) && n > 4:
		return unlike
	case len(words) == n:
		return alike
	case len(words) == 1 && letters == n:
		return doubtful
	}
	return unlike
}

func joinPicture(rows []scan.Line) draft {
	cells := make([]string, garden.Cells)
	for i, l := range rows {
		letters := petals(l.Text)
		if len(letters) != len(pictureRows[i]) {
			return faulty(l, "this row has %s, but the rows of a garden have 3, 4, 5, 4 and 3", display.Count(len(letters), "cell"))
		}
		for j, cell := range pictureRows[i] {
			cells[cell] = letters[j]
		}
	}
	return draft{cells: strings.Join(cells, ""), at: rows[0], lineOf: func(cell int) scan.Line {
		return rows[max(0, slices.IndexFunc(pictureRows, func(row []int) bool { return slices.Contains(row, cell) }))]
	}}
}
