package solution

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"budge/game"
)

// A Move is one written move.
type Move struct {
	Text string
	// In finds the move in the position that it is played from.
	In func(game.Position) (game.Move, error)
	// Plausible says that the text has the form of a move, legal or not.
	Plausible bool
}

// Words is what remains of a text of moves.
type Words struct{ rest []string }

var (
	// answer is what `budge solve` prints before a line, as text or as JSON.
	answer = regexp.MustCompile(`^(?:.*\d moves?: |\{.*"line": ?\[)`)
	// foglemanResult is what Fogleman's solver prints: the moves, and then its counts.
	foglemanResult = regexp.MustCompile(`^\{true \[(.*)\][ 0-9]*\}\s*$`)
	// signs are what word processors make of a minus.
	signs = strings.NewReplacer("−", "-", "–", "-", "\ufeff", "")
	// labels are the words of a header, and those before a move's number.
	labels = []string{"car", "vehicle", "piece", "id", "move", "moves", "step", "steps", "direction", "distance", "solution"}
)

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[](){}\"'`", r) }

// Split cuts a text into words.
func Split(text string) *Words {
	w := new(Words)
	for line := range strings.FieldsFuncSeq(signs.Replace(text), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		line, _, _ = strings.Cut(line, " # ")
		line = foglemanResult.ReplaceAllString(line, "$1")
		w.rest = slices.AppendSeq(w.rest, strings.FieldsFuncSeq(answer.ReplaceAllString(line, ""), isSeparator))
	}
	return w
}

// Peek returns the word i places ahead, or "".
func (w *Words) Peek(i int) string {
	if i >= len(w.rest) {
		return ""
	}
	return w.rest[i]
}

// Take removes the next word and returns it.
func (w *Words) Take() string {
	word := w.Peek(0)
	w.rest = w.rest[min(1, len(w.rest)):]
	return word
}

// TakeCount removes the number of moves that some programs print first, as in "7"
// or "Moves: 7", and returns it. It returns 0 if there is none.
func (w *Words) TakeCount() int {
	for slices.Contains(labels, bare(w.Peek(0))) {
		w.Take()
	}
	count, err := strconv.Atoi(bare(w.Peek(0)))
	if err != nil || count < 2 || len(w.rest) < 2 { // a 1 is the first move's own number
		return 0
	}
	w.Take()
	return count
}

// bare returns a word in lower case, without the punctuation of a label.
func bare(word string) string { return strings.ToLower(strings.TrimRight(word, ".:")) }

// StartMove passes over what comes before the move with a number, and reports whether there is one.
func (w *Words) StartMove(number int) bool {
	for len(w.rest) > 0 && w.startsWithLabel(number) {
		w.Take()
	}
	return len(w.rest) > 0
}

func (w *Words) startsWithLabel(number int) bool {
	word := bare(w.Peek(0))
	isNumbering := word == strconv.Itoa(number) && len(w.rest) > 1
	return isNumbering || word == "->" || word == "→" || slices.Contains(labels, word)
}
