// Package prose builds English sentences: lists, plurals, and wordings that fit a length.
package prose

import (
	"strconv"
	"strings"

	"budge/internal/support/display"
	"budge/internal/support/piecename"
)

// Moves counts moves, as in "1 move" or "3 moves".
func Moves(n int) string { return display.Count(n, "move") }

// List joins words as "a", "a and b" or "a, b and c".
func List(words []string) string { return Join(words, "and") }

// Join is [List] with another conjunction, such as "or".
func Join(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return commas(words[:last]) + " " + conjunction + " " + words[last]
}

// Capital puts the first letter in upper case. The text must not start with a piece's letter, whose case matters.
func Capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// Agree picks the singular or the plural, to go with n things.
func Agree(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// Each returns a word for each of some pieces or cells.
func Each(numbers []int, word func(int) string) []string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = word(n)
	}
	return words
}

// FirstThatFits returns the first wording of at most limit bytes, or else the last.
func FirstThatFits(limit int, wordings ...string) string {
	for _, text := range wordings {
		if piecename.Len(text) <= limit {
			return text
		}
	}
	return wordings[len(wordings)-1]
}

// AppendWhatFits adds each sentence that keeps the text within limit bytes, and skips the others.
func AppendWhatFits(limit int, text string, sentences ...string) string {
	for _, sentence := range sentences {
		if sentence != "" && piecename.Len(text)+1+piecename.Len(sentence) <= limit {
			text += " " + sentence
		}
	}
	return text
}

// Number spells out a small number.
func Number(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	if n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func commas(words []string) string { return strings.Join(words, ", ") }

// Series joins clauses that may hold lists themselves, as "a for b and c, and c for d".
func Series(clauses []string) string {
	if last := len(clauses) - 1; last > 0 {
		return commas(clauses[:last]) + ", and " + clauses[last]
	}
	return commas(clauses)
}
