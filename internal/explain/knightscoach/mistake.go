package knightscoach

import (
	"fmt"

	"budge/game/knights"
	"budge/internal/explain/internal/coach"
)

// WhyWorse says what the move did for its knight, and why it leaves the gap worse placed than the best move does.
func (Coach) WhyWorse(played, best coach.Line) string {
	line, better := analyse(played), analyse(best)
	gap := played.Moves[0].From
	opening := "That knight is still wrong, and "
	switch {
	case line.leavesHome(0) && !better.leavesHome(0):
		return "This takes a knight off " + line.colour(0) + "'s side, when there was no need."
	case line.leavesHome(0):
		opening = "This takes a knight off " + line.colour(0) + "'s side, and "
	case line.Places[0]:
		opening = "That knight is home, but "
	case line.staysHome(0):
		opening = "That knight was home already, and "
	}
	switch {
	case better.Places[0] && !line.Places[0]:
		return opening + "a wrong one could have come home."
	case gap == centre:
		return opening + "the gap is back in the centre too soon."
	case line.canJumpHome(1) == 0 && better.canJumpHome(1) > 0:
		return fmt.Sprintf("%sno wrong %s knight can reach the gap on %s.", opening, colour(wants(gap)), knights.Square(gap))
	}
	return fmt.Sprintf("%swith the gap on %s the rest takes longer.", opening, knights.Square(gap))
}

// WhyBetter says which knight the best move brings home, or prepares for.
func (Coach) WhyBetter(best coach.Line) string {
	line := analyse(best)
	switch next := line.NextPlacing[0]; {
	case line.WinsAt(0):
		return "bring the last knight home"
	case next == 0 && line.Places[1]:
		return "bring one home and open a square for another"
	case next == 0:
		return "bring home " + line.knight(0, 0)
	case line.NextOfPiece[0] == next:
		return "take a knight by two jumps to " + knights.Square(line.Moves[next].To)
	case next == 1:
		return "open a square for " + line.knight(next, 0)
	default:
		return fmt.Sprintf("steer the gap to %s, for a %s knight", knights.Square(line.Moves[next].To), line.colour(next))
	}
}
