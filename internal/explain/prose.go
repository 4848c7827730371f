package explain

import (
	"strconv"
	"strings"

	"budge/internal/support/display"
)

func moves(n int) string { return display.Count(n, "move") }

// list joins words as "a", "a and b" or "a, b and c".
func list(words []string) string { return joined(words, "and") }

func joined(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return commas(words[:last]) + " " + conjunction + " " + words[last]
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

const (
	longestText = 160 // with a label before it, this fills three rows of a 60-column window
	easyText    = 150 // what is merely good to know is left out beyond this
)

// fitting returns the first wording that has room, or else the last.
func fitting(room int, wordings ...string) string {
	for _, text := range wordings {
		if len(text) <= room {
			return text
		}
	}
	return wordings[len(wordings)-1]
}

// extended adds to a text each further sentence that there is room for.
func extended(room int, text string, sentences ...string) string {
	for _, sentence := range sentences {
		if sentence != "" && len(text)+1+len(sentence) <= room {
			text += " " + sentence
		}
	}
	return text
}

// number spells out a small number.
func number(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	if n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func commas(words []string) string { return strings.Join(words, ", ") }

// series joins clauses that may hold lists themselves, as "a for b and c, and c for d".
func series(clauses []string) string {
	if last := len(clauses) - 1; last > 0 {
		return commas(clauses[:last]) + ", and " + clauses[last]
	}
	return commas(clauses)
}
