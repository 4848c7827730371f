package gardenformat

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/garden"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

const maxID = 1_000_000_000

// HasIDs reports whether a text is several cell ids.
func HasIDs(text string) bool { return len(idsOn(text)) > 2 }

// idsOn returns the words of a line that is cell ids, whole or damaged.
func idsOn(text string) []string {
	const fewest = 6 // numbers, on a line that has other words too
	text, _, _ = strings.Cut(text, " #")
	if digits := scan.Count(text, scan.IsDigit); digits == 0 || digits < fewest && strings.ContainsFunc(text, scan.IsLetter) {
		return nil
	}
	words := scan.Fields(text)
	numbers := scan.Tally(words, func(word string) bool { return scan.IsNumber(strings.TrimSuffix(word, ".0")) })
	if numbers < len(words) && numbers < max(fewest, len(words)/2) {
		return nil
	}
	return words
}

// A run is the ids ahead, as far as two gardens' worth.
type run struct {
	ids   []string
	lines []scan.Line
	ends  []int // the number of ids up to the end of each line
}

// valid reports whether the 19 ids from an index on form a garden. Chance almost
// never makes them, so that tells where a garden starts.
func (r run) valid(from int) bool {
	if from+garden.Cells > len(r.ids) {
		return false
	}
	_, err := cellsOf(r.ids[from : from+garden.Cells])
	return err == nil
}

// FindIDs recognises the contest's ids. They may run over several lines, and a garden may start in the middle of one:
//
//	9 0 2 3 4 5 6 7 1 8 10 11 12 13 14 15 16 17 18
func FindIDs(s *draft.Source) (draft.Draft, draft.Match) {
	first := s.Line(0)
	ids := idsOn(first.Text)
	if len(ids) == 0 || first.IsComment() {
		return draft.Draft{}, draft.None
	}
	if len(ids) == garden.Cells {
		if cells, err := cellsOf(ids); err == nil {
			return draft.Draft{Cells: cells, Foreign: true}, draft.Sure
		}
	}
	var r run
	r.lines = s.Page().Rows(2*garden.Cells+1, func(l scan.Line, _ []scan.Line) bool {
		ids := idsOn(l.Text)
		if len(ids) == 0 || len(r.ids) > 2*garden.Cells {
			return false
		}
		r.ids = append(r.ids, ids...)
		r.ends = append(r.ends, len(r.ids))
		return true
	})
	return r.first(s)
}

func (r run) first(s *draft.Source) (draft.Draft, draft.Match) {
	last, endsWithLine := slices.BinarySearch(r.ends, garden.Cells)
	isCounted := s.Previous == nil && r.valid(1) && (r.valid(1+garden.Cells) || len(r.ids) == 1+garden.Cells && r.ids[0] == "1")
	endsCleanly := endsWithLine || r.valid(garden.Cells) // at the end of a line, or where another garden starts
	isUnderLoneNumber := r.ends[0] == 1 && len(r.ends) > 1 && r.ends[1] != 2
	switch {
	case isCounted && r.ends[0] == 1:
		return draft.Draft{}, draft.None
	case isCounted && !endsWithLine: // the count of cases shares the first line
		return r.garden(1), draft.Sure
	case r.valid(0) && slices.Equal(r.ends[:last+1], []int{3, 7, 12, 16, 19}):
		fault := errors.New("these numbers are laid out like a picture: draw it with the letters a to s, or put the 19 ids on one line")
		return draft.Draft{Lines: r.lines[:last+1], Read: draft.Refuse(fault), Foreign: true}, draft.Sure
	case r.valid(0) && endsCleanly && !isUnderLoneNumber:
		return r.garden(0), draft.Sure
	}
	// There are too few ids or too many: blame whole lines, and spare the next.
	if !endsWithLine {
		last = max(last-1, 0)
	}
	ids := r.ids[:r.ends[last]]
	_, err := cellsOf(ids)
	// Ids all differ, where the squares of a lot and the places of its vehicles repeat.
	different := len(scan.Distinct(ids))
	areIDs := different > garden.Cells/2 && 4*different >= 3*len(ids) && (s.Previous == nil || len(ids) >= garden.Cells-1)
	startsLong := r.ends[0] > garden.Cells/3
	followsGarden := s.Previous == Puzzle && r.ends[0] > 2 // and is more than a count or a size
	isGarden := err != nil && (areIDs && startsLong || followsGarden)
	return draft.Draft{Lines: r.lines[:last+1], Read: draft.Refuse(err), Foreign: true}, draft.Likely.If(isGarden)
}

// garden returns the valid garden that starts at an index, and leaves the rest of its last line.
func (r run) garden(from int) draft.Draft {
	to := from + garden.Cells
	last, _ := slices.BinarySearch(r.ends, to)
	cells, _ := cellsOf(r.ids[from:to])
	return draft.Draft{Lines: r.lines[:last+1], Rest: strings.Join(r.ids[to:r.ends[last]], " "), Cells: cells, Foreign: true}
}

// cellsOf turns the ids of the bee and the petals into the cells of a code.
func cellsOf(ids []string) (cells string, err error) {
	hexes := make([]garden.Hex, len(ids))
	var sum garden.Hex
	for i, word := range ids {
		id, err := strconv.Atoi(strings.TrimSuffix(word, ".0"))
		if err != nil || id < 0 || id > maxID {
			return "", fmt.Errorf("%.20q is not a cell id, which is a whole number from 0 to %d", word, maxID)
		}
		hexes[i] = garden.Spiral(id)
		sum = garden.Hex{Q: sum.Q + hexes[i].Q, R: sum.R + hexes[i].R}
	}
	if len(ids) != garden.Cells {
		return "", fmt.Errorf("there are %s, but a garden has 19: the bee's, then those of the petals", display.Count(len(ids), "cell id"))
	}
	// A hexagon's centre is the mean of its cells.
	letters := make([]byte, garden.Cells)
	for piece, h := range hexes {
		cell := garden.Hex{Q: h.Q - sum.Q/garden.Cells, R: h.R - sum.R/garden.Cells}.Cell()
		switch {
		case slices.Index(hexes, h) < piece:
			return "", fmt.Errorf("the cells do not form a garden: %s is listed twice", ids[piece])
		case cell < 0:
			err = errors.New("the cells do not form a garden, which is a cell and the two rings around it")
		default:
			letters[cell] = byte('a' + piece)
		}
	}
	return string(letters), err
}
