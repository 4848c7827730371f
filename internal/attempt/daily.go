package attempt

import (
	"fmt"
	"strings"
	"time"

	"budge/game"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/solver"
)

// A Daily is what an attempt at some day's puzzle has besides: the streak, and the game to share.
type Daily struct {
	attempt  *Attempt
	date     string
	counted  store.Saved // the first finished game, which is the one to share
	streak   int
	revealed bool // the player has asked to see Left
}

// openDaily reads what is stored of a day's puzzle.
func openDaily(a *Attempt, date string) *Daily {
	progress := a.services.Store
	return &Daily{attempt: a, date: date, counted: progress.FirstDaily(date, a.Level.Position), streak: progress.UnaidedDailies().Streak(a.services.Now())}
}

// ToggleLeft shows or hides the moves left, and says what that means.
func (d *Daily) ToggleLeft() string {
	d.revealed = !d.revealed
	d.attempt.ShowLeft(false)
	if d.revealed {
		return "Left is shown. Your streak is safe, and the text that you share will say so."
	}
	return "Left is hidden."
}

// greeting returns what the player should know before they play, or "".
func (d *Daily) greeting() string {
	switch begun := d.attempt.game.Begun(); {
	case d.isToday() && d.attempt.details.Daily != d.date:
		return "This game was begun on another day. For the streak, finish it and win a new one."
	case !begun && !d.isToday() && d.attempt.details.Daily == "":
		return notTodaysDaily
	case !begun && d.counted.Game != nil:
		return "You have finished this puzzle, and your first game is the one that counts."
	}
	return ""
}

// SameDay reports whether two times have the same date, each in its own time zone.
func SameDay(a, b time.Time) bool { return a.Format(time.DateOnly) == b.Format(time.DateOnly) }

// CanShare reports whether this is a daily puzzle that is won, or was won before and is not being played again.
func (d *Daily) CanShare() bool {
	return d != nil && d.counted.Game != nil && (d.attempt.Solved() || !d.attempt.game.Begun())
}

// isToday reports whether the puzzle is today's.
func (d *Daily) isToday() bool { return d.date == d.attempt.services.Now().Format(time.DateOnly) }

// begin marks a new game of a daily puzzle. Only a game begun on the puzzle's own day counts for
// the streak, and help that was taken on the puzzle before sticks.
func (d *Daily) begin() {
	d.attempt.details.Daily = ""
	if d.isToday() {
		d.attempt.details.Daily = d.date
	}
	d.attempt.details.Helped = d.attempt.details.Helped || d.attempt.Record.Helped > 0
}

// storeWin counts a win for the streak, and keeps it to be shared, if it is the day's first.
func (d *Daily) storeWin() {
	if d.counted.Game == nil || d.counted.Daily == "" && d.attempt.won.Daily != "" {
		d.counted = d.attempt.won
	}
	if d.attempt.won.Daily != "" {
		d.attempt.services.Store.AddDaily(d.attempt.won.Daily, d.attempt.Level.Position.Puzzle(), d.attempt.won.Helped)
	}
	d.streak = d.attempt.services.Store.UnaidedDailies().Streak(d.attempt.services.Now())
}

// StreakText says what the win of a daily puzzle did for the streak. It returns "" for any other game.
func (d *Daily) StreakText() string {
	switch {
	case d == nil || !d.attempt.Solved():
		return ""
	case d.attempt.won.Daily == "" && !d.isToday():
		return notTodaysDaily
	case d.attempt.won.Daily == "":
		return "This game was begun on another day, so it does not extend your streak."
	case d.counted.Details != d.attempt.won.Details || !sameMoves(d.counted.Game, d.attempt.won.Game):
		return "Your first game is the one that counts."
	case d.attempt.won.Helped:
		return "A helped win does not extend your streak."
	case !d.isToday():
		return "It counts for " + d.attempt.won.Daily + ", when you began it."
	}
	return "Your streak is " + prose.Count(d.streak, "day") + "."
}

const notTodaysDaily = "This is not today's puzzle, so it does not extend your streak."

// Share returns a few lines about a won daily puzzle that give no move away. The
// first is the command that plays it, and the last has a mark for each move.
func (d *Daily) Share() string {
	first := d.counted
	r := d.attempt.resultOf(first)
	parts := []string{fmt.Sprintf("%s %s, par %s, in %s", Stars(r.UnaidedStars()), prose.Moves(r.Moves), d.attempt.ParBounds(), prose.Clock(r.Time))}
	for _, note := range []struct {
		applies bool
		text    string
	}{
		{first.Helped, "Helped"},
		{r.Flawless() && !first.LeftSeen, "Perfect"},
		{first.LeftSeen && !first.Helped, "With Left shown"},
		{r.TakeBacks > 0, prose.Count(r.TakeBacks, "take-back")},
		{first.Daily == "", "Played on another day"},
		{first.Daily != "" && !first.Helped && d.streak > 0, fmt.Sprint("Streak ", d.streak)},
	} {
		if note.applies {
			parts = append(parts, note.text)
		}
	}
	return fmt.Sprintf("budge daily %s --date %s\n%s\n%s", d.attempt.Level.Position.Puzzle(), d.date, strings.Join(parts, ". "), d.moveMarks(first.Game.Path()))
}

func (d *Daily) moveMarks(line game.Line) (marks string) {
	const maxMarks = 56
	known := d.attempt.services.Solver.Known
	for i := range line.Moves {
		if i == maxMarks {
			return marks + "…"
		}
		switch solver.EffectOf(known(line.Positions[i]), known(line.Positions[i+1])) {
		case solver.Pending:
			marks += "·"
		case solver.Closer:
			marks += "✓"
		default:
			marks += "×"
		}
	}
	return marks
}

// sharePositions lists the positions whose proofs would complete the marks of [Daily.Share].
func (d *Daily) sharePositions() []game.Position {
	if !d.CanShare() {
		return nil
	}
	return d.counted.Game.Path().Positions
}
