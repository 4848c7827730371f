package picture

import (
	"errors"
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/picture/internal/vector"
	"budge/internal/support/display"
)

// MaxMoves is the longest line that can be drawn. Its GIF runs for over 20 minutes.
const MaxMoves = 500

// The faults of a line.
var (
	ErrNoMoves      = errors.New("there are no moves to show")
	ErrTooManyMoves = fmt.Errorf("a GIF holds %d moves at most", MaxMoves)
	ErrTooManySteps = fmt.Errorf("a sheet holds %d moves at most, and a GIF %d", MaxCards-1, MaxMoves)
)

// A Line is moves from a card's position.
type Line struct {
	Card
	Moves []game.Move
	// Optimum is the fewest moves that win, or 0 if that is not proved.
	Optimum int
}

// A shot is a position along a line, with the move from it. The last has none.
type shot struct {
	position game.Position
	move     game.Move
	notation string
	stage    string
	caption  string
}

// heading returns the line's card, with the optimum if the line is longer and no par says it.
func (l Line) heading() Card {
	if l.Optimum > 0 && len(l.Moves) > l.Optimum && !strings.Contains(l.Detail, " · par ") {
		l.Detail = strings.TrimPrefix(fmt.Sprintf("%s · par %d", l.Detail, l.Optimum), " · ")
	}
	return l.Card
}

func (l Line) shots() ([]shot, error) {
	switch {
	case len(l.Moves) == 0:
		return nil, ErrNoMoves
	case len(l.Moves) > MaxMoves:
		return nil, ErrTooManyMoves
	}
	notation, err := game.Notate(l.Position, l.Moves)
	if err != nil {
		return nil, err
	}
	var shots []shot
	at := l.Position
	for i, step := range explain.Line(at, l.Moves, len(l.Moves) == l.Optimum) {
		if l.Optimum > 0 { // the line is proved not to be shortest, and its heading says so
			step.Text = strings.TrimSuffix(step.Text, explain.Unproved)
		}
		shots = append(shots, shot{at, step.Move, notation[i], step.Stage.Title, step.Text})
		at, _ = at.Apply(step.Move) // Notate has tried it
	}
	return append(shots, l.ending(at)), nil
}

// ending says how the line came out, and calls it optimal only if that is proved.
func (l Line) ending(at game.Position) shot {
	end, played := shot{position: at, notation: "Solved"}, display.Count(len(l.Moves), "move")
	switch {
	case !at.Solved():
		end.notation, end.caption = "Not solved", "The position after "+played+"."
	case l.Optimum == len(l.Moves):
		end.caption = "In " + played + ", which is optimal."
	case l.Optimum > 0:
		end.caption = fmt.Sprintf("In %s. The optimum is %d.", played, l.Optimum)
	default:
		end.caption = "In " + played + ". The optimum is not proved."
	}
	return end
}

// storyboard lays out a line as a sheet, with an arrow for each move.
func storyboard(colors *Palette, l Line, shots []shot) *vector.Figure {
	cards := make([]Card, len(shots))
	for i, s := range shots {
		cards[i] = Card{Position: s.position, Title: s.notation, Note: s.caption, move: s.move}
		if i < len(l.Moves) {
			cards[i].Title = fmt.Sprintf("%d. %s", i+1, s.notation)
		}
	}
	return sheet(colors, l.heading(), cards)
}
