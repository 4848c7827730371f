package form

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
)

// playerWords are the names that say a vehicle is the player's.
var playerWords = []string{"red", "redcar", "red_car", "player", "target", "goal", "main", "primary", "hero"}

func isPlayerWord(name string) bool { return slices.Contains(playerWords, strings.ToLower(name)) }

// isExitLane reports whether a lane is where files put the player: the third of six, or else the middle.
func isExitLane(lane, lanes int) bool {
	if lanes == classicSize.Rows {
		return lane == 2
	}
	return lane == 2 || lane == (lanes-1)/2 || lane == lanes/2
}

func (s *sketch) exactly(name string) int {
	return slices.IndexFunc(s.Vehicles, func(v anylot.Vehicle) bool { return v.Name == name })
}

// inExitLane reports whether a vehicle lies where a player's car would.
func (s *sketch) inExitLane(v anylot.Vehicle, h *Hints) bool {
	side, _ := anylot.ParseExit(cmp.Or(h.Own.Exit, h.Option.Exit))
	switch {
	case s.mark.drawn:
		return s.mark.holds(v)
	case side.Vertical():
		return v.Down && isExitLane(v.Col, s.Cols)
	}
	return !v.Down && isExitLane(v.Row, s.Rows)
}

// findPlayer returns the index of the player's car.
func (s *sketch) findPlayer(h *Hints) (int, error) {
	var inLane []int
	for i, v := range s.Vehicles {
		if s.inExitLane(v, h) {
			inLane = append(inLane, i)
		}
	}
	if h.Own.Player != "" {
		return s.named(h.Own.Player)
	}
	for _, name := range []string{h.Option.Player, s.player, s.byName()} {
		if name == "X" && name != h.Option.Player && name != s.player && s.isJustALetter(inLane) {
			break
		}
		if i := s.Named(name); i >= 0 {
			return i, nil
		}
	}
	for _, name := range []string{s.byLetter(inLane), h.File.Player} {
		if i := s.Named(name); i >= 0 {
			s.guessed = true
			return i, nil
		}
	}
	if i := s.byLane(inLane); i >= 0 && h.Option.Player == "" {
		s.guessed = true
		return i, nil
	}
	if h.Option.Player != "" {
		return s.named(h.Option.Player)
	}
	return 0, s.askForPlayer(inLane, h)
}

func (s *sketch) named(name string) (int, error) {
	i := s.Named(name)
	if i < 0 {
		return 0, fmt.Errorf("the player's car is named %.20s, but no vehicle has that name", name)
	}
	return i, nil
}

// byName returns the name that marks the player wherever it lies, or "" if there is none or several.
func (s *sketch) byName() string {
	var names []string
	for _, v := range s.Vehicles {
		if v.Name == "x" || v.Name == "X" || isPlayerWord(v.Name) {
			names = append(names, v.Name)
		}
	}
	lower := slices.DeleteFunc(slices.Clone(s.Vehicles), func(v anylot.Vehicle) bool { return isUpperCase(v.Name) })
	switch {
	case s.mark.letter && s.exactly("P") >= 0:
		return "P"
	case len(names) == 1:
		return names[0]
	case slices.Equal(slices.Sorted(slices.Values(names)), []string{"X", "x"}) && 2*len(lower) > len(s.Vehicles):
		return "x"
	}
	return ""
}

// isJustALetter reports whether X may only be the vehicle after W, since another lies where the player's would.
func (s *sketch) isJustALetter(inLane []int) bool {
	return s.exactly("W") >= 0 && s.exactly("V") >= 0 && len(inLane) > 0 && !slices.Contains(inLane, s.exactly("X"))
}

// byLetter returns the letter that marks the player in the exit's lane, or "" if there is none or several.
func (s *sketch) byLetter(inLane []int) (letter string) {
	for _, i := range inLane {
		switch name := s.Vehicles[i].Name; {
		case !slices.Contains([]string{"A", "R", "r", "P"}, name):
		case letter != "" || s.Named("x") >= 0:
			return ""
		default:
			letter = name
		}
	}
	return letter
}

// byLane returns the only vehicle in the exit's lane, if that exit is drawn or
// the vehicle is also the first: in a list, or by its number in a grid. It returns -1 for none.
func (s *sketch) byLane(inLane []int) int {
	first := -1
	isLettered := slices.ContainsFunc(s.Vehicles, func(v anylot.Vehicle) bool { return !isInteger(v.Name) })
	switch {
	case len(s.Vehicles) == 0:
	case s.listed:
		first = 0
	case !isLettered:
		first = slices.Index(s.Vehicles, slices.MinFunc(s.Vehicles, func(a, b anylot.Vehicle) int { return numberOf(a.Name) - numberOf(b.Name) }))
	}
	switch {
	case slices.Contains(inLane, first) && !s.isShutIn(first):
		s.infer("the first vehicle is the player's")
		return first
	case s.mark.drawn && len(inLane) == 1:
		s.infer(fmt.Sprintf("%.20s is the player's car, as it alone lies in the exit's lane", s.Vehicles[inLane[0]].Name))
		return inLane[0]
	}
	return -1
}

// isShutIn reports whether another vehicle lies in the same lane, on the side of the exit.
func (s *sketch) isShutIn(index int) bool {
	v := s.Vehicles[index]
	return slices.ContainsFunc(s.Vehicles, func(other anylot.Vehicle) bool {
		return other.Down == v.Down && laneOf(other) == laneOf(v) && (other.Offset()-v.Offset())*s.mark.side.Sign() > 0
	})
}

// askForPlayer offers the vehicles in the exit's lane or, if there are none, all that lie across.
func (s *sketch) askForPlayer(inLane []int, h *Hints) error {
	var choices []Choice
	for i, v := range s.Vehicles {
		if slices.Contains(inLane, i) || strings.EqualFold(v.Name, "x") || len(inLane) == 0 && !v.Down {
			reading, err := s.drive(i, h)
			choices = append(choices, choicesOf("--player "+v.Name, reading, err)...)
		}
	}
	return ask("there is no player's car: letter it x, or name it with a `player: Q` line above it or with --player Q", choices)
}
