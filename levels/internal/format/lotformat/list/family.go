package list

import (
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// A Finder finds the lists of one file, and remembers how those that are written alike are read.
type Finder struct {
	families map[string]*family
	header   header // the last one
	resume   int    // the line on which the next level under that header starts
}

// New returns a finder for a file.
func New() *Finder { return &Finder{families: map[string]*family{}} }

// A family is the tables of a file that are written alike. The first few decide how all are read.
type family struct {
	samples []sample
	decided bool
	unsure  bool      // no reading is taken unasked
	best    []Columns // one for each different puzzle
	rivals  []Columns // the best of those that are legal, if the file seems damaged
	told    string    // how the file is read, if that is not as it says
}

type sample struct {
	*Table
	draft.Context
}

// Draft returns a table as a draft, with no lines.
func (f *Finder) Draft(t *Table) draft.Draft {
	d := draft.Draft{Puzzle: lotformat.Puzzle, Foreign: true}
	if len(t.Records) > anylot.MaxVehicles+anylot.MaxSide*anylot.MaxSide {
		d.Read = draft.Refuse(fmt.Errorf("the list has %d vehicles or more, but a lot may have %d at most", len(t.Records), anylot.MaxVehicles))
		return d
	}
	kin := t.kin()
	fam := f.families[kin]
	if fam == nil {
		fam = new(family)
		f.families[kin] = fam
	}
	d.Read = func(c draft.Context) (draft.Result, error) { return fam.read(t, c) }
	if !fam.decided {
		d.Join = func(c draft.Context) { fam.samples = append(fam.samples, sample{t, c}) }
	}
	return d
}

// kin is the same for tables that are written alike: by their header, or else by which columns hold numbers.
func (t *Table) kin() string {
	kin := make([]byte, 0, 32)
	for _, r := range t.Header {
		kin = append(kin, 'A'+byte(r))
	}
	if !(Columns{Roles: t.Header}).isComplete() {
		width := t.width()
		usual := t.Records[slices.IndexFunc(t.Records, func(r Record) bool { return len(r.Fields) == width })]
		for _, field := range usual.Fields {
			kin = append(kin, "wn"[min(scan.Count(field, scan.IsDigit), 1)])
		}
	}
	for _, flag := range [...]bool{t.Unordered, t.fromOne, t.packed, t.loose} {
		if flag {
			kin = append(kin, '+')
		}
		kin = append(kin, '.')
	}
	return string(kin)
}

func (f *family) read(t *Table, c draft.Context) (draft.Result, error) {
	if !f.decided && len(f.samples) == 0 { // a format is only trying it
		f = &family{samples: []sample{{t, c}}}
	}
	if !f.decided {
		f.decide()
	}
	if len(f.best) != 1 || f.unsure {
		return draft.Result{}, f.refuse(t, c)
	}
	columns := f.best[0]
	a := t.apply(columns, c)
	if a.err != nil {
		return draft.Result{}, f.blame(t, c, columns, a.err)
	}
	if f.told != "" {
		a.Inferred = strings.TrimSuffix(f.told+"; "+a.Inferred, "; ")
	}
	return a.Result, nil
}

// decide tries every reading on the samples, and keeps the best.
func (f *family) decide() {
	f.decided = true
	first := f.samples[0]
	readings := f.readings()
	trials := f.try(readings, true)
	if !slices.ContainsFunc(trials, func(t lotformat.Trial) bool {
		return t.IsUnbeatable() && !slices.ContainsFunc(t.Outcomes, func(o lotformat.Outcome) bool { return o.Damaged })
	}) {
		trials = append(trials, f.try(readings, false)...)
	}
	best := lotformat.Rank(trials)
	f.best = pick(readings, best)
	if len(best) == 0 {
		return
	}
	// A header that is not borne out may be another convention, or stand above a mistyped vehicle.
	isAgainstHeader := !best[0].Literal && !isConvincing(best[0]) && first.Option.Columns == "" && (Columns{Roles: first.Header}).isComplete() && !first.Unordered
	literal := slices.IndexFunc(readings, f.isLiteral)
	misses := scan.Tally(best[0].Outcomes, func(o lotformat.Outcome) bool { return o.Position == nil || o.Damaged })
	isClassic := slices.ContainsFunc(best[0].Outcomes, func(o lotformat.Outcome) bool { return o.Position != nil && lotformat.IsClassic(anylot.Of(o.Position)) })
	if first.Option.Columns == "" && first.width() <= mostNumbers && (!isClassic || misses > 1) {
		f.doubt(misses)
	}
	switch {
	case f.unsure:
		return
	case isAgainstHeader && literal >= 0:
		f.best, f.rivals = readings[literal:literal+1], f.best
	case slices.ContainsFunc(best[0].Outcomes, func(o lotformat.Outcome) bool { return o.Damaged }):
		f.best = f.best[:1]
		if len(f.samples) == 1 {
			f.rivals = pick(readings, lotformat.Rank(slices.DeleteFunc(trials, func(t lotformat.Trial) bool { return t.Outcomes[0].Damaged })))
		}
	}
	f.told = f.describe(f.best[0])
}

// doubt deals with a best reading that gives no classic lot, or fails on several levels. If a far-fetched
// one gives a classic lot, it asks: a list that counts from each vehicle's far end is often legal as a 7x7.
func (f *family) doubt(misses int) {
	first := f.samples[0]
	far := slices.DeleteFunc(first.farReadings(0), func(c Columns) bool {
		return c.from == "bottom" && misses < 2 || slices.ContainsFunc(f.samples, func(s sample) bool {
			o := outcomeOf(s.apply(c, s.Context))
			return o.Position == nil || o.Damaged || o.Asked || !lotformat.IsThirdRow(o.Position)
		})
	})
	switch {
	case len(far) > 0 && len(first.Records) >= fewestShown && misses > 1:
		f.best, f.unsure = far, true
	case len(far) > 0 && len(first.Records) >= fewestShown:
		f.best, f.unsure = append(far, f.best...), true
	case 2*misses > len(f.samples) && misses > 1:
		f.best, f.unsure = nil, true
	}
}

func pick(readings []Columns, trials []lotformat.Trial) (picked []Columns) {
	for _, t := range trials {
		picked = append(picked, readings[t.Index])
	}
	return picked
}

func isConvincing(t lotformat.Trial) bool {
	return slices.ContainsFunc(t.Outcomes, func(o lotformat.Outcome) bool {
		return !o.Damaged && lotformat.IsConvincing(o.Position) && (!o.Asked || len(anylot.Of(o.Position).Vehicles) > lot.Side)
	})
}

// readings returns every way to read the columns that the flags, the header or else the values allow.
func (f *family) readings() (all []Columns) {
	seen, longest := map[string]bool{}, 0
	for _, s := range f.samples {
		longest = max(longest, len(s.Records))
		g, named := s.guesser(), Columns{Roles: s.Header, base: open}
		var partial []Columns
		switch {
		case s.Option.Columns != "":
			given, _ := ParseColumns(s.Option.Columns)
			partial = []Columns{given}
		case named.isComplete() && named.Has(Row):
			partial = []Columns{named, named.swapped()}
		case named.isComplete():
			partial = []Columns{named}
		case !s.loose:
			partial = g.guess()
		}
		for _, p := range partial {
			for _, c := range g.spellOut(p) {
				if len(f.samples) == 1 || !seen[c.String()] {
					all = append(all, c)
				}
				if len(f.samples) > 1 {
					seen[c.String()] = true
				}
			}
		}
	}
	// A few vehicles fit together under some rare reading even if one of them is mistyped.
	return slices.DeleteFunc(all, func(c Columns) bool { return c.rare && longest < lot.Side })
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
	return !first.fromOne || c.base == 1 != slices.ContainsFunc(f.samples, sample.hasZero)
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
		for _, s := range f.samples {
			o := outcomeOf(s.apply(c, s.Context))
			trial.Outcomes = append(trial.Outcomes, o)
			trial.Expected = trial.Expected || c.base == 1 && (s.fromOne || s.fillsItsCorner(c, o))
		}
		if f.samples[0].speaksForItself(c) || isConvincing(trial) {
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
		return lotformat.Outcome{Position: a.Position, Guessed: a.Guessed != ""}
	case a.rest != nil:
		return lotformat.Outcome{Position: a.rest.Position, Damaged: true}
	}
	choices := draft.FaultOf(a.err).Choices
	if len(choices) == 0 {
		return lotformat.Outcome{}
	}
	best := max(0, slices.IndexFunc(choices, func(c draft.Choice) bool { return lotformat.IsThirdRow(c.Position) }))
	return lotformat.Outcome{Position: choices[best].Position, Asked: true}
}

// speaksForItself reports whether something other than being legal shows the table to be a lot.
// Small numbers, such as a shop's sales, fit in a large enough square under some reading or other.
func (s sample) speaksForItself(c Columns) bool {
	hasWords := c.Has(Dir) && c.across == ""
	return hasWords || s.Header != nil || s.Option.Columns != "" || len(s.Above) > 0 || s.Option.Size.Stated() || c.Has(Row2) && len(s.Records) > 3
}

// fillsItsCorner reports whether a reading from 1 gives a full lot, which counting
// from 0 would leave with its first row and its first column empty.
func (s sample) fillsItsCorner(c Columns, o lotformat.Outcome) bool {
	if o.Position == nil || o.Damaged || c.from != "top" || c.Has(Cell) || s.headOf(s.With(s.Own)).sizes[0].Stated() {
		return false
	}
	l := anylot.Of(o.Position)
	touchesTop := slices.ContainsFunc(l.Vehicles, func(v anylot.Vehicle) bool { return v.Row == 0 })
	touchesLeft := slices.ContainsFunc(l.Vehicles, func(v anylot.Vehicle) bool { return v.Col == 0 })
	return len(l.Vehicles) > lot.Side && lotformat.IsExitLane(l.Vehicles[0].Row, l.Rows) && touchesTop && touchesLeft
}

// describe says what was inferred.
func (f *family) describe(c Columns) string {
	first := f.samples[0]
	var notes []string
	given, _ := ParseColumns(first.Option.Columns)
	isAsTold := given.String() == c.String() || f.isLiteral(c) && first.fromOne && c.base == 1 && first.Option.Columns == ""
	if !isAsTold {
		notes = append(notes, "the list is read as --columns "+c.String())
	}
	if !c.Has(Length) && !c.isComplete() {
		notes = append(notes, "O to R are trucks")
	}
	return strings.Join(notes, "; ")
}
