package draft

import (
	"slices"
	"strconv"
	"strings"

	"budge/levels/internal/scan"
)

// Numbers are a line of up to three numbers above a board: a count, a size or the square of an exit.
type Numbers struct {
	scan.Line
	Values []int
	Label  Label
}

// A Label is what the words beside some numbers say of them.
type Label int

// The labels.
const (
	Unlabelled  Label = iota
	SizeLabel         // "Board size: 6x6", with two values
	ExitLabel         // "exit 2 5"
	WidthLabel        // "width=7", with the value twice
	HeightLabel       // "rows: 6", with the value twice
)

var labels = map[string]Label{
	"size": SizeLabel, "dim": SizeLabel, "dimension": SizeLabel, "dimensions": SizeLabel,
	"exit": ExitLabel, "goal": ExitLabel,
	"width": WidthLabel, "cols": WidthLabel, "columns": WidthLabel, "height": HeightLabel, "rows": HeightLabel,
}

// Integers returns the numbers in a text that has nothing else.
func Integers(text string) (numbers []int) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return scan.IsApart(r) || strings.ContainsRune("(){}:", r) }) {
		word = scan.PlainNumber(word)
		if !scan.IsInteger(word) {
			return nil
		}
		numbers = append(numbers, scan.Integer(word))
	}
	return numbers
}

// NumbersOn recognises a line of numbers. A comment counts only if it states a size in words.
func NumbersOn(l scan.Line) (Numbers, bool) {
	const longest = 60
	text := scan.Bare(scan.WithoutNote(strings.TrimSpace(l.Text)))
	at := strings.IndexFunc(text, func(r rune) bool { return scan.IsDigit(r) || r == '-' })
	if at < 0 || len(text) > longest {
		return Numbers{}, false
	}
	if n, err := strconv.Atoi(text); err == nil {
		return Numbers{l, []int{n}, Unlabelled}, n >= 0
	}
	words := strings.ToLower(strings.Trim(text[:at], "#/ \t:=,;("))
	for _, noun := range []string{"board", "grid", "lot"} {
		words = strings.TrimLeft(strings.TrimPrefix(words, noun), " _")
	}
	label, values := labels[words], Integers(text[at:])
	size, isSize := ParseSize(text[at:])
	isBothSides := label == SizeLabel || words == "" && values == nil // "size 6" or "6x6"
	isOneSide := label >= WidthLabel && len(values) == 1              // "rows: 6"
	switch {
	case isSize && (isBothSides || isOneSide):
		return Numbers{l, []int{size.Rows, size.Cols}, max(label, SizeLabel)}, true
	case l.IsComment():
		return Numbers{}, false
	case label == ExitLabel:
		return Numbers{l, values, label}, len(values) == 2
	}
	return Numbers{l, values, Unlabelled}, !strings.ContainsFunc(text, scan.IsLetter) && len(values) >= 1 && len(values) <= 3 && words == ""
}

// MayBeTitle reports whether the numbers are a goal that need not be the exit, as in "goal: 2,5".
// One on the top or the left edge must be obeyed, since nothing else would show that exit.
func (n Numbers) MayBeTitle() bool {
	return n.Label == ExitLabel && strings.Contains(strings.ToLower(n.Text), "goal") && slices.Min(n.Values) > 1
}

// Sizes returns every size that the numbers may mean, as a pair may be in either order, or a side and a count.
func (n Numbers) Sizes() []Size {
	switch v := n.Values; {
	case n.Label == ExitLabel:
		return nil
	case len(v) == 1:
		return []Size{{v[0], v[0]}}
	default:
		return []Size{{v[0], v[1]}, {v[1], v[0]}, {v[0], v[0]}}
	}
}
