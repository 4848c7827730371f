package piecename

import (
	"slices"
	"strings"
	"unicode"
)

// determiners come before a noun that is not followed by a name, as in "give each car a turn".
var determiners = []string{"a", "an", "the", "each", "every", "any", "one", "that", "this", "your", "red", "which"}

// MarkAfter marks the names in a text that was written without marks, such as a level's
// note. A name is one letter after one of the nouns, as in "car b", or one of a list
// after its plural, as in "cars b, c and d".
func MarkAfter(nouns []string, text string) string {
	words := strings.Split(text, " ")
	for i := range words {
		word := strings.ToLower(words[i])
		hasDeterminer := i > 0 && slices.Contains(determiners, strings.ToLower(words[i-1]))
		switch {
		case hasDeterminer:
		case slices.Contains(nouns, word):
			markList(words[i+1 : min(i+2, len(words))])
		case slices.Contains(nouns, strings.TrimSuffix(word, "s")):
			markList(words[i+1:])
		}
	}
	return strings.Join(words, " ")
}

// markList marks the names with which some words start: "b", "b to f" or "b, c and d".
func markList(words []string) {
	for i, word := range words {
		if !isOneLetter(word) {
			return
		}
		words[i] = Mark(word[:1]) + word[1:]
		rest := words[i+1:]
		if len(word) == 1 && len(rest) > 1 && slices.Contains([]string{"and", "or", "to"}, rest[0]) {
			markList(rest[1:2])
		}
		if word[1:] != "," {
			return
		}
	}
}

// isOneLetter reports whether a word is a letter, with nothing after it but punctuation or 's.
func isOneLetter(word string) bool {
	letter := strings.TrimSuffix(strings.TrimRightFunc(word, unicode.IsPunct), "'s")
	return len(letter) == 1 && unicode.IsLetter(rune(letter[0]))
}
