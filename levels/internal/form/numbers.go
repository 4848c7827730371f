package form

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// A tally is a line of a few numbers above a board: a count, a size or an exit.
type tally struct {
	scan.Line
	numbers []int
	isSize  bool // in so many words
	isExit  bool
	side    role // wideRole or highRole if it gives one side only
	before  int  // levels found before it
}

var (
	labelledSize = regexp.MustCompile(`(?i)^(?:(?:board|grid|lot)[ _]?)?(?:size|dim|dimensions?)?[ :=,]*(\d{1,3}(?:(?: ?[x×,] ?| )\d{1,3})?)$`)
	labelledSide = regexp.MustCompile(`(?i)^(?:(width|cols|columns)|height|rows)[ :=,]+(\d{1,3})$`)
	labelledExit = regexp.MustCompile(`(?i)^(?:exit|goal)[ =,(]*(-?\d{1,2}[ ,]+-?\d{1,2})\)?$`)
)

func loneNumber(text string) (int, bool) {
	n, err := strconv.Atoi(scan.Bare(text))
	return n, err == nil && scan.IsNumber(scan.Bare(text))
}

// integers returns the numbers on a line that has nothing else.
func integers(text string) (numbers []int) {
	for word := range strings.FieldsFuncSeq(text, isListApart) {
		if !isInteger(word) {
			return nil
		}
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	return numbers
}

// tallyOn recognises a line of up to three numbers, or a size or an exit in words.
func tallyOn(l scan.Line) (tally, bool) {
	if !strings.ContainsFunc(l.Text, scan.IsDigit) {
		return tally{}, false
	}
	if l.Aside { // a comment may state a size, in so many words
		t, ok := tallyOn(scan.Line{Text: strings.TrimLeft(l.Text[:min(len(l.Text), 40)], "# "), Number: l.Number})
		return t, ok && t.isSize
	}
	if n, ok := loneNumber(l.Text); ok {
		return tally{Line: l, numbers: []int{n}}, true
	}
	text := scan.Bare(withoutNote(l.Text))
	if numbers := integers(text); len(numbers) > 1 || len(numbers) == 1 && scan.IsNumber(text) {
		return tally{Line: l, numbers: numbers}, len(numbers) <= 3
	}
	if parts := labelledExit.FindStringSubmatch(text); parts != nil {
		return tally{Line: l, numbers: integers(parts[1]), isExit: true}, true
	}
	if parts := labelledSide.FindStringSubmatch(text); parts != nil {
		t := tally{Line: l, numbers: []int{numberOf(parts[2]), numberOf(parts[2])}, isSize: true, side: highRole}
		if parts[1] != "" {
			t.side = wideRole
		}
		return t, true
	}
	parts := labelledSize.FindStringSubmatch(text)
	if parts == nil {
		return tally{}, false
	}
	size, _ := parseSize(parts[1])
	isNamed := strings.ContainsAny(text, "×zZmM") || strings.Contains(strings.ToLower(parts[1]), "x") // "Board 3" is a title
	return tally{Line: l, numbers: []int{size.Rows, size.Cols}, isSize: true}, isNamed
}

// isSizeLine reports whether a line is a size such as "10 10", and not knights or the first ids of a garden.
func (r *Reader) isSizeLine(l scan.Line) bool {
	t, ok := tallyOn(l)
	if !ok || len(t.numbers) != 2 {
		return false
	}
	next, _ := r.lines.Peek(1)
	isKnights := knightsLikeness(l.Text) == alike && knightsLikeness(next.Text) == alike && scan.Width(scan.Packed(next.Text)) <= 5
	return t.isSize || t.isExit || !isKnights && r.board.form != gardenForm{} && !idsAhead(r).plausible()
}

// statedSizes returns every size that the numbers above a grid may mean.
func statedSizes(above []tally) (sizes []Size) {
	for _, t := range above {
		switch n := t.numbers; {
		case t.isExit:
		case len(n) == 1:
			sizes = append(sizes, Size{n[0], n[0]})
		default:
			sizes = append(sizes, Size{n[0], n[1]}, Size{n[1], n[0]}, Size{n[0], n[0]})
		}
	}
	return slices.DeleteFunc(sizes, func(s Size) bool { return anylot.CheckSize(s.Rows, s.Cols) != nil })
}

// checkNumbers warns of numbers above a board that do not describe it.
func (r *Reader) checkNumbers(b *Board) {
	if len(r.above) == 0 || b.form == nil {
		return
	}
	b.foreign = true
	if last := r.above[len(r.above)-1]; b.form != (lotForm{}) && len(last.numbers) == 1 {
		r.checkCases(last.before)
		r.cases = last
	}
	reading, fault := b.Read()
	if fault != nil || b.Puzzle() != lot.Name {
		return
	}
	l := anylot.Of(reading.Position)
	for i, t := range r.above {
		if t.isExit || i > 0 && len(t.numbers) == 2 && len(r.above[i-1].numbers) == 2 && !t.isSize {
			b.checkExit(t)
			continue
		}
		isLast := i == len(r.above)-1
		if warning := r.miscount(t, l); warning != "" && (isLast || len(t.numbers) > 1) {
			r.warn(t.Line, warning)
		}
	}
}

// checkExit refuses a grid whose exit's square, given above it, is not on the side where the exit was taken to be.
func (b *Board) checkExit(t tally) {
	if b.fault == nil && b.Hints.Option.Exit == "" && !exitAgrees(b.reading, t.numbers) {
		b.reading, b.Lone = Reading{}, scan.Line{}
		b.fault = faultAt(t.Line, "if this is the square of the exit, name its side instead, as in `exit: left`, or pass --exit")
	}
}

func (r *Reader) miscount(t tally, l anylot.Lot) string {
	size, n := Size{l.Rows, l.Cols}, t.numbers[0]
	isSize := slices.Contains(statedSizes([]tally{t}), size)
	// Under a size, the Bandung course counts the vehicles other than the player's.
	isOthers := n == len(l.Vehicles)-1 && len(r.above) > 1
	switch {
	case len(t.numbers) > 1 && !isSize:
		return fmt.Sprintf("these numbers are not the size of the lot below, which is %s", size)
	case len(t.numbers) > 1, n == len(l.Vehicles), isSize && !r.Contest && len(r.above) == 1:
		return ""
	case isOthers && l.Named("P") > 0 && !r.board.marked:
		return fmt.Sprintf("no K marks the exit, so the player's car is %s and not P", l.Vehicles[0].Name)
	case isOthers && !r.board.marked && r.board.Hints.Own.Exit+r.Stated.Exit == "":
		return "no K marks the exit, so it is taken to be on the right"
	case isOthers:
		return ""
	}
	return fmt.Sprintf("the count says %s, but the lot has %d", display.Count(n, "vehicle"), len(l.Vehicles))
}

func (r *Reader) checkCases(found int) {
	if n := found - r.cases.before; r.cases.numbers != nil && n != r.cases.numbers[0] {
		r.warn(r.cases.Line, fmt.Sprintf("the count says %s, but the file has %d", display.Count(r.cases.numbers[0], "case"), n))
	}
}

// strangeNumbers recognises rows of numbers that no reader could use, and refuses them together.
func (r *Reader) strangeNumbers(first scan.Line) (draft, bool) {
	isRow := func(l scan.Line) bool { return len(integers(l.Text)) >= 3 && !isLabels(scan.Fields(l.Text)) }
	next, _ := r.lines.Peek(1)
	if !isRow(first) || len(integers(first.Text)) == 3 && len(integers(next.Text)) != 3 {
		return draft{}, false
	}
	for l := first; isRow(l) && (l == first || !l.Apart); l, _ = r.lines.Raw(0) {
		r.lines.Take(l)
	}
	return faulty(first, "these numbers are not a lot with a number for each vehicle, a list of vehicles or the 19 ids of a garden"), true
}
