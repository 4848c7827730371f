package attempt

import (
	"fmt"

	"budge/internal/support/display"
)

// Correction says what was wrong with the last move of a lesson, without marking the game as
// helped. It returns "" unless the move is proved to be a mistake even if the player continues its
// slide, or the slide has to be reversed.
func (a *Attempt) Correction() string {
	if !IsLesson(a.level) || a.Count() == 0 || a.Solved() {
		return ""
	}
	if a.FollowsMethod() {
		return a.methodCorrection()
	}
	review := newReview(a.services, a.game, a)
	last := review.Len()
	switch {
	case review.IsMistake(last):
		cost, _ := review.Cost(last)
		wrong, _ := review.ExplainMistake(last)
		return fmt.Sprintf("That cost %s. %s", display.Count(cost, "move"), wrong)
	case a.Continuation().Reverses:
		return "That is a good vehicle to move, but it went the wrong way, or too far."
	}
	return ""
}
