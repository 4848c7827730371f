// Package lotcoach explains the positions, moves and mistakes of the lot.
//
// A line is explained in three steps. A plan records which slide makes which
// later one possible. The plan is cut into stages, each leading up to one slide,
// its aim. A view then words one move, from the board as it stands before it.
//
// In the drawings, x is the player and the exit is on the right.
package lotcoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/prose"
)

// Coach is the [coach.Coach] of the lot.
type Coach struct{}

// Describe implements [coach.Coach].
func (Coach) Describe(p game.Position) coach.Description { return survey{lot.Of(p), p.Solved()} }

// A survey is the [coach.Description] of a lot.
type survey struct {
	lot.Lot
	solved bool // the red car has left, though the lot still lists it
}

// player is the index of the player's vehicle.
const player = 0

var exitSides = [...]string{
	lot.Right: "on the right", lot.Left: "on the left", lot.Down: "at the bottom", lot.Up: "at the top",
}

// Aim says on which side the red car leaves.
func Aim(exit lot.Exit) string {
	return "Drive the red car out through the exit " + exitSides[exit] + "."
}

func (s survey) Aim() string { return Aim(s.Exit) }

func (s survey) Move(m game.Move) (piece, move string) {
	i, n := s.SlideOf(m)
	piece = Vehicle(s.Lot, i)
	if s.drivesOut(i, n) {
		return piece, "drive " + piece + " out"
	}
	return piece, fmt.Sprintf("slide %s %s by %s", piece, direction(s.Vehicles[i], n), prose.Count(abs(n), "square"))
}

// Moved says where a move took its vehicle.
func (s survey) Moved(m game.Move) string {
	i, n := s.SlideOf(m)
	if s.drivesOut(i, n) {
		return "The red car drove out."
	}
	v := s.Vehicles[i]
	return fmt.Sprintf("%s slid %s by %s, to %s.",
		prose.Capital(Vehicle(s.Lot, i)), direction(v, n), prose.Count(abs(n), "square"), squaresCovered(v.Moved(n)))
}

// Lines lists the walls and the vehicles, with how far each can slide.
func (s survey) Lines() []string {
	lines := []string{fmt.Sprintf("A lot of %d rows and %d columns, with %s. %s", s.Rows, s.Cols, prose.Count(len(s.Vehicles), "vehicle"), s.exitPlace())}
	for cell := range s.Walls.All() {
		row, col := s.Place(cell)
		lines = append(lines, fmt.Sprintf("wall, row %d, column %d", row+1, col+1))
	}
	for i, v := range s.Vehicles {
		place := laneName(v) + ", " + squaresCovered(v)
		switch {
		case i != player:
			lines = append(lines, fmt.Sprintf("%s, %s, %s", Vehicle(s.Lot, i), place, s.slideRange(i)))
		case s.solved:
			lines = append(lines, "red car "+v.Name+", driven out")
		default:
			lines = append(lines, fmt.Sprintf("red car %s, %s, %s", v.Name, place, s.playerState()))
		}
	}
	return lines
}

func (s survey) exitPlace() string {
	return fmt.Sprintf("The exit is %s of %s.", exitEnd(s.Exit), laneName(s.Vehicles[player]))
}

func exitEnd(e lot.Exit) string {
	if e.Vertical() {
		return exitSides[e]
	}
	return "at the " + e.String() + " end"
}

func laneName(v lot.Vehicle) string {
	if v.Down {
		return fmt.Sprint("column ", v.Col+1)
	}
	return fmt.Sprint("row ", v.Row+1)
}

func squaresCovered(v lot.Vehicle) string {
	unit := "columns"
	if v.Down {
		unit = "rows"
	}
	return fmt.Sprintf("%s %d to %d", unit, v.Offset()+1, v.Offset()+v.Length)
}

