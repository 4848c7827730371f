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
	readings := f.readings()
	trials := f.try(readings, true)
	if !slices.ContainsFunc(trials, lotformat.Trial.IsUnbeatable) {
		trials = append(trials, f.try(readings, false)...)
	}
	best := lotformat.Rank(trials)
	f.best = pick(readings, best)
	if len(best) == 0 || f.doubt(best[0]) {
		return
	}
	literal := slices.IndexFunc(readings, f.isLiteral)
	// A header that is not borne out may be another convention, or stand above a mistyped vehicle.
	isAgainstHeader := literal >= 0 && !best[0].Literal && !f.isTold()
	switch {
	case isAgainstHeader && !isConvincing(best[0]):
		f.best, f.rivals = readings[literal:literal+1], f.best
	case best[0].IsDamaged():
		f.best, f.rivals = f.best[:1], pick(readings, lotformat.Rank(slices.DeleteFunc(trials, lotformat.Trial.IsDamaged)))
	}
	f.told = f.describe(f.best[0])
}

// isTold reports whether --columns was given.
func (f *family) isTold() bool { return f.samples[0].Option.Columns != "" }

// doubt reports whether the best reading is too weak to take unasked, and then sets the readings to
// offer. It is weak if it fails on several levels, or if only a far-fetched reading gives a classic lot
// with the player in the third row:
//
//	X 1 2 H 2    these count from each vehicle's far end,
//	A 4 2 V 3    and are legal from the near end too, as a 7x7
func (f *family) doubt(best lotformat.Trial) bool {
	first := f.samples[0]
	misses := scan.Tally(best.Outcomes, func(o lotformat.Outcome) bool { return o.Position == nil || o.Damaged })
	isFailing := misses > 1
	// A few vehicles put the player in the third row by chance under some far-fetched reading.
	mayLieAnywhere := best.Literal || len(first.Records) <= lot.Side
	isUsual := slices.ContainsFunc(best.Outcomes, func(o lotformat.Outcome) bool {
		isClassic := o.Position != nil && lotformat.IsClassic(anylot.Of(o.Position))
		return isClassic && (mayLieAnywhere || lotformat.IsThirdRow(o.Position))
	})
	if f.isTold() || !first.maySearch() || isUsual && !isFailing {
		return false
	}
	far := slices.DeleteFunc(first.farReadings(0, f.givesClassicLots), func(c Columns) bool { return c.from == "bottom" && !isFailing })
	switch {
	case len(far) > 0 && !isFailing:
		f.best, f.unsure = append(far, f.best...), true
	case len(far) > 0, 2*misses > len(f.samples) && isFailing:
		f.best, f.unsure = far, true
	}
	return f.unsure
}

// givesClassicLots reports whether a reading makes a classic lot of every sample, with its player in the third row.
func (f *family) givesClassicLots(c Columns) bool {
	return scan.Every(f.samples, func(s sample) bool {
		a := s.apply(c, s.Context)
		return a.err == nil && lotformat.IsThirdRow(a.Position)
	})
}

func pick(readings []Columns, trials []lotformat.Trial) (picked []Columns) {
	for _, t := range trials {
		picked = append(picked, readings[t.Index])
	}
	return picked
}

// isConvincing reports whether a trial is unlikely to be legal by chance. With the player left open, that takes many vehicles.
func isConvincing(t lotformat.Trial) bool {
	return slices.ContainsFunc(t.Outcomes, func(o lotformat.Outcome) bool {
		if o.Damaged || !lotformat.IsConvincing(o.Position) {
			return false
		}
		return !o.Asked || len(anylot.Of(o.Position).Vehicles) > lot.Side
	})
}

// describe says what was inferred.
func (f *family) describe(c Columns) string {
	first := f.samples[0]
	var notes []string
	given, _ := ParseColumns(first.Option.Columns)
	isAmsterdam := first.fromOne && c.base == 1 && f.isLiteral(c)
	isAsTold := given.String() == c.String() || isAmsterdam && !f.isTold()
	if !isAsTold {
		notes = append(notes, "the list is read as --columns "+c.String())
	}
	if !c.Has(Length) && !c.isComplete() {
		notes = append(notes, "O to R are trucks")
	}
	return strings.Join(notes, "; ")
}
