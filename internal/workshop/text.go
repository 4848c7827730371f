package workshop

import (
	"slices"
	"strings"

	"budge/internal/prose"
)

// A text is a file cut into lines, which join to the same bytes again. An edit keeps its line endings and byte-order mark.
type text struct {
	lines         []line
	mark          string // or ""
	ending        string // for new lines
	noFinalEnding bool   // the last line had no ending
}

// A line includes its line ending.
type line string

const byteOrderMark = "\ufeff"

func splitLines(data []byte) text {
	t := text{ending: "\n"}
	rest, marked := strings.CutPrefix(string(data), byteOrderMark)
	if marked {
		t.mark = byteOrderMark
	}
	for rest != "" {
		end := strings.IndexAny(rest, "\r\n") + 1
		if end == 0 {
			t.lines, t.noFinalEnding = append(t.lines, line(rest+t.ending)), true
			break
		}
		if strings.HasPrefix(rest[end-1:], "\r\n") {
			end++
		}
		t.lines, rest = append(t.lines, line(rest[:end])), rest[end:]
		t.ending = t.lines[0].ending()
	}
	return t
}

// join returns the bytes of a file with these lines.
func (t text) join(lines []line) []byte {
	data := []byte(t.mark)
	for i, l := range lines {
		if t.noFinalEnding && i == len(lines)-1 {
			l = line(l.body())
		}
		data = append(data, l...)
	}
	return data
}

// write cuts new text into lines as the file would have them.
func (t text) write(fresh string) []line { return t.adopt(splitLines([]byte(fresh)).lines) }

// adopt rewrites lines of another file as this one would have them.
func (t text) adopt(lines []line) (adopted []line) {
	for _, l := range lines {
		adopted = append(adopted, line(l.body()+t.ending))
	}
	return adopted
}

func (l line) body() string   { return strings.TrimRight(string(l), "\r\n") }
func (l line) ending() string { return string(l[len(l.body()):]) }

func (l line) blank() bool   { return strings.TrimSpace(l.body()) == "" }
func (l line) comment() bool { return strings.HasPrefix(strings.TrimSpace(l.body()), "#") }

// The fields of directives.
const (
	packField = "pack"
	nameField = "name"
	noteField = "note"
)

// boardFields are the directives that say how to read a board. They are removed when it is
// replaced.
var boardFields = []string{"player", "size", "exit"}

var levelFields = slices.Concat(boardFields, []string{nameField, noteField, "id", "par"})

// directive splits a line such as "name: Morning rush". The field is "" for any other.
func (l line) directive() (field, value string) {
	field, value, found := strings.Cut(l.body(), ":")
	field = strings.ToLower(strings.TrimSpace(strings.TrimLeft(field, ">")))
	if !found || field != packField && !slices.Contains(levelFields, field) {
		return "", ""
	}
	return field, Clean(value)
}

func (l line) field() string {
	field, _ := l.directive()
	return field
}

// revalued returns a directive with another value, keeping its spelling, spacing and line ending.
func (l line) revalued(value string) line {
	head, rest, _ := strings.Cut(l.body(), ":")
	space := rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
	return line(head + ":" + space + value + l.ending())
}

// Clean returns a name or a note as it is stored and read back: on one line, and safe to print.
func Clean(words string) string {
	return strings.TrimSpace(prose.Safe(strings.ReplaceAll(words, "\r\n", "\n")))
}
