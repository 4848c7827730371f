package form

import (
	"regexp"
	"slices"
	"strings"

	"budge/levels/internal/scan"
)

var packedVehicle = regexp.MustCompile(`^[A-Za-z]?(\d{2,3}[HVhv]\d?|\d?[HVhv]\d{2,3})$`)

func isListApart(r rune) bool { return scan.IsApart(r) || strings.ContainsRune("(){}:", r) }

// listWords splits a row of a list that has no header: in words, in a call such as Car(1, 2), or packed as X02H.
func listWords(text string) []string {
	if len(text) > longestRow {
		return nil
	}
	words := strings.FieldsFunc(strings.TrimRight(withoutNote(text), ". "), isListApart)
	if len(words) == 1 && packedVehicle.MatchString(words[0]) {
		return strings.Split(words[0], "")
	}
	for i, word := range words {
		// Orientation.HORIZONTAL, x=1 and a spreadsheet's 2.0 are their values.
		word = plainNumber(word)
		words[i] = word[strings.LastIndexAny(word[:max(len(word)-1, 0)], "=")+1:]
		if _, value, ok := strings.Cut(word, "."); ok && isDirection(value) {
			words[i] = value
		}
	}
	return words
}

func countIntegers(words []string) int {
	return len(words) - len(slices.DeleteFunc(slices.Clone(words), isInteger))
}

// hasDirection reports whether words are a vehicle with its direction in a word.
func hasDirection(words []string) bool {
	n := countIntegers(words)
	return n >= 2 && n <= 6 && len(words)-n <= 5 && slices.ContainsFunc(words, isAxis)
}

// isListRow reports whether words could be a vehicle.
func isListRow(words []string) bool {
	n := countIntegers(words)
	hasLie := slices.ContainsFunc(words, isDirection) || slices.ContainsFunc(words, isTruth)
	isLettered := n >= 2 && n <= 5 && len(words)-n <= 3 && hasLie
	return hasDirection(words) || isLettered || n >= 4 && n <= 6 && len(words)-n <= 2
}

func isWallRow(words []string) bool {
	return len(words) == 3 && isWallWord(strings.ToLower(words[0])) && countIntegers(words) == 2
}

func isTerminator(text string) bool {
	return slices.Contains([]string{".", "end", "-1", "eof"}, strings.ToLower(scan.Bare(text)))
}

// isDamagedRow reports whether a line is more like the vehicle beside it than like a title or a tally.
func isDamagedRow(l, vehicle scan.Line) bool {
	if _, isTally := tallyOn(l); isTally || isTerminator(l.Text) || len(l.Text) > longestRow {
		return false
	}
	a, b := shapeOf(l.Text), shapeOf(vehicle.Text)
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	for end := 1; same < min(len(a), len(b)) && a[len(a)-end] == b[len(b)-end]; end++ {
		same++
	}
	words := listWords(l.Text)
	isTerse := !slices.ContainsFunc(words, func(word string) bool { return len(word) > 3 && !isAxis(word) })
	return same >= max(len(a), len(b))-1 && same >= 3 || isTerse && len(words) >= 2 && countIntegers(words) > 0
}

// isCutRow reports whether a few numbers that touch a list are what is left of a
// vehicle. They are the head of the next list only if this one has such a head too.
func (r *Reader) isCutRow(l, next scan.Line) bool {
	t, ok := tallyOn(l)
	if !ok || t.isSize || t.isExit || slices.ContainsFunc(r.above, func(head tally) bool { return len(head.numbers) == len(t.numbers) }) {
		return false
	}
	return len(t.numbers) > 1 || !next.Apart && isListRow(listWords(next.Text))
}

// shapeOf writes each letter of a line as a, and each digit as 0.
func shapeOf(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case scan.IsLetter(r):
			return 'a'
		case scan.IsDigit(r):
			return '0'
		}
		return r
	}, strings.TrimSpace(text))
}

// vehiclesOn returns the vehicles of a lot that is on one line, or nil: packed ones, or rows set apart by semicolons.
func vehiclesOn(l scan.Line) *vehicles {
	if len(l.Text) > longestRow || !strings.ContainsAny(l.Text, "HVhv") {
		return nil
	}
	parts := strings.Split(strings.Trim(l.Text, "; "), ";")
	if len(parts) == 1 {
		parts = scan.Fields(l.Text)
	}
	v := new(vehicles)
	for _, part := range parts {
		words := listWords(part)
		if !hasDirection(words) {
			return nil
		}
		v.rows, v.lines = append(v.rows, words), append(v.lines, scan.Line{Text: part, Number: l.Number})
	}
	if len(v.rows) < 2 {
		return nil
	}
	return v
}

// dropMiddles leaves the two ends of each truck, in a list that gives every square of a vehicle.
func (v *vehicles) dropMiddles() {
	if !slices.ContainsFunc(v.rows, func(words []string) bool { return countIntegers(words) == 4 }) {
		return
	}
	for i, words := range v.rows {
		n := integers(strings.Join(words[max(0, len(words)-6):], " "))
		if len(n) == 6 && n[0]+n[4] == 2*n[2] && n[1]+n[5] == 2*n[3] {
			v.rows[i] = slices.Delete(words, len(words)-4, len(words)-2)
		}
	}
}
