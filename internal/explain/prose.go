package explain

import (
	"strings"

	"budge/internal/plain"
)

func moves(n int) string { return plain.Count(n, "move") }

// list joins words as "a", "a and b" or "a, b and c".
func list(words []string) string { return joined(words, "and") }

func joined(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// capital starts a sentence. It is not for one that starts with a piece's letter.
func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// agree picks the form of a word that goes with a number of things.
func agree(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// each returns a word for each of some pieces or cells.
func each(numbers []int, word func(int) string) []string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = word(n)
	}
	return words
}
