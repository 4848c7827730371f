package list

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game/anylot"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// A parked vehicle has been read from its record, and counts from 0.
type parked struct {
	anylot.Vehicle
	wall, player bool
	at           scan.Line
}

// A reader reads the records of a table under some columns.
type reader struct {
	Columns
	index  [roleCount]int // of each role's column, plus 1
	cols   int            // of the lot, for the numbers of cells
	isGame bool           // the letters are the board game's
	down   string         // the value that is not [Columns.across]

	fields []string
	err    error
}

// park reads all the vehicles and walls of a table. Every field must have a column.
func (t *Table) park(columns Columns, cols int) ([]parked, error) {
	r := reader{Columns: columns, cols: cols, isGame: t.packed || columns.packed}
	for i, role := range slices.Backward(columns.Roles) {
		r.index[role] = i + 1
	}
	all := make([]parked, 0, len(t.Records)+len(t.Walls))
	for i, record := range t.Records {
		r.fields = record.Fields
		r.checkWidth(max(len(t.Header), len(columns.Roles)))
		p := r.park(i + 1)
		if r.err != nil {
			return nil, &draft.Fault{At: record.Line, Reason: r.err.Error()}
		}
		p.at, p.player = record.Line, p.player || record.Player
		all = append(all, p)
	}
	for _, square := range t.Walls {
		p := parked{Vehicle: anylot.Vehicle{Name: anylot.Wall, Length: 1}, wall: true}
		switch first, last := square[0]-r.base, square[len(square)-1]-r.base; {
		case len(square) == 1:
			p.Row, p.Col = first/cols, first%cols
		case r.index[Col] < r.index[Row]:
			p.Row, p.Col = last, first
		default:
			p.Row, p.Col = first, last
		}
		all = append(all, p)
	}
	return all, nil
}

// checkWidth refuses a record that has a field past the last column, or lacks one that places the vehicle.
func (r *reader) checkWidth(width int) {
	n := len(r.fields)
	hasExtra := n > width && slices.ContainsFunc(r.fields[width:], func(field string) bool { return field != "" })
	if hasExtra || n < max(r.index[Name], r.index[Dir], r.index[Row], r.index[Col], r.index[Length]) {
		r.fail("this line has %s, but a vehicle here has %d", display.Count(n, "field"), width)
	}
}

func (r *reader) text(role Role) string {
	if i := r.index[role]; i > 0 && i <= len(r.fields) {
		return r.fields[i-1]
	}
	return ""
}

func (r *reader) has(role Role) bool { return r.index[role] > 0 }

func (r *reader) fail(format string, details ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, details...)
	}
}

func (r *reader) number(role Role) int {
	word := scan.PlainNumber(r.text(role))
	n, err := strconv.Atoi(word)
	if err != nil {
		r.fail("the %s must be a whole number, not %.20q", role, word)
	}
	return min(max(n, -1), scan.MaxLine)
}

// lane reads a row or a column, which may be a letter as on a chessboard.
func (r *reader) lane(role Role) int {
	if word := r.text(role); isLetter(word) {
		return int(word[0]|0x20) - 'a'
	}
	return r.number(role) - r.base
}

func isLetter(word string) bool { return len(word) == 1 && scan.IsLetters(word) }

// square reads a place from a row and a column, or else from a cell.
func (r *reader) square(row, col, cell Role) (y, x int) {
	if r.text(cell) == "" || r.text(row) != "" {
		return r.lane(row), r.lane(col)
	}
	n := r.number(cell) - r.base
	return n / r.cols, n % r.cols
}

// says reports whether a column that describes the vehicle has a word that passes a test.
func (r *reader) says(role Role, is func(word string) bool) bool {
	for i := r.index[role] - 1; i >= 0 && i < min(len(r.fields), len(r.Roles)); i++ {
		if r.Roles[i] == role && slices.ContainsFunc(strings.Fields(strings.ToLower(r.fields[i])), is) {
			return true
		}
	}
	return false
}

