package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"budge/game/lot"
	"budge/internal/prose"
	"budge/levels"
	"budge/levels/read"
)

func (a *app) convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert SOURCE --to " + strings.Join(formats, "|"),
		Short: "Write a source's levels in another format",
		Long: `Write the levels as they were read, in a format that reads back the same. A
level that is bad, or that the format cannot hold, is named and left out, and
the exit code is then 1.`,
		Example: "  budge convert jams.txt --to pack\n  budge convert lot-12 --to csv",
		Args:    takes(1, 1),
	}
	r := a.reading(cmd).withLevel(cmd)
	format := cmd.Flags().String("to", "pack", "the `FORMAT`: "+strings.Join(formats, ", "))
	complete(cmd, "to", formats)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if w := newWriter(*format); w != nil {
			return r.convert(w, args[0])
		}
		return misuse("--to takes %s", strings.Join(formats, ", "))
	}
	return cmd
}

func (r *reading) convert(w writer, sources ...string) (failed error) {
	told := map[string]bool{}
	for l := range r.readable(sources, &failed) {
		text, notes, err := w.add(l)
		if err != nil {
			r.say(fmt.Sprintf("%s is left out: %v", l.Name, err))
			failed = errReported
		}
		for _, note := range notes {
			if !told[note] {
				r.say(fmt.Sprintf("note: %s: %s", l.Name, note))
			}
			told[note] = true
		}
		if err := r.lines(text); err != nil {
			return err
		}
	}
	return cmp.Or(r.lines(w.rest()), failed)
}

// A writer turns levels into text.
type writer interface {
	// add returns the text that is ready, and notes on what the level has lost in it. An
	// error says why the format cannot hold the level at all.
	add(l levels.Level) (text string, notes []string, err error)
	// rest returns the text that has been held back to the end.
	rest() string
}

// A streamer is a writer that holds nothing back.
type streamer func(levels.Level) (text string, notes []string, err error)

func (s streamer) add(l levels.Level) (string, []string, error) { return s(l) }
func (streamer) rest() string                                   { return "" }

var formats = []string{"pack", "codes", "contest", "csv", "json", "amsterdam", "fogleman"}

// newWriter returns a writer of one of the formats, or nil.
func newWriter(format string) writer {
	switch format {
	case "pack":
		return packWriter()
	case "codes":
		return streamer(writeCode)
	case "contest":
		return new(contestWriter)
	case "csv":
		return new(csvWriter)
	case "json":
		return streamer(writeJSON)
	case "amsterdam":
		return streamer(new(amsterdamWriter).write)
	case "fogleman":
		return streamer(writeFogleman)
	}
	return nil
}

func packWriter() streamer {
	pack, between := "", ""
	return func(l levels.Level) (string, []string, error) {
		text := between
		if l.Pack != pack {
			text += strings.TrimSpace("pack: "+l.Pack) + "\n\n"
		}
		pack, between = l.Pack, "\n"
		return text + levels.Format(l), nil, nil
	}
}

func writeCode(l levels.Level) (text string, notes []string, err error) {
	if len(lot.LostNames(l.Position)) > 0 {
		notes = []string{"a code has one letter for each vehicle, so some are renamed"}
	}
	return l.Position.Code() + "\n", notes, nil
}

// writeJSON writes an object a line, like the other commands, so that a file of any length streams back.
func writeJSON(l levels.Level) (text string, notes []string, err error) {
	object := struct {
		Name  string   `json:"name"`
		Pack  string   `json:"pack,omitempty"`
		Note  string   `json:"note,omitempty"`
		Board []string `json:"board,omitempty"`
		Code  string   `json:"code"`
	}{Name: l.Name, Pack: l.Pack, Note: l.Note, Code: l.Position.Code()}
	if len(lot.LostNames(l.Position)) > 0 {
		object.Board = strings.Split(strings.TrimSpace(levels.Format(levels.Level{Position: l.Position})), "\n")
	}
	return jsonOf(object), nil, nil
}

var errOnlyLots = errors.New("this format holds only lots")

// squareLot returns a level's lot, for a format that states neither a shape nor an exit.
func squareLot(level levels.Level, format string) (l lot.Lot, err error) {
	if level.Position.Puzzle() != lot.Name {
		return l, errOnlyLots
	}
	l = lot.Of(level.Position)
	if l.Rows != l.Cols || l.Exit != lot.Right {
		err = fmt.Errorf("%s has only square lots with the exit on the right", format)
	}
	return l, err
}

// readsBackAs reports whether budge, given no flags, reads a text as exactly this lot.
func readsBackAs(text string, l lot.Lot) bool {
	want, _ := l.Position() // renaming keeps a lot valid
	return levels.ReadsBackAs(text, want)
}

const (
	vehicleColumns = "car,orientation,col,row,length\n"
	allColumns     = "level,title,size,exit,player," + vehicleColumns
)

