package lotwriter

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"budge/game/anylot"
	"budge/levels"
)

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
	l := anylot.Of(t.first.Position)
	short := csvOf(append([][]string{vehicleColumns}, vehicleRows(l)...))
	if l.Walls == (anylot.Squares{}) && readsBackAs(short, l) {
		return short
	}
	return firstInFull(t.first)
}

func firstInFull(l levels.Level) string {
	return csvOf([][]string{append(levelColumns, vehicleColumns...)}) + csvOf(fullRows(l, 1))
}

func fullRows(level levels.Level, number int) (rows [][]string) {
	l := anylot.Of(level.Position)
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
func vehicleRows(l anylot.Lot) (rows [][]string) {
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		l.Vehicles = append(l.Vehicles, anylot.Vehicle{Name: anylot.Wall, Row: row, Col: col, Length: 1})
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
