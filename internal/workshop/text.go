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
	fileStyle
}

// A line includes its line ending. Its bytes are those of the file, except that UTF-16 is
// converted to UTF-8.
type line string

// A fileStyle is a file's encoding and line endings, which an edit must preserve.
type fileStyle struct {
	utf16         encoding.Encoding // or nil
	mark          string            // the byte-order mark, if there is one
	ending        string            // for new lines
	noFinalEnding bool              // the last line had no ending
	windows1252   bool              // it is not valid UTF-8
}

func splitLines(data []byte) text {
	t := text{fileStyle: fileStyle{ending: "\n", utf16: charset.UTF16(data)}}
	if t.utf16 != nil {
		data, _ = t.utf16.NewDecoder().Bytes(data) // a fault shows when the lines do not join to the same bytes
	}
	rest, marked := strings.CutPrefix(string(data), charset.BOM)
	if marked {
		t.mark = charset.BOM
	}
	t.windows1252 = !utf8.ValidString(rest)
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
func (f fileStyle) join(lines []line) []byte {
	data := []byte(f.mark)
	for i, l := range lines {
		if f.noFinalEnding && i == len(lines)-1 {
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
func (f fileStyle) write(fresh string) (lines []line) {
	for body := range strings.Lines(fresh) {
		lines = append(lines, line(f.encode(strings.TrimSuffix(body, "\n"))+f.ending))
	}
	return lines
}

// encode converts a line to Windows-1252 if the file uses that. A line that Windows-1252 cannot
// hold stays in UTF-8, and [text.inOneEncoding] then converts the rest of the file.
func (f fileStyle) encode(body string) string {
	if old, fits := charset.ToWindows1252(body); f.windows1252 && fits {
		return old
	}
	return body
}

// inOneEncoding takes the lines of an edited file. If a new one is in UTF-8 and others are in
// Windows-1252, it converts them all to UTF-8, and reports that.
func (t text) inOneEncoding(lines []line) (_ []line, converted bool) {
	if !t.windows1252 {
		return lines, false
	}
	old := map[line]bool{}
	for _, l := range t.lines {
		old[l] = true
	}
	isNewUTF8 := func(l line) bool { return !old[l] && !l.isASCII() && utf8.ValidString(string(l)) }
	if !slices.ContainsFunc(lines, isNewUTF8) {
		return lines, false
	}
	recoded := make([]line, len(lines))
	for i, l := range lines {
		recoded[i] = line(l.decoded() + l.ending())
	}
	return recoded, !slices.Equal(recoded, lines)
}

// adopt rewrites lines of another file as this one would have them.
func (f fileStyle) adopt(lines []line) (adopted []line) {
	for _, l := range lines {
		adopted = append(adopted, f.write(l.decoded()+"\n")...)
	}
	return adopted
}

func (l line) body() string   { return strings.TrimRight(string(l), "\r\n") }
func (l line) ending() string { return string(l[len(l.body()):]) }

func (l line) decoded() string { return charset.ToUTF8(l.body()) }

func (l line) isASCII() bool {
	return !strings.ContainsFunc(string(l), func(r rune) bool { return r >= utf8.RuneSelf })
}

func (l line) blank() bool   { return strings.TrimSpace(l.decoded()) == "" }
func (l line) comment() bool { return strings.HasPrefix(strings.TrimSpace(l.decoded()), "#") }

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

// revalued returns a directive with another value, keeping its spelling, spacing and line ending.
func (f fileStyle) revalued(l line, value string) line {
	head, rest, _ := strings.Cut(l.body(), ":")
	space := rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
	return line(head + ":" + space + f.encode(value) + l.ending())
}

// Clean returns a name or a note as it is stored and read back: on one line, and safe to print.
func Clean(words string) string {
	return strings.TrimSpace(display.Text(strings.ReplaceAll(words, "\r\n", "\n")))
}
