// Package lotformat holds what the lot's formats share: its codes, the meaning of
// a picture's symbols, the search for the player and the exit, and the ranking of readings.
// The formats themselves are the packages below it.
package lotformat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// Puzzle reads and draws lots.
var Puzzle = &draft.Puzzle{Name: lot.Name, Parse: parse, Draw: draw, Measure: measure}

// Classic is the size of a classic lot.
var Classic = draft.Size{Rows: lot.Side, Cols: lot.Side}

// NoFuel refuses the lots of a course whose vehicles may move only so far.
const NoFuel = "fuel limits are not supported: remove them to play the lot without"

// IsVehicleName reports whether a word can name a vehicle in a file.
func IsVehicleName(word string) bool { return anylot.IsName(word) || scan.IsInteger(word) }

func measure(p game.Position) draft.Measures {
	l := anylot.Of(p)
	return draft.Measures{Size: sizeOf(l), Pieces: len(l.Vehicles), Player: l.Vehicles[0].Name, Exit: l.Exit.String()}
}

func sizeOf(l anylot.Lot) draft.Size { return draft.Size{Rows: l.Rows, Cols: l.Cols} }

// IsWalledUp reports whether a lot has walls and no empty square.
func IsWalledUp(l anylot.Lot) bool {
	return l.Walls != (anylot.Squares{}) && len(slices.Collect(l.Taken().All())) == l.Rows*l.Cols
}

func parse(cells string, c draft.Context) (draft.Result, error) {
	if strings.IndexByte(cells, '/') >= 0 {
		return parseRows(cells, c)
	}
	cells, suffix, named := strings.Cut(cells, ":")
	if named {
		if len(suffix) != 1 || !scan.IsLetters(suffix) {
			return draft.Result{}, fmt.Errorf("a code names the player's car by one letter, as in :Q, not by %.20q", suffix)
		}
		c = c.With(draft.Reading{Player: suffix})
	}
	if p, ok := ParseClassic(cells, c.Hints); ok {
		return draft.Result{Position: p}, nil
	}
	if n := scan.Width(cells); n != lot.Cells {
		return draft.Result{}, fmt.Errorf("the board has %d squares, but a lot is 6x6 and has 36", n)
	}
	return Picture{Rows: slices.Collect(slices.Chunk(strings.Split(cells, ""), lot.Side))}.Read(c)
}

// parseRows reads a code whose rows are set apart by slashes. Hints supply the suffixes that it lacks.
func parseRows(code string, c draft.Context) (draft.Result, error) {
	rows, suffixes, _ := strings.Cut(code, ":")
	player, exit, _ := strings.Cut(suffixes, ":")
	if len(player) != 1 {
		player, exit = "", suffixes
	}
	if mentions(rows, c.Option.Player) {
		player = cmp.Or(player, c.Own.Player, c.Option.Player)
	}
	player = cmp.Or(player, c.Own.Player, "x")
	p, err := anylot.ParseCode(rows + ":" + player + ":" + cmp.Or(exit, c.Own.Exit, c.Option.Exit, "right"))
	if err != nil && c.Own == (draft.Reading{}) { // a flag is for the lots that it fits
		p, err = anylot.ParseCode(code)
	}
	return draft.Result{Position: p}, err
}

// ParseClassic reads 36 squares by the conventions of [lot.Parse], if they and the hints agree on a lot.
func ParseClassic(cells string, h *draft.Hints) (lot.Position, bool) {
	isClassic := func(r *draft.Reading) bool { return len(r.Player) <= 1 && (r.Exit == "" || r.Exit == "right") }
	if !isClassic(&h.Own) || !isClassic(&h.Option) || cmp.Or(h.Own.Size, Classic) != Classic {
		return lot.Position{}, false
	}
	var player byte
	switch {
	case h.Own.Player != "":
		player = h.Own.Player[0]
	case mentions(cells, h.Option.Player):
		player = h.Option.Player[0]
	}
	p, err := lot.Parse(cells, player)
	if err != nil && player == 0 && len(h.File.Player) == 1 && mentions(cells, h.File.Player) {
		p, err = lot.Parse(cells, h.File.Player[0])
	}
	return p, err == nil
}

func mentions(text, name string) bool {
	return name != "" && (strings.Contains(text, strings.ToLower(name)) || strings.Contains(text, strings.ToUpper(name)))
}

func draw(p game.Position, readsAs func(text string, p game.Position) bool) string {
	if _, isClassic := p.(lot.Position); isClassic {
		if IsWalledUp(anylot.Of(p)) { // a grid's walls could be taken for empty squares
			return p.Code() + "\n"
		}
		cells, player, named := strings.Cut(strings.TrimPrefix(p.Code(), lot.Name+":"), ":")
		if named {
			return "player: " + player + "\n" + draft.Chunks(cells, lot.Side)
		}
		return draft.Chunks(cells, lot.Side)
	}
	l := anylot.Of(p)
	p, _ = l.Position() // a won lot is drawn with its car at the edge
	head := fmt.Sprintf("size: %s\n", sizeOf(l))
	if l.Exit != anylot.Right {
		head += "exit: " + l.Exit.String() + "\n"
	}
	player, rows := "player: "+l.Vehicles[0].Name+"\n", namedRows(l)
	if l.Vehicles[0].Name == "x" && readsAs(head+rows, p) {
		return head + rows
	}
	if longestName(l) > 1 || readsAs(head+player+rows, p) {
		return head + player + rows
	}
	// A grid has conventions for o and x, and this form of code has none.
	return fmt.Sprintf("%s:%s:%s:%s\n", lot.Name, strings.Join(l.Drawn(), "/"), l.Vehicles[0].Name, l.Exit)
}

func longestName(l anylot.Lot) (longest int) {
	for _, v := range l.Vehicles {
		longest = max(longest, len(v.Name))
	}
	return longest
}

// namedRows packs the squares, or sets them apart if a name has several letters.
func namedRows(l anylot.Lot) string {
	rows, longest := l.Drawn(), longestName(l)
	for y := 0; y < l.Rows && longest > 1; y++ {
		names := strings.Split(rows[y], "")
		for x, name := range names {
			if i := l.At(l.Cell(y, x)); i >= 0 {
				name = l.Vehicles[i].Name
			}
			names[x] = fmt.Sprintf("%-*s", longest, name)
		}
		rows[y] = strings.TrimSpace(strings.Join(names, " "))
	}
	return strings.Join(rows, "\n") + "\n"
}
