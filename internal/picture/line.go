package picture

import (
	"errors"
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/picture/internal/art"
	"budge/internal/picture/internal/vector"
	"budge/internal/support/display"
)

// MaxMoves is the longest line that can be drawn. Its GIF runs for over 20 minutes.
const MaxMoves = 500

// The errors for a line that cannot be drawn.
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

// A step is a position along a line, with the move from it and the words for that move. The last step has no move.
type step struct {
	position game.Position
	move     game.Move
	notation string
	stage    string
	caption  string
}

// heading returns the line's card. If the line is longer than the optimum, it adds that as the par, unless the card has one.
func (l Line) heading() Card {
	overOptimum := l.Optimum > 0 && len(l.Moves) > l.Optimum
	if overOptimum && !strings.Contains(l.Detail, " · par ") {
		l.Detail = strings.TrimPrefix(fmt.Sprintf("%s · par %d", l.Detail, l.Optimum), " · ")
	}
	return l.Card
}

func (l Line) steps() ([]step, error) {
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
	var steps []step
	at := l.Position
	for i, explained := range explain.Line(at, l.Moves, len(l.Moves) == l.Optimum) {
		explained = explained.Plain()
		if l.Optimum > 0 { // the line is proved not to be shortest, and its heading says so
			explained.Text = strings.TrimSuffix(explained.Text, explain.Unproved)
		}
		steps = append(steps, step{at, explained.Move, notation[i], explained.Stage.Title, explained.Text})
		at, _ = at.Apply(explained.Move) // Notate has tried it
	}
	return append(steps, l.ending(at)), nil
}

// ending says how the line came out, and calls it optimal only if that is proved.
func (l Line) ending(at game.Position) step {
	end, played := step{position: at, notation: "Solved"}, display.Count(len(l.Moves), "move")
	switch {
	case !at.Solved():
		end.notation = "Not solved"
		end.caption = "The position after " + played + "."
	case l.Optimum == len(l.Moves):
		end.caption = "In " + played + ", which is optimal."
	case l.Optimum > 0:
		end.caption = fmt.Sprintf("In %s. The optimum is %d.", played, l.Optimum)
	default:
		end.caption = "In " + played + ". The optimum is not proved."
	}
	return end
}

// lineSheet lays out a line as a sheet, with an arrow for each move.
func lineSheet(colors *art.Palette, l Line, steps []step) *vector.Drawing {
	cards := make([]Card, len(steps))
	for i, s := range steps {
		cards[i] = Card{Position: s.position, Title: s.notation, Note: s.caption, move: s.move}
		if i < len(l.Moves) {
			cards[i].Title = fmt.Sprintf("%d. %s", i+1, s.notation)
		}
	}
	return sheet(colors, l.heading(), cards)
}
