package form

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
)

// A candidate is a legal reading of a list.
type candidate struct {
	Choice
	layout  layout
	size    Size // as stated, if it is
	how     string
	literal bool  // it takes the header at its word
	guessed bool  // the player was known by its lane
	asked   error // why the player or the exit is open, if it is
}

// rank orders the readings, the best lowest.
func (c candidate) rank() (rank int) {
	l := anylot.Of(c.Position)
	_, isClassic := l.Classic()
	isThird := isClassic && l.Vehicles[0].Row == 2
	rank = slices.Index([]bool{c.literal && isThird, c.literal && isClassic, isThird, c.literal, true}, true)
	if c.layout.rare {
		return 2*rank + 1
	}
	return 2 * rank
}

// isConvincing reports whether a reading is unlikely to be legal by chance: it has
// the player in the exit's lane, of a classic lot or of one with many vehicles.
func (c candidate) isConvincing() bool {
	l := anylot.Of(c.Position)
	_, isClassic := l.Classic()
	return isExitLane(l.Vehicles[0].Row, l.Rows) && !l.Vehicles[0].Down && (isClassic || len(l.Vehicles) > lot.Side)
}

// best returns the different puzzles among the likeliest readings.
func (v *vehicles) best(candidates []candidate) (best []candidate) {
	narrow := func(keep func(candidate) bool) {
		if slices.ContainsFunc(candidates, keep) {
			candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return !keep(c) })
		}
	}
	if v.count.numbers != nil && !v.fromOne { // the number is the size, unless the lot is classic without it
		narrow(func(c candidate) bool { return c.size != Size{} || anylot.Of(c.Position).Rows == lot.Side })
	}
	least := slices.MinFunc(candidates, func(a, b candidate) int { return a.rank() - b.rank() }).rank()
	narrow(func(c candidate) bool { return c.rank() == least })
	// Upside down, some other vehicle may happen to lie where the player's does.
	if slices.ContainsFunc(candidates, func(c candidate) bool { return c.asked == nil && (!c.guessed || c.layout.from == "top") }) {
		narrow(func(c candidate) bool { return c.asked == nil })
	}
	if v.fromOne || slices.ContainsFunc(candidates, fillsItsCorner) {
		narrow(func(c candidate) bool { return c.layout.base == 1 })
	}
	// Of a lot and its mirror image, the one with the player's lane above the middle is the usual.
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(lowness(a), lowness(b)) })
	seen := map[string]bool{}
	for _, c := range candidates {
		upsideDown, _ := anylot.Of(c.Position).Transposed().Mirrored().Transposed().Position()
		if !seen[c.Position.Key()] {
			best = append(best, c)
		}
		seen[c.Position.Key()] = true
		seen[upsideDown.Key()] = true
	}
	slices.SortStableFunc(best, func(a, b candidate) int { return anylot.Of(a.Position).Rows - anylot.Of(b.Position).Rows })
	return best
}

func lowness(c candidate) int {
	l := anylot.Of(c.Position)
	return slices.Index([]bool{l.Vehicles[0].Row == (l.Rows-1)/2, c.layout.from == "top", true}, true)
}

// fillsItsCorner reports whether a reading from 1 is a full lot that counting
// from 0 would leave with its first row and its first column empty.
func fillsItsCorner(c candidate) bool {
	l := anylot.Of(c.Position)
	touches := func(edge func(anylot.Vehicle) bool) bool { return slices.ContainsFunc(l.Vehicles, edge) }
	return c.layout.base == 1 && c.layout.from == "top" && c.size == Size{} && len(l.Vehicles) > lot.Side && isExitLane(l.Vehicles[0].Row, l.Rows) &&
		touches(func(v anylot.Vehicle) bool { return v.Row == 0 }) && touches(func(v anylot.Vehicle) bool { return v.Col == 0 })
}

func (v *vehicles) doubt(c candidate) string {
	if v.count.numbers == nil || v.count.numbers[0] == anylot.Of(c.Position).Rows {
		return ""
	}
	return fmt.Sprintf("the number above is %d, but the list has %d vehicles", v.count.numbers[0], len(v.rows))
}

// describe says what was inferred.
func (v *vehicles) describe(c candidate, h *Hints) string {
	var how []string
	isAsTold := h.Option.Columns != "" && h.Option.Columns == c.layout.String() || c.literal && v.fromOne && c.layout.base == 1
	if !isAsTold {
		how = append(how, "the list is read as --columns "+c.layout.String())
	}
	if !c.layout.has(lenRole) && !c.layout.isComplete() {
		how = append(how, "O to R are trucks")
	}
	if l := anylot.Of(c.Position); c.size == (Size{}) && l.Rows != lot.Side {
		how = append(how, fmt.Sprintf("the lot is %dx%d, the smallest square that holds the vehicles", l.Rows, l.Cols))
	}
	if c.how != "" {
		how = append(how, c.how)
	}
	return strings.Join(how, "; ")
}
