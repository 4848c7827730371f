package form

import (
	"cmp"
	"fmt"
	"slices"

	"budge/game/anylot"
	"budge/levels/internal/scan"
)

// vehicles is a lot as a list: a row of fields for each vehicle.
type vehicles struct {
	rows   [][]string
	lines  []scan.Line
	walls  [][]int // each a cell, or a row and a column in the vehicles' order
	header []role  // nil if the columns have no names
	// unordered is set if the header names a pair of numbers, but not which is the row.
	unordered bool
	fromOne   bool   // the header is that of the Amsterdam course, which counts from 1
	sizes     []Size // any that the numbers above may mean; the zero Size is for none
	count     tally  // a number above that is the size, or else a wrong count
	exit      []int  // the square of the exit
}

// place reads the list under a layout, into a lot of a size or else the smallest
// square that holds it. It also returns how many vehicles it placed before a fault.
func (v *vehicles) place(l layout, size Size) (s sketch, placed int, err error) {
	all, err := v.parkAll(l, cmp.Or(size.Cols, classicSize.Cols))
	if err != nil {
		return s, 0, err
	}
	if size == (Size{}) {
		side := classicSize.Rows
		for _, p := range all {
			side = max(side, p.Row+1, p.Col+1, p.Offset()+p.Length)
		}
		size = Size{side, side}
	}
	if err := anylot.CheckSize(size.Rows, size.Cols); err != nil {
		return s, len(all) / 2, err
	}
	s = sketch{Lot: anylot.Lot{Rows: size.Rows, Cols: size.Cols}, listed: true}
	for i, p := range all {
		if l.from == "bottom" {
			p.Row = size.Rows - 1 - p.Row
			if p.Down {
				p.Row -= p.Length - 1
			}
		}
		if fault := s.add(p, l); fault != "" {
			return s, i, &Fault{At: p.at, Reason: fault}
		}
	}
	if flagged := slices.DeleteFunc(all, func(p parked) bool { return !p.player }); len(flagged) == 1 {
		s.player = flagged[0].Name
	}
	return s, len(v.rows), v.markExit(&s, l)
}

func (v *vehicles) parkAll(l layout, cols int) (all []parked, err error) {
	packed := v.isPacked()
	for i, fields := range v.rows {
		e := entry{layout: l, fields: fields, packed: packed}
		p := e.park(i+1, cols)
		if v.header == nil && len(fields) > len(l.roles) {
			e.fail("this line has %d fields, but the other vehicles have %d", len(fields), len(l.roles))
		}
		if e.err != nil {
			return nil, &Fault{At: v.lines[i], Reason: e.err.Error()}
		}
		p.at = v.lines[i]
		all = append(all, p)
	}
	for _, square := range v.walls {
		p := parked{Vehicle: anylot.Vehicle{Name: anylot.Wall, Length: 1}, wall: true}
		switch first, last := square[0]-l.base, square[len(square)-1]-l.base; {
		case len(square) == 1:
			p.Row, p.Col = first/cols, first%cols
		case slices.Index(l.roles, colRole) < slices.Index(l.roles, rowRole):
			p.Row, p.Col = last, first
		default:
			p.Row, p.Col = first, last
		}
		all = append(all, p)
	}
	return all, nil
}

// add parks a vehicle or a wall, or says why it cannot.
func (s *sketch) add(p parked, l layout) (fault string) {
	switch {
	case p.Length < 1, p.Length < 2 && !p.wall:
		return fmt.Sprintf("vehicle %.20s has length %d, but a vehicle has 2 squares or more", p.Name, p.Length)
	case min(p.Row, p.Col) < 0 && l.from == "top":
		return fmt.Sprintf("columns and rows are counted from %d", l.base)
	case !s.Fits(p.Vehicle):
		return fmt.Sprintf("vehicle %.20s does not fit: the lot is %dx%d", p.Name, s.Rows, s.Cols)
	case !p.wall && s.exactly(p.Name) >= 0:
		return fmt.Sprintf("vehicle %.20s is listed twice", p.Name)
	}
	squares := s.Squares(p.Vehicle)
	for cell := range squares.All() {
		if other := s.At(cell); other >= 0 {
			return fmt.Sprintf("vehicle %.20s overlaps vehicle %.20s", p.Name, s.Vehicles[other].Name)
		}
	}
	switch {
	case p.wall:
		s.Walls = s.Walls.Union(squares)
	case s.Walls.Meets(squares):
		return fmt.Sprintf("vehicle %.20s overlaps a wall", p.Name)
	default:
		s.Vehicles = append(s.Vehicles, p.Vehicle)
	}
	return ""
}

// markExit turns the exit's square, on the edge or just past it, into a side.
// Files give its two numbers in either order, so the vehicles' lanes decide.
func (v *vehicles) markExit(s *sketch, l layout) error {
	if v.exit == nil {
		return nil
	}
	for _, vehicle := range s.Vehicles {
		for first := range 2 {
			row, col := v.exit[first]-l.base, v.exit[1-first]-l.base
			if l.from == "bottom" {
				row = s.Rows - 1 - row
			}
			m, along := mark{drawn: true, side: anylot.Right, lane: row}, col
			if vehicle.Down {
				m, along = mark{drawn: true, side: anylot.Down, lane: col}, row
			}
			if along == 0 || along == -1 {
				m.side++ // Left follows Right, and Up follows Down
			}
			isEdge := along == 0 || along == -1 || along == s.LaneLength(vehicle)-1 || along == s.LaneLength(vehicle)
			isPlayer := cmp.Or(s.player, s.byName())
			if isEdge && m.holds(vehicle) && (isPlayer == "" || isPlayer == vehicle.Name) {
				s.mark = m
				return nil
			}
		}
	}
	return fmt.Errorf("the exit, at %d,%d, is not at the end of the player's lane", v.exit[0], v.exit[1])
}
