package scan

import (
	"errors"
	"fmt"
	"slices"
)

// The limits of one value.
const (
	MaxValue = 16 << 20
	maxItems = 2_000_000
	maxDepth = 32
)

var (
	errLargeValue = fmt.Errorf("the JSON is larger than %d MB, which is the limit: write one level a line", MaxValue>>20)
	errManyItems  = fmt.Errorf("the JSON has more than %d million values, which is the limit: write one level a line", maxItems/1_000_000)
	errDeep       = fmt.Errorf("the JSON is nested more than %d deep, which is the limit", maxDepth)
	errUnclosed   = errors.New("the JSON ends before its brackets are closed")
	errNoKey      = errors.New("a value in this JSON object has no key, or a key no value")
)

// A Kind is the sort of a value.
type Kind uint8

// The kinds.
const (
	Word Kind = iota // a number, true, null or a name
	String
	List
	Object
)

// A Value is a piece of JSON, or of a literal in Python, JavaScript or C. People
// keep levels in all of those, so quotes and commas are optional, and comments allowed.
type Value struct {
	Key   string // in its object
	Text  string
	Items []Value
	Line  int32 // how many raw lines ahead it starts
	Kind  Kind
}

// Nested reports whether the value is a list or an object.
func (v Value) Nested() bool { return v.Kind >= List }

// A Parse is the outcome of [Lines.Values].
type Parse struct {
	Values []Value
	Lines  int  // the raw lines ahead, up to and including the last one looked at
	Keyed  bool // some value in braces had a key
	Err    error
}

// Values parses from a byte of the raw line i places ahead, to the end of the
// line on which all brackets are closed. It consumes nothing.
func (l *Lines) Values(i, from int) Parse {
	first, _ := l.Raw(i)
	p := parser{lexer: lexer{lines: l, at: i, rest: first.Text[from:]}}
	values, err := p.items(0, 0)
	return Parse{values, p.at + 1, p.keyed, err}
}

type parser struct {
	lexer
	count int
	keyed bool
}

var closers = map[byte]byte{'[': ']', '(': ')', '{': '}'}

// items parses up to a closing bracket.
func (p *parser) items(closer byte, depth int) ([]Value, error) {
	var items []Value
	var key string
	for {
		t, err := p.token(depth > 0)
		switch {
		case err != nil:
			return nil, err
		case t.mark == closer && key == "" && t.isMark:
			return items, nil
		case t.isMark && t.mark == ':':
			if len(items) == 0 || key != "" || items[len(items)-1].Nested() || items[len(items)-1].Key != "" {
				return nil, errNoKey
			}
			key, items = items[len(items)-1].Text, items[:len(items)-1]
			p.count-- // a key is no value
			p.keyed = p.keyed || closer == '}'
			continue
		case t.isMark && closers[t.mark] == 0:
			return nil, unexpected(t.mark, key)
		}
		v, err := p.value(t, depth)
		if err != nil {
			return nil, err
		}
		v.Key, key = key, ""
		items = append(items, v)
	}
}

func unexpected(mark byte, key string) error {
	switch {
	case mark == 0:
		return errUnclosed
	case key != "":
		return errNoKey
	}
	return fmt.Errorf("this %c does not close the bracket that is open", mark)
}

func (p *parser) value(t token, depth int) (Value, error) {
	p.count++
	switch {
	case p.count > maxItems:
		return Value{}, errManyItems
	case !t.isMark:
		return t.Value, nil
	case depth >= maxDepth:
		return Value{}, errDeep
	}
	items, err := p.items(closers[t.mark], depth+1)
	isKeyed := func(v Value) bool { return v.Key != "" }
	v := Value{Kind: List, Items: items, Line: t.Line}
	switch {
	case err != nil, !slices.ContainsFunc(items, isKeyed):
	case !slices.ContainsFunc(items, func(v Value) bool { return !isKeyed(v) }):
		v.Kind = Object
	case t.mark == '{':
		err = errNoKey
	}
	if t.mark == '(' && len(items) == 1 && items[0].Nested() { // as in array([...])
		return items[0], err
	}
	return v, err
}

// Single returns the only item of a list, or else the list.
func (v Value) Single() Value {
	if len(v.Items) == 1 {
		return v.Items[0]
	}
	return v
}

// IsLimit reports whether an error of parsing is that of a limit.
func IsLimit(err error) bool {
	return errors.Is(err, errLargeValue) || errors.Is(err, errManyItems) || errors.Is(err, errDeep)
}
