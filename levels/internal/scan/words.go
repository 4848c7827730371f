package scan

import (
	"strings"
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
