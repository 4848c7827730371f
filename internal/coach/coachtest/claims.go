package coachtest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A Claim is something that the words can say, with a way to check it from the line.
// Pattern is a regular expression, and Holds is given its submatches.
type Claim struct {
	Pattern string
	Holds   func(m Moment, said []string) bool
}

// CheckClaims checks each claim wherever it is made, and that it is made somewhere.
func CheckClaims(t *testing.T, puzzle string, claims []Claim) {
	t.Helper()
	CheckClaimsOn(t, Samples(puzzle), claims)
}

// CheckClaimsOn is [CheckClaims] for the caller's own samples.
func CheckClaimsOn(t *testing.T, samples []Sample, claims []Claim) {
	t.Helper()
	patterns, made := make([]*regexp.Regexp, len(claims)), make([]bool, len(claims))
	for i, c := range claims {
		patterns[i] = regexp.MustCompile(c.Pattern)
	}
	EveryMomentOf(t, samples, func(m Moment) error {
		for i, c := range claims {
			for _, words := range m.Wordings() {
				for _, said := range patterns[i].FindAllStringSubmatch(words, -1) {
					made[i] = true
					if !c.Holds(m, said[1:]) {
						return fmt.Errorf("not true: %q in %q", said[0], words)
					}
				}
			}
		}
		return nil
	})
	if i := slices.Index(made, false); i >= 0 {
		t.Errorf("no sample says %q", claims[i].Pattern)
	}
}

// Count reads a number in digits or in a word, or "next" for one.
func Count(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return max(slices.Index(strings.Fields("no one two three four five six seven eight nine"), strings.ToLower(word)), 1)
}

// Items splits "a, b and c".
func Items(list string) []string { return strings.Split(strings.ReplaceAll(list, " and ", ", "), ", ") }

// Every reports whether something holds for all items.
func Every[Item any](items []Item, holds func(Item) bool) bool {
	return !slices.ContainsFunc(items, func(item Item) bool { return !holds(item) })
}
