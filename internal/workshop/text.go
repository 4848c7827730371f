package workshop

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"budge/internal/support/charset"
	"budge/internal/support/display"
)

// A text is a file cut into lines, which join to the same bytes again.
type text struct {
	lines []line
	form
}

// A line has its ending, and the bytes that the file has unless that is UTF-16.
type line string

// A form is how a file is written.
type form struct {
	utf16   encoding.Encoding // or nil
	mark    string            // the byte-order mark, if there is one
	ending  string            // for new lines
	unended bool              // the last line had no ending
	legacy  bool              // it is Windows-1252
}

func cut(data []byte) text {
	t := text{form: form{ending: "\n", utf16: charset.UTF16(data)}}
	if t.utf16 != nil {
		data, _ = t.utf16.NewDecoder().Bytes(data) // a fault shows when the lines do not join to the same bytes
	}
	rest, marked := strings.CutPrefix(string(data), charset.BOM)
	if marked {
		t.mark = charset.BOM
	}
	t.legacy = !utf8.ValidString(rest)
	for rest != "" {
		end := strings.IndexAny(rest, "\r\n") + 1
		if end == 0 {
			t.lines, t.unended = append(t.lines, line(rest+t.ending)), true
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
func (f form) join(lines []line) []byte {
	data := []byte(f.mark)
	for i, l := range lines {
		if f.unended && i == len(lines)-1 {
			l = line(l.body())
		}
		data = append(data, l...)
	}
	if f.utf16 != nil {
		data, _ = f.utf16.NewEncoder().Bytes(data)
	}
	return data
}

// write cuts new text into lines as the file would have them.
func (f form) write(fresh string) (lines []line) {
	for body := range strings.Lines(fresh) {
		lines = append(lines, line(f.encode(strings.TrimSuffix(body, "\n"))+f.ending))
	}
	return lines
}

// encode leaves in UTF-8 what Windows-1252 cannot hold. Each line is decoded by itself.
func (f form) encode(body string) string {
	if old, fits := charset.ToWindows1252(body); f.legacy && fits {
		return old
	}
	return body
}

// adopt rewrites lines of another file as this one would have them.
func (f form) adopt(lines []line) (adopted []line) {
	for _, l := range lines {
		adopted = append(adopted, f.write(l.decoded()+"\n")...)
	}
	return adopted
}

func (l line) body() string   { return strings.TrimRight(string(l), "\r\n") }
func (l line) ending() string { return string(l[len(l.body()):]) }

func (l line) decoded() string { return charset.ToUTF8(l.body()) }

func (l line) blank() bool   { return strings.TrimSpace(l.decoded()) == "" }
func (l line) comment() bool { return strings.HasPrefix(strings.TrimSpace(l.decoded()), "#") }

// The fields of directives.
const (
	packField = "pack"
	nameField = "name"
	noteField = "note"
)

// boardFields say how to read a board, and go when it is replaced.
var boardFields = []string{"player", "size", "exit"}

var levelFields = slices.Concat(boardFields, []string{nameField, noteField, "id", "par"})

// directive splits a line such as "name: Morning rush". The field is "" for any other.
func (l line) directive() (field, value string) {
	field, value, found := strings.Cut(l.decoded(), ":")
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

// revalued returns a directive with another value, and its own spelling, spacing and ending.
func (f form) revalued(l line, value string) line {
	head, rest, _ := strings.Cut(l.body(), ":")
	space := rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
	return line(head + ":" + space + f.encode(value) + l.ending())
}

// Clean returns a name or a note as it is stored and read back: on one line, and safe to print.
func Clean(words string) string {
	return strings.TrimSpace(display.Text(strings.ReplaceAll(words, "\r\n", "\n")))
}
