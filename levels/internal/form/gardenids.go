package form

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/garden"
	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

const maxID = 1_000_000_000

// idsOn returns the words of a line that is a list of cell ids, whole or damaged.
func idsOn(text string) []string {
	if !strings.ContainsFunc(text, scan.IsDigit) {
		return nil
	}
	text, _, _ = strings.Cut(text, " #")
	words := scan.Fields(text)
	numbers := 0
	for _, word := range words {
		if scan.IsNumber(strings.TrimSuffix(word, ".0")) {
			numbers++
		}
	}
	isTitle := numbers < len(words) && numbers < max(6, len(words)/2)
	isKnights := len(words) > 2 && len(words) < 8 && len(words[0]) == 1 && scan.All(strings.Join(words, ""), isKnight)
	if isTitle || isKnights {
		return nil
	}
	return words
}

// sureGarden reads a line that is a whole garden by itself. No lot looks like
// that, so a contest's input is spared the lot's slower readers.
func (r *Reader) sureGarden(l scan.Line) (draft, bool) {
	ids := idsOn(l.Text)
	if l.Aside || len(ids) != garden.Cells {
		return draft{}, false
	}
	cells, fault := gardenOf(ids)
	if fault != "" {
		return draft{}, false
	}
	r.lines.Consume(l)
	return draft{form: gardenForm{}, at: l, foreign: true, cells: cells}, true
}

// An idRun is the ids ahead of the scanner, as far as two gardens' worth.
type idRun struct {
	ids   []string
	lines []scan.Line
	ends  []int // the number of ids up to the end of each line
}

func idsAhead(s *Reader) (r idRun) {
	for i := 0; len(r.ids) < 2*garden.Cells && i < 4*garden.Cells; i++ {
		l, ok := s.lines.Peek(i)
		if ok && i > 0 && scan.IsHollow(l.Text) {
			continue
		}
		ids := idsOn(l.Text)
		if len(ids) == 0 {
			break
		}
		r.ids = append(r.ids, ids...)
		r.lines, r.ends = append(r.lines, l), append(r.ends, len(r.ids))
	}
	return r
}

// valid reports whether the 19 ids from an index on form a garden. Chance almost
// never makes them, so that tells where a garden starts.
func (r idRun) valid(from int) bool {
	_, fault := gardenOf(r.ids[min(from, len(r.ids)):min(from+garden.Cells, len(r.ids))])
	return fault == ""
}

// plausible reports whether the numbers could be ids, which differ from each
// other far more than the squares of a lot or the places of its vehicles.
func (r idRun) plausible() bool {
	first := slices.Clone(r.ids[:min(len(r.ids), garden.Cells+1)])
	slices.Sort(first)
	different := len(slices.Compact(slices.Clone(first)))
	return different > garden.Cells/2 && 4*different >= 3*len(first)
}

// isHeading reports whether the first line is something else in digits: a
// count, a row of knights, a board's size such as "6 6", or its columns' labels.
func (r idRun) isHeading() bool {
	few := len(r.ids) < garden.Cells/2
	switch first := r.lines[0].Text; r.ends[0] {
	case 1: // it is an id only if the ids come one to a line, and it is not their count
		return len(r.ends) < 2 || r.ends[1] != 2 || !r.valid(0) || len(r.ids) == garden.Cells+1 && r.valid(1)
	case 2:
		return few || knightsLikeness(first) == alike && knightsLikeness(r.lines[1].Text) == alike
	default:
		return few && len(r.lines) == 1 && strings.HasPrefix(strings.TrimPrefix(strings.Join(r.ids, ""), "0"), "12345")
	}
}

// ids reads a garden as the contest writes it. The ids may run over several
// lines, and a garden may start in the middle of one.
func (f gardenForm) ids(s *Reader) (draft, bool) {
	r := idsAhead(s)
	if len(r.ids) == 0 || r.isHeading() || !r.plausible() && s.board.form != f {
		return draft{}, false
	}
	// leave consumes the ids before an index, which is on the line with an index.
	leave := func(from, on int) {
		s.lines.Consume(scan.Line{Number: r.lines[on].Number - 1})
		s.lines.Rewrite(strings.Join(r.ids[from:r.ends[on]], " "))
	}
	last, endsWithLine := slices.BinarySearch(r.ends, garden.Cells)
	onlyCase := len(r.ids) == 1+garden.Cells && r.ids[0] == "1"
	n := garden.Cells
	switch {
	case endsWithLine:
		s.lines.Consume(r.lines[last])
	case s.found == 0 && r.valid(1) && (onlyCase || r.valid(1+garden.Cells)): // the count shares the first line
		leave(1, 0)
		return f.ids(s)
	case r.valid(0) && r.valid(garden.Cells): // the next garden starts on this one's last line
		leave(garden.Cells, last)
	default: // too few ids or too many: blame whole lines, and spare the next
		last = max(last-1, 0)
		s.lines.Consume(r.lines[last])
		n = r.ends[last]
	}
	d := draft{form: f, at: r.lines[0], foreign: true}
	d.cells, d.fault = gardenOf(r.ids[:n])
	if endsWithLine && slices.Equal(r.ends[:last+1], []int{3, 7, 12, 16, 19}) {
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
		return "", fmt.Sprintf("there are %s, but a garden has 19: the bee's, then those of the petals", display.Count(len(ids), "cell id"))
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
