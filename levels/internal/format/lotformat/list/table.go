// Package list reads lots that have a record for each vehicle.
//
// Each format gathers a [Table]. [Table.apply] reads that under some [Columns],
// whether they were given or guessed, and a [family] picks the columns for all
// the tables of a file that are written alike.
package list

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// Longest is past any lot, so that a list that is too long can be told so.
const Longest = 400

// A Table is a lot as a list.
type Table struct {
	Records []Record
	Walls   [][]int // each a cell, or a row and a column in the vehicles' order
	Header  []Role  // nil if the columns have no names
	// Unordered is set if the header names a pair of numbers, but not which is the row.
	Unordered bool
	Own       draft.Reading // what it says of the whole level
	Sizes     []draft.Size  // any that it may mean, if it does not say which
	Exit      []int         // the square of the exit

	fromOne bool // the header is that of the Amsterdam course, which counts from 1
	packed  bool // as X02H, with the letters of the board game, where O to R are trucks
	loose   bool // only its outline suggests a list, so no reading is taken unasked
	isFirst bool // no level comes before it, so --skip can reach it
}

// A Record is the fields of one vehicle.
type Record struct {
	scan.Line
	Fields []string
	Player bool // it stands under a key such as "red"
}

func (t *Table) width() int {
	return scan.Commonest(t.Records, func(r Record) int { return len(r.Fields) })
}

// Column returns the values in a column, without those of walls and damaged records.
func (t *Table) Column(i int) (values []string) {
	width := t.width()
	for _, r := range t.Records {
		if len(r.Fields) == width && i < width && !slices.Contains(r.Fields, anylot.Wall) {
			values = append(values, r.Fields[i])
		}
	}
	return values
}

// cutRemarks takes the words past the last column off the records, as in "A,V,5,1,3,taxi".
// A number there, or a word that would make it the player or a wall, is left to be a fault.
func (t *Table) cutRemarks(width int) (spare []draft.Fault) {
	isWeighty := func(word string) bool {
		return strings.ContainsFunc(word, scan.IsDigit) || lotformat.IsPlayerWord(word) || IsWallWord(word) || IsAxis(word) || isTrue(word)
	}
	for i, r := range t.Records {
		if remark := r.Fields[min(width, len(r.Fields)):]; strings.Join(remark, "") != "" && !slices.ContainsFunc(remark, isWeighty) {
			t.Records[i].Fields = r.Fields[:width]
			spare = append(spare[:0], *draft.FaultAt(r.Line, "the words past the last column are passed over"))
		}
	}
	return spare
}

// An attempt is what came of reading a table under some columns.
type attempt struct {
	draft.Result
	err        error
	placed     int           // how many vehicles were in place before the fault
	last       string        // the number of the last vehicle, if the list has no names
	missesGoal bool          // a line such as "goal: 2,5" is not the exit of this lot
	rest       *draft.Result // the lot without its one vehicle that does not fit, if that is all that is wrong
}

// apply reads the table under some columns.
func (t *Table) apply(columns Columns, c draft.Context) attempt {
	c = c.With(t.Own)
	head := t.headOf(c)
	if head.isLone && columns.Has(Cell) { // the wrong size scrambles the cells, so the number may be a title
		head.sizes, head.isEither = append(head.sizes, draft.Size{}), false
	}
	var legal, failed []attempt
	for _, size := range head.sizes {
		if a := t.applyIn(size, columns, head, c); a.err != nil {
			failed = append(failed, a)
		} else if legal == nil || head.isEither {
			legal = append(legal, a)
		}
	}
	if legal == nil {
		return slices.MaxFunc(failed, func(a, b attempt) int { return a.placed - b.placed })
	}
	fault := &draft.Fault{Reason: "the size does not say which number is the rows"}
	if head.pair.Values != nil && columns.from == "top" {
		head.exit = head.pair
		if a := t.applyIn(lotformat.Classic, columns, head, c); a.err == nil && lotformat.IsThirdRow(a.Position) {
			legal = slices.Insert(legal, 0, a)
			fault.Reason = "the numbers above the list may be its size, or the square of its exit"
		}
	}
	if len(legal) == 1 {
		return legal[0]
	}
	for _, a := range legal {
		size := lotformat.Puzzle.Measure(a.Position).Size
		fault.Choices = append(fault.Choices, draft.Choice{Position: a.Position, Reading: draft.Reading{Size: size}})
	}
	return attempt{err: fault, placed: len(t.Records)}
}

