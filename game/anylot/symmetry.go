package anylot

import "slices"

// Mirrored returns the lot with left and right exchanged.
func (l Lot) Mirrored() Lot {
	mirrored := Lot{Rows: l.Rows, Cols: l.Cols, Vehicles: slices.Clone(l.Vehicles)}
	mirrored.Exit = [...]Exit{Right: Left, Left: Right, Down: Down, Up: Up}[l.Exit]
	for i, v := range l.Vehicles {
		width := v.Length
		if v.Down {
			width = 1
		}
		mirrored.Vehicles[i].Col = l.Cols - v.Col - width
	}
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		mirrored.Walls = mirrored.Walls.With(l.Cell(row, l.Cols-1-col))
	}
	return mirrored
}

// Transposed returns the lot with rows and columns exchanged.
func (l Lot) Transposed() Lot {
	transposed := Lot{Rows: l.Cols, Cols: l.Rows}
	transposed.Exit = [...]Exit{Right: Down, Left: Up, Down: Right, Up: Left}[l.Exit]
	for _, v := range l.Vehicles {
		v.Row, v.Col, v.Down = v.Col, v.Row, !v.Down
		transposed.Vehicles = append(transposed.Vehicles, v)
	}
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		transposed.Walls = transposed.Walls.With(transposed.Cell(col, row))
	}
	return transposed
}

// Turned returns the lot a quarter turn clockwise.
func (l Lot) Turned() Lot { return l.Transposed().Mirrored() }