func (r *reader) direction() (d direction) {
	word := r.text(cmp.Or(r.firstOf(Dir, Across, Down), Dir))
	truth, ok := false, true
	switch {
	case r.across != "":
		d.down = !strings.EqualFold(word, r.across)
		if d.down {
			r.down = cmp.Or(r.down, word)
		}
		if d.down && !strings.EqualFold(word, r.down) {
			r.fail("the orientation must be %.20s or %.20s, not %.20q", r.across, r.down, word)
		}
	case r.has(Dir):
		d, ok = directionOf(word)
	case r.has(Across), r.has(Down):
		truth, ok = truthOf(scan.PlainNumber(word))
		d.down = truth != r.has(Across)
	default:
		r.fail("the columns do not say how a vehicle lies: name one dir, or give both ends")
	}
	if !ok {
		r.fail("the orientation must be H or V, not %.20q", word)
	}
	return d
}

func (r *reader) firstOf(roles ...Role) Role {
	if i := slices.IndexFunc(roles, r.has); i >= 0 {
		return roles[i]
	}
	return Skip
}

func (r *reader) length(name string) int {
	switch {
	case r.has(Length) && (r.text(Length) != "" || !r.has(Kind)):
		return r.number(Length)
	case r.says(Kind, isTruckWord):
		return 3
	case r.says(Kind, isCarWord):
	case !r.isGame || len(name) != 1 || !scan.IsUpper(rune(name[0])):
		r.fail("vehicle %.20s has no length", name)
	case name >= "O" && name <= "R":
		return 3
	}
	return 2
}

// park reads one vehicle, whose name is its number if the list has no names.
func (r *reader) park(number int) (p parked) {
	p.Name = scan.PlainNumber(r.text(Name))
	if p.Name == "" {
		p.Name = strconv.Itoa(number)
	}
	p.Row, p.Col = r.square(Row, Col, Cell)
	p.player = r.says(Player, isTrue) || r.says(Kind, lotformat.IsPlayerWord)
	if p.Name == anylot.Wall || r.says(Kind, IsWallWord) {
		p.wall, p.Length = true, 1
		if max(scan.Integer(r.text(Length)), scan.Integer(r.text(Width)), scan.Integer(r.text(Height))) <= 1 && r.text(Row2) == "" {
			return p
		}
	}
	switch {
	case r.text(Row2) != "" || r.text(Cell2) != "":
		row, col := r.square(Row2, Col2, Cell2)
		r.span(&p, max(row-p.Row, p.Row-row)+1, max(col-p.Col, p.Col-col)+1)
		p.Row, p.Col = min(p.Row, row), min(p.Col, col)
	case r.has(Width) && r.has(Height):
		r.span(&p, r.number(Height), r.number(Width))
		r.moveToAnchor(&p, direction{down: p.Down})
	default:
		d := r.direction()
		p.Down, p.Length = d.down, r.length(p.Name)
		r.moveToAnchor(&p, d)
	}
	return p
}

func (r *reader) moveToAnchor(p *parked, d direction) {
	back := d.back != (d.down && r.from == "bottom") // counted from the bottom, "up" is the way that the numbers grow
	switch {
	case r.anchor == atTop && d.down, r.anchor == atTail && back, r.anchor == atHead && !back:
		p.Vehicle = p.Moved(1 - p.Length)
	}
}

// span sets how a vehicle lies from the rows and columns that it covers. Any other column must agree.
func (r *reader) span(p *parked, rows, cols int) {
	p.Down, p.Length = rows > 1, max(rows, cols)
	isOtherLength := r.text(Length) != "" && r.number(Length) != p.Length
	switch {
	case min(rows, cols) != 1:
		r.fail("vehicle %.20s is not straight: it covers %d rows and %d columns", p.Name, rows, cols)
	case isOtherLength, r.text(Dir) != "" && p.Length > 1 && r.direction().down != p.Down:
		r.fail("the ends of vehicle %.20s do not agree with its length and orientation", p.Name)
	}
}
