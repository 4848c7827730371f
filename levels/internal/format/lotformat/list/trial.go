package list

import (
	"slices"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// readings returns every way to read the samples.
func (f *family) readings() (all []Columns) {
	seen, longest := map[string]bool{}, 0
	for _, s := range f.samples {
		longest = max(longest, len(s.Records))
		g := s.guesser()
		for _, partial := range s.partialReadings(g) {
			for _, c := range g.spellOut(partial) {
				if flag := c.String(); !seen[flag] {
					all, seen[flag] = append(all, c), true
				}
			}
		}
	}
	// A few vehicles fit together under some rare reading even if one of them is mistyped.
	return slices.DeleteFunc(all, func(c Columns) bool { return c.rare && longest < lot.Side })
}

// partialReadings returns the roles that the flags, the header or else the values allow. How they count may still be open.
func (s sample) partialReadings(g guesser) []Columns {
	named := Columns{Roles: s.Header, base: open}
	switch {
	case s.Option.Columns != "":
		given, _ := ParseColumns(s.Option.Columns)
		return []Columns{given}
	case named.isComplete() && named.Has(Row):
		return []Columns{named, named.swapped()}
	case named.isComplete():
		return []Columns{named}
	case s.loose && !g.isFar:
		return nil
	}
	return g.guess()
}

// isLiteral reports whether a reading takes the header, or --columns, at its word.
func (f *family) isLiteral(c Columns) bool {
	first := f.samples[0]
	if first.Option.Columns != "" {
		return c.from == "top" && !c.rare
	}
	keeps := func(named, taken Role) bool { return named == taken || named == Skip }
	follows := (Columns{Roles: first.Header}).Places() && slices.EqualFunc(first.Header, c.Roles, keeps)
	if !follows || first.Unordered || c.from != "top" {
		return false
	}
	if first.fromOne && slices.ContainsFunc(f.samples, sample.hasZero) {
		return c.base == 0
	}
	return !first.fromOne || c.base == 1
}

func (s sample) hasZero() bool {
	row, col := slices.Index(s.Header, Row), slices.Index(s.Header, Col)
	return slices.ContainsFunc(s.Records, func(r Record) bool {
		return max(row, col) < len(r.Fields) && (scan.PlainNumber(r.Fields[row]) == "0" || scan.PlainNumber(r.Fields[col]) == "0")
	})
}

// try applies the readings that are literal, or those that are not, to every sample.
func (f *family) try(readings []Columns, literal bool) (trials []lotformat.Trial) {
	for i, c := range readings {
		if f.isLiteral(c) != literal {
			continue
		}
		trial := lotformat.Trial{Index: i, Literal: literal, Rare: c.rare, FromBottom: c.from == "bottom"}
		// A published study's JSON counts cells from 0: {"position": 12, "length": 2, "player": true}.
		trial.Customary = c.Has(Cell) && c.Has(Player) && c.base == 0
		for _, s := range f.samples {
			o := outcomeOf(s.apply(c, s.Context))
			trial.Outcomes = append(trial.Outcomes, o)
			if c.base == 1 && (s.fromOne || s.fillsItsCorner(c, o)) {
				trial.Expected = true
			}
		}
		if f.samples[0].hasSignsOfALot(c) || isConvincing(trial) {
			trials = append(trials, trial)
		}
	}
	// Counting from 1 is then expected of the other readings too, whatever they make of the corner.
	if slices.ContainsFunc(trials, func(t lotformat.Trial) bool { return t.Expected }) {
		for i, t := range trials {
			trials[i].Expected = readings[t.Index].base == 1
		}
	}
	return trials
}

func outcomeOf(a attempt) lotformat.Outcome {
	switch {
	case a.err == nil:
		return lotformat.Outcome{Position: a.Position, Guessed: a.Guessed != "", MissesGoal: a.missesGoal}
	case a.rest != nil:
		return lotformat.Outcome{Position: a.rest.Position, Damaged: true}
	}
	choices := draft.FaultOf(a.err).Choices
	if len(choices) == 0 {
		return lotformat.Outcome{}
	}
	best := max(0, slices.IndexFunc(choices, func(c draft.Choice) bool { return lotformat.IsThirdRow(c.Position) }))
	isCar := anylot.Of(choices[best].Position).Vehicles[0].Length == 2 // a truck is seldom the player's
	isLast := isCar && a.last != "" && choices[best].Reading.Player == a.last
	return lotformat.Outcome{Position: choices[best].Position, Asked: true, Last: isLast}
}

// hasSignsOfALot reports whether something other than being legal shows the table to be a lot.
// Small numbers, such as a shop's sales, fit in a large enough square under some reading or other.
func (s sample) hasSignsOfALot(c Columns) bool {
	hasWords := c.Has(Dir) && c.across == ""
	hasEnds := c.Has(Row2) && len(s.Records) >= fewestShown // which chance seldom puts in line
	isDescribed := s.Header != nil || len(s.Above) > 0 || s.Option != draft.Reading{}
	return hasWords || hasEnds || isDescribed
}

// fillsItsCorner reports whether a reading from 1 gives a full lot, which counting
// from 0 would leave with its first row and its first column empty.
func (s sample) fillsItsCorner(c Columns, o lotformat.Outcome) bool {
	isSized := s.headOf(s.With(s.Own)).sizes[0].Stated()
	isFromTopLeft := c.from == "top" && !c.Has(Cell)
	if o.Position == nil || isSized || !isFromTopLeft {
		return false
	}
	l := anylot.Of(o.Position)
	touchesTop := slices.ContainsFunc(l.Vehicles, func(v anylot.Vehicle) bool { return v.Row == 0 })
	touchesLeft := slices.ContainsFunc(l.Vehicles, func(v anylot.Vehicle) bool { return v.Col == 0 })
	isFull := len(l.Vehicles) > lot.Side && lotformat.IsExitLane(l.Vehicles[0].Row, l.Rows)
	return isFull && touchesTop && touchesLeft
}
