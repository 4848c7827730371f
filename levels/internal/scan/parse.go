package scan

import (
	"errors"
	"fmt"
)

// The limits of one value.
const (
	MaxValue = 16 << 20
	maxItems = 4_000_000
	maxDepth = 32
)

var (
	errLargeValue = fmt.Errorf("the JSON is larger than %d MB, which is the limit: write one level a line", MaxValue>>20)
	errManyItems  = fmt.Errorf("the JSON has more than %d million values, which is the limit: write one level a line", maxItems/1_000_000)
	errDeep       = fmt.Errorf("the JSON is nested more than %d deep, which is the limit", maxDepth)
	errUnclosed   = errors.New("the JSON ends before its brackets are closed")
	errNoKey      = errors.New("a value in this JSON object has no key, or a key no value")
)

// A Parse is the outcome of [Lines.Values].
type Parse struct {
	Values Value // a list of them
	Last   Line  // the last line that was looked at
	Lines  int   // how many lines ahead the one after that is
	Keyed  bool  // some value in braces had a key
	// Committed is set if the text can be nothing but a value: it is past a limit, or so long that its first lines were dropped.
	Committed bool
	Err       error
}

// Values parses from a byte of the line i places ahead, to the end of the line on which all brackets are closed.
func (l *Lines) Values(i, from int) Parse {
	first := l.At(i)
	p := parser{lexer: lexer{lines: l, at: i, line: first, rest: first.Text[from:]}, tape: new(tape)}
	p.tape.add(node{key: p.tape.intern(""), line: int32(first.Number), kind: List})
	_, _, err := p.items(0, 0)
	isLimit := errors.Is(err, errLargeValue) || errors.Is(err, errManyItems) || errors.Is(err, errDeep)
	parse := Parse{Last: p.line, Lines: p.at + 1, Keyed: p.keyed, Committed: p.dropped || isLimit, Err: err}
	if err == nil {
		p.tape.node(0).data, p.tape.index = p.tape.length, nil
		parse.Values = p.tape.value(0)
	}
	return parse
}

type parser struct {
	lexer
	tape  *tape
	keyed bool
}

func closerOf(mark byte) byte {
	switch mark {
	case '[':
		return ']'
	case '(':
		return ')'
	case '{':
		return '}'
	}
	return 0
}

// items parses up to a closing bracket. It counts the items, and those of them that have a key.
func (p *parser) items(closer byte, depth int) (count, keyed int, err error) {
	var key int32
	mayBeKey := false // the last item is a word or a string with no key of its own
	for {
		t, err := p.token(depth > 0)
		switch {
		case err != nil:
			return 0, 0, err
		case t.isMark && t.mark == closer && key == 0:
			return count, keyed, nil
		case t.isMark && t.mark == ':' && !mayBeKey:
			return 0, 0, errNoKey
		case t.isMark && t.mark == ':':
			p.tape.length--
			key, mayBeKey = p.tape.node(p.tape.length).data, false
			p.keyed = p.keyed || closer == '}'
			count--
			continue
		case t.isMark && closerOf(t.mark) == 0:
			return 0, 0, unexpected(t.mark, key != 0)
		}
		if err := p.value(t, key, depth); err != nil {
			return 0, 0, err
		}
		count++
		if key != 0 {
			keyed++
		}
		key, mayBeKey = 0, key == 0 && !t.isMark
	}
}

func unexpected(mark byte, afterKey bool) error {
	switch {
	case mark == 0:
		return errUnclosed
	case afterKey:
		return errNoKey
	}
	return fmt.Errorf("this %c does not close the bracket that is open", mark)
}

func (p *parser) value(t token, key int32, depth int) error {
	at := p.tape.length
	switch {
	case at > maxItems:
		return errManyItems
	case !t.isMark:
		p.tape.add(node{key, p.tape.intern(t.text), t.line, t.kind})
		return nil
	case depth >= maxDepth:
		return errDeep
	}
	p.tape.add(node{key: key, line: t.line, kind: List})
	count, keyed, err := p.items(closerOf(t.mark), depth+1)
	n := p.tape.node(at)
	n.data = p.tape.length
	switch {
	case keyed > 0 && keyed == count:
		n.kind = Object
	case keyed > 0 && t.mark == '{':
		return errNoKey
	case t.mark == '(':
		n.kind = call
	}
	return err
}