// applyIn reads the table into a lot of some size, or else the smallest square that holds it.
func (t *Table) applyIn(stated draft.Size, columns Columns, head head, c draft.Context) attempt {
	vehicles, err := t.park(columns, cmp.Or(stated.Cols, lot.Side))
	if err != nil {
		return attempt{err: err}
	}
	s := lotformat.Sketch{Listed: true}
	doubt := head.measure(&s, stated, vehicles)
	if err := anylot.CheckSize(s.Rows, s.Cols); err != nil {
		return attempt{err: err, placed: len(vehicles) / 2}
	}
	a := attempt{placed: len(vehicles)}
	if !columns.Has(Name) {
		a.last = vehicles[len(t.Records)-1].Name
	}
	misfits := place(&s, vehicles, columns)
	if len(misfits) > 0 {
		a.err, a.placed = misfits[0].fault, misfits[0].index
	} else if head.exit.Values != nil {
		a.err = markExit(&s, head.exit.Values, columns)
		if a.err != nil && head.mayMissExit {
			a.err, a.missesGoal, head.exit = nil, true, draft.Numbers{}
		}
	}
	switch {
	case a.err == nil:
		a.Result, a.err = s.Settle(c)
		a.Shape, a.Doubt, a.ExitLine = draft.List, doubt, head.exit.Number
		a.placed++
	case len(misfits) == 1 && !misfits[0].isBeforeBase && len(s.Vehicles) > 2:
		if rest, err := s.Settle(c); err == nil {
			a.rest = &rest
		}
	}
	return a
}

// A misfit is a vehicle that cannot be placed.
type misfit struct {
	index        int
	fault        *draft.Fault
	isBeforeBase bool // it has a 0 in a list that counts from 1, which says more about the reading than about the vehicle
}

// place puts the vehicles and the walls in a sketch. It stops at the second misfit.
func place(s *lotformat.Sketch, vehicles []parked, columns Columns) (misfits []misfit) {
	s.Vehicles = make([]anylot.Vehicle, 0, len(vehicles))
	var taken anylot.Squares
	for i, p := range vehicles {
		isBeforeBase := min(p.Row, p.Col) < 0
		if columns.from == "bottom" {
			p.Row = s.Rows - 1 - p.Row
			if p.Down {
				p.Row -= p.Length - 1
			}
		}
		if reason := objection(s, taken, p, columns); reason != "" {
			misfits = append(misfits, misfit{i, &draft.Fault{At: p.at, Reason: reason}, isBeforeBase})
			if len(misfits) > 1 {
				break
			}
			continue
		}
		squares := s.Squares(p.Vehicle)
		taken = taken.Union(squares)
		if p.wall {
			s.Walls = s.Walls.Union(squares)
		} else {
			s.Vehicles = append(s.Vehicles, p.Vehicle)
		}
	}
	isPlayer := func(p parked) bool { return p.player }
	if scan.Tally(vehicles, isPlayer) == 1 {
		s.Player = vehicles[slices.IndexFunc(vehicles, isPlayer)].Name
	}
	return misfits
}

// objection says why a vehicle or a wall cannot be added to a sketch, or returns "".
func objection(s *lotformat.Sketch, taken anylot.Squares, p parked, columns Columns) string {
	switch {
	case p.Length < 1, p.Length < 2 && !p.wall:
		return fmt.Sprintf("vehicle %.20s has length %d, but a vehicle has 2 squares or more", p.Name, p.Length)
	case min(p.Row, p.Col) < 0 && columns.from == "top":
		return fmt.Sprintf("columns and rows are counted from %d", columns.base)
	case !s.Fits(p.Vehicle):
		return fmt.Sprintf("vehicle %.20s does not fit: the lot is %dx%d", p.Name, s.Rows, s.Cols)
	case !p.wall && s.Exactly(p.Name) >= 0:
		return fmt.Sprintf("vehicle %.20s is listed twice", p.Name)
	}
	squares := s.Squares(p.Vehicle)
	if !taken.Meets(squares) {
		return ""
	}
	for cell := range squares.All() {
		if other := s.At(cell); other >= 0 {
			return fmt.Sprintf("vehicle %.20s overlaps vehicle %.20s", p.Name, s.Vehicles[other].Name)
		}
	}
	return fmt.Sprintf("vehicle %.20s overlaps a wall", p.Name)
}

// markExit turns the exit's square, on the edge or just past it, into a side.
// Files give its two numbers in either order, so the vehicles' lanes decide.
func markExit(s *lotformat.Sketch, square []int, columns Columns) error {
	player := cmp.Or(s.Player, s.ByName())
	for _, v := range s.Vehicles {
		for first := range 2 {
			row, col := square[first]-columns.base, square[1-first]-columns.base
			if columns.from == "bottom" {
				row = s.Rows - 1 - row
			}
			m, along, nearSide := lotformat.Mark{Drawn: true, Side: anylot.Right, Lane: row}, col, anylot.Left
			if v.Down {
				m, along, nearSide = lotformat.Mark{Drawn: true, Side: anylot.Down, Lane: col}, row, anylot.Up
			}
			isNear, isFar := along == 0 || along == -1, along == s.LaneLength(v)-1 || along == s.LaneLength(v)
			if isNear {
				m.Side = nearSide
			}
			if (isNear || isFar) && m.Holds(v) && cmp.Or(player, v.Name) == v.Name {
				s.Mark = m
				return nil
			}
		}
	}
	return fmt.Errorf("the exit, at %d,%d, is not at the end of the player's lane", square[0], square[1])
}
