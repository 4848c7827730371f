package lotboard

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/ui/internal/board"
)

// A lot's draft is written as words, since a code cannot hold vehicles that overlap:
//
//	6x6 right x,2,0,2,across a,0,3,3,down #,5,5
//
// They are its rows and columns, its exit, and then the vehicles, the player's
// first, and the walls. Each has a name, a row and a column counted from 0, and
// a vehicle has a length and a direction.
const (
	sizeFormat    = "%dx%d"
	vehicleFormat = "%s %d %d %d %s"
	wallFormat    = anylot.Wall + " %d %d"
)

func (d draft) Text() string {
	words := []string{fmt.Sprintf(sizeFormat, d.lot.Rows, d.lot.Cols), d.lot.Exit.String()}
	for _, v := range d.lot.Vehicles {
		lies := "across"
		if v.Down {
			lies = "down"
		}
		words = append(words, fmt.Sprintf(vehicleFormat, v.Name, v.Row, v.Col, v.Length, lies))
	}
	for cell := range d.lot.Walls.All() {
		row, col := d.lot.Place(cell)
		words = append(words, fmt.Sprintf(wallFormat, row, col))
	}
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, " ", ",")
	}
	return strings.Join(words, " ")
}

func (puzzle) ParseDraft(text string) (board.Draft, error) {
	words := strings.Fields(text)
	if len(words) < 3 {
		return nil, errors.New("a draft of a lot has a size, an exit and a red car")
	}
	var l anylot.Lot
	if _, err := fmt.Sscanf(words[0], sizeFormat, &l.Rows, &l.Cols); err != nil {
		return nil, fmt.Errorf("%.20q is not a size", words[0])
	}
	if err := anylot.CheckSize(l.Rows, l.Cols); err != nil {
		return nil, err
	}
	for _, word := range words[2:] {
		if !parsePiece(&l, strings.ReplaceAll(word, ",", " ")) {
			return nil, fmt.Errorf("%.30q is not a wall or a new vehicle inside the lot", word)
		}
	}
	exit, known := anylot.ParseExit(words[1])
	exitInLane := known && len(l.Vehicles) > 0 && l.Vehicles[0].Down == exit.Vertical()
	if !exitInLane {
		return nil, fmt.Errorf("%.20q is not an exit at the end of the red car's lane", words[1])
	}
	l.Exit = exit
	return draftOf(l), nil
}

// parsePiece adds a wall or a vehicle to a lot, and reports whether the text was one.
func parsePiece(l *anylot.Lot, text string) bool {
	v, lies := anylot.Vehicle{Length: 1}, ""
	if _, err := fmt.Sscanf(text, wallFormat, &v.Row, &v.Col); err == nil && l.Fits(v) {
		l.Walls = l.Walls.With(l.First(v))
		return true
	}
	_, err := fmt.Sscanf(text, vehicleFormat, &v.Name, &v.Row, &v.Col, &v.Length, &lies)
	v.Down = lies == "down"
	wellFormed := err == nil && anylot.IsName(v.Name) && v.Length >= 2 && (v.Down || lies == "across")
	taken := slices.ContainsFunc(l.Vehicles, func(other anylot.Vehicle) bool { return other.Name == v.Name })
	full := len(l.Vehicles) == anylot.MaxVehicles
	if !wellFormed || taken || full || !l.Fits(v) {
		return false
	}
	l.Vehicles = append(l.Vehicles, v)
	return true
}
