package scan

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsDigit reports whether r is 0 to 9.
func IsDigit(r rune) bool { return '0' <= r && r <= '9' }

// IsUpper reports whether r is A to Z.
func IsUpper(r rune) bool { return 'A' <= r && r <= 'Z' }

// IsLower reports whether r is a to z.
func IsLower(r rune) bool { return 'a' <= r && r <= 'z' }

// IsLetter reports whether r is an ASCII letter.
func IsLetter(r rune) bool { return IsUpper(r) || IsLower(r) }

// IsAlphanumeric reports whether r is a letter or a digit, of any script.
func IsAlphanumeric(r rune) bool { return unicode.IsLetter(r) || IsDigit(r) }

// IsApart reports whether r sets values apart, or is the wrapping that
// spreadsheets, programs and chat put around them.
func IsApart(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', '|', '"', '\'', '`', '[', ']':
		return true
	}
	return false
}

// All reports whether every character of s passes a test.
func All(s string, is func(rune) bool) bool {
	for _, r := range s {
		if !is(r) {
			return false
		}
	}
	return true
}

// Count returns how many characters of s pass a test.
func Count(s string, is func(rune) bool) int {
	n := 0
	for _, r := range s {
		if is(r) {
			n++
		}
	}
	return n
}

// OneOf returns a test for the characters of a set.
func OneOf(set string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(set, r) }
}

// Width returns the number of characters in s.
func Width(s string) int { return utf8.RuneCountInString(s) }

// IsNumber reports whether s is digits alone.
func IsNumber(s string) bool { return s != "" && All(s, IsDigit) }

// IsInteger reports whether a word is a whole number of a size that a board might hold.
func IsInteger(word string) bool {
	return len(word) <= 6 && IsNumber(strings.TrimPrefix(word, "-"))
}

// Integer returns the value of a word, or 0 if it is no whole number.
func Integer(word string) int {
	if !IsInteger(word) {
		return 0
	}
	n, _ := strconv.Atoi(word)
	return n
}

// PlainNumber undoes what spreadsheets do to a whole number, as in 2.0, 2E+00 or −1. Any other word is kept.
func PlainNumber(word string) string {
	if len(word) < 3 || IsLetter(rune(word[0])) || !IsDigit(rune(word[len(word)-1])) || !strings.ContainsAny(word, ".+−") || word[0] == '.' {
		return word
	}
	value, err := strconv.ParseFloat(strings.Replace(word, "−", "-", 1), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > MaxLine {
		return word
	}
	return strconv.Itoa(int(value))
}

// WithoutNote cuts a comment from the end of a line.
func WithoutNote(text string) string {
	if strings.IndexByte(text, '#') < 0 && strings.IndexByte(text, '/') < 0 {
		return text
	}
	for _, sign := range [...]string{" # ", "\t# ", " //", "\t//"} {
		text, _, _ = strings.Cut(text, sign)
	}
	return text
}

// Indent counts what comes before a row's first square: white space, and a frame or a quote.
func Indent(text string) int { return len(text) - len(TrimStart(text, IsApart)) }

// IsLetters reports whether s is ASCII letters alone.
func IsLetters(s string) bool { return s != "" && All(s, IsLetter) }

// Fields splits s into its values, dropping the empty ones.
func Fields(s string) []string { return strings.FieldsFunc(s, IsApart) }

// Packed returns the values of s with nothing between them.
func Packed(s string) string { return strings.Join(Fields(s), "") }

// Bare returns s without the wrapping at its ends.
func Bare(s string) string { return TrimEnd(TrimStart(s, IsApart), IsApart) }

// TrimStart drops the ASCII characters that pass a test from the start of s. It is quicker than [strings.TrimLeftFunc].
func TrimStart(s string, is func(rune) bool) string {
	for s != "" && is(rune(s[0])) {
		s = s[1:]
	}
	return s
}

// TrimEnd is [TrimStart] for the end of s.
func TrimEnd(s string, is func(rune) bool) string {
	for s != "" && is(rune(s[len(s)-1])) {
		s = s[:len(s)-1]
	}
	return s
}

// IsHollow reports whether a line is a spreadsheet's empty row.
func IsHollow(s string) bool { return All(s, IsApart) }

// Separator returns the character between a line's fields, or "" if it has none.
// A tab before or after the only field is just white space.
func Separator(s string) string {
	for _, sep := range []string{";", ",", "|"} {
		if strings.Contains(s, sep) {
			return sep
		}
	}
	if inner := strings.TrimSpace(s); strings.Contains(inner, "\t") || Width(inner) <= 1 && strings.Count(s, "\t") >= 4 {
		return "\t"
	}
	return ""
}

// Columns splits a spreadsheet's row, keeping the empty fields.
func Columns(s, sep string) []string {
	values := strings.Split(s, sep)
	for i, value := range values {
		values[i] = Bare(value)
	}
	return values
}

// IsFigure reports whether a word is a number, with any sign and decimals.
func IsFigure(word string) bool {
	whole, decimals, hasPoint := strings.Cut(strings.TrimLeft(word, "+-"), ".")
	return IsNumber(whole) && (!hasPoint || IsNumber(decimals))
}
