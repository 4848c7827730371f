package levels

import (
	"strings"
	"unicode/utf8"
)

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isUpper(r rune) bool  { return 'A' <= r && r <= 'Z' }
func isLower(r rune) bool  { return 'a' <= r && r <= 'z' }
func isLetter(r rune) bool { return isUpper(r) || isLower(r) }

// isApart reports whether r sets values apart, or is the wrapping that
// spreadsheets, programs and chat put around them.
func isApart(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', '|', '"', '\'', '`', '[', ']':
		return true
	}
	return false
}

func all(s string, is func(rune) bool) bool {
	for _, r := range s {
		if !is(r) {
			return false
		}
	}
	return true
}

func count(s string, is func(rune) bool) int {
	n := 0
	for _, r := range s {
		if is(r) {
			n++
		}
	}
	return n
}

func oneOf(set string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(set, r) }
}

func width(s string) int       { return utf8.RuneCountInString(s) }
func isNumber(s string) bool   { return s != "" && all(s, isDigit) }
func isLetters(s string) bool  { return s != "" && all(s, isLetter) }
func fields(s string) []string { return strings.FieldsFunc(s, isApart) }
func packed(s string) string   { return strings.Join(fields(s), "") }
func bare(s string) string     { return strings.TrimFunc(s, isApart) }

// isWord reports whether s could be a word of a title, and is too short for a board.
func isWord(s string) bool { return isLetters(s) && len(s) < 16 }

// isHollow reports whether a line is a spreadsheet's empty row.
func isHollow(s string) bool { return all(s, isApart) }

// separator returns the character between a line's fields, or "" if it has none.
// A tab before or after the only field is just white space.
func separator(s string) string {
	for _, sep := range []string{";", ",", "|"} {
		if strings.Contains(s, sep) {
			return sep
		}
	}
	if inner := strings.TrimSpace(s); strings.Contains(inner, "\t") || width(inner) <= 1 && strings.Count(s, "\t") >= 4 {
		return "\t"
	}
	return ""
}

// columns splits a spreadsheet's row, keeping the empty fields.
func columns(s, sep string) []string {
	values := strings.Split(s, sep)
	for i, value := range values {
		values[i] = bare(value)
	}
	return values
}

// chunks cuts cells into lines of n.
func chunks(cells string, n int) string {
	var text strings.Builder
	for ; cells != ""; cells = cells[n:] {
		text.WriteString(cells[:n] + "\n")
	}
	return text.String()
}
