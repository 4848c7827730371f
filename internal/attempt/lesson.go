package attempt

import (
	"fmt"

	"budge/internal/support/display"
)

// Correction says what was wrong with the last move of a lesson, without marking the game as
// helped. It returns "" unless the move is proved to be a mistake even if the player continues its
// slide.
func (a *Attempt) Correction() string {
	if !IsLesson(a.level) || a.Count() == 0 || a.Solved() {
		return ""
	}
	if a.FollowsMethod() {
		return a.methodCorrection()
	}
	review := newReview(a.services, a.game, a)
	last := review.Len()
	if !review.IsMistake(last) {
		return ""
	}
	cost, _ := review.Cost(last)
	wrong, _ := review.ExplainMistake(last)
	return fmt.Sprintf("That cost %s. %s", display.Count(cost, "move"), wrong)
}
