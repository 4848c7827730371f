package read

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"budge/internal/prose"
)

// The limits of a source. Fogleman's whole database is half of MaxSize.
const (
	MaxSize  = 256 << 20
	maxLine  = 64 << 10
	maxValue = 16 << 20 // of JSON, which may all be on one line
)

// What may be wrong with a source as a whole.
var (
	ErrTooLarge = fmt.Errorf("the file is larger than %d MB, which is the limit: split it", MaxSize>>20)
	errLongLine = fmt.Errorf("the line is longer than %d KB, which is the limit (%d MB in JSON)", maxLine>>10, maxValue>>20)
	errBinary   = errors.New("this is a binary file, not text: save the levels as plain text in UTF-8")
)

// A line is one that is not blank. Past the end of the text, its number is 0.
type line struct {
	text   string
	number int
	gap    int // the blank lines above it
	// emptyRows is how many of those may be rows of a grid: ",,,,," or a row's worth of spaces.
	emptyRows int
}

// lines is a text that can be looked into ahead of where it is being read.
type lines struct {
	in   *bufio.Scanner // nil once the text has ended
	size int
	err  error // why it ended early

	skip    int  // lines to pass over at the top
	number  int  // of the last line cut
	blanks  line // counts the blank lines since the last line that is not
	notUTF8 int  // the number of the first such line, until it has been told of
	ahead   []line
}

func newLines(in io.Reader, skip int) *lines {
	const gzipMagic = "\x1f\x8b"
	s, buffered := &lines{skip: skip}, bufio.NewReaderSize(in, 16) // the least there is, as only the start is looked at
	in = buffered
	if start, _ := buffered.Peek(len(gzipMagic)); string(start) == gzipMagic {
		in, s.err = gzip.NewReader(buffered)
	}
	if s.err == nil {
		s.in = bufio.NewScanner(prose.Decode(in))
		s.in.Buffer(nil, maxValue)
		s.in.Split(s.cut)
	}
	return s
}

// linesOf returns lines that are already cut.
func linesOf(cut ...line) *lines {
	s := new(lines)
	for _, l := range cut {
		s.add(l.text, l.number)
	}
	return s
}

// at returns the line i places ahead.
func (s *lines) at(i int) line {
	for i >= len(s.ahead) {
		if s.in == nil {
			return s.blanks
		}
		if !s.in.Scan() {
			s.in, s.err = nil, s.in.Err()
			continue
		}
		s.number++
		if s.number > s.skip {
			s.add(s.in.Text(), s.number)
		}
	}
	return s.ahead[i]
}

// drop moves on by n lines.
func (s *lines) drop(n int) {
	const few = 8 // lines are cheaper to move than their room is to make again
	if len(s.ahead)-n <= few {
		s.ahead = slices.Delete(s.ahead, 0, n)
	} else {
		s.ahead = s.ahead[n:]
	}
}

func (s *lines) add(text string, number int) {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		if s.notUTF8 == 0 && !utf8.ValidString(text) {
			s.notUTF8 = number
		}
		text = strings.Map(tidy, text)
	}
	// A level may have been pasted from a quotation or a bulleted list. Among spaced squares, a dash is an empty one.
	switch mark, rest, _ := strings.Cut(strings.TrimLeft(text, " \t"), " "); {
	case mark == ">", mark == "•", mark == "-" && (len(words(rest)) < 3 || strings.Contains(rest, ".")):
		text = rest
	}
	if strings.TrimLeft(text, " \t,;\"") == "" {
		const narrowestRow = 5 // of a classic lot in a spreadsheet, which has one separator fewer than squares
		s.blanks.gap++
		if len(text) >= narrowestRow || strings.ContainsAny(text, ",;") {
			s.blanks.emptyRows++
		}
		return
	}
	s.ahead = append(s.ahead, line{text, number, s.blanks.gap, s.blanks.emptyRows})
	s.blanks = line{}
}

// tidy turns every kind of space but the tab into a plain one, and drops invisible marks.
func tidy(r rune) rune {
	switch {
	case r == '\ufeff', r == '\u200b', r == '\u200e', r == '\u200f', r == '\x1a':
		return -1
	case r != '\t' && unicode.IsSpace(r):
		return ' '
	}
	return r
}

// cut is the [bufio.SplitFunc] for lines that end in LF, CRLF or CR.
func (s *lines) cut(data []byte, atEnd bool) (advance int, text []byte, err error) {
	advance, text, _ = bufio.ScanLines(data, atEnd)
	if advance == 0 {
		text = data
	}
	if i := bytes.IndexByte(text, '\r'); i >= 0 && i+1 < len(data) {
		advance, text = i+1, text[:i]
	}
	s.size += advance
	switch {
	case s.size > MaxSize:
		return 0, nil, ErrTooLarge
	case bytes.IndexByte(text, 0) >= 0:
		return 0, nil, errBinary
	case advance == 0 && len(data) >= maxValue:
		return 0, nil, errLongLine
	case advance == 0:
		return 0, nil, nil
	}
	return advance, text, nil
}

// longestRecord is the most bytes in a line that is split into words. It holds
// the largest lot on one line, and keeps a line of megabytes from costing anything.
const longestRecord = 4096

