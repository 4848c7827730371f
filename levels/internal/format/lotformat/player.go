package lotformat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

var playerWords = []string{"red", "redcar", "red_car", "player", "target", "goal", "main", "primary", "hero"}

// IsPlayerWord reports whether a word says that a vehicle is the player's.
func IsPlayerWord(word string) bool {
	return len(word) > 2 && slices.Contains(playerWords, strings.ToLower(word))
}

// IsExitLane reports whether a lane is where files put the player: the third of six, or else the third or the middle.
func IsExitLane(lane, lanes int) bool {
	return lane == 2 || lanes != lot.Side && (lane == (lanes-1)/2 || lane == lanes/2)
}

// inExitLane returns the indexes of the vehicles that lie where a player's car would.
func (s *Sketch) inExitLane(c draft.Context) (inLane []int) {
	side, _ := anylot.ParseExit(cmp.Or(c.Own.Exit, c.Option.Exit))
	lanes := s.Rows
	if side.Vertical() {
		lanes = s.Cols
	}
	for i, v := range s.Vehicles {
		isInLane := v.Down == side.Vertical() && IsExitLane(laneOf(v), lanes)
		if s.Mark.Drawn {
			isInLane = s.Mark.Holds(v)
		}
		if isInLane {
			inLane = append(inLane, i)
		}
	}
	return inLane
}

// findPlayer returns the index of the player's car, by the first of its rules that applies.
func (s *Sketch) findPlayer(c draft.Context) (int, error) {
	if c.Own.Player != "" {
		return s.named(c.Own.Player)
	}
	inLane := s.inExitLane(c)
	for _, name := range []string{c.Option.Player, s.Player} {
		if i := s.Named(name); i >= 0 {
			return i, nil
		}
	}
	if i := s.Named(s.ByName()); i >= 0 && !s.isJustALetter(i, inLane) {
		return i, nil
	}
	s.guessed = true
	if i := s.Exactly(c.Usual); slices.Contains(inLane, i) {
		s.inferAsUsual(i, inLane)
		return i, nil
	}
	for _, name := range []string{s.byLetter(inLane), c.File.Player} {
		if i := s.Named(name); i >= 0 {
			return i, nil
		}
	}
	if c.Option.Player != "" {
		return s.named(c.Option.Player)
	}
	if i := s.byLane(inLane); i >= 0 {
		return i, nil
	}
	if i := s.Exactly(c.Usual); i >= 0 && scan.IsInteger(c.Usual) { // as when 1 is the player of every other level
		s.inferAsUsual(i, inLane)
		return i, nil
	}
	return 0, s.askForPlayer(inLane, c)
}

// inferAsUsual notes a player that only the file's other levels point to.
func (s *Sketch) inferAsUsual(player int, inLane []int) {
	if name := s.Vehicles[player].Name; s.byLetter(inLane) != name {
		s.Infer("%.20s is the player's car, as in the file's other levels", name)
	}
}

func (s *Sketch) named(name string) (int, error) {
	i := s.Named(name)
	if i < 0 {
		return 0, fmt.Errorf("the player's car is named %.20s, but no vehicle has that name", name)
	}
	return i, nil
}

// ByName returns the name that marks the player wherever it lies, such as x or red. It is "" if there is none, or several.
func (s *Sketch) ByName() string {
	var names []string
	lower := 0
	for _, v := range s.Vehicles {
		if v.Name == "x" || v.Name == "X" || IsPlayerWord(v.Name) {
			names = append(names, v.Name)
		}
		if !IsUpperCase(v.Name) {
			lower++
		}
	}
	hasBothCases := len(names) == 2 && slices.Contains(names, "x") && slices.Contains(names, "X")
	switch {
	case s.Mark.Letter && s.Exactly("P") >= 0:
		return "P"
	case len(names) == 1:
		return names[0]
	case hasBothCases && 2*lower > len(s.Vehicles):
		return "x" // our own letters go on in upper case after z
	}
	return ""
}

// isJustALetter reports whether X may only be the vehicle after V and W, as in a large lot
// that is lettered from A, since another vehicle lies where the player's would.
func (s *Sketch) isJustALetter(i int, inLane []int) bool {
	followsW := s.Vehicles[i].Name == "X" && s.Exactly("W") >= 0 && s.Exactly("V") >= 0
	return followsW && len(inLane) > 0 && !slices.Contains(inLane, i)
}

// byLetter returns the one of A, R, r and P that lies in the exit's lane, or "". Of
// two in one lane, the one behind could never leave: in ".AA.RR" the player is R.
func (s *Sketch) byLetter(inLane []int) string {
	lettered := slices.DeleteFunc(slices.Clone(inLane), func(i int) bool {
		return !slices.Contains([]string{"A", "R", "r", "P"}, s.Vehicles[i].Name)
	})
	if len(lettered) > 1 {
		lettered = slices.DeleteFunc(lettered, s.isShutIn)
	}
	if len(lettered) != 1 || s.Named("x") >= 0 {
		return ""
	}
	return s.Vehicles[lettered[0]].Name
}

// byLane returns the first vehicle of a list, or the lowest number of a grid, if it lies in the
// exit's lane. Failing that it returns the only vehicle in the lane of a drawn exit, or -1.
func (s *Sketch) byLane(inLane []int) int {
	first := -1
	switch {
	case len(s.Vehicles) == 0:
	case s.Listed:
		first = 0
	case scan.Every(s.Vehicles, func(v anylot.Vehicle) bool { return scan.IsInteger(v.Name) }):
		first = slices.Index(s.Vehicles, slices.MinFunc(s.Vehicles, byNumber))
	}
	switch {
	case slices.Contains(inLane, first) && !s.isShutIn(first):
		s.Infer("the first vehicle is the player's")
		return first
	case s.Mark.Drawn && len(inLane) == 1:
		s.Infer("%.20s is the player's car, as it alone lies in the exit's lane", s.Vehicles[inLane[0]].Name)
		return inLane[0]
	}
	return -1
}

// isShutIn reports whether another vehicle lies in the same lane, on the side of the exit.
func (s *Sketch) isShutIn(index int) bool {
	v := s.Vehicles[index]
	return slices.ContainsFunc(s.Vehicles, func(other anylot.Vehicle) bool {
		return other.Down == v.Down && laneOf(other) == laneOf(v) && (other.Offset()-v.Offset())*s.Mark.Side.Sign() > 0
	})
}

// askForPlayer offers the vehicles in the exit's lane or, if there are none, all that lie across.
func (s *Sketch) askForPlayer(inLane []int, c draft.Context) error {
	fault := &draft.Fault{Reason: "there is no player's car: letter it x, or name it with a `player: Q` line above it or with --player Q"}
	for i, v := range s.Vehicles {
		isLikely := slices.Contains(inLane, i) || strings.EqualFold(v.Name, "x") || len(inLane) == 0 && !v.Down
		if isLikely && IsVehicleName(v.Name) {
			result, err := s.drive(i, c)
			fault.Choices = append(fault.Choices, draft.ChoicesOf(draft.Reading{Player: v.Name}, result, err)...)
		}
	}
	return fault
}
