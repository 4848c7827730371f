package scan

import (
	"slices"
	"strings"
)

// Commonest returns the value that most items have. Of several, it is the one that got there first.
func Commonest[Item any, Value comparable](items []Item, valueOf func(Item) Value) (best Value) {
	counts := map[Value]int{}
	for _, item := range items {
		value := valueOf(item)
		counts[value]++
		if counts[value] > counts[best] {
			best = value
		}
	}
	return best
}

// Every reports whether all items pass a test.
func Every[Item any](items []Item, is func(Item) bool) bool { return Tally(items, is) == len(items) }

// Tally returns how many items pass a test.
func Tally[Item any](items []Item, is func(Item) bool) (n int) {
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// Distinct returns the different words, sorted.
func Distinct(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

// Joined returns the texts of items with nothing between them.
func Joined[Item any](items []Item, textOf func(Item) string) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(textOf(item))
	}
	return text.String()
}
