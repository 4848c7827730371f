package solution

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// words is what remains of a text of moves.
type words struct{ rest []string }

var (
	// answer is what `budge solve` prints before a line, as text or as JSON.
	answer = regexp.MustCompile(`^(?:.*\d moves?: |\{.*"line": ?\[)`)
	// signs are what word processors make of a minus.
	signs = strings.NewReplacer("−", "-", "–", "-", "\ufeff", "")
	// labels are the words of a header, and those before a move's number.
	labels = []string{"car", "vehicle", "piece", "id", "move", "moves", "step", "steps", "direction", "distance", "solution"}
)

func isApart(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[](){}\"'`", r) }

func wordsOf(text string) *words {
	w := new(words)
	for line := range strings.FieldsFuncSeq(signs.Replace(text), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		line, _, _ = strings.Cut(line, " # ")
		w.rest = slices.AppendSeq(w.rest, strings.FieldsFuncSeq(answer.ReplaceAllString(line, ""), isApart))
	}
	return w
}

// peek returns the word i places ahead, or "".
func (w *words) peek(i int) string {
	if i >= len(w.rest) {
		return ""
	}
	return w.rest[i]
}

func (w *words) take() string {
	word := w.peek(0)
	w.rest = w.rest[min(1, len(w.rest)):]
	return word
}

// startMove passes over what comes before the move with a number, and reports whether there is one.
func (w *words) startMove(number int) bool {
	for len(w.rest) > 0 && w.startsWithLabel(number) {
		w.take()
	}
	return len(w.rest) > 0
}

func (w *words) startsWithLabel(number int) bool {
	word := strings.ToLower(strings.TrimRight(w.peek(0), ".:"))
	isNumbering := word == strconv.Itoa(number) && len(w.rest) > 1
	return isNumbering || word == "->" || word == "→" || slices.Contains(labels, word)
}
