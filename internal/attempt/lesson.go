package attempt

import (
	"fmt"

	"budge/internal/support/display"
)

// Correction says what was wrong with the last move of a lesson, and leaves no mark.
// It is "" unless that move is proved to lose ground, however its slide is finished.
func (a *Attempt) Correction() string {
	if !IsLesson(a.level) || a.Count() == 0 || a.Solved() {
		return ""
	}
	review := NewReview(a.services, a.game)
	last := review.Len()
	if !review.IsMistake(last) {
		return ""
	}
	cost, _ := review.Cost(last)
	wrong, _ := review.Account(last)
	return fmt.Sprintf("That cost %s. %s", display.Count(cost, "move"), wrong)
}
