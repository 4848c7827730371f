package lotformat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// A Mark is an exit that a file draws or gives the square of.
type Mark struct {
	Drawn  bool
	Side   anylot.Exit
	Lane   int  // its row or column
	Letter bool // it is the K of the Bandung course, whose player is P
}

func laneOf(v anylot.Vehicle) int {
	if v.Down {
		return v.Col
	}
	return v.Row
}

// Holds reports whether a vehicle could leave by the mark.
func (m Mark) Holds(v anylot.Vehicle) bool { return v.Down == m.Side.Vertical() && laneOf(v) == m.Lane }

// A Sketch is a lot whose vehicles are in place, under their names in the file.
// Grids and lists both become one, and it finds the player and the exit.
type Sketch struct {
	anylot.Lot
	Mark   Mark
	Player string   // if the file flags one
	Listed bool     // the vehicles are in the file's order
	Notes  []string // what has been inferred

	guessed bool // the player was known by its lane, and not by its name alone
}

// Infer notes how something that the file leaves open was taken.
func (s *Sketch) Infer(format string, details ...any) {
	s.Notes = append(slices.Clip(s.Notes), fmt.Sprintf(format, details...))
}

// Settle returns the position, or asks who the player is or where the exit.
func (s *Sketch) Settle(c draft.Context) (draft.Result, error) {
	switch size := sizeOf(s.Lot); {
	case c.Own.Size.Stated() && c.Own.Size != size:
		return draft.Result{}, fmt.Errorf("the lot is %s, but its size is stated as %s", size, c.Own.Size)
	case len(s.Vehicles) > anylot.MaxVehicles:
		return draft.Result{}, fmt.Errorf("the lot has %d vehicles, but may have %d at most", len(s.Vehicles), anylot.MaxVehicles)
	}
	player, err := s.findPlayer(c)
	if err != nil {
		return draft.Result{}, err
	}
	result, err := s.drive(player, c)
	if s.guessed {
		result.Guessed = s.Vehicles[player].Name
	}
	return result, err
}

// drive makes a vehicle the player's, and finds its exit.
func (s Sketch) drive(player int, c draft.Context) (draft.Result, error) {
	v := s.Vehicles[player]
	s.Vehicles = slices.Concat([]anylot.Vehicle{v}, s.Vehicles[:player], s.Vehicles[player+1:])
	switch {
	case c.Own.Exit != "":
		return s.leaving(c.Own.Exit)
	case canLeave(v, c.Option.Exit):
		return s.leaving(c.Option.Exit)
	case s.Mark.Drawn && s.Mark.Holds(v):
		return s.leaving(s.Mark.Side.String())
	case s.Mark.Drawn:
		return draft.Result{}, s.askForExit(fmt.Sprintf("the exit is not in the lane of the player's car, %s", v.Name), s.Mark.Side.String())
	case !v.Down:
		if c.File.Exit == "left" {
			s.Infer("the exit is on the right, as the `exit:` line at the top is the first level's own")
		}
		return s.leaving("right")
	case canLeave(v, c.File.Exit):
		return s.leaving(c.File.Exit)
	}
	reason := fmt.Sprintf("the player's car must lie across, but %s lies down: for an exit at the top or the bottom, add `exit: up` or `exit: down` above it", v.Name)
	return draft.Result{}, s.askForExit(reason, "up", "down")
}

func canLeave(v anylot.Vehicle, side string) bool {
	exit, ok := anylot.ParseExit(side)
	return ok && exit.Vertical() == v.Down
}

func (s Sketch) askForExit(reason string, sides ...string) error {
	fault := &draft.Fault{Reason: reason}
	for _, side := range sides {
		if canLeave(s.Vehicles[0], side) {
			result, err := s.leaving(side)
			fault.Choices = append(fault.Choices, draft.ChoicesOf(draft.Reading{Exit: side}, result, err)...)
		}
	}
	return fault
}

func (s Sketch) leaving(side string) (draft.Result, error) {
	s.Exit, _ = anylot.ParseExit(side)
	s.letter()
	p, err := s.position()
	return draft.Result{Position: p, Inferred: strings.Join(s.Notes, "; ")}, err
}

// position is [anylot.Lot.Position], with a shortcut that is ten times as fast for a classic lot in plain letters.
func (s *Sketch) position() (game.Position, error) {
	if sizeOf(s.Lot) != Classic || s.Exit != anylot.Right {
		return s.Position()
	}
	vehicles := make([]lot.Vehicle, len(s.Vehicles))
	for i, v := range s.Vehicles {
		hasConvention := v.Name == "o" || v.Name == "x" && i > 0
		if len(v.Name) != 1 || hasConvention {
			return s.Position()
		}
		vehicles[i] = lot.Vehicle{Letter: v.Name[0], First: uint8(s.First(v)), Length: uint8(v.Length), Down: v.Down}
	}
	slices.SortFunc(vehicles[1:], func(a, b lot.Vehicle) int { return cmp.Compare(a.Letter, b.Letter) })
	if p, err := lot.New(vehicles, s.Walls[0]); err == nil {
		return p, nil
	}
	return s.Position()
}

// letter gives letters to the vehicles that have numbers or no usable names:
// x to the player's, and a, b, … to the rest in the order of their numbers.
func (s *Sketch) letter() {
	if scan.Every(s.Vehicles, func(v anylot.Vehicle) bool { return anylot.IsName(v.Name) }) {
		return
	}
	s.Vehicles = slices.Clone(s.Vehicles)
	slices.SortStableFunc(s.Vehicles[1:], byNumber)
	for i, v := range s.Vehicles {
		for next := min(i, 1); !anylot.IsName(v.Name); next = (next + 1) % anylot.MaxVehicles {
			if letter := anylot.Letter(next); s.Exactly(letter) < 0 {
				v.Name = letter
			}
		}
		s.Vehicles[i] = v
	}
}

func byNumber(a, b anylot.Vehicle) int {
	return cmp.Compare(scan.Integer(a.Name), scan.Integer(b.Name))
}

// Exactly returns the index of the vehicle with a name in the same case, or -1.
func (s *Sketch) Exactly(name string) int {
	return slices.IndexFunc(s.Vehicles, func(v anylot.Vehicle) bool { return v.Name == name })
}
