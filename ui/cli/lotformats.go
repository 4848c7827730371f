package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/lot"
	"budge/levels"
)

func lotOf(level levels.Level) (lot.Lot, error) {
	if level.Position.Puzzle() != lot.Name {
		return lot.Lot{}, errors.New("this format holds only lots")
	}
	return lot.Of(level.Position), nil
}

// squareLot is lotOf for a format that states neither a shape nor an exit.
func squareLot(level levels.Level, format string) (lot.Lot, error) {
	l, err := lotOf(level)
	if err == nil && (l.Rows != l.Cols || l.Exit != lot.Right) {
		err = fmt.Errorf("%s has only square lots with the exit on the right", format)
	}
	return l, err
}

// withNames gives the vehicles new names in order, and reports whether any changed.
func withNames(l lot.Lot, names []string) (_ lot.Lot, renamed bool) {
	l.Vehicles = slices.Clone(l.Vehicles)
	for i := range l.Vehicles {
		renamed = renamed || l.Vehicles[i].Name != names[i]
		l.Vehicles[i].Name = names[i]
	}
	return l, renamed
}

// readsBackAs reports whether budge, given no flags, reads a text as exactly this lot.
func readsBackAs(text string, l lot.Lot) bool {
	want, _ := l.Position() // renaming keeps a lot valid
	return levels.ReadsBackAs(text, want)
}

var (
	vehicleColumns = []string{"car", "orientation", "col", "row", "length"}
	levelColumns   = []string{"level", "title", "size", "exit", "player"}
)

// CSV writes a row for each vehicle. One lot that needs no more has
// the five columns of the Amsterdam course, so the first is held back to see.
type CSV struct {
	first levels.Level
	count int
}

// Add writes a lot's rows, unless it is the first.
func (t *CSV) Add(l levels.Level) (text string, notes []string, err error) {
	if _, err := lotOf(l); err != nil {
		return "", nil, err
	}
	t.count++
	switch t.count {
	case 1:
		t.first = l
		return "", nil, nil
	case 2:
		text = firstInFull(t.first)
	}
	return text + csvOf(fullRows(l, t.count)), nil, nil
}

// Close writes the first lot, if no other came.
func (t *CSV) Close() string {
	if t.count != 1 {
		return ""
	}
	l := lot.Of(t.first.Position)
	short := csvOf(append([][]string{vehicleColumns}, vehicleRows(l)...))
	if l.Walls == (lot.Squares{}) && readsBackAs(short, l) {
		return short
	}
	return firstInFull(t.first)
}

func firstInFull(l levels.Level) string {
	return csvOf([][]string{append(levelColumns, vehicleColumns...)}) + csvOf(fullRows(l, 1))
}

func fullRows(level levels.Level, number int) (rows [][]string) {
	l := lot.Of(level.Position)
	for i, row := range vehicleRows(l) {
		about := []string{strconv.Itoa(number), asText(level.Name), fmt.Sprintf("%dx%d", l.Rows, l.Cols), l.Exit.String(), strconv.FormatBool(i == 0)}
		rows = append(rows, append(about, row...))
	}
	return rows
}

// asText keeps a spreadsheet from running a field as a formula, by the usual
// apostrophe in front. The reader takes that one apostrophe off again.
func asText(field string) string {
	if strings.IndexAny(strings.TrimLeft(field, "'"), "=+-@") == 0 {
		return "'" + field
	}
	return field
}

// vehicleRows lists the vehicles and then the walls, counted from 1.
func vehicleRows(l lot.Lot) (rows [][]string) {
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		l.Vehicles = append(l.Vehicles, lot.Vehicle{Name: lot.Wall, Row: row, Col: col, Length: 1})
	}
	for _, v := range l.Vehicles {
		lie := "H"
		if v.Down {
			lie = "V"
		}
		rows = append(rows, []string{v.Name, lie, strconv.Itoa(v.Col + 1), strconv.Itoa(v.Row + 1), strconv.Itoa(v.Length)})
	}
	return rows
}

func csvOf(rows [][]string) string {
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a Builder cannot fail
	return text.String()
}

// Amsterdam writes the CSV that programs for the University of Amsterdam's course
// read: one square lot, with capital names and X for the player.
type Amsterdam struct{ written bool }

// Add writes the first lot that the course could have set.
func (a *Amsterdam) Add(level levels.Level) (text string, notes []string, err error) {
	l, err := squareLot(level, "the Amsterdam course")
	switch {
	case err != nil:
		return "", nil, err
	case l.Walls != (lot.Squares{}):
		return "", nil, errors.New("the Amsterdam course has no walls")
	case a.written:
		return "", nil, errors.New("a file of the Amsterdam course holds one lot: choose another with --level")
	}
	a.written = true
	l, renamed := withNames(l, amsterdamNames(l))
	if renamed {
		notes = append(notes, "the Amsterdam course has X for the player and capitals for the rest, so the vehicles are renamed")
	}
	text = csvOf(append([][]string{vehicleColumns}, vehicleRows(l)...))
	if !readsBackAs(text, l) {
		notes = append(notes, fmt.Sprintf("the file cannot say that the lot is %[1]dx%[1]d and counted from 1: to read it back, pass --size %[1]dx%[1]d --columns name,dir,col,row,length,from1,top", l.Rows))
	}
	return text, notes, nil
}

// Close has nothing to add.
func (*Amsterdam) Close() string { return "" }

// amsterdamNames keeps the names, in capitals, if they stay distinct. Otherwise
// it counts as the course does: A to Z without X, then AA, AB and so on.
func amsterdamNames(l lot.Lot) []string {
	names := []string{"X"}
	for _, v := range l.Vehicles[1:] {
		names = append(names, strings.ToUpper(v.Name))
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(names))); len(distinct) == len(names) {
		return names
	}
	fresh := strings.Split("XABCDEFGHIJKLMNOPQRSTUVWYZ", "")
	for letter := 'A'; letter <= 'Z'; letter++ {
		fresh = append(fresh, "A"+string(letter))
	}
	return fresh[:len(names)]
}

// Fogleman writes a lot a line, as Michael Fogleman's library reads it: A is the
// player, the other vehicles follow without gaps, o is empty and x is a wall.
type Fogleman struct{}

// Add writes one line.
func (Fogleman) Add(level levels.Level) (text string, notes []string, err error) {
	l, err := squareLot(level, "Fogleman's format")
	if err != nil {
		return "", nil, err
	}
	own := l.Vehicles
	l, ok := l.Foglemans()
	if !ok {
		return "", nil, fmt.Errorf("Fogleman's format has letters for 26 vehicles, and the lot has %d", len(l.Vehicles)) //nolint:staticcheck // it starts with a name
	}
	if !slices.Equal(own, l.Vehicles) {
		notes = append(notes, "Fogleman's format has A for the player and B, C and so on for the rest, so the vehicles are renamed")
	}
	sharesLane := func(v lot.Vehicle) bool { return !v.Down && v.Row == l.Vehicles[0].Row }
	if slices.ContainsFunc(l.Vehicles[1:], sharesLane) {
		notes = append(notes, "another vehicle lies across the player's row, which Fogleman's library may refuse")
	}
	text = strings.NewReplacer(lot.Empty, "o", lot.Wall, "x").Replace(strings.Join(l.Drawn(), "")) + "\n"
	if !readsBackAs(text, l) {
		notes = append(notes, "to read the line back, pass --player A --symbols empty=o,wall=x")
	}
	return text, notes, nil
}

// Close has nothing to add.
func (Fogleman) Close() string { return "" }
