package attempt

import (
	"cmp"
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/support/display"
)

// WonDaily reports whether this is a daily puzzle, and won.
func (a *Attempt) WonDaily() bool { return a.Solved() && a.dailyDate() != "" }

func (a *Attempt) dailyDate() string { return cmp.Or(a.details.Daily, a.daily) }

// noteStreak reads the daily streak from the store, if this win counts for it.
func (a *Attempt) noteStreak() {
	a.streak = 0
	if a.details.Daily != "" {
		a.streak = a.services.Store.Dailies().Streak(a.services.Now())
	}
}

// StreakText says in a sentence what the streak is after a win, or returns "" if the win does not count for it.
func (a *Attempt) StreakText() string {
	if a.streak == 0 {
		return ""
	}
	return "Your streak is " + display.Count(a.streak, "day") + "."
}

// Share returns a few lines about a won daily puzzle that give no move away. The
// first is the command that plays it, and the last has a mark for each move.
func (a *Attempt) Share() string {
	result := a.Result()
	score := fmt.Sprintf("%s%s %s, par %s", strings.Repeat("★", result.Stars()), strings.Repeat("☆", 3-result.Stars()), display.Count(result.Moves, "move"), a.ParBounds())
	if remark := result.Remark(); remark != "" {
		score += ". " + remark
	}
	if a.streak > 0 {
		score += fmt.Sprintf(". Streak %d", a.streak)
	}
	return fmt.Sprintf("budge daily %s --date %s\n%s\n%s", a.level.Position.Puzzle(), a.dailyDate(), score, a.moveMarks())
}

func (a *Attempt) moveMarks() string {
	const maxMarks = 56
	review := NewReview(a.services, a.game)
	var marks strings.Builder
	for n := 1; n <= min(review.Len(), maxMarks); n++ {
		switch cost, proved := review.Cost(n); {
		case !proved:
			marks.WriteString("·")
		case cost > 0:
			marks.WriteString("×")
		default:
			marks.WriteString("✓")
		}
	}
	if review.Len() > maxMarks {
		marks.WriteString("…")
	}
	return marks.String()
}

// sharePositions lists the positions whose proofs would complete the marks of [Attempt.Share].
func (a *Attempt) sharePositions() []game.Position {
	if !a.WonDaily() {
		return nil
	}
	positions, _ := a.game.Path()
	return positions
}
