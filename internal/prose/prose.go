// Package prose makes text from outside safe to show, and words it for people.
package prose

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Moves counts moves, as in "1 move" or "3 moves".
func Moves(n int) string { return Count(n, "move") }

// List joins words as "a", "a and b" or "a, b and c".
func List(words []string) string { return Join(words, "and") }

// Join is [List] with another conjunction, such as "or".
func Join(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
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

// Each returns a word for each of some things.
func Each[Thing any](things []Thing, word func(Thing) string) []string {
	words := make([]string, len(things))
	for i, thing := range things {
		words[i] = word(thing)
	}
	return words
}

// FirstThatFits returns the full wording if it has at most limit bytes, and otherwise the short one.
func FirstThatFits(limit int, full, short string) string {
	if len(Unmarked(full)) <= limit {
		return full
	}
	return short
}

// Number spells out a small number.
func Number(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}
	if n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

// Safe returns s with nothing in it that a terminal would obey. White space
// becomes a space, and any other control or layout character becomes U+FFFD.
func Safe(s string) string {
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
	if start := fmt.Sprintf("%.*s", n, s); start != s {
		return start + "..."
	}
	return s
}

// Count writes a number with a regular noun, as in "1 move" or "2 moves".
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + Agree(n, noun, noun+"s") }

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

// Decode returns the text in some bytes, which are UTF-8 unless a byte-order mark says UTF-16.
func Decode(in io.Reader) io.Reader {
	return transform.NewReader(in, xunicode.BOMOverride(encoding.Nop.NewDecoder()))
}

// Cause strips an error of the system of its path, which a message has already, or which is a temporary file's.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

// Clock writes a time as a stopwatch does: 1:07, or 1:02:07 past an hour.
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
