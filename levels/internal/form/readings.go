package form

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
)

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
	// A header that is not borne out may be another convention, or stand above a mistyped vehicle.
	isDoubtful := err != nil && v.follows(layout{roles: v.header}) && !v.unordered && h.Option.Columns == "" && !best[0].literal && !best[0].isConvincing()
	if c := best[0]; len(best) == 1 && c.asked == nil && !isDoubtful {
		return Reading{Position: c.Position, How: v.describe(c, h), doubt: v.doubt(c)}, nil
	}
	var choices []Choice
	for _, c := range best {
		choices = append(choices, c.Choice)
	}
	if isDoubtful {
		fault := ask(faultOf(err).Reason+", unless the header means something else", choices)
		fault.At = faultOf(err).At
		return Reading{}, fault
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
	case !v.follows(l) || v.unordered || l.from != "top":
		return false
	}
	return !v.fromOne || l.base == 1 || v.hasZero()
}

// follows reports whether a layout keeps every role of a header that places the vehicles.
func (v *vehicles) follows(l layout) bool {
	keeps := func(named, taken role) bool { return named == taken || named == skipped }
	return (layout{roles: v.header}).placesVehicles() && slices.EqualFunc(v.header, l.roles, keeps)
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
