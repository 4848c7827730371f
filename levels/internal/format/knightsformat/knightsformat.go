// Package knightsformat reads the knights from five rows, or from one line.
package knightsformat

import (
	"slices"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// Puzzle reads and draws the knights.
var Puzzle = &draft.Puzzle{Name: knights.Name, Parse: parse, Draw: draw}

var (
	gaps       = strings.NewReplacer("*", ".", "_", ".", " ", ".")
	fenSquares = strings.NewReplacer("n", "1", "N", "0", "1", ".", "2", "..", "3", "...")
)

func isKnight(r rune) bool { return r == '0' || r == '1' }
func isGap(r rune) bool    { return r == '.' || r == '*' || r == '_' }

func parse(cells string, _ draft.Context) (draft.Result, error) {
	p, err := knights.Parse(gaps.Replace(cells))
	return draft.Result{Position: p}, err
}

func draw(p game.Position, _ func(string, game.Position) bool) string {
	return draft.Chunks(strings.TrimPrefix(p.Code(), knights.Name+":"), knights.Side)
}

// fewestKnights is two thirds of the 24, which no other line has in ones and zeros alone.
const fewestKnights = 16

// FindLine recognises a line of FEN, or the cells of a code with no prefix:
//
//	nNnnN/Nn1nn/nNnnn/NnNNn/NNNNN w - - 0 1
//	1011001.11101110100100000
//	10110/01.11/10111/01001/00000
func FindLine(s *draft.Source) (draft.Draft, draft.Match) {
	l := s.Line(0)
	if strings.Contains(l.Text, "/") && !l.IsComment() {
		words := scan.Fields(l.Text)
		if i := slices.IndexFunc(words, isFEN); i >= 0 {
			return readFEN(l, words[i], words[i+1:]), draft.Sure
		}
	}
	if strings.Count(l.Text, "0")+strings.Count(l.Text, "1") < fewestKnights {
		return draft.Draft{}, draft.None
	}
	const mostOthers = 3 // the gap, and two slips of the pen
	cells := strings.ReplaceAll(scan.Bare(l.Text), "/", "")
	if scan.Width(cells)-scan.Count(cells, isKnight) > mostOthers || len(scan.Fields(cells)) > 2 {
		return draft.Draft{}, draft.None
	}
	if _, err := parse(cells, s.Context); err != nil {
		return draft.Draft{Cells: cells}, draft.Likely
	}
	return draft.Draft{Cells: cells}, draft.Sure
}

// isFEN reports whether a word has slashes, and is mostly knights: at least two ranks' worth.
func isFEN(word string) bool {
	return strings.Contains(word, "/") && scan.Count(word, scan.OneOf("nN")) >= max(2*(knights.Side-1), len(word)/2)
}

// readFEN reads ranks with n for black, N for white and a digit for empty squares. The rest of a FEN record is ignored.
func readFEN(l scan.Line, word string, after []string) draft.Draft {
	d := draft.Draft{Foreign: true}
	ranks := strings.Split(word[strings.Index(word, ":")+1:], "/") // after a label such as "FEN:"
	for _, rank := range ranks {
		row := fenSquares.Replace(rank)
		switch {
		case slices.ContainsFunc(after, isFEN):
			d.Read = draft.Refuse(draft.FaultAt(l, "each FEN needs a line of its own"))
		case !scan.All(rank, scan.OneOf("nN123.*_")):
			d.Read = draft.Refuse(draft.FaultAt(l, "this FEN has something other than n for a black knight, N for a white one and 1 for the gap"))
		case len(row) != knights.Side || len(ranks) != knights.Side:
			d.Read = draft.Refuse(draft.FaultAt(l, "this FEN does not have 5 ranks of 5 squares"))
		}
		d.Cells += row
	}
	return d
}
