package form

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"budge/game"
	"budge/game/anylot"
)

// A mark is an exit that a file draws or gives the square of.
type mark struct {
	drawn  bool
	side   anylot.Exit
	lane   int  // its row or column
	letter bool // it is the K of the Bandung course, whose player is P
}

func laneOf(v anylot.Vehicle) int {
	if v.Down {
		return v.Col
	}
	return v.Row
}

// holds reports whether a vehicle could leave by the mark.
func (m mark) holds(v anylot.Vehicle) bool { return v.Down == m.side.Vertical() && laneOf(v) == m.lane }

// A sketch is a lot whose vehicles are in place, under their names in the file.
// Grids and lists both become one, and it finds the player and the exit.
type sketch struct {
	anylot.Lot
	mark    mark
	player  string // if the file flags one
	listed  bool   // the vehicles are in the file's order
	guessed bool   // the player was known by its lane, and not by its name alone
	how     []string
}

func (s *sketch) infer(what string) { s.how = append(slices.Clip(s.how), what) }

// settle returns the position, or asks who the player is or where the exit.
func (s *sketch) settle(h *Hints) (Reading, error) {
	size := Size{s.Rows, s.Cols}
	switch {
	case h.Own.Size != (Size{}) && h.Own.Size != size:
		return Reading{}, fmt.Errorf("the lot is %s, but its size is stated as %s", size, h.Own.Size)
	case len(s.Vehicles) > anylot.MaxVehicles:
		return Reading{}, fmt.Errorf("the lot has %d vehicles, but may have %d at most", len(s.Vehicles), anylot.MaxVehicles)
	}
	player, err := s.findPlayer(h)
	if err != nil {
		return Reading{}, err
	}
	return s.drive(player, h)
}

// drive makes a vehicle the player's, and finds its exit.
func (s sketch) drive(player int, h *Hints) (Reading, error) {
	v := s.Vehicles[player]
	s.Vehicles = slices.Concat([]anylot.Vehicle{v}, s.Vehicles[:player], s.Vehicles[player+1:])
	fits := func(word string) bool {
		side, ok := anylot.ParseExit(word)
		return ok && side.Vertical() == v.Down
	}
	switch {
	case h.Own.Exit != "":
		return s.leaving(h.Own.Exit)
	case fits(h.Option.Exit):
		return s.leaving(h.Option.Exit)
	case s.mark.drawn && s.mark.holds(v):
		return s.leaving(s.mark.side.String())
	case s.mark.drawn:
		reason := fmt.Sprintf("the exit is not in the lane of the player's car, %s", v.Name)
		return Reading{}, ask(reason, s.exits(fits, s.mark.side.String()))
	case !v.Down && h.File.Exit == "left":
		s.infer("the exit is on the right, as the `exit:` line at the top is the first level's own")
		return s.leaving("right")
	case !v.Down:
		return s.leaving("right")
	case fits(h.File.Exit):
		return s.leaving(h.File.Exit)
	}
	reason := fmt.Sprintf("the player's car must lie across, but %s lies down: for an exit at the top or the bottom, add `exit: up` or `exit: down` above it", v.Name)
	return Reading{}, ask(reason, s.exits(fits, "up", "down"))
}

func (s sketch) exits(fits func(side string) bool, sides ...string) (choices []Choice) {
	for _, side := range sides {
		if fits(side) {
			reading, err := s.leaving(side)
			choices = append(choices, choicesOf("--exit "+side, reading, err)...)
		}
	}
	return choices
}

func (s sketch) leaving(side string) (Reading, error) {
	s.Exit, _ = anylot.ParseExit(side)
	s.letter()
	p, err := s.Position()
	if place, ok := errors.AsType[*game.CellError](err); ok && s.listed {
		err = errors.New(place.Reason)
	}
	return Reading{Position: p, How: strings.Join(s.how, "; ")}, err
}

// letter gives letters to the vehicles that have numbers or no usable names:
// x to the player's, and a, b, … to the rest in the order of their numbers.
func (s *sketch) letter() {
	s.Vehicles = slices.Clone(s.Vehicles)
	slices.SortStableFunc(s.Vehicles[1:], func(a, b anylot.Vehicle) int { return cmp.Compare(numberOf(a.Name), numberOf(b.Name)) })
	for i, v := range s.Vehicles {
		for next := min(i, 1); !anylot.IsName(v.Name); next = (next + 1) % anylot.MaxVehicles {
			letter := anylot.Letter(next)
			if !slices.ContainsFunc(s.Vehicles, func(other anylot.Vehicle) bool { return other.Name == letter }) {
				v.Name = letter
			}
		}
		s.Vehicles[i] = v
	}
}

func numberOf(name string) int {
	n, _ := strconv.Atoi(name)
	return n
}
