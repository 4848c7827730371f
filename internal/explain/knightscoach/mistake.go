package knightscoach

import (
	"fmt"

	"budge/game/knights"
	"budge/internal/explain/internal/coach"
)

// fault says what the move did for its knight, and how it differs from the best in what it did to the gap.
func (Coach) WhyWorse(played, best coach.Line) string {
	line, better := knightsLineOf(played), knightsLineOf(best)
	gap := played.Moves[0].From
	head := "That knight is still wrong, and "
	switch {
	case line.leavesHome(0) && !better.leavesHome(0):
		return "This takes a knight off " + line.colour(0) + "'s side, when there was no need."
	case line.leavesHome(0):
		head = "This takes a knight off " + line.colour(0) + "'s side, and "
	case line.Places[0]:
		head = "That knight is home, but "
	case line.staysHome(0):
		head = "That knight was home already, and "
	}
	switch {
	case better.Places[0] && !line.Places[0]:
		return head + "a wrong one could have come home."
	case gap == centre:
		return head + "the gap is back in the centre too soon."
	case line.takers(1) == 0 && better.takers(1) > 0:
		return fmt.Sprintf("%sno wrong %s knight can reach the gap on %s.", head, colour(wants(gap)), knights.Square(gap))
	}
	return fmt.Sprintf("%swith the gap on %s the rest takes longer.", head, knights.Square(gap))
}

func (Coach) WhyBetter(best coach.Line) string {
	line := knightsLineOf(best)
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
