package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/garden"
	"budge/internal/plain"
)

const maxID = 1_000_000_000

// idsOn returns the words of a line that is a list of cell ids, whole or damaged.
func idsOn(text string) []string {
	if !strings.ContainsFunc(text, isDigit) {
		return nil
	}
	text, _, _ = strings.Cut(text, " #")
	words := fields(text)
	numbers := 0
	for _, word := range words {
		if isNumber(strings.TrimSuffix(word, ".0")) {
			numbers++
		}
	}
	if numbers < len(words) && numbers < max(6, len(words)/2) || len(words) > 2 && all(strings.Join(words, ""), isKnight) && len(words) < 8 && len(words[0]) == 1 {
		return nil // a title, or a row of knights
	}
	return words
}

// ids reads a garden as the contest writes it. The ids may run over several
// lines, and a garden may start in the middle of one.
func (f gardenForm) ids(s *scanner) (draft, bool) {
	first, _ := s.peek(0)
	words := idsOn(first.text)
	next, _ := s.peek(1)
	if len(words) == 0 || len(words) == 1 && len(idsOn(next.text)) != 1 || knightsLikeness(first.text) == alike && len(words) < 3 && knightsLikeness(next.text) == alike {
		return draft{}, false
	}
	lines, ends := []line{first}, []int{len(words)}
	for i := 1; len(words) < 2*garden.Cells && i < 4*garden.Cells; i++ {
		l, ok := s.peek(i)
		if ok && isHollow(l.text) {
			continue
		}
		if !ok || len(idsOn(l.text)) == 0 {
			break
		}
		words = append(words, idsOn(l.text)...)
		lines, ends = append(lines, l), append(ends, len(words))
	}
	isGarden := func(from int) bool {
		_, fault := gardenOf(words[min(from, len(words)):min(from+garden.Cells, len(words))])
		return fault == ""
	}

	last, whole := slices.BinarySearch(ends, garden.Cells)
	switch {
	case ends[0] == 1 && (!isGarden(0) || s.found == 0 && s.number.value == 0 && len(words) == garden.Cells+1 && isGarden(1)):
		return draft{}, false // a count
	case !whole && s.found == 0 && isGarden(1) && (len(words) == garden.Cells+1 && words[0] == "1" || isGarden(1+garden.Cells)):
		s.ahead[0].text = strings.Join(words[1:ends[0]], " ") // the count shares its line
		return f.ids(s)
	case !whole && isGarden(0) && isGarden(garden.Cells):
		s.consume(line{number: lines[last].number - 1})
		s.ahead[0].text = strings.Join(words[garden.Cells:ends[last]], " ")
		words = words[:garden.Cells]
	case len(words) < garden.Cells/2 && (ends[0] == 2 || len(lines) == 1 && strings.HasPrefix(strings.TrimPrefix(strings.Join(words, ""), "0"), "12345")):
		return draft{}, false // the size of a board, or its columns' labels
	default:
		if !whole {
			last = max(last-1, 0)
		}
		s.consume(lines[last])
		words = words[:ends[last]]
	}
	d := draft{form: f, at: first}
	if d.cells, d.fault = gardenOf(words); whole && slices.Equal(ends[:last+1], []int{3, 7, 12, 16, 19}) {
		d.fault = "these numbers are laid out like a picture: draw it with the letters a to s, or put the 19 ids on one line"
	}
	return d, true
}

// gardenOf turns the ids of the bee and the petals into the cells of a code.
func gardenOf(ids []string) (cells, fault string) {
	hexes := make([]garden.Hex, len(ids))
	var sum garden.Hex
	for i, word := range ids {
		id, err := strconv.Atoi(strings.TrimSuffix(word, ".0"))
		if err != nil || id < 0 || id > maxID {
			return "", fmt.Sprintf("%.20q is not a cell id, which is a whole number from 0 to %d", word, maxID)
		}
		hexes[i] = garden.Spiral(id)
		sum = garden.Hex{Q: sum.Q + hexes[i].Q, R: sum.R + hexes[i].R}
	}
	if len(ids) != garden.Cells {
		return "", fmt.Sprintf("there are %s, but a garden has 19: the bee's, then those of the petals", plain.Count(len(ids), "cell id"))
	}
	// A hexagon's centre is the mean of its cells.
	letters := make([]byte, garden.Cells)
	for piece, h := range hexes {
		cell := garden.Hex{Q: h.Q - sum.Q/garden.Cells, R: h.R - sum.R/garden.Cells}.Cell()
		switch {
		case slices.Index(hexes, h) < piece:
			return "", fmt.Sprintf("the cells do not form a garden: %s is listed twice", ids[piece])
		case cell < 0:
			fault = "the cells do not form a garden, which is a cell and the two rings around it"
		default:
			letters[cell] = byte('a' + piece)
		}
	}
	return string(letters), fault
}
