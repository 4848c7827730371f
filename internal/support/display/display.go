// Package display makes text from outside safe to show, and words it for people.
package display

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns s with nothing in it that a terminal would obey. White space
// becomes a space, and any other control or layout character becomes U+FFFD.
func Text(s string) string {
	const joiner, nonJoiner = '\u200d', '\u200c' // some scripts are spelled with them
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r) && r != joiner && r != nonJoiner:
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Clip shortens s to at most n characters and three dots.
func Clip(s string, n int) string {
	for i := range s {
		n--
		if n < 0 {
			return s[:i] + "..."
		}
	}
	return s
}

// Count writes a number with a regular noun, as in "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Sentence capitalises a message, unless it starts with a vehicle, a square or a file's name.
func Sentence(text string) string {
	word, rest, _ := strings.Cut(text, " ")
	isWord := len(word) > 1 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
	isArticle := word == "a" && !strings.HasPrefix(rest, "is ") && !strings.HasPrefix(rest, "must ")
	if isWord || isArticle {
		first, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if strings.HasSuffix(text, "?") {
		return text
	}
	return strings.TrimSuffix(text, ".") + "."
}