// A csvWriter writes a row for each vehicle. One lot that needs no more has
// the five columns of the Amsterdam course, so the first is held back to see.
type csvWriter struct {
	first levels.Level
	count int
}

func (t *csvWriter) add(l levels.Level) (text string, notes []string, err error) {
	if l.Position.Puzzle() != lot.Name {
		return "", nil, errOnlyLots
	}
	t.count++
	switch t.count {
	case 1:
		t.first = l
		return "", nil, nil
	case 2:
		text = allColumns + fullRows(t.first, 1)
	}
	return text + fullRows(l, t.count), nil, nil
}

// rest writes the first lot, if no other came.
func (t *csvWriter) rest() string {
	if t.count != 1 {
		return ""
	}
	l := lot.Of(t.first.Position)
	short := vehicleColumns + strings.Join(vehicleRows(l), "")
	if l.Walls == (lot.Squares{}) && readsBackAs(short, l) {
		return short
	}
	return allColumns + fullRows(t.first, 1)
}

func fullRows(level levels.Level, number int) (rows string) {
	l := lot.Of(level.Position)
	for i, row := range vehicleRows(l) {
		rows += fmt.Sprintf("%d,%s,%s,%s,%t,%s", number, csvField(level.Name), l.Size(), l.Exit, i == 0, row)
	}
	return rows
}

// vehicleRows lists the vehicles and then the walls, counted from 1.
func vehicleRows(l lot.Lot) (rows []string) {
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		l.Vehicles = append(l.Vehicles, lot.Vehicle{Name: lot.Wall, Row: row, Col: col, Length: 1})
	}
	for _, v := range l.Vehicles {
		lie := "H"
		if v.Down {
			lie = "V"
		}
		rows = append(rows, fmt.Sprintf("%s,%s,%d,%d,%d\n", v.Name, lie, v.Col+1, v.Row+1, v.Length))
	}
	return rows
}

// csvField writes a user's text. It is quoted if it has a separator, also the semicolon at which many spreadsheets split.
func csvField(text string) string {
	text = read.Defuse(text)
	if strings.ContainsAny(text, `,;"`) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// An amsterdamWriter writes the CSV that programs for the University of Amsterdam's course
// read: one square lot, with capital names and X for the player.
type amsterdamWriter struct{ written bool }

func (w *amsterdamWriter) write(level levels.Level) (text string, notes []string, err error) {
	l, err := squareLot(level, "the Amsterdam course")
	switch exitRow := (l.Rows + 1) / 2; {
	case err != nil:
		return "", nil, err
	case l.Walls != (lot.Squares{}):
		return "", nil, errors.New("the Amsterdam course has no walls")
	case l.Vehicles[0].Row+1 != exitRow:
		return "", nil, fmt.Errorf("the Amsterdam course's programs put the exit in row %d of %d, and this lot has it in row %d", exitRow, l.Rows, l.Vehicles[0].Row+1)
	case w.written:
		return "", nil, errors.New("a file of the Amsterdam course holds one lot: choose another with --level")
	}
	w.written = true
	names, renamed := amsterdamNames(l), false
	for i, v := range l.Vehicles {
		l.Vehicles[i].Name, renamed = names[i], renamed || v.Name != names[i]
	}
	if renamed {
		notes = append(notes, "the Amsterdam course has X for the player and capitals for the rest, so the vehicles are renamed")
	}
	text = vehicleColumns + strings.Join(vehicleRows(l), "")
	if !readsBackAs(text, l) {
		notes = append(notes, fmt.Sprintf("the file cannot say that the lot is %[1]dx%[1]d and counted from 1: to read it back, pass --size %[1]dx%[1]d --columns name,dir,col,row,length,from1,top", l.Rows))
	}
	return text, notes, nil
}

// amsterdamNames keeps the names, in capitals, if they stay distinct. Otherwise
// it counts as the course does: A to Z without X, then AA, AB and so on.
func amsterdamNames(l lot.Lot) []string {
	names := append([]string{"X"}, prose.Each(l.Vehicles[1:], func(v lot.Vehicle) string { return strings.ToUpper(v.Name) })...)
	if distinct := slices.Compact(slices.Sorted(slices.Values(names))); len(distinct) < len(names) {
		names = strings.Split("XABCDEFGHIJKLMNOPQRSTUVWYZ", "")
		for letter := 'A'; letter <= 'Z'; letter++ {
			names = append(names, "A"+string(letter))
		}
	}
	return names
}

// writeFogleman writes a lot on a line, as Michael Fogleman's library reads it: A is the
// player, the other vehicles follow without gaps, o is empty and x is a wall.
func writeFogleman(level levels.Level) (text string, notes []string, err error) {
	const mostVehicles = 18
	l, err := squareLot(level, "Fogleman's format")
	if err != nil {
		return "", nil, err
	}
	own := l.Vehicles
	if len(own) > mostVehicles {
		return "", nil, fmt.Errorf("the lot has %d vehicles, and Fogleman's library takes at most %d", len(own), mostVehicles)
	}
	l, _ = l.Foglemans()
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
