package form

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"budge/internal/anylot"
	"budge/internal/plain"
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

// A parked vehicle has been read from its row, and counts from 0.
type parked struct {
	anylot.Vehicle
	wall, player bool
	at           scan.Line
}

// entry is one row of a list, under one layout.
type entry struct {
	layout
	fields []string
	err    error
}

func (e *entry) text(r role) string {
	if i := slices.Index(e.roles, r); i >= 0 && i < len(e.fields) {
		return e.fields[i]
	}
	return ""
}

func (e *entry) fail(format string, details ...any) {
	if e.err == nil {
		e.err = fmt.Errorf(format, details...)
	}
}

func (e *entry) number(r role) int {
	value, err := strconv.ParseFloat(e.text(r), 64) // a spreadsheet may write 2 as 2.0
	if err != nil || value != math.Trunc(value) {
		e.fail("the %s must be a whole number, not %.20q", r, e.text(r))
	}
	return int(min(max(value, -1), scan.MaxLine))
}

// square reads a place from a row and a column, or else from a cell's number.
func (e *entry) square(rowAs, colAs, cellAs role, cols int) (row, col int) {
	if e.text(cellAs) == "" || e.has(rowAs) && e.text(rowAs) != "" {
		return e.number(rowAs) - e.base, e.number(colAs) - e.base
	}
	cell := e.number(cellAs) - e.base
	return cell / cols, cell % cols
}

// says reports whether a column that describes the vehicle has a word that passes a test.
func (e *entry) says(r role, is func(word string) bool) bool {
	for i, field := range e.fields[:min(len(e.fields), len(e.roles))] {
		if e.roles[i] == r && (is(strings.ToLower(field)) || slices.ContainsFunc(strings.Fields(strings.ToLower(field)), is)) {
			return true
		}
	}
	return false
}

func isWallWord(word string) bool {
	return slices.Contains([]string{"#", "wall", "walls", "obstacle", "obstacles", "rock", "blocked"}, word)
}
func isTruckWord(word string) bool {
	return slices.Contains([]string{"truck", "trucks", "bus", "lorry"}, word)
}
func isCarWord(word string) bool { return word == "car" || word == "cars" || isPlayerWord(word) }
func isKind(word string) bool {
	return isTruckWord(strings.ToLower(word)) || strings.EqualFold(word, "car")
}

func isSet(word string) bool {
	truth, _ := truthOf(word)
	return truth
}

func (e *entry) direction() direction {
	word := e.text(dirRole)
	d, ok := directionOf(word)
	isAcross, acrossOK := truthOf(e.text(acrossRole))
	isDown, downOK := truthOf(e.text(downRole))
	switch {
	case e.across != "":
		return direction{down: !strings.EqualFold(word, e.across)}
	case e.has(dirRole) && !ok, !acrossOK, !downOK:
		e.fail("the orientation must be H or V, not %.20q", word+e.text(acrossRole)+e.text(downRole))
	case e.has(dirRole):
	case e.has(acrossRole):
		d.down = !isAcross
	default:
		d.down = isDown
	}
	return d
}

func (e *entry) length(name string) int {
	switch {
	case e.has(lenRole) && (e.text(lenRole) != "" || !e.has(kindRole)):
		return e.number(lenRole)
	case e.says(kindRole, isTruckWord):
		return 3
	case e.says(kindRole, isCarWord):
		return 2
	case len(name) != 1 || !scan.IsUpper(rune(name[0])):
		e.fail("vehicle %.20s has no length", name)
	case strings.Contains("OPQR", name):
		return 3
	}
	return 2
}

// park reads the vehicle, whose name is its number if the list has no names.
func (e *entry) park(number, cols int) parked {
	var p parked
	for i, r := range e.roles {
		if r != skipped && i >= len(e.fields) && slices.Contains([]role{nameRole, dirRole, rowRole, colRole, lenRole}, r) {
			e.fail("this line has %s, but the other vehicles have %d", plain.Count(len(e.fields), "field"), len(e.roles))
		}
	}
	p.Name = cmp.Or(e.text(nameRole), strconv.Itoa(number))
	p.Row, p.Col = e.square(rowRole, colRole, cellRole, cols)
	p.player = e.says(playerRole, isSet) || e.says(kindRole, isPlayerWord)
	if p.Name == anylot.Wall || e.says(kindRole, isWallWord) {
		p.wall, p.Length = true, 1
		if numberOf(e.text(lenRole)) <= 1 && numberOf(e.text(wideRole)) <= 1 && numberOf(e.text(highRole)) <= 1 && e.text(row2Role) == "" {
			return p
		}
	}
	switch {
	case e.text(row2Role) != "" || e.text(cell2Role) != "":
		row, col := e.square(row2Role, col2Role, cell2Role, cols)
		e.span(&p, max(row-p.Row, p.Row-row)+1, max(col-p.Col, p.Col-col)+1)
		p.Row, p.Col = min(p.Row, row), min(p.Col, col)
	case e.has(wideRole) && e.has(highRole):
		e.span(&p, e.number(highRole), e.number(wideRole))
	default:
		d := e.direction()
		p.Down, p.Length = d.down, e.length(p.Name)
		// Counted from the bottom, "up" is the way that the numbers grow.
		back := d.back != (d.down && e.from == "bottom")
		if e.anchor == atTop && d.down || e.anchor == atTail && back || e.anchor == atHead && !back {
			p.Vehicle = p.Moved(1 - p.Length)
		}
	}
	return p
}

// span sets how a vehicle lies from the rows and columns that it covers. Any other column must agree.
func (e *entry) span(p *parked, rows, cols int) {
	p.Down, p.Length = rows > 1, max(rows, cols)
	switch {
	case min(rows, cols) != 1:
		e.fail("vehicle %.20s is not straight: it covers %d rows and %d columns", p.Name, rows, cols)
	case e.text(lenRole) != "" && e.number(lenRole) != p.Length, e.text(dirRole) != "" && p.Length > 1 && e.direction().down != p.Down:
		e.fail("the ends of vehicle %.20s do not agree with its length and orientation", p.Name)
	}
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
		return s, len(all), err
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
	for i, fields := range v.rows {
		e := entry{layout: l, fields: fields}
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
