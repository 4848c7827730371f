package explain

import (
	"fmt"

	"budge/game/knights"
)

// fault says what the move did for its knight, and how it differs from the best in what it did to the gap.
func (knightsCoach) fault(played, best walk) string {
	line, better := knightsLineOf(played), knightsLineOf(best)
	gap := played.moves[0].From
	head := "That knight is still wrong, and "
	switch {
	case line.leavesHome(0) && !better.leavesHome(0):
		return "This takes a knight off " + line.colour(0) + "'s side, when there was no need."
	case line.leavesHome(0):
		head = "This takes a knight off " + line.colour(0) + "'s side, and "
	case line.places[0]:
		head = "That knight is home, but "
	case line.staysHome(0):
		head = "That knight was home already, and "
	}
	switch {
	case better.places[0] && !line.places[0]:
		return head + "a wrong one could have come home."
	case gap == centre:
		return head + "the gap is back in the centre too soon."
	case line.takers(1) == 0 && better.takers(1) > 0:
		return fmt.Sprintf("%sno wrong %s knight can reach the gap on %s.", head, colour(wants(gap)), knights.Square(gap))
	}
	return fmt.Sprintf("%swith the gap on %s the rest takes longer.", head, knights.Square(gap))
}

func (knightsCoach) merit(best walk) string {
	line := knightsLineOf(best)
	switch next := line.nextPlacing[0]; {
	case line.winsAt(0):
		return "bring the last knight home"
	case next == 0 && line.places[1]:
		return "bring one home and open a square for another"
	case next == 0:
		return "bring home " + line.knight(0, 0)
	case line.again[0] == next:
		return "take a knight by two jumps to " + knights.Square(line.moves[next].To)
	case next == 1:
		return "open a square for " + line.knight(next, 0)
	default:
		return fmt.Sprintf("steer the gap to %s, for a %s knight", knights.Square(line.moves[next].To), line.colour(next))
	}
}
