package prose

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file marks the names of pieces inside a sentence.
//
// A piece has two spellings. Notation, files and the commands write "car j". The
// screen draws J in a colour, and its sentences must do the same. So a sentence is
// built once, with [Mark] round each name, and whatever shows it calls [Unmarked] or [ReplaceNames].

// The marks are Unicode noncharacters, which are reserved for a program's internal use.
const opening, closing = "\ufdd0", "\ufdd1"

// Mark returns a piece's name, as notation spells it, marked for use in a sentence.
func Mark(name string) string { return opening + name + closing }

var bracketedName = regexp.MustCompile(`\[(\w+)\]`)

// MarkBracketed marks each name that a lesson's text has in square brackets, as in "car [b]".
func MarkBracketed(text string) string { return bracketedName.ReplaceAllString(text, Mark("${1}")) }

var unmark = strings.NewReplacer(opening, "", closing, "")

// Unmarked returns a text without its marks.
func Unmarked(text string) string { return unmark.Replace(text) }

var markedName = regexp.MustCompile(opening + "[^" + opening + closing + "]*" + closing)

// ReplaceNames returns a text with each marked name replaced by what spell makes of it.
// A mark that has lost its partner, as when a text is cut short, is dropped.
func ReplaceNames(text string, spell func(name string) string) string {
	return Unmarked(markedName.ReplaceAllStringFunc(text, func(marked string) string { return spell(Unmarked(marked)) }))
}

// A markedError is an error whose message names pieces.
type markedError struct{ marked string }

func (e markedError) Error() string { return Unmarked(e.marked) }

// Errorf returns an error whose arguments may hold marked names. Its Error method
// returns plain text, and [Message] recovers the marks. It does not support %w.
func Errorf(format string, args ...any) error { return markedError{fmt.Sprintf(format, args...)} }

// Message returns an error's text, with the marks of any error from [Errorf] that it wraps.
func Message(err error) string {
	var inner markedError
	if !errors.As(err, &inner) {
		return err.Error()
	}
	return strings.Replace(err.Error(), inner.Error(), inner.marked, 1)
}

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
