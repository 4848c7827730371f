package store

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A tomlText is a TOML document that is changed one value at a time, with every other byte kept.
type tomlText string

// An entry is a value or a table's heading, and its place in the text.
type entry struct {
	name              string // dotted, from the top of the document
	table             string // the name of the table that it is written in
	start, value, end int    // where its key starts, where its value starts, and where that ends
	heading           bool
	inline            bool // it stands between braces
}

// entries lists what the text holds, up to its first mistake. An inline table comes before its values.
func (t tomlText) entries() (entries []entry) {
	var parser unstable.Parser
	parser.Reset([]byte(t))
	table := ""
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			entries = append(entries, t.valuesOf(node, table, false)...)
			continue
		}
		name, end := keyOf(node, "")
		table = name
		entries = append(entries, entry{name: name, table: name, start: end, end: end, heading: true})
	}
	return entries
}

func (t tomlText) valuesOf(pair *unstable.Node, table string, inline bool) []entry {
	name, keyEnd := keyOf(pair, table)
	value := strings.TrimLeft(string(t[keyEnd:]), " \t=")
	entries := []entry{{
		name: name, table: table, inline: inline,
		start: int(pair.Raw.Offset), value: len(t) - len(value), end: endOf(pair),
	}}
	if pair.Value().Kind == unstable.InlineTable {
		for inner := pair.Value().Children(); inner.Next(); {
			entries = append(entries, t.valuesOf(inner.Node(), name, true)...)
		}
	}
	return entries
}

// keyOf returns the full name of a pair or a heading, and where its key ends.
func keyOf(node *unstable.Node, table string) (name string, end int) {
	name = table
	for part := node.Key(); part.Next(); {
		name += "." + string(part.Node().Data)
		end = endOf(part.Node())
	}
	return strings.TrimPrefix(name, "."), end
}

func endOf(node *unstable.Node) int { return int(node.Raw.Offset + node.Raw.Length) }

func (t tomlText) last(matches func(entry) bool) (entry, bool) {
	for _, e := range slices.Backward(t.entries()) {
		if matches(e) {
			return e, true
		}
	}
	return entry{}, false
}

func (t tomlText) find(name string) (entry, bool) {
	return t.last(func(e entry) bool { return strings.EqualFold(e.name, name) })
}

// set replaces a value, or adds it after the last one of its table, written as that is.
func (t tomlText) set(name, value string) tomlText {
	if e, ok := t.find(name); ok {
		return t.replace(e.value, e.end, value)
	}
	table, key, nested := strings.Cut(name, ".")
	if !nested {
		if before, ok := t.last(func(e entry) bool { return e.table == "" }); ok {
			return t.addLine(t.lineEnd(before.end), name+" = "+value)
		}
		return t.addLine(0, name+" = "+value)
	}
	pair := key + " = " + value
	before, ok := t.last(func(e entry) bool {
		first, _, _ := strings.Cut(e.name, ".")
		return strings.EqualFold(first, table)
	})
	switch {
	case !ok:
		return t.addLine(len(t), "\n["+table+"]\n"+pair)
	case before.inline:
		return t.replace(before.end, before.end, ", "+pair)
	case before.table != "":
		return t.addLine(t.lineEnd(before.end), pair)
	case t[before.value] == '{':
		return t.replace(before.value+1, before.value+1, pair)
	}
	return t.addLine(t.lineEnd(before.end), table+"."+pair)
}

// remove takes out a value, with its line or its comma.
func (t tomlText) remove(name string) tomlText {
	e, ok := t.find(name)
	switch {
	case !ok:
		return t
	case !e.inline:
		return t.replace(t.lineStart(e.start), t.lineEnd(e.end), "")
	}
	if comma, ok := t.commaAfter(e); ok {
		rest := strings.TrimLeft(string(t[comma+1:]), " \t")
		return t.replace(comma, len(t)-len(rest), "").replace(e.start, e.end, "")
	}
	before, ok := t.last(func(other entry) bool { return other.inline && other.end < e.start })
	t = t.replace(len(strings.TrimRight(string(t[:e.start]), " \t")), e.end, "")
	if comma, found := t.commaAfter(before); ok && found {
		return t.replace(comma, comma+1, "")
	}
	return t
}

// commaAfter finds the comma that follows an inline value, past any space and comments.
func (t tomlText) commaAfter(e entry) (int, bool) {
	for at := e.end; at < len(t); at++ {
		switch t[at] {
		case ' ', '\t', '\r', '\n':
		case '#':
			at = t.lineEnd(at) - 1
		default:
			return at, t[at] == ','
		}
	}
	return 0, false
}

func (t tomlText) replace(from, to int, with string) tomlText {
	return t[:from] + tomlText(with) + t[to:]
}

// addLine inserts a line, with the line ending that the text uses.
func (t tomlText) addLine(at int, line string) tomlText {
	line += "\n"
	if at > 0 && t[at-1] != '\n' {
		line = "\n" + line
	}
	if strings.Contains(string(t), "\r\n") {
		line = strings.ReplaceAll(line, "\n", "\r\n")
	}
	return t.replace(at, at, line)
}

func (t tomlText) lineStart(at int) int { return strings.LastIndexByte(string(t[:at]), '\n') + 1 }

// lineEnd returns where the next line starts.
func (t tomlText) lineEnd(at int) int {
	_, rest, _ := strings.Cut(string(t[at:]), "\n")
	return len(t) - len(rest)
}

// lineOf returns the line of a value, counted from 1.
func (t tomlText) lineOf(name string) int {
	e, _ := t.find(name)
	return strings.Count(string(t[:e.start]), "\n") + 1
}

// nameAt returns the name of the value at a line and column, even if the value cannot be read.
func (t tomlText) nameAt(line, column int) string {
	start := 0
	for range line - 1 {
		start = t.lineEnd(start)
	}
	at := start + column - 1
	if e, ok := t.last(func(e entry) bool { return !e.heading && e.start <= at && at <= e.end }); ok {
		return e.name
	}
	key, _, isPair := strings.Cut(string(t[start:t.lineEnd(start)]), "=")
	if !isPair {
		return ""
	}
	mended := t.replace(start, len(t), key+"= 0")
	e, _ := mended.last(func(e entry) bool { return e.start >= start })
	return e.name
}
