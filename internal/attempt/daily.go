package attempt

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"budge/game"
	"budge/internal/prose"
	"budge/solver"
)

// SameDay reports whether two times have the same date, each in its own time zone.
func SameDay(a, b time.Time) bool { return a.Format(time.DateOnly) == b.Format(time.DateOnly) }

// WonDaily reports whether this is a daily puzzle, and won.
func (a *Attempt) WonDaily() bool { return a.Solved() && a.dailyDate() != "" }

func (a *Attempt) dailyDate() string { return cmp.Or(a.details.Daily, a.daily) }

// noteStreak reads the daily streak from the store, if this win counts for it.
func (a *Attempt) noteStreak() {
	a.streak = 0
	if a.details.Daily != "" && !a.atWin.Helped {
		a.streak = a.services.Store.UnaidedDailies().Streak(a.services.Now())
	}
}

func (a *Attempt) today() string { return a.services.Now().Format(time.DateOnly) }

// isOtherDaysDaily reports whether this is a daily puzzle, but not today's.
func (a *Attempt) isOtherDaysDaily() bool { return a.dailyDate() != "" && a.dailyDate() != a.today() }

// StreakText says what the win of a daily puzzle did for the streak. It returns "" for any other game.
func (a *Attempt) StreakText() string {
	switch {
	case !a.WonDaily():
		return ""
	case a.details.Daily == "" && a.isOtherDaysDaily():
		return notTodaysDaily
	case a.details.Daily == "":
		return "This game was begun on another day, so it does not extend your streak."
	case a.atWin.Helped:
		return "A helped win does not extend your streak."
	case a.isOtherDaysDaily():
		return "It counts for " + a.details.Daily + ", when you began it."
	}
	return "Your streak is " + prose.Count(a.streak, "day") + "."
}

const notTodaysDaily = "This is not today's puzzle, so it does not extend your streak."

// Share returns a few lines about a won daily puzzle that give no move away. The
// first is the command that plays it, and the last has a mark for each move.
func (a *Attempt) Share() string {
	result := a.Result()
	score := fmt.Sprintf("%s %s, par %s", Stars(result.UnaidedStars()), prose.Count(result.Moves, "move"), a.ParBounds())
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
	positions, moves := a.game.Path()
	var marks strings.Builder
	for i := range min(len(moves), maxMarks) {
		switch solver.EffectOf(a.services.Solver.Known(positions[i]), a.services.Solver.Known(positions[i+1])) {
		case solver.Pending:
			marks.WriteString("·")
		case solver.Closer:
			marks.WriteString("✓")
		default:
			marks.WriteString("×")
		}
	}
	if len(moves) > maxMarks {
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
