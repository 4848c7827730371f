package read

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/lot"
	"budge/internal/prose"
)

// A table is a lot as a list of vehicles, from lines of text or from JSON.
type table struct {
	records  []record
	headings []string // of the columns, if it has them; one that is not known may be ""
	walls    []numbers
	packed   bool // as X02H, with the letters of the board game, where O to R are trucks
	head     *head
}

// A record is the fields of one vehicle.
type record struct {
	line
	fields  []string
	flagged bool // it stands under a key such as "red"
}

func (t *table) width() int {
	if t.headings != nil {
		return len(t.headings)
	}
	return commonest(t.records, func(r record) int { return len(r.fields) })
}

// column returns the values in a column, without those of damaged records.
func (t *table) column(i int) (values []string) {
	width := t.width()
	for _, r := range t.records {
		if len(r.fields) == width {
			values = append(values, r.fields[i])
		}
	}
	return values
}

// layout is the same for the tables of a file that are written alike.
func (t *table) layout() string {
	if t == nil {
		return ""
	}
	key := fmt.Append(nil, t.headings, t.packed)
	for i := range t.width() {
		key = strconv.AppendBool(key, mostly(t.column(i), isInteger))
	}
	return string(key)
}

// sideAbove returns a lone number above the table that is not its count of vehicles, or 0.
// It may be the lot's side, but also a title, or a count that has gone wrong.
func (t *table) sideAbove() int {
	for i, n := range slices.Backward(t.head.numbers) {
		side := n.values[0]
		isCount := side == len(t.records) && i == len(t.head.numbers)-1
		if len(n.values) == 1 && !isCount && lot.CheckSize(side, side) == nil {
			return side
		}
	}
	return 0
}

// A parked vehicle has been read from its record, and counts from 0.
type parked struct {
	lot.Vehicle
	at      line
	wall    bool
	flagged bool
}

func (t *table) sketch(o option) (sketch, *Problem) {
	stated := cmp.Or(t.head.own.size, o.size, append(t.head.sizes(), lot.Size{})[0])
	if stated == (lot.Size{}) && t.sideAbove() == classic.Rows {
		stated = classic
	}
	vehicles, problem := t.park(o.columns, cmp.Or(stated.Cols, classic.Cols))
	if problem != nil {
		problem.misfits = len(t.records) + 1 // worse than any reading that gets as far as placing them
		return sketch{}, problem
	}
	s := sketch{listed: true, own: t.head.own}
	s.Rows, s.Cols = stated.Rows, stated.Cols
	if stated == (lot.Size{}) {
		t.measure(&s, vehicles)
	}
	if err := lot.CheckSize(s.Rows, s.Cols); err != nil {
		return s, locate(err, t.records[0].line, nil)
	}
	s.mark, problem = t.head.markIn(s.Cols), s.place(vehicles, o.columns)
	return s, cmp.Or(problem, locate(s.CheckCount(), t.records[0].line, nil))
}

// measure makes a sketch the smallest square of 6 or more that holds the vehicles.
func (t *table) measure(s *sketch, vehicles []parked) {
	side := classic.Rows
	var outside []parked
	for _, p := range vehicles {
		end := p.Moved(p.Length - 1)
		if reach := max(end.Row, end.Col) + 1; reach > classic.Rows {
			side = min(max(side, reach), lot.MaxSide)
			outside = append(outside, p)
		}
	}
	s.Rows, s.Cols = side, side
	s.grown = len(outside) > 0 && side != t.sideAbove()
	if s.grown && len(outside) == 1 { // more likely a slip of the pen than a larger lot
		s.doubt = problemAt(outside[0].at, "vehicle %.20s does not fit: the lot is %s", outside[0].Name, classic)
	}
}

// place puts the vehicles and the walls in a sketch. Its problem is that of the first that does not fit.
func (s *sketch) place(vehicles []parked, c columns) (problem *Problem) {
	s.Vehicles = make([]lot.Vehicle, 0, len(vehicles))
	var taken lot.Squares
	for _, p := range vehicles {
		if c.origin == fromBottom {
			p.Row = s.Rows - 1 - p.Moved(p.Length-1).Row
		}
		if reason := s.Objection(p.Vehicle, s.Vehicles, taken); reason != "" {
			problem = cmp.Or(problem, problemAt(p.at, "vehicle %.20s %s", p.Name, reason))
			problem.misfits++
			continue
		}
		taken = taken.Union(s.Squares(p.Vehicle))
		if p.wall {
			s.Walls = s.Walls.Union(s.Squares(p.Vehicle))
			continue
		}
		s.Vehicles = append(s.Vehicles, p.Vehicle)
		if p.flagged && count(vehicles, func(p parked) bool { return p.flagged }) == 1 {
			s.flagged = p.Name
		}
	}
	return problem
}

// first returns the number of the first row and column.
func (c columns) first() int { return strings.Count(c.base, "1") }

// park reads all the vehicles and walls. A lot's columns are needed to make sense of cells' numbers.
func (t *table) park(c columns, cols int) ([]parked, *Problem) {
	all := make([]parked, 0, len(t.records)+len(t.walls))
	for _, rec := range t.records {
		f := fieldReader{columns: c, fields: rec.fields, cols: cols}
		p := f.park(strconv.Itoa(len(all) + 1))
		if len(rec.fields) != len(c.roles) && (t.headings == nil || f.err != nil || len(rec.fields) > len(t.headings)) {
			return nil, problemAt(rec.line, "this line has %s, but a vehicle here has %d", prose.Count(len(rec.fields), "field"), len(c.roles))
		}
		if f.err != nil {
			return nil, problemAt(rec.line, "%s", f.err)
		}
		p.at, p.flagged = rec.line, p.flagged || rec.flagged
		all = append(all, p)
	}
	for _, wall := range t.walls {
		p := parked{Vehicle: lot.Vehicle{Name: lot.Wall, Length: 1}, at: wall.line, wall: true}
		switch a, b := wall.values[0]-c.first(), wall.values[len(wall.values)-1]-c.first(); {
		case len(wall.values) == 1:
			p.Row, p.Col = a/cols, a%cols
		case slices.Index(c.roles, col) < slices.Index(c.roles, row):
			p.Row, p.Col = b, a
		default:
			p.Row, p.Col = a, b
		}
		all = append(all, p)
	}
	return all, nil
}

