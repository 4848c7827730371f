package form

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"budge/game/anylot"
	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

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
	packed bool
	line   int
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
	if err != nil || value != math.Trunc(value) || math.IsInf(value, 0) {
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
	case !e.packed || len(name) != 1 || !scan.IsUpper(rune(name[0])):
		e.fail("vehicle %.20s has no length", name)
	case name >= "O" && name <= "R":
		return 3
	}
	return 2
}

// park reads the vehicle, whose name is its number if the list has no names.
func (e *entry) park(number, cols int) parked {
	var p parked
	for i, r := range e.roles {
		if r != skipped && i >= len(e.fields) && slices.Contains([]role{nameRole, dirRole, rowRole, colRole, lenRole}, r) {
			e.fail("this line has %s, but the other vehicles have %d", display.Count(len(e.fields), "field"), len(e.roles))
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