// slideRange says how far a vehicle can slide.
func (s survey) slideRange(i int) string {
	back, forth := s.Range(i)
	var ways []string
	for _, n := range []int{back, forth} {
		if n != 0 {
			ways = append(ways, fmt.Sprint(direction(s.Vehicles[i], n), " ", abs(n)))
		}
	}
	if ways == nil {
		return "cannot move"
	}
	return "can go " + prose.Join(ways, "or")
}

// playerState says what stands between the player and the exit, and how far the player can slide.
func (s survey) playerState() string {
	blockers := prose.Each(inTheWay(s.Lot, s.Vehicles[player], s.ToExit()), func(i int) string {
		if i < 0 {
			return "a wall"
		}
		return s.Vehicles[i].Name
	})
	if len(blockers) == 0 {
		return "free to drive out"
	}
	return "blocked by " + prose.List(blockers) + ", " + s.slideRange(player)
}

// sweep returns the cells that a slide of n squares drives onto, nearest first.
// For n = 3 they are those numbered here:
//
//	. a a 1 2 3 .
func sweep(l lot.Lot, v lot.Vehicle, n int) []int {
	cells := make([]int, abs(n))
	for i := range cells {
		along := v.Length + i
		if n < 0 {
			along = -1 - i
		}
		cells[i] = l.First(v.Moved(along))
	}
	return cells
}

// inTheWay returns the vehicles that stand on those cells, nearest first. All the walls there count as one, -1.
func inTheWay(l lot.Lot, v lot.Vehicle, n int) (vehicles []int) {
	for _, cell := range sweep(l, v, n) {
		if who := l.At(cell); (who >= 0 || l.Walls.Has(cell)) && !slices.Contains(vehicles, who) {
			vehicles = append(vehicles, who)
		}
	}
	return vehicles
}

func (s survey) drivesOut(i, n int) bool {
	sign := s.Exit.Sign()
	return i == player && n*sign > 0 && n*sign >= s.ToExit()*sign
}

// Vehicle names the vehicle with an index, as in "truck b", or a wall for -1. The name is marked, by [prose.Mark].
func Vehicle(l lot.Lot, i int) string {
	switch {
	case i < 0:
		return "a wall"
	case i == player:
		return "the red car"
	case l.Vehicles[i].Length > 2:
		return "truck " + prose.Mark(l.Vehicles[i].Name)
	}
	return "car " + prose.Mark(l.Vehicles[i].Name)
}

func direction(v lot.Vehicle, n int) string { return v.Heading(n).String() }

func abs(n int) int { return max(n, -n) }

// Spoken writes a slide as "f left 3", which can also be typed as a move.
func (s survey) Spoken(m game.Move) string {
	i, n := s.SlideOf(m)
	return fmt.Sprint(s.Vehicles[i].Name, " ", direction(s.Vehicles[i], n), " ", abs(n))
}

// Inquiries asks about a vehicle, a row or a column.
func (s survey) Inquiries() []coach.Inquiry {
	red, other := s.Vehicles[player].Name, s.Vehicles[len(s.Vehicles)-1].Name
	row := coach.Numbered("row", s.Rows, func(row int) string { return s.readLane(lot.Vehicle{Row: row}) })
	column := coach.Numbered("column", s.Cols, func(col int) string { return s.readLane(lot.Vehicle{Col: col, Down: true}) })
	return []coach.Inquiry{
		{Words: "where", Example: other, Help: "says where a vehicle or the exit is", Answer: s.where},
		{Words: "row", Example: "3", Help: "reads a row from the left", Answer: row},
		{Words: "column", Example: "2", Help: "reads a column from the top", Answer: column},
		{Words: "what blocks", Example: red, Help: "says what stops a vehicle at each end", Answer: s.whatBlocks},
	}
}

const redCarHasLeft = "The red car has driven out."