// A fieldReader reads one record under some columns. It keeps the first error.
type fieldReader struct {
	columns
	fields []string
	cols   int
	err    error
}

func (f *fieldReader) fail(format string, details ...any) {
	if f.err == nil {
		f.err = fmt.Errorf(format, details...)
	}
}

func (f *fieldReader) text(r role) string {
	if i := slices.Index(f.roles, r); i >= 0 && i < len(f.fields) {
		return f.fields[i]
	}
	return ""
}

func (f *fieldReader) number(r role) int {
	n, ok := integer(f.text(r))
	if !ok {
		f.fail("the %s must be a whole number, not %.20q", r, f.text(r))
	}
	return n
}

// lane reads a row or a column, which may be a letter as on a chessboard.
func (f *fieldReader) lane(r role) int {
	if word := f.text(r); isOneLetter(word) {
		return int(strings.ToLower(word)[0] - 'a')
	}
	return f.number(r) - f.first()
}

// square reads a place from a row and a column, or else from a cell.
func (f *fieldReader) square(row, col, cell role) (y, x int) {
	if f.text(cell) == "" || f.text(row) != "" {
		return f.lane(row), f.lane(col)
	}
	n := f.number(cell) - f.first()
	return n / f.cols, n % f.cols
}

// says reports whether any column with a role has a word that passes a test.
func (f *fieldReader) says(r role, is func(word string) bool) bool {
	for i, field := range f.fields[:min(len(f.fields), len(f.roles))] {
		if f.roles[i] == r && slices.ContainsFunc(strings.Fields(field), is) {
			return true
		}
	}
	return false
}

func (f *fieldReader) direction() direction {
	word := f.text(dir)
	switch {
	case f.across != "":
		return direction{down: !strings.EqualFold(word, f.across)}
	case !f.has(dir) && f.has(vertical):
		return direction{down: isTrue(f.text(vertical))}
	case !f.has(dir) && f.has(horizontal):
		return direction{down: !isTrue(f.text(horizontal))}
	case !isDirection(word):
		f.fail("the orientation must be H or V, not %.20q", word)
	}
	return directions[strings.ToLower(word)]
}

func (f *fieldReader) length(vehicle string) int {
	switch {
	case f.text(length) != "":
		return f.number(length)
	case f.says(kind, truckWords.has), f.packed && len(vehicle) == 1 && "O" <= vehicle && vehicle <= "R":
		return 3
	case !f.packed && !f.says(kind, carWords.has) && !f.says(kind, playerWords.has):
		f.fail("vehicle %.20s has no length", vehicle)
	}
	return 2
}

// park reads the vehicle, which gets a given name if the list has none.
func (f *fieldReader) park(unnamed string) (p parked) {
	p.Name = cmp.Or(f.text(name), unnamed)
	p.Row, p.Col = f.square(row, col, cell)
	p.flagged = f.says(player, isTrue) || f.says(kind, playerWords.has)
	hasEnd := f.text(row2) != "" || f.text(cell2) != ""
	isOneSquare := !hasEnd && slices.Max(append(integers(words(f.text(length)+" "+f.text(width)+" "+f.text(height))), 1)) == 1
	p.wall = f.says(kind, wallWords.has) || p.Name == lot.Wall && isOneSquare
	if p.wall {
		p.Name = lot.Wall
	}
	switch {
	case p.wall && isOneSquare:
		p.Length = 1
	case hasEnd:
		y, x := f.square(row2, col2, cell2)
		f.span(&p, max(y-p.Row, p.Row-y)+1, max(x-p.Col, p.Col-x)+1)
		p.Row, p.Col = min(p.Row, y), min(p.Col, x)
	case f.has(width) && f.has(height):
		f.span(&p, f.number(height), f.number(width))
		f.moveFromAnchor(&p, direction{down: p.Down})
	default:
		d := f.direction()
		p.Down, p.Length = d.down, f.length(p.Name)
		f.moveFromAnchor(&p, d)
	}
	return p
}

func (f *fieldReader) moveFromAnchor(p *parked, d direction) {
	back := d.back != (d.down && f.origin == fromBottom) // counted from the bottom, "up" is the way that the numbers grow
	if f.anchor == atTop && d.down || f.anchor == atTail && back || f.anchor == atHead && !back {
		p.Vehicle = p.Moved(1 - p.Length)
	}
}

// span sets how a vehicle lies from the rows and columns that it covers. Any other column must agree.
func (f *fieldReader) span(p *parked, rows, cols int) {
	p.Down, p.Length = rows > 1, max(rows, cols)
	isOtherLength := f.text(length) != "" && f.number(length) != p.Length
	switch {
	case min(rows, cols) != 1:
		f.fail("vehicle %.20s is not straight: it covers %d rows and %d columns", p.Name, rows, cols)
	case isOtherLength, f.text(dir) != "" && p.Length > 1 && f.direction().down != p.Down:
		f.fail("the ends of vehicle %.20s do not agree with its length and orientation", p.Name)
	}
}
