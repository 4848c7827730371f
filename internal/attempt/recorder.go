package attempt

import (
	"time"

	"budge/game"
	"budge/internal/store"
	"budge/levels"
)

// A Recorder stores an attempt's progress. Levels, rated practice and sprints each have their own.
// The game that it is given goes on changing, so it must clone one that it keeps.
type Recorder interface {
	// Moved hears of a change of position that does not win.
	Moved(saved store.Saved)
	// Marked hears of a change of marks alone.
	Marked(saved store.Saved)
	// Marks returns the marks that are stored for the game, to which another copy of budge may have added.
	Marks(start game.Position) store.Details
	// Won hears of a win and its record, and returns the level's best.
	Won(saved store.Saved, win store.Record) store.Record
}

// discard is the [Recorder] that stores nothing.
type discard struct{}

func (discard) Moved(store.Saved)                          {}
func (discard) Marked(store.Saved)                         {}
func (discard) Marks(game.Position) store.Details          { return store.Details{} }
func (discard) Won(store.Saved, store.Record) store.Record { return store.Record{} }

// levelRecorder stores a level's saved game, its record, the daily streak and the history.
type levelRecorder struct {
	store *store.Store
	now   func() time.Time
}

// Moved is called after a change of position that does not win.
func (k levelRecorder) Moved(saved store.Saved) { k.store.Save(saved) }

// Marked is called when the marks change without a move.
func (k levelRecorder) Marked(saved store.Saved) { k.store.Mark(saved) }

func (k levelRecorder) Marks(start game.Position) store.Details {
	stored, _ := k.store.Game(start)
	return stored.Details
}

// Won is called after a win, with the record of that game. It returns the level's best record.
func (k levelRecorder) Won(saved store.Saved, win store.Record) store.Record {
	start := saved.Game.Start()
	k.store.Add(start, win)
	switch {
	case saved.Daily == "":
	case saved.Helped:
		k.store.AddHelpedDaily(saved.Daily, start.Puzzle())
	default:
		k.store.AddDaily(saved.Daily, start.Puzzle())
	}
	k.store.AddFinished(store.Finished{Saved: saved, Ending: store.Ending{When: k.now(), Par: win.Par}})
	k.store.Forget(start)
	return k.store.Record(start)
}

// Options say how a level is opened.
type Options struct {
	// Fresh starts over, in place of an unfinished game.
	Fresh bool
	// Daily is the date whose puzzle the level is, or the zero time.
	Daily time.Time
}

// Open resumes the level's unfinished game, or starts one. Every move is
// saved, and a win is recorded.
func Open(services Services, level levels.Level, o Options) *Attempt {
	saved, resumed := services.Store.Game(level.Position)
	if resumed && o.Fresh {
		services.Store.Forget(level.Position)
		saved, resumed = store.Saved{}, false
	}
	a := New(services, level, saved, levelRecorder{services.Store, services.Now})
	a.record = services.Store.Record(level.Position)
	if !o.Daily.IsZero() {
		a.daily = o.Daily.Format(time.DateOnly)
	}
	if !resumed {
		a.details.Daily = a.streakDate()
	}
	return a
}

// streakDate returns today's date if the level is today's daily puzzle, and otherwise "". Only a
// game begun on the puzzle's own day counts for the streak.
func (a *Attempt) streakDate() string {
	if a.daily == a.today() {
		return a.daily
	}
	return ""
}

// missesStreak reports whether this is today's puzzle, in a game that was begun on another day.
func (a *Attempt) missesStreak() bool {
	return a.details.Daily != a.streakDate() && a.streakDate() != ""
}

// SavedAsLevel reports whether the attempt is saved as a level's game, as one from [Open] is. Trials and
// practice games are not.
func (a *Attempt) SavedAsLevel() bool {
	_, kept := a.recorder.(levelRecorder)
	return kept
}

// Record returns the level's best results, this game's among them.
func (a *Attempt) Record() store.Record { return a.record }
