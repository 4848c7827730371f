package attempt

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"budge/game"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/solver"
)

// A Result is a won game, judged by what is proved so far.
type Result struct {
	store.Record // of this game alone
	Moves        int
	TakeBacks    int
	Time         time.Duration
	MethodMoves  int          // of the method's own line, if the game is judged against that
	Stages       store.Stages // the time of each, in a full shuffle
}

// Result returns the result of a game that is won. Help that comes after the win does not change it.
func (a *Attempt) Result() Result {
	if a.won.Game == nil {
		return Result{}
	}
	return a.resultOf(a.won)
}

func (a *Attempt) resultOf(won store.Saved) Result {
	r := Result{Moves: won.Game.Count(), TakeBacks: won.TakeBacks, Time: won.Spent, MethodMoves: a.methodMoves, Stages: stageTimes(won.Splits)}
	r.Name, r.Par, r.Target = a.level.Name, a.Par(), a.methodMoves
	if course.IsLesson(a.level) {
		r.Target += r.Target / 2 // a learner seldom carries a piece by the very shortest way
	}
	if r.Par == 0 {
		r.AtLeast = a.services.Solver.Known(a.level.Position).AtLeast
	}
	switch {
	case won.Helped:
		r.Helped = r.Moves
	case won.LeftSeen:
		r.Unaided = r.Moves
	default:
		r.Unaided, r.Blind = r.Moves, r.Moves
	}
	return r
}

// Best returns the player's best before the last win: the fewest moves of an unaided win of the level or,
// for a full shuffle, the best figures of any. A figure is 0 if there is none.
func (a *Attempt) Best() store.Shuffle { return a.best }

func (a *Attempt) bestSoFar() store.Shuffle {
	if a.countsAsShuffle() {
		return a.services.Store.BestShuffle(a.level.Position.Puzzle())
	}
	return store.Shuffle{Moves: a.record.Unaided}
}

// countsAsShuffle reports whether the level is a full shuffle that the player has not rehearsed by winning it.
func (a *Attempt) countsAsShuffle() bool { return course.IsShuffle(a.level) && !a.record.Won() }

// ByMethod reports whether the game is judged against the method, and not against the shortest line.
func (a *Attempt) ByMethod() bool { return a.methodMoves > 0 || a.Hints.FollowsMethod() }

// MethodMoves returns the length of the method's own line in a full shuffle or a lesson on the method, and otherwise 0.
func (a *Attempt) MethodMoves() int { return a.methodMoves }

// noteSplits keeps the time at which each stage of a full shuffle was finished. A stage that is spoilt loses its time.
func (a *Attempt) noteSplits() {
	if !course.IsShuffle(a.level) {
		return
	}
	splits, stage := &a.details.Splits, explain.StageOf(a.Position())
	clear(splits[stage:])
	for i := range stage {
		splits[i] = cmp.Or(splits[i], a.details.Spent)
	}
}

// StageTimes returns the time of each stage of a full shuffle that is finished, and 0 for the others.
func (a *Attempt) StageTimes() store.Stages { return stageTimes(a.details.Splits) }

func stageTimes(splits store.Stages) (times store.Stages) {
	var before time.Duration
	for i, split := range splits {
		times[i], before = max(split-before, 0), split
	}
	return times
}

// Stars writes n solid stars, and hollow ones to make three.
func Stars(n int) string { return strings.Repeat("★", n) + strings.Repeat("☆", 3-n) }

// Summary compares the moves with par, in a sentence.
func (r Result) Summary() string {
	solved := "Solved in " + prose.Count(r.Moves, "move")
	switch {
	case r.Moves == 0:
		return "This level starts at its goal."
	case r.MethodMoves > 0 && r.Par > 0:
		return fmt.Sprintf("%s. The method takes %d, and par is %d.", solved, r.MethodMoves, r.Par)
	case r.MethodMoves > 0:
		return fmt.Sprintf("%s. The method takes %d.", solved, r.MethodMoves)
	case r.Par == 0:
		return solved + "; par is not proved yet."
	case r.Moves == r.Par:
		return solved + ", which is par."
	}
	return fmt.Sprintf("%s, %d over par %d.", solved, r.Moves-r.Par, r.Par)
}

// Flawless reports whether par was made with no help and no take-back. Only such a game is called perfect.
func (r Result) Flawless() bool { return r.Perfect() && r.TakeBacks == 0 }

// Remark returns a short note on the win, such as "Perfect" or "2 take-backs", or "".
func (r Result) Remark() string {
	switch {
	case r.Helped > 0:
		return "Helped"
	case r.Flawless() && r.BlindPar():
		return "Perfect, with Left hidden"
	case r.Flawless():
		return "Perfect"
	case r.TakeBacks > 0:
		return prose.Count(r.TakeBacks, "take-back")
	}
	return ""
}

