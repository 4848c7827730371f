// Package piecename marks the names of pieces inside a sentence.
//
// A piece has two spellings. Notation, files and the commands write "car j". The
// screen draws J in a colour, and its sentences must do the same. So a sentence is
// built once, with [Mark] round each name, and whatever shows it calls [Plain] or [Replace].
package piecename

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// The marks are Unicode noncharacters, which are reserved for a program's internal use.
const opening, closing = "\ufdd0", "\ufdd1"

// Mark returns a piece's name, as notation spells it, marked for use in a sentence.
func Mark(name string) string { return opening + name + closing }

var bracketedName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[(\w+)\]`) })

// MarkBracketed marks each name that a lesson's text has in square brackets, as in "car [b]".
func MarkBracketed(text string) string { return bracketedName().ReplaceAllString(text, Mark("${1}")) }

var unmark = strings.NewReplacer(opening, "", closing, "")

// Plain returns a text without its marks.
func Plain(text string) string {
	if !HasMarks(text) {
		return text
	}
	return unmark.Replace(text)
}

// HasMarks reports whether a text holds any mark.
func HasMarks(text string) bool {
	return strings.Contains(text, opening) || strings.Contains(text, closing)
}

// Len returns the number of bytes in a text, not counting its marks.
func Len(text string) int {
	return len(text) - len(opening)*strings.Count(text, opening) - len(closing)*strings.Count(text, closing)
}

var markedName = regexp.MustCompile(opening + "[^" + opening + closing + "]*" + closing)

// Replace returns a text with each marked name replaced by what spell makes of it.
// A mark that has lost its partner, as when a text is cut short, is dropped.
func Replace(text string, spell func(name string) string) string {
	if !HasMarks(text) {
		return text
	}
	return Plain(markedName.ReplaceAllStringFunc(text, func(marked string) string { return spell(Plain(marked)) }))
}

// A markedError is an error whose message names pieces.
type markedError struct{ marked string }

func (e markedError) Error() string { return Plain(e.marked) }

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
