package scan

import (
	"encoding/csv"
	"strings"
)

// longestRecord is the most lines that a quoted field may run over.
const longestRecord = 64

// Record splits the CSV record that starts at a line of the page, and returns how many lines it takes.
func (p Page) Record(i int, sep string) (fields []string, lines int) {
	text, lines := p.At(i).Text, 1
	if sep != "" && strings.Contains(text, `"`) {
		text, lines = p.quoted(i)
	} else if noteless := WithoutNote(text); strings.Count(noteless, sep) == strings.Count(text, sep) || sep == "" {
		text = noteless
	}
	return Split(text, sep), lines
}

// Split splits a record by RFC 4180. With no separator, its fields are its words.
func Split(text, sep string) []string {
	switch {
	case sep == "":
		return Fields(text)
	case !strings.Contains(text, `"`):
		return trimmed(strings.Split(text, sep))
	}
	reader := csv.NewReader(strings.NewReader(strings.Trim(text, " ")))
	reader.Comma = rune(sep[0])
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = sep != "\t"
	fields, err := reader.Read()
	if err != nil {
		return Columns(text, sep)
	}
	return trimmed(fields)
}

func trimmed(fields []string) []string {
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	return fields
}

// quoted joins lines until their quotes are closed. A quote inside a field, or
// one that is never closed, joins nothing.
func (p Page) quoted(i int) (text string, lines int) {
	first := p.At(i)
	text = strings.TrimRight(first.Text, " ")
	before := strings.TrimRight(text[:strings.LastIndex(strings.ReplaceAll(text, `""`, "  "), `"`)+1], `" `)
	opens := before == "" || strings.ContainsAny(before[len(before)-1:], ",;|\t")
	if strings.Count(text, `"`)%2 == 0 || !opens {
		return text, 1
	}
	for n := 1; n < longestRecord; n++ {
		next := p.At(i + n)
		if next.Number == 0 || len(text) > MaxLine {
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
	if !strings.Contains(text, `"`) {
		return text
	}
	var outside strings.Builder
	for i, part := range strings.Split(text, `"`) {
		if i%2 == 0 {
			outside.WriteString(part + " ")
		}
	}
	return outside.String()
}