// SameDay reports whether two times have the same date, each in its own time zone.
func SameDay(a, b time.Time) bool { return a.Format(time.DateOnly) == b.Format(time.DateOnly) }

// IsDaily reports whether the level is some day's puzzle.
func (a *Attempt) IsDaily() bool { return a.daily != "" }

// CanShare reports whether this is a daily puzzle that is won, or was won before and is not being played again.
func (a *Attempt) CanShare() bool { return a.counted.Game != nil && (a.Solved() || !a.Begun()) }

// streakDate returns today's date if the level is today's daily puzzle, and otherwise "". Only a
// game begun on the puzzle's own day counts for the streak.
func (a *Attempt) streakDate() string {
	if a.daily == a.services.Now().Format(time.DateOnly) {
		return a.daily
	}
	return ""
}

// beginDaily marks a new game of a daily puzzle. Help that was taken on the puzzle before sticks.
func (a *Attempt) beginDaily() {
	a.details.Daily = a.streakDate()
	a.details.Helped = a.details.Helped || a.IsDaily() && a.record.Helped > 0
}

// isOtherDaysDaily reports whether this is a daily puzzle, but not today's.
func (a *Attempt) isOtherDaysDaily() bool { return a.IsDaily() && a.streakDate() == "" }

// missesStreak reports whether this is today's puzzle, in a game that was begun on another day.
func (a *Attempt) missesStreak() bool {
	return a.details.Daily != a.streakDate() && a.streakDate() != ""
}

// storeDaily counts a win for the streak, and keeps it to be shared, if it is the day's first.
func (a *Attempt) storeDaily() {
	if a.counted.Game == nil || a.counted.Daily == "" && a.won.Daily != "" {
		a.counted = a.won
	}
	if a.won.Daily != "" {
		a.services.Store.AddDaily(a.won.Daily, a.level.Position.Puzzle(), a.won.Helped)
	}
	a.streak = a.services.Store.UnaidedDailies().Streak(a.services.Now())
}

// StreakText says what the win of a daily puzzle did for the streak. It returns "" for any other game.
func (a *Attempt) StreakText() string {
	switch {
	case !a.Solved() || !a.IsDaily():
		return ""
	case a.won.Daily == "" && a.isOtherDaysDaily():
		return notTodaysDaily
	case a.won.Daily == "":
		return "This game was begun on another day, so it does not extend your streak."
	case a.counted.Details != a.won.Details || !sameMoves(a.counted.Game, a.won.Game):
		return "Your first game is the one that counts."
	case a.won.Helped:
		return "A helped win does not extend your streak."
	case a.isOtherDaysDaily():
		return "It counts for " + a.won.Daily + ", when you began it."
	}
	return "Your streak is " + prose.Count(a.streak, "day") + "."
}

const notTodaysDaily = "This is not today's puzzle, so it does not extend your streak."

// Share returns a few lines about a won daily puzzle that give no move away. The
// first is the command that plays it, and the last has a mark for each move.
func (a *Attempt) Share() string {
	first, streak := a.counted, a.streak
	r := a.resultOf(first)
	parts := []string{fmt.Sprintf("%s %s, par %s, in %s", Stars(r.UnaidedStars()), prose.Moves(r.Moves), a.ParBounds(), prose.Clock(r.Time))}
	for _, note := range []struct {
		applies bool
		text    string
	}{
		{first.Helped, "Helped"},
		{r.Flawless() && !first.LeftSeen, "Perfect"},
		{first.LeftSeen && !first.Helped, "With Left shown"},
		{r.TakeBacks > 0, prose.Count(r.TakeBacks, "take-back")},
		{first.Daily == "", "Played on another day"},
		{first.Daily != "" && !first.Helped && streak > 0, fmt.Sprint("Streak ", streak)},
	} {
		if note.applies {
			parts = append(parts, note.text)
		}
	}
	return fmt.Sprintf("budge daily %s --date %s\n%s\n%s", a.level.Position.Puzzle(), a.daily, strings.Join(parts, ". "), a.moveMarks(first.Game))
}

func (a *Attempt) moveMarks(g *game.Game) string {
	const maxMarks = 56
	positions, moves := g.Path()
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
	if !a.CanShare() {
		return nil
	}
	positions, _ := a.counted.Game.Path()
	return positions
}

// Against says how the win compares with the player's best before it, or returns "" if there is nothing to compare.
func (r Result) Against(best store.Shuffle) string {
	was := prose.Moves(best.Moves)
	if best.Time > 0 {
		was += " and " + prose.Clock(best.Time)
	}
	switch {
	case best.Moves == 0 && r.Helped > 0:
		return ""
	case best.Moves == 0:
		return "That is your best so far."
	case r.Helped == 0 && (r.Moves < best.Moves || r.Time < best.Time):
		return "A new best! You had " + was + "."
	}
	return "Your best is " + was + "."
}
