package scan

import "iter"

// A Kind is the sort of a value.
type Kind uint8

// The kinds.
const (
	Word Kind = iota // a number, true, null or a name
	String
	List
	Object
	call // a list in round brackets
)

// A Value is a piece of JSON, or of a literal in Python, JavaScript or C. People
// keep levels in all of those, so quotes and commas are optional, and comments allowed.
type Value struct {
	Key   string // in its object
	Text  string
	Items []Value // nil if the value is [Value.Large]
	Line  int32   // the number of the line on which it starts
	Kind  Kind

	tape *tape // of a large value
	at   int32
}

// Nested reports whether the value is a list or an object.
func (v Value) Nested() bool { return v.Kind >= List }

// Large reports whether the value has too many parts to be one level. Its items are then given only by [Value.All].
func (v Value) Large() bool { return v.tape != nil }

// All yields the items of a list or an object.
func (v Value) All() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for _, item := range v.Items {
			if !yield(item) {
				return
			}
		}
		for at := v.at + 1; v.Large() && at < v.tape.after(v.at); at = v.tape.after(at) {
			if !yield(v.tape.value(at)) {
				return
			}
		}
	}
}

// A tape holds a parsed value in 16 bytes for each of its parts, in the order of
// the text. A [Value] takes five times that, so they are made a level at a time.
type tape struct {
	pages  [][]node // pages, so that growing never copies
	length int32
	texts  []string
	index  map[string]int32 // into texts
}

type node struct {
	key  int32 // an index into texts
	data int32 // an index into texts or, for a nested value, of the node after its last part
	line int32
	kind Kind
}

const (
	tapePage = 4096
	// largeValue is well past the parts of a lot with 52 vehicles.
	largeValue = 2000
)

func (t *tape) node(at int32) *node { return &t.pages[at/tapePage][at%tapePage] }

func (t *tape) add(n node) {
	page := int(t.length / tapePage)
	if page == len(t.pages) {
		t.pages = append(t.pages, make([]node, 0, min(t.length+32, tapePage)))
	}
	t.pages[page] = append(t.pages[page][:t.length%tapePage], n)
	t.length++
}

// intern returns the index of a text, and 0 for the empty one.
func (t *tape) intern(text string) int32 {
	if t.index == nil {
		t.texts, t.index = []string{""}, map[string]int32{"": 0}
	}
	i, ok := t.index[text]
	if !ok {
		i = int32(len(t.texts))
		t.texts, t.index[text] = append(t.texts, text), i
	}
	return i
}

// after returns the index of the node that follows a value and all its parts.
func (t *tape) after(at int32) int32 {
	if n := t.node(at); n.kind >= List {
		return n.data
	}
	return at + 1
}

func (t *tape) value(at int32) Value {
	n, end := t.node(at), t.after(at)
	v := Value{Key: t.texts[n.key], Line: n.line, Kind: n.kind}
	switch {
	case n.kind < List:
		v.Text = t.texts[n.data]
		return v
	case n.kind == call && end > at+1 && t.node(at+1).kind >= List && t.after(at+1) == end: // as in array([...])
		inner := t.value(at + 1)
		inner.Key = v.Key
		return inner
	case n.kind == call:
		v.Kind = List
	}
	if end-at > largeValue {
		v.tape, v.at = t, at
		return v
	}
	count := 0
	for item := at + 1; item < end; item = t.after(item) {
		count++
	}
	v.Items = make([]Value, 0, count)
	for item := at + 1; item < end; item = t.after(item) {
		v.Items = append(v.Items, t.value(item))
	}
	return v
}
