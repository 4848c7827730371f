package list

import (
	"slices"
	"strings"

	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// FindStacked recognises a list with a line for each field. The orientations, at even steps, show where each vehicle starts:
//
//	car
//	red
//	h
//	3
//	2
//	truck
func (f *Finder) FindStacked(s *draft.Source) (draft.Draft, draft.Match) {
	const mostFields = 8
	isAxisAt := func(i int) bool { return IsAxis(scan.Bare(s.Line(i).Text)) }
	var axes []int
	for i := 0; i < mostFields+len(axes)*mostFields && len(axes) < 2; i++ {
		if isAxisAt(i) {
			axes = append(axes, i)
		}
	}
	if len(axes) < 2 || axes[1]-axes[0] <= max(axes[0], 2) {
		return draft.Draft{}, draft.None
	}
	g, step, at := gather(s), axes[1]-axes[0], 0
	for ; len(g.Records) < Longest && isAxisAt(at+axes[0]) && s.Line(at+step-1).Number != 0; at += step {
		record := Record{Line: s.Line(at)}
		for i := range step {
			words, _ := wordsOf(s.Line(at + i).Text)
			record.Fields, g.lines = append(record.Fields, words...), append(g.lines, s.Line(at+i))
		}
		g.Records = append(g.Records, record)
	}
	// If a line is left over, the first was a count or a title, and each record would be out of step.
	next := g.page.At(at)
	isCounted := len(s.Above) > 0 && slices.Equal(s.Above[len(s.Above)-1].Values, []int{len(g.Records)})
	if len(g.Records) < 2 || next.Number != 0 && !next.Apart() && !isCounted || !HasAxis(g.Records[0].Fields) {
		return draft.Draft{}, draft.None
	}
	return f.draftOf(g, s), draft.Sure
}

// FindLoose recognises lines that only have a list's outline. They are read as --columns says, or else refused with any readings that fit:
//
//	X 12 13      2021      X c3 H 2
//	A 4 10 16    2320      A e1 V 3
func (f *Finder) FindLoose(s *draft.Source) (draft.Draft, draft.Match) {
	const fewestLines, shortestPacked, longestPacked, mostWords = 3, 4, 6, 12
	if !strings.ContainsFunc(s.Line(0).Text, scan.IsDigit) || s.Line(0).IsAside() {
		return draft.Draft{}, draft.None
	}
	g := gather(s)
	g.loose = true
	g.page.Rows(Longest, func(l scan.Line, above []scan.Line) bool {
		words, _ := g.split(l)
		isPacked := len(words) == 1 && len(words[0]) >= shortestPacked && len(words[0]) <= longestPacked && scan.Count(words[0], scan.IsDigit) > 2
		if isPacked {
			words = strings.Split(words[0], "")
		}
		numbers := scan.Tally(words, func(word string) bool { return scan.IsInteger(word) || len(word) == 2 && isCoordinate(word) })
		isRecord := 2*numbers >= len(words) && scan.Every(words, func(word string) bool { return len(word) <= mostWords }) && len(words) > 2 && len(words) <= mostWords && !draft.EndsBoard(l)
		if !isRecord || len(above) > 0 && (l.Apart() || isPacked != g.packed) {
			return false
		}
		g.add(l, words)
		g.packed = isPacked
		return true
	})
	if len(g.Records) < fewestLines {
		return draft.Draft{}, draft.None
	}
	// Packed digits are also rows of a grid, but one that is seldom so narrow and so tall.
	isTall := g.packed && len(g.Records) > g.width()+1
	return f.draftOf(g, s), max(draft.Possible, draft.Likely.If(isTall || !g.packed && g.width() < longestPacked))
}
