package list

import (
	"errors"
	"fmt"
	"slices"

	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// choices returns what some readings make of a table.
func (t *Table) choices(readings []Columns, c draft.Context) (choices []draft.Choice) {
	for _, columns := range readings {
		a := t.apply(columns, c)
		choices = append(choices, draft.ChoicesOf(draft.Reading{Columns: columns.String()}, a.Result, a.err)...)
	}
	return choices
}

// blame words the fault of a table under the one reading that its family has.
func (f *family) blame(t *Table, c draft.Context, columns Columns, err error) error {
	fault := draft.FaultOf(err)
	fault.Shape, fault.Nearest = draft.List, draft.Reading{Columns: columns.String()}
	switch {
	case len(fault.Choices) > 0:
		fault.Choices = t.choices([]Columns{columns}, c)
		return fault
	case !f.isLiteral(columns) && c.Option.Columns == "":
		fault.Reason += ", if the list is read as --columns " + columns.String()
	case len(f.rivals) > 0:
		fault.Reason += ", unless the header means something else"
	}
	if len(f.samples) == 1 && f.samples[0].Table == t {
		fault.Choices = t.choices(f.rivals, c)
	}
	return fault
}

// refuse words the fault of a table whose family has several readings, or none.
func (f *family) refuse(t *Table, c draft.Context) error {
	if choices := t.choices(f.best, c); len(choices) > 0 {
		reason := fmt.Sprintf("this list of vehicles can be read in %d ways: pass the flags of the one that you mean", len(choices))
		if len(choices) == 1 {
			reason = "this list of vehicles is not written in a usual way: pass these flags if they give the lot that you mean"
		}
		return &draft.Fault{Reason: reason, Shape: draft.List, Choices: choices}
	}
	alone := family{samples: []sample{{t, c}}}
	columns, err := alone.nearest()
	fault := draft.FaultOf(err)
	fault.Shape, fault.Nearest, fault.Choices = draft.List, draft.Reading{Columns: columns.String()}, nil
	if f.samples[0].Table == t && c.Option.Columns == "" {
		fault.Choices = f.offers()
	}
	return fault
}

// nearest returns the reading that gets furthest, and its fault.
func (f *family) nearest() (nearest Columns, err error) {
	s, furthest := f.samples[0], -1
	for _, c := range f.readings() {
		a := s.apply(c, s.Context)
		if f.isLiteral(c) {
			a.placed += 2 * len(s.Records)
		}
		if a.err != nil && a.placed > furthest {
			nearest, err, furthest = c, a.err, a.placed
		}
	}
	isFarOff := !s.hasSignsOfALot(nearest) && 2*furthest < len(s.Records) && !s.isRagged()
	switch {
	case err == nil, isFarOff:
		nearest = Columns{Roles: make([]Role, max(s.width(), 2)), from: "top"}
		nearest.Roles[0], nearest.Roles[1] = Row, Col
		return nearest, errors.New("if these lines are vehicles, it is not clear what the columns hold")
	case f.isLiteral(nearest), s.Option.Columns != "", furthest == 0 && s.isRagged():
		return nearest, err
	}
	fault := draft.FaultOf(err)
	return nearest, draft.FaultAt(fault.At, "no reading of this list of vehicles is a legal lot; the nearest is --columns %s, where %s", nearest, fault.Reason)
}

func (t *Table) isRagged() bool {
	width := t.width()
	return slices.ContainsFunc(t.Records, func(r Record) bool { return len(r.Fields) != width })
}

const (
	mostSkips   = 3 // columns of numbers that an offered reading leaves unexplained
	mostNumbers = 9 // columns, past which there are too many readings to try
	fewestShown = 4 // vehicles: fewer fit together by chance under some far-fetched reading
)

func (s sample) maySearch() bool { return len(s.Records) >= fewestShown && s.width() <= mostNumbers }

// offers searches further than is safe to take unasked. It leaves out columns, counts from a vehicle's
// other end, and skips the lines above the first vehicle. It returns only convincing lots.
func (f *family) offers() []draft.Choice {
	s := f.samples[0]
	if !s.maySearch() {
		return nil
	}
	below, skip := s.withoutTop()
	head := s.headOf(s.Context)
	isTopExplained := head.counted || head.exit.Values != nil || head.sizes[0].Stated()
	for skips := 0; skips <= mostSkips; skips++ {
		var choices []draft.Choice
		if skip == 0 || isTopExplained {
			choices = s.offers(skips, draft.Reading{})
		}
		if skip > 0 && choices == nil {
			choices = below.offers(skips, draft.Reading{Skip: skip})
		}
		if choices != nil {
			return choices
		}
	}
	return nil
}

// withoutTop returns the sample without the numbers above it or an odd first line, and the --skip that does the same.
func (s sample) withoutTop() (_ sample, skip int) {
	width := s.width()
	top := slices.IndexFunc(s.Records, func(r Record) bool { return len(r.Fields) == width })
	hasTop := top > 0 || len(s.Above) > 0
	if !s.isFirst || !hasTop || s.Header != nil {
		return s, 0
	}
	s.Table = new(*s.Table)
	s.Records, s.Above = s.Records[top:], nil
	return s, s.Records[0].Number - 1
}

func (s sample) offers(skips int, flags draft.Reading) (choices []draft.Choice) {
	for _, choice := range s.choices(s.farReadings(skips, func(Columns) bool { return true }), s.Context) {
		choices = append(choices, draft.Choice{Position: choice.Position, Reading: flags.With(choice.Reading)})
	}
	return choices
}

// farReadings returns the best of all the readings, however far-fetched, that give a convincing lot
// and pass a test. The test comes before the ranking, which is slow because it searches the lots.
func (s sample) farReadings(skips int, isWanted func(Columns) bool) []Columns {
	g := s.guesser()
	g.isFar, g.skips = true, skips
	var readings []Columns
	for _, partial := range s.partialReadings(g) {
		partial.packed = s.loose && s.packed
		readings = append(readings, g.spellOut(partial)...)
		partial.anchor = atHead
		readings = append(readings, g.spellOut(partial)...)
	}
	var trials []lotformat.Trial
	for i, c := range readings {
		o := outcomeOf(s.apply(c, s.Context))
		trial := lotformat.Trial{Index: i, Outcomes: []lotformat.Outcome{o}, Rare: c.anchor != "", FromBottom: c.from == "bottom"}
		if isConvincing(trial) && (!o.Asked || !trial.FromBottom) && isWanted(c) {
			trials = append(trials, trial)
		}
	}
	isOpen := func(t lotformat.Trial) bool { return t.Outcomes[0].Asked }
	if !scan.Every(trials, isOpen) {
		trials = slices.DeleteFunc(trials, isOpen)
	}
	return pick(readings, lotformat.Rank(trials))
}
