package list

import (
	"slices"
	"strings"

	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// isDamaged reports whether a line is more like a vehicle that it touches than like a title or a count.
func (g *gathering) isDamaged(at int, words []string) bool {
	l, below := g.page.At(at), g.page.At(at+1)
	if !strings.ContainsFunc(l.Text, scan.IsDigit) || draft.IsTerminator(l) {
		return false
	}
	belowWords, _ := g.split(below)
	isAboveVehicle := !below.Apart() && g.isVehicle(belowWords)
	if numbers, ok := draft.NumbersOn(l); ok {
		// They head the next list only if this one has such a head too.
		isHead := numbers.Label != draft.Unlabelled || slices.ContainsFunc(g.above, func(n draft.Numbers) bool { return len(n.Values) == len(numbers.Values) })
		isCutShort := len(numbers.Values) > 1 || isAboveVehicle
		return len(g.Records) > 0 && !isHead && isCutShort
	}
	neighbour := below
	if len(g.Records) > 0 {
		neighbour = g.Records[len(g.Records)-1].Line
	} else if !isAboveVehicle {
		return false
	}
	isShort := func(word string) bool { return len(word) <= 3 || IsAxis(word) }
	isTerse := len(words) >= 2 && slices.ContainsFunc(words, scan.IsInteger) && scan.Every(words, isShort)
	return isTerse || isOneSlipFrom(l.Text, neighbour.Text)
}

// isOneSlipFrom reports whether two lines have their letters, digits and marks in the same order, but for one.
func isOneSlipFrom(text, other string) bool {
	a, b := shapeOf(text), shapeOf(other)
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	for end := 1; same < min(len(a), len(b)) && a[len(a)-end] == b[len(b)-end]; end++ {
		same++
	}
	return same >= max(len(a), len(b), 4)-1
}

// shapeOf writes each letter of a line as a, and each digit as 0.
func shapeOf(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case scan.IsLetter(r):
			return 'a'
		case scan.IsDigit(r):
			return '0'
		}
		return r
	}, strings.TrimSpace(text))
}
