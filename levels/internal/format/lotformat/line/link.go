package line

import (
	"net/url"
	"slices"
	"strings"

	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// FindLink recognises a lot inside a web address: as its fragment, or as a part of its path or query.
//
//	https://example.org/rush/#ooooZoooBBZoAAoCZooooCDDEooFFoEooGGG/7
func FindLink(s *draft.Source) (draft.Draft, draft.Match) {
	l := s.Line(0)
	if !strings.Contains(l.Text, "://") || l.IsComment() {
		return draft.Draft{}, draft.None
	}
	for _, word := range scan.Fields(l.Text) {
		_, path, _ := strings.Cut(word, "://")
		if decoded, err := url.PathUnescape(path); err == nil {
			path = decoded
		}
		_, fragment, _ := strings.Cut(path, "#")
		fragment, _, _ = strings.Cut(fragment, "/")
		for i, cells := range append([]string{fragment}, strings.FieldsFunc(path, scan.OneOf("/?&=:()<>"))...) {
			isLong := len(cells) >= lot.Cells-lot.Side || len(cells) >= shortestLine && (i == 0 || isSquareCount(len(cells)))
			if isLong && isLotWord(cells) && strings.ContainsFunc(cells, scan.IsLetter) {
				return draft.Draft{Read: squaresReader(strings.Split(cells, ""), draft.Symbols{}), Foreign: true}, draft.Sure
			}
		}
	}
	return draft.Draft{}, draft.None
}

// Resembles reports whether a line has a piece of a lot in it, though no format took it:
//
//	https://example.org/#ooooZoooBB
//	exit left ....A...BBA.XX.CA....CDDE..FF.E..GGG
func Resembles(l scan.Line) bool {
	if l.IsComment() || len(l.Text) > scan.MaxLine {
		return false
	}
	_, fragment, _ := strings.Cut(l.Text, "#")
	isCutLink := strings.Contains(l.Text, ":/") && (strings.Contains(fragment, "..") || strings.Contains(fragment, "ooo"))
	words := strings.FieldsFunc(l.Text, func(r rune) bool { return scan.IsApart(r) || strings.ContainsRune("/?=", r) })
	return isCutLink || slices.ContainsFunc(words, func(word string) bool { return len(word) >= shortestLine && isLotWord(word) })
}
