package list

import (
	"strings"

	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// FindLoose recognises lines that only have a list's outline. They are read as --columns says, or else refused with any readings that fit:
//
//	X 12 13      2021
//	A 4 10 16    2320
func (f *Finder) FindLoose(s *draft.Source) (draft.Draft, draft.Match) {
	const fewestLines = 3
	if !strings.ContainsFunc(s.Line(0).Text, scan.IsDigit) || s.Line(0).IsAside() {
		return draft.Draft{}, draft.None
	}
	g := gather(s)
	g.loose = true
	g.page.Rows(Longest, func(l scan.Line, above []scan.Line) bool {
		words, _ := g.split(l)
		isPacked := len(words) == 1 && isPackedDigits(words[0])
		if isPacked {
			words = strings.Split(words[0], "")
		}
		goesOn := len(above) == 0 || !l.Apart() && isPacked == g.packed
		if !goesOn || !isMostlyNumbers(words) {
			return false
		}
		g.add(l, words)
		g.packed = isPacked
		return true
	})
	if len(g.Records) < fewestLines {
		return draft.Draft{}, draft.None
	}
	first, second := g.Records[0].Fields, g.Records[1].Fields
	if len(first) != len(second) && IsVehicle(second) { // as "6 6 8" or "exit 2 0", above a list that [Finder.FindRows] knows
		return draft.Draft{}, draft.None
	}
	// A grid is seldom so narrow.
	return f.draftOf(g, s), max(draft.Possible, draft.Likely.If(g.width() < longestPacked))
}

// A packed vehicle has a row, a column, a length and an orientation, and perhaps a name and one more character.
const shortestPacked, longestPacked = 4, 6

func isPackedDigits(word string) bool {
	return len(word) >= shortestPacked && len(word) <= longestPacked && scan.Count(word, scan.IsDigit) > 2
}

// isMostlyNumbers reports whether a line has a few short words, at least half of them numbers.
func isMostlyNumbers(words []string) bool {
	const mostWords, longestWord = 12, 12
	areShort := scan.Every(words, func(word string) bool { return len(word) <= longestWord })
	areFew := len(words) > 2 && len(words) <= mostWords
	return areShort && areFew && 2*scan.Tally(words, scan.IsInteger) >= len(words)
}
