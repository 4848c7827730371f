package lotreading

import (
	"regexp"
	"slices"
	"strings"

	"budge/internal/support/charset"
	"budge/internal/support/display"
)

// A text is a file's lines, safe to print. It is taken apart here only to find values for the
// rows to offer, and fields to highlight. What a reading means is for the levels package to say.
type text []string

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func textOf(content []byte) text {
	lines := strings.Split(strings.TrimRight(lineEnds.Replace(charset.Decode(content)), "\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(display.Text(line), " ")
	}
	return lines
}

// A field is a word or a character of a line, and its place.
type field struct {
	word        string
	line, start int // a line's index, and a byte's within it
}

var (
	wordPattern      = regexp.MustCompile(`[^ ,;|"'\x60\[\]{}():]+`)
	characterPattern = regexp.MustCompile(`[^ ,;|"'\x60\[\]]`)
	// groupPattern finds the vehicles of a line of JSON: the innermost pairs of brackets.
	groupPattern = regexp.MustCompile(`[\[{][^\[\]{}]*[\]}]`)
	// asidePattern finds a comment, or a line such as "name: First".
	asidePattern = regexp.MustCompile(`^\s*(\pL+:|# \pL\pL|//)`)
)

// fields returns what a pattern finds in a part of a line, except for JSON's keys.
func (t text) fields(pattern *regexp.Regexp, line, start, end int) (fields []field) {
	part := t[line][start:end]
	for _, at := range pattern.FindAllStringIndex(part, -1) {
		if !strings.HasPrefix(part[at[1]:], `":`) {
			fields = append(fields, field{part[at[0]:at[1]], line, start + at[0]})
		}
	}
	return fields
}

// mostLines is how many lines are looked at. It is several times what a lot's vehicles take.
const mostLines = 200

// records returns the fields of each line from an index on that looks like a vehicle:
// it has a digit, and as many fields as most such lines. Packed fields are single characters.
func (t text) records(first int, packed bool) [][]field {
	var records [][]field
	for line := first; line < min(first+mostLines, len(t)); line++ {
		for _, at := range t.recordSpans(line) {
			fields := t.fields(wordPattern, line, at[0], at[1])
			if packed || len(fields) == 1 {
				fields = t.fields(characterPattern, line, at[0], at[1])
			}
			if len(fields) > 2 && strings.ContainsAny(t[line][at[0]:at[1]], "0123456789") {
				records = append(records, fields)
			}
		}
	}
	counts, usual := map[int]int{}, 0
	for _, record := range records {
		counts[len(record)]++
		if counts[len(record)] >= counts[usual] {
			usual = len(record)
		}
	}
	return slices.DeleteFunc(records, func(record []field) bool { return len(record) != usual })
}

// recordSpans returns the parts of a line that may each be a vehicle.
func (t text) recordSpans(line int) [][]int {
	const fewestGroups = 3 // one vehicle may have a pair of brackets for each of its ends
	if groups := groupPattern.FindAllStringIndex(t[line], mostLines); len(groups) >= fewestGroups {
		return groups
	}
	return [][]int{{0, len(t[line])}}
}

// block returns the range of lines around one that blank lines set apart, without those before first.
func (t text) block(around, first int) (start, end int) {
	start = max(around, first)
	for start < len(t) && t[start] == "" {
		start++
	}
	end = start
	for start > first && start > around-mostLines && start <= len(t) && t[start-1] != "" {
		start--
	}
	for end < min(start+mostLines, len(t)) && t[end] != "" {
		end++
	}
	return start, end
}

// symbols returns the squares of the grid in a range of lines: its words if most lines have several, and else its characters.
func (t text) symbols(start, end int) []field {
	const fewestWords = 3 // the side of the smallest lot
	var words, characters []field
	rows, spaced := 0, 0
	for line := start; line < end; line++ {
		if asidePattern.MatchString(t[line]) {
			continue
		}
		inLine := t.fields(wordPattern, line, 0, len(t[line]))
		words = append(words, inLine...)
		characters = append(characters, t.fields(characterPattern, line, 0, len(t[line]))...)
		rows++
		if len(inLine) >= fewestWords {
			spaced++
		}
	}
	if 2*spaced > rows {
		return words
	}
	return characters
}

// distinctWords returns the words of some fields, each once, in order.
func distinctWords(fields []field) (words []string) {
	const most = 100 // more than a lot has vehicles
	for _, f := range fields {
		if len(words) < most && !slices.Contains(words, f.word) {
			words = append(words, f.word)
		}
	}
	return words
}

// column returns the field at an index of every record that has one.
func column(records [][]field, index int) (fields []field) {
	for _, record := range records {
		if index >= 0 && index < len(record) {
			fields = append(fields, record[index])
		}
	}
	return fields
}
