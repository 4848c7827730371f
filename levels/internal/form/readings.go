package form

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"budge/game/lot"
	"budge/internal/anylot"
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

// read tries every reading of the list, and takes the best if there is one best.
func (v *vehicles) read(h *Hints) (Reading, error) {
	if len(v.rows) > anylot.MaxVehicles+anylot.MaxSide*anylot.MaxSide {
		return Reading{}, fmt.Errorf("the list has %d vehicles, but a lot may have %d at most", len(v.rows), anylot.MaxVehicles)
	}
	candidates, err := v.candidates(h)
	if len(candidates) == 0 {
		return Reading{}, err
	}
	best := v.best(candidates)
	if c := best[0]; len(best) == 1 && c.asked == nil {
		return Reading{Position: c.Position, How: v.describe(c, h), doubt: v.doubt(c)}, nil
	}
	var choices []Choice
	for _, c := range best {
		choices = append(choices, c.Choice)
	}
	if best[0].asked != nil && !slices.ContainsFunc(best, func(c candidate) bool { return c.layout.String() != best[0].layout.String() }) {
		reason, _, _ := strings.Cut(best[0].asked.Error(), " (--")
		return Reading{}, ask(reason, choices)
	}
	return Reading{}, ask(fmt.Sprintf("this list of vehicles can be read in %d ways: pass the flags of the one that you mean", len(best)), choices)
}

// layouts returns the ways to read the columns.
func (v *vehicles) layouts(h *Hints) (layouts []layout) {
	var open []layout
	switch named := (layout{roles: v.header, base: -1}); {
	case h.Option.Columns != "":
		given, _ := parseColumns(h.Option.Columns)
		open = []layout{given}
	case named.isComplete() && named.has(rowRole):
		open = []layout{named, named.swapped()}
	case named.isComplete():
		open = []layout{named}
	default:
		open = v.guessRoles()
	}
	for _, l := range open {
		layouts = append(layouts, v.spellOut(l)...)
	}
	// A few vehicles fit together under some rare layout even if one of them is mistyped.
	return slices.DeleteFunc(layouts, func(l layout) bool { return l.rare && len(v.rows) < lot.Side })
}

// isLiteral reports whether a layout takes the header, or --columns, at its word.
func (v *vehicles) isLiteral(l layout, h *Hints) bool {
	switch {
	case h.Option.Columns != "":
		return l.from == "top" && !l.rare
	case !slices.Equal(l.roles, v.header) || v.unordered || l.from != "top":
		return false
	}
	return !v.fromOne || l.base == 1 || v.hasZero()
}

func (v *vehicles) hasZero() bool {
	return slices.Contains(v.column(slices.Index(v.header, rowRole)), "0") || slices.Contains(v.column(slices.Index(v.header, colRole)), "0")
}

// candidates returns the legal readings or, if there are none, the fault of the likeliest.
func (v *vehicles) candidates(h *Hints) (candidates []candidate, err error) {
	sizes := v.sizes
	if stated := cmp.Or(h.Own.Size, h.Option.Size); stated != (Size{}) || len(sizes) == 0 {
		sizes = []Size{cmp.Or(stated, h.File.Size)}
	}
	err = errors.New("these look like vehicles, but it is not clear what the columns hold: name them with --columns, as in --columns name,dir,col,row,length")
	furthest := -1
	for _, l := range v.layouts(h) {
		for _, size := range sizes {
			s, placed, failed := v.place(l, size)
			var reading Reading
			if failed == nil {
				reading, failed = v.settle(&s, l, h)
				placed++
			}
			flags := "--columns " + l.String()
			if len(sizes) > 1 {
				flags += " --size " + Size{s.Rows, s.Cols}.String()
			}
			for _, choice := range choicesOf(flags, reading, failed) {
				candidates = append(candidates, candidate{choice, l, size, reading.How, v.isLiteral(l, h), s.guessed, failed})
			}
			if v.isLiteral(l, h) {
				placed += 2 * len(v.rows)
			}
			if failed != nil && placed > furthest {
				furthest, err = placed, v.blame(l, h, failed)
			}
		}
	}
	return candidates, err
}

// settle finds the player. A classic lot under the Amsterdam header has the conventions of a grid.
func (v *vehicles) settle(s *sketch, l layout, h *Hints) (Reading, error) {
	isLettered := !slices.ContainsFunc(s.Vehicles, func(v anylot.Vehicle) bool {
		return len(v.Name) != 1 || v.Name == "o" || v.Name == "x" || isInteger(v.Name)
	})
	if v.fromOne && v.isLiteral(l, h) && isLettered && (Size{s.Rows, s.Cols}) == classicSize && len(s.Vehicles) > 0 && !s.mark.drawn && s.player == "" {
		if p, ok := parseClassic(strings.Join(s.Drawn(), ""), h); ok {
			return Reading{Position: p}, nil
		}
	}
	return s.settle(h)
}

// blame words the fault of a reading that may not be the one that was meant.
func (v *vehicles) blame(l layout, h *Hints, err error) error {
	if v.isLiteral(l, h) || h.Option.Columns != "" {
		return err
	}
	fault := faultOf(err)
	return faultAt(fault.At, "no reading of this list of vehicles is a legal lot; the nearest is --columns %s, where %s", l, fault.Reason)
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
