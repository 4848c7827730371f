package scan

import (
	"encoding/json"
	"errors"
	"strings"
)

// A token is a word, a string, or a mark: a bracket, a colon, or 0 at the end.
type token struct {
	text   string
	kind   Kind
	line   int32
	isMark bool
	mark   byte
}

// A lexer cuts the lines ahead into tokens.
type lexer struct {
	lines   *Lines
	at      int
	line    Line
	rest    string
	size    int
	dropped bool
}

var errUnclosedString = errors.New("a string on this line has no closing quote")

// mostHeld is how many lines of a value are kept. Past that they are dropped, since lines take more memory than their values.
const mostHeld = 8192

// advance goes to the next line, and reports whether there is one.
func (x *lexer) advance() bool {
	next := x.lines.At(x.at + 1)
	if next.Number == 0 {
		return false
	}
	x.at++
	if x.at > mostHeld {
		x.lines.Drop(x.line.Number)
		x.at, x.dropped = 0, true
	}
	x.line, x.rest = next, next.Text
	x.size += len(next.Text) + 1
	return true
}

// token returns the next token. Only inside brackets does it go on to another line.
func (x *lexer) token(inside bool) (token, error) {
	for {
		x.rest = strings.TrimLeft(x.rest, " \t,;")
		t := token{line: int32(x.line.Number)}
		switch {
		case x.size > MaxValue:
			return t, errLargeValue
		case x.rest == "" || strings.HasPrefix(x.rest, "//") || x.rest[0] == '#' && x.isComment():
			if !inside || !x.advance() {
				t.isMark = true
				return t, nil
			}
		case strings.HasPrefix(x.rest, "/*"):
			x.until("/*", "*/")
		case strings.IndexByte("[](){}:=", x.rest[0]) >= 0:
			t.isMark, t.mark = true, x.rest[0]
			if t.mark == '=' {
				t.mark = ':'
			}
			x.rest = strings.TrimPrefix(x.rest[1:], ">")
			return t, nil
		case strings.IndexByte("\"'`", x.rest[0]) >= 0:
			var err error
			t.kind = String
			t.text, err = x.quoted()
			return t, err
		default:
			t.text = x.word()
			if t.text != "new" && !strings.HasPrefix(x.rest, "(") { // new Car(...) is what its brackets hold
				return t, nil
			}
		}
	}
}

// isComment tells a comment from a wall that has no quotes.
func (x *lexer) isComment() bool {
	return len(x.rest) > 1 && strings.IndexByte(",]", x.rest[1]) < 0
}

func (x *lexer) word() string {
	end := strings.IndexAny(x.rest, " \t,;[](){}:=\"'`")
	if end < 0 {
		end = len(x.rest)
	}
	word := x.rest[:end]
	x.rest = x.rest[end:]
	return word
}

func (x *lexer) quoted() (string, error) {
	for _, quote := range []string{`"""`, "'''", "`"} {
		if strings.HasPrefix(x.rest, quote) {
			return x.until(quote, quote), nil
		}
	}
	for i := 1; i < len(x.rest); i++ {
		switch x.rest[i] {
		case '\\':
			i++
		case x.rest[0]:
			text := x.rest[1:i]
			x.rest = x.rest[i+1:]
			return unescaped(text), nil
		}
	}
	return "", errUnclosedString
}

// unescaped undoes JSON's escapes. A string with others is kept as it is.
func unescaped(text string) string {
	var decoded string
	if !strings.Contains(text, `\`) || json.Unmarshal([]byte(`"`+text+`"`), &decoded) != nil {
		return text
	}
	return decoded
}

// until returns what stands between two marks, which may be lines apart.
func (x *lexer) until(opening, closing string) string {
	var text strings.Builder
	x.rest = x.rest[len(opening):]
	for {
		part, rest, found := strings.Cut(x.rest, closing)
		text.WriteString(part)
		x.rest = rest
		if found || x.size > MaxValue || !x.advance() {
			return text.String()
		}
		text.WriteByte('\n')
	}
}