// find returns the index of a vehicle that is named as "g", "car g" or "red car".
func (s survey) find(subject string) (int, error) {
	words := strings.Fields(subject)
	name := words[len(words)-1]
	if i := s.Named(name); i >= 0 {
		return i, nil
	}
	if strings.EqualFold(subject, "red") || strings.EqualFold(subject, "red car") {
		return player, nil
	}
	return 0, fmt.Errorf("there is no vehicle %.20s", name)
}

// isExit reports whether a subject means the exit, and not a vehicle of that name.
func (s survey) isExit(subject string) bool {
	return strings.EqualFold(subject, "exit") && s.Named(subject) < 0
}

func (s survey) where(subject string) (string, error) {
	if s.isExit(subject) {
		return s.exitPlace(), nil
	}
	i, err := s.find(subject)
	if err != nil {
		return "", err
	}
	if i == player && s.solved {
		return redCarHasLeft, nil
	}
	v := s.Vehicles[i]
	return fmt.Sprintf("%s is in %s, %s, and %s.", prose.Capital(Vehicle(s.Lot, i)), laneName(v), squaresCovered(v), s.slideRange(i)), nil
}

// readLane lists what stands along the row or column that begins at start. Neighbouring squares
// with the same contents are read as one.
func (s survey) readLane(start lot.Vehicle) string {
	var runs []string
	for first, length := 0, s.LaneLength(start); first < length; {
		contents, last := s.contents(s.First(start.Moved(first))), first
		for last+1 < length && s.contents(s.First(start.Moved(last+1))) == contents {
			last++
		}
		squares := fmt.Sprint(first + 1)
		if last > first {
			squares += fmt.Sprint(" to ", last+1)
		}
		runs = append(runs, squares+" "+contents)
		first = last + 1
	}
	text := prose.Capital(laneName(start)) + ": " + strings.Join(runs, ", ") + "."
	if laneName(start) == laneName(s.Vehicles[player]) {
		text += " The exit is " + exitEnd(s.Exit) + "."
	}
	return text
}

// contents names what is on a cell.
func (s survey) contents(cell int) string {
	i := s.At(cell)
	if i < 0 && !s.Walls.Has(cell) || i == player && s.solved {
		return "empty"
	}
	return Vehicle(s.Lot, i)
}

func (s survey) whatBlocks(subject string) (string, error) {
	i := player
	if !s.isExit(subject) {
		var err error
		if i, err = s.find(subject); err != nil {
			return "", err
		}
	}
	if s.solved {
		return redCarHasLeft, nil
	}
	text := fmt.Sprintf("%s: %s; %s.", prose.Capital(Vehicle(s.Lot, i)), s.obstacle(i, -1), s.obstacle(i, +1))
	if i == player {
		text += " " + s.wayOut()
	}
	return text, nil
}

// obstacle says how far a vehicle can slide in one direction, and what stops it there.
func (s survey) obstacle(i, sign int) string {
	v := s.Vehicles[i]
	stop, free := "the edge", 0
	if i == player && sign == s.Exit.Sign() {
		stop = "the exit"
	}
	for n := sign; s.Fits(v.Moved(n)); n += sign {
		if ahead := inTheWay(s.Lot, v, n); ahead != nil {
			stop = Vehicle(s.Lot, ahead[0])
			break
		}
		free++
	}
	if free == 0 {
		return fmt.Sprintf("%s, %s at once", direction(v, sign), stop)
	}
	return fmt.Sprintf("%s, %s after %d free %s", direction(v, sign), stop, free, prose.Agree(free, "square", "squares"))
}

// wayOut lists all that stands between the red car and the exit.
func (s survey) wayOut() string {
	blockers := prose.Each(inTheWay(s.Lot, s.Vehicles[player], s.ToExit()), func(i int) string { return Vehicle(s.Lot, i) })
	if len(blockers) == 0 {
		return "Nothing blocks the exit."
	}
	return prose.Capital(prose.List(blockers)) + prose.Agree(len(blockers), " blocks", " block") + " the exit."
}
