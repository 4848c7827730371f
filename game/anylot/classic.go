package anylot

import "budge/game/lot"

func ofClassic(p lot.Position) Lot {
	vehicles := p.Vehicles()
	l := Lot{Rows: lot.Side, Cols: lot.Side, Walls: Squares{p.Walls()}, Vehicles: make([]Vehicle, len(vehicles))}
	for i, v := range vehicles {
		row, col := l.Place(int(v.First))
		l.Vehicles[i] = Vehicle{Name: string(rune(v.Letter)), Row: row, Col: col, Length: int(v.Length), Down: v.Down}
	}
	return l
}

// Classic returns a valid lot as a classic one, if it is: 6×6, with cars and
// trucks only, and the exit on the right. Moves mean the same in both. Names
// that a classic code cannot carry are replaced by letters that it can.
func (l Lot) Classic() (lot.Position, bool) {
	if l.Rows != lot.Side || l.Cols != lot.Side || l.Exit != Right {
		return lot.Position{}, false
	}
	for _, letters := range [][]byte{l.letters(), l.standardLetters()} {
		vehicles := make([]lot.Vehicle, len(l.Vehicles))
		for i, v := range l.Vehicles {
			vehicles[i] = lot.Vehicle{Letter: letters[i], First: uint8(l.First(v)), Length: uint8(v.Length), Down: v.Down}
		}
		if p, err := lot.New(vehicles, l.Walls[0]); err == nil && survivesItsCode(p, letters[0]) {
			return p, true
		}
	}
	return lot.Position{}, false
}

// survivesItsCode is false where a convention would take a vehicle o for empty squares, or x for walls.
func survivesItsCode(p lot.Position, player byte) bool {
	const prefix = len(lot.Name + ":")
	read, err := lot.Parse(p.Code()[prefix:prefix+lot.Cells], player)
	return err == nil && read.Key() == p.Key()
}
