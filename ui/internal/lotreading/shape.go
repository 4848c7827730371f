package lotreading

import (
	"regexp"
	"slices"
	"strconv"
	"sync"

	"budge/game/anylot"
	"budge/levels"
)

// IsUnclear reports whether a problem, which may be nil, is one that another reading could solve.
func IsUnclear(p *levels.Problem) bool { return p.Shape() != "" }

// vehicleWord matches a vehicle's direction, or the heading of its place.
var vehicleWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(h|v|hor.*|vert.*|across|down|rows?|col|columns?|x|y|pos.*|cell)$`)
})

// isOtherTable reports whether a problem is that of a table of something else, such as a shop's sales. The
// reader has no lot to offer, no word speaks of vehicles, and there are headings or numbers that no lot has.
func isOtherTable(p *levels.Problem, t text) bool {
	if p.Shape() != "list" || len(p.Candidates()) > 0 {
		return false
	}
	start, end := t.block(max(p.Line-1, 0), 0)
	records := t.records(start, false)
	if len(records) == 0 || start >= end {
		return false
	}
	top := t.fields(wordPattern, start, 0, len(t[start]))
	fields := slices.Concat(top, slices.Concat(records...))
	if slices.ContainsFunc(fields, func(f field) bool { return vehicleWord().MatchString(f.word) }) {
		return false
	}
	hasHeadings := len(top) >= len(records[0]) && !slices.ContainsFunc(top, isNumber)
	return hasHeadings || slices.ContainsFunc(slices.Concat(records...), isBeyondAnyLot)
}

func isNumber(f field) bool {
	_, err := strconv.ParseFloat(f.word, 64)
	return err == nil
}

// isBeyondAnyLot reports whether a field is a fraction, or a number past the last square of the largest lot.
func isBeyondAnyLot(f field) bool {
	n, err := strconv.ParseFloat(f.word, 64)
	return err == nil && (n > anylot.MaxSide*anylot.MaxSide || n != float64(int(n)))
}
