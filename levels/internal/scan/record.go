package scan

import (
	"encoding/csv"
	"strings"
)

// longestRecord is the most lines that a quoted field may run over.
const longestRecord = 64

// Record splits the CSV record that starts i raw lines ahead, by RFC 4180, and
// returns how many lines it takes. With no separator, the fields are the line's words.
func (l *Lines) Record(i int, sep string) (fields []string, lines int) {
	first, _ := l.Raw(i)
	switch {
	case sep == "":
		return Fields(first.Text), 1
	case !strings.Contains(first.Text, `"`):
		return trimmed(strings.Split(first.Text, sep)), 1
	}
	text, lines := l.quoted(i)
	reader := csv.NewReader(strings.NewReader(strings.TrimLeft(text, " ")))
	reader.Comma = rune(sep[0])
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = sep != "\t"
	fields, err := reader.Read()
	if err != nil {
		return Columns(first.Text, sep), 1
	}
	return trimmed(fields), lines
}

func trimmed(fields []string) []string {
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	return fields
}

// quoted joins lines until their quotes are closed. A quote inside a field, or
// one that is never closed, joins nothing.
func (l *Lines) quoted(i int) (text string, lines int) {
	first, _ := l.Raw(i)
	text = strings.TrimRight(first.Text, " ")
	before := strings.TrimRight(text[:strings.LastIndex(strings.ReplaceAll(text, `""`, "  "), `"`)+1], `" `)
	opens := before == "" || strings.ContainsAny(before[len(before)-1:], ",;|\t")
	if strings.Count(text, `"`)%2 == 0 || !opens {
		return text, 1
	}
	for n := 1; n < longestRecord; n++ {
		next, ok := l.Raw(i + n)
		if !ok || len(text) > MaxLine {
			break
		}
		text += "\n" + strings.TrimRight(next.Text, " ")
		if strings.Count(next.Text, `"`)%2 == 1 {
			return text, n + 1
		}
	}
	return first.Text, 1
}

// Unquoted returns a line without what stands between its double quotes.
func Unquoted(text string) string {
	var outside strings.Builder
	for i, part := range strings.Split(text, `"`) {
		if i%2 == 0 {
			outside.WriteString(part + " ")
		}
	}
	return outside.String()
}