// isApart reports whether a character only sets words apart. Brackets and quotes do,
// so that a literal of any programming language is a grid or a list like another.
func isApart(r rune) bool {
	return !isLetter(r) && !isDigit(r) && strings.ContainsRune(" \t,;|│\"'`[](){}", r)
}

func words(text string) []string {
	if len(text) > longestRecord {
		return nil
	}
	return strings.FieldsFunc(text, isApart)
}

// bare strips a text of the separators round it.
func bare(text string) string { return strings.TrimFunc(text, isApart) }

// separatorOf returns what sets apart the fields of a line of CSV, or 0 if it has fewer than three.
func separatorOf(text string) (separator rune) {
	most := 1
	for _, r := range ",;\t|│" {
		if n := strings.Count(text, string(r)); n > most {
			separator, most = r, n
		}
	}
	return separator
}

// csvFields splits one record of CSV, and trims its fields.
func csvFields(text string, separator rune) []string {
	r := csv.NewReader(strings.NewReader(strings.TrimLeft(text, " ")))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = separator, true, separator != '\t'
	fields, _ := r.Read() // with lazy quotes, any text is a record
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	return fields
}

func isComment(text string) bool {
	text = strings.TrimLeft(text, " \t")
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

// withoutNote cuts a comment from the end of a line.
func withoutNote(text string) string {
	start := len(text) - len(strings.TrimLeft(text, " \t"))
	for _, mark := range []string{" #", "\t#", " //", "\t//"} {
		if i := strings.Index(text[start:], mark); i >= 0 {
			text = text[:start+i]
		}
	}
	return text
}

func isLetter(r rune) bool       { return 'a' <= r|0x20 && r|0x20 <= 'z' }
func isDigit(r rune) bool        { return '0' <= r && r <= '9' }
func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// consistsOf reports whether a text has characters, and all of them pass a test.
func consistsOf(text string, is func(rune) bool) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !is(r) })
}

// oneOf returns the test for some characters.
func oneOf(characters string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(characters, r) }
}

// integer reads a whole number, also as a spreadsheet writes it: "2.0".
func integer(word string) (n int, ok bool) {
	if whole, fraction, found := strings.Cut(word, "."); found && consistsOf(fraction, oneOf("0")) {
		word = whole
	}
	if word == "" || !isDigit(rune(word[len(word)-1])) {
		return 0, false
	}
	n64, err := strconv.ParseInt(word, 10, 32)
	return int(n64), err == nil
}

func isInteger(word string) bool {
	_, ok := integer(word)
	return ok
}

// integers returns the numbers that some words are, or nil if one is no number.
func integers(words []string) (numbers []int) {
	for _, word := range words {
		n, ok := integer(word)
		if !ok {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// isSequence reports whether three or more words count up or down by one, as labels do: 1 2 3, or c b a.
func isSequence(labels []string) bool {
	if len(labels) < 3 || slices.Contains(labels, "") {
		return false
	}
	steps := map[int]bool{}
	for i := 1; i < len(labels); i++ {
		if pair := integers(labels[i-1 : i+1]); pair != nil {
			steps[pair[1]-pair[0]] = true
		} else {
			steps[(int(labels[i][0])-int(labels[i-1][0]))*len(labels[i])] = true
		}
	}
	return len(steps) == 1 && (steps[1] || steps[-1])
}

func isOneLetter(word string) bool { return len(word) == 1 && isLetter(rune(word[0])) }

// plainKey reduces a heading or a key to its letters and digits, in lower case.
func plainKey(key string) string {
	return strings.Map(func(r rune) rune {
		if isLetter(r) || isDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, key)
}

// A vocabulary is a set of words, which matches them in any case and with any punctuation.
type vocabulary []string

func vocabularyOf(list string) vocabulary { return strings.Fields(list) }

func (v vocabulary) has(word string) bool { return slices.Contains(v, plainKey(word)) }

func count[T any](items []T, is func(T) bool) (n int) {
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// flatMap replaces each item by its parts.
func flatMap[T, P any](items []T, parts func(T) []P) (all []P) {
	for _, item := range items {
		all = append(all, parts(item)...)
	}
	return all
}

// mostly reports whether more than half of the items pass a test. Shapes are judged so, since a file may be damaged.
func mostly[T any](items []T, is func(T) bool) bool { return 2*count(items, is) > len(items) }

// commonest returns the measure that most items have, or the earliest of those that tie.
func commonest[T any, M comparable](items []T, measure func(T) M) (best M) {
	counts, most := map[M]int{}, 0
	for _, item := range items {
		counts[measure(item)]++
	}
	for _, item := range items {
		if m := measure(item); counts[m] > most {
			best, most = m, counts[m]
		}
	}
	return best
}

// distinct returns the different words, sorted.
func distinct(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

func characters(text string) []string { return strings.Split(text, "") }

// inkColumns returns where the characters that are no separators stand in a line.
func inkColumns(text string) (columns []int) {
	for i, r := range []rune(text) {
		if !isApart(r) {
			columns = append(columns, i)
		}
	}
	return columns
}
