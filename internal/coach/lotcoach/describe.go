package lotcoach

import (
	"fmt"
	"slices"

	"budge/game"
	"budge/game/lot"
	"budge/internal/prose"
)

// player is the index of the player's vehicle.
const player = 0

var exitSides = [...]string{
	lot.Right: "on the right", lot.Left: "on the left", lot.Down: "at the bottom", lot.Up: "at the top",
}

// Aim says on which side the red car leaves.
func (Coach) Aim(p game.Position) string {
	return "Drive the red car out through the exit " + exitSides[lot.Of(p).Exit] + "."
}

// Trapped implements [coach.Trappable].
func (Coach) Trapped() string { return "The red car is trapped: there is no solution." }

// Move names a move's vehicle, and words the move as an instruction.
func (Coach) Move(p game.Position, m game.Move) (piece, move string) {
	l := lot.Of(p)
	i, n := l.SlideOf(m)
	if i < 0 {
		return "", ""
	}
	piece = Vehicle(l, i)
	if drivesOut(l, i, n) {
		return piece, "drive " + piece + " out"
	}
	return piece, fmt.Sprintf("slide %s %s by %s", piece, direction(l.Vehicles[i], n), prose.Count(abs(n), "square"))
}

// Moved says where a move took its vehicle.
func (Coach) Moved(p game.Position, m game.Move) string {
	l := lot.Of(p)
	i, n := l.SlideOf(m)
	if i < 0 {
		return ""
	}
	if drivesOut(l, i, n) {
		return "The red car drove out."
	}
	v := l.Vehicles[i]
	return fmt.Sprintf("%s slid %s by %s, to %s.",
		prose.Capital(Vehicle(l, i)), direction(v, n), prose.Count(abs(n), "square"), squaresCovered(v.Moved(n)))
}

// Position lists the walls and the vehicles, with how far each can slide.
func (Coach) Position(p game.Position) []string {
	l := lot.Of(p)
	lines := []string{fmt.Sprintf("A lot of %d rows and %d columns, with %s. The exit is %s of %s.",
		l.Rows, l.Cols, prose.Count(len(l.Vehicles), "vehicle"), exitEnd(l.Exit), laneName(l.Vehicles[player]))}
	for cell := range l.Walls.All() {
		row, col := l.Place(cell)
		lines = append(lines, fmt.Sprintf("wall, row %d, column %d", row+1, col+1))
	}
	for i, v := range l.Vehicles {
		if i == player && p.Solved() {
			lines = append(lines, "red car "+v.Name+", driven out")
			continue
		}
		name, state := Vehicle(l, i), slideRange(l, i)
		if i == player {
			name, state = "red car "+v.Name, playerState(l)
		}
		lines = append(lines, fmt.Sprintf("%s, %s, %s, %s", name, laneName(v), squaresCovered(v), state))
	}
	return lines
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
func slideRange(l lot.Lot, i int) string {
	back, forth := l.Range(i)
	var ways []string
	for _, n := range []int{back, forth} {
		if n != 0 {
			ways = append(ways, fmt.Sprint(direction(l.Vehicles[i], n), " ", abs(n)))
		}
	}
	if ways == nil {
		return "cannot move"
	}
	return "can go " + prose.Join(ways, "or")
}

// playerState says what stands between the player and the exit, and how far the player can slide.
func playerState(l lot.Lot) string {
	var blockers []string
	for _, cell := range sweep(l, l.Vehicles[player], l.ToExit()) {
		name := ""
		if l.Walls.Has(cell) {
			name = "a wall"
		} else if i := l.At(cell); i >= 0 {
			name = l.Vehicles[i].Name
		}
		if name != "" && !slices.Contains(blockers, name) {
			blockers = append(blockers, name)
		}
	}
	if blockers == nil {
		return "free to drive out"
	}
	return "blocked by " + prose.List(blockers) + ", " + slideRange(l, player)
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

func drivesOut(l lot.Lot, i, n int) bool {
	sign := l.Exit.Sign()
	return i == player && n*sign > 0 && n*sign >= l.ToExit()*sign
}

// Vehicle names the vehicle with an index, as in "truck b". The name is marked, as package piecename describes.
func Vehicle(l lot.Lot, i int) string {
	switch v := l.Vehicles[i]; {
	case i == player:
		return "the red car"
	case v.Length > 2:
		return "truck " + prose.Mark(v.Name)
	default:
		return "car " + prose.Mark(v.Name)
	}
}

func direction(v lot.Vehicle, n int) string {
	switch {
	case v.Down && n < 0:
		return "up"
	case v.Down:
		return "down"
	case n < 0:
		return "left"
	}
	return "right"
}

func abs(n int) int { return max(n, -n) }
