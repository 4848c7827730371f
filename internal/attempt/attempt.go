// Package attempt is one try at a level: its moves, its hints, and what is saved of it. It draws
// nothing. Full-screen play, line mode, a retry and the editor's test each show an [Attempt].
//
// Three terms recur. Par is the fewest moves that win from the start. Left is the fewest from the
// current position. A game's marks record what aid the player had: hints, a look at Left, and
// take-backs.
//
// An Attempt never searches or waits. Its caller has the solver study [Attempt.Unproved] in the
// background, and calls [Attempt.Refresh] to pick up the results. Only [PlanFor] and
// [ProveMissingPars] search.
package attempt

import (
	"errors"
	"time"

	"budge/game"
	"budge/internal/solution"
	"budge/internal/store"
	"budge/levels"
	"budge/solver"
)

// Services are the solver, the store and the clock that an attempt uses.
type Services struct {
	Solver *solver.Solver
	Store  *store.Store
	Now    func() time.Time
}

// The errors of Undo, Redo and Restart.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrNothingToRedo = errors.New("there is nothing to redo")
	ErrAtTheStart    = errors.New("this is the start already")
)

// An Attempt is a level being played. It is not safe for concurrent use.
type Attempt struct {
	Hints Hints

	services Services
	recorder Recorder
	level    levels.Level
	daily    string // the date, if the level is that day's puzzle

	game     *game.Game
	details  store.Details
	lastMove time.Time
	atWin    store.Details // the marks at the moment of the win
	lastWin  store.Saved   // the game that a restart after a win replaced, for undo
	record   store.Record
	streak   int // the daily streak, after a win that extends it

	showsLeft bool
	analysing bool
	mistakes  mistakeFinder
}

// New resumes a saved game, or starts one if saved is the zero value. It reports every change to
// recorder.
func New(services Services, level levels.Level, saved store.Saved, recorder Recorder) *Attempt {
	a := &Attempt{services: services, recorder: recorder, level: level, game: saved.Game, details: saved.Details, lastMove: services.Now()}
	if a.game == nil {
		a.game = game.New(level.Position)
	}
	a.Hints.attempt = a
	a.details.Name = level.Name
	a.details.Pack = level.Pack
	a.mistakes.moveCount = a.game.Count()
	return a
}

// Trial starts a game that is never saved or recorded.
func Trial(services Services, level levels.Level) *Attempt {
	return New(services, level, store.Saved{}, discard{})
}

// Level returns the level that is being played.
func (a *Attempt) Level() levels.Level { return a.level }

// Position returns the current position.
func (a *Attempt) Position() game.Position { return a.game.Position() }

// Solved reports whether the game is won.
func (a *Attempt) Solved() bool { return a.game.Position().Solved() }

// Count returns the number of moves since the start or the last restart.
func (a *Attempt) Count() int { return a.game.Count() }

// Begun reports whether a move has been made, even one that is undone.
func (a *Attempt) Begun() bool { return a.game.Begun() }

// Path returns the moves that Count counts, and the positions around them.
func (a *Attempt) Path() ([]game.Position, []game.Move) { return a.game.Path() }

// Recent returns at most the last n moves of Path, and the positions around them.
func (a *Attempt) Recent(n int) ([]game.Position, []game.Move) { return a.game.Recent(n) }

// Details returns the game's marks.
func (a *Attempt) Details() store.Details { return a.details }

// Saved returns a copy of the game as it would be stored.
func (a *Attempt) Saved() store.Saved { return store.Saved{Game: a.game.Clone(), Details: a.details} }

// Play makes the player's move. An illegal one changes nothing.
func (a *Attempt) Play(m game.Move) error {
	if err := a.move(m); err != nil {
		return err
	}
	a.changed()
	return nil
}

// move plays m. Sliding a vehicle back to where it stood counts as a take-back.
func (a *Attempt) move(m game.Move) error {
	before := a.game.Count()
	err := a.game.Play(m)
	if a.game.Count() < before {
		a.details.TakeBacks++
	}
	return err
}

// Type plays written moves, and returns how many there were. If one is
// unreadable or illegal, none is played.
func (a *Attempt) Type(text string) (int, error) {
	moves, err := solution.Read(a.Position(), text)
	if len(moves) == 0 {
		return 0, err
	}
	for _, m := range moves {
		_ = a.move(m) // it is legal
	}
	a.changed()
	return len(moves), nil
}

// PlayInstead undoes the game as far as move n, and plays another move there. That counts as help.
func (a *Attempt) PlayInstead(n int, m game.Move) error {
	for a.Count() >= n {
		a.game.Undo()
	}
	a.details.TakeBacks++
	a.MarkHelped()
	return a.Play(m)
}

// Undo steps back over a move or a restart.
func (a *Attempt) Undo() error {
	overMove := a.game.Count() > 0
	switch {
	case a.game.Undo():
	case a.lastWin.Game != nil && !a.game.Begun():
		a.game, a.details = a.lastWin.Game, a.lastWin.Details
		a.lastWin = store.Saved{}
		a.Hints.Drop()
		return nil // the win is recorded already
	default:
		return ErrNothingToUndo
	}
	if overMove {
		a.details.TakeBacks++
	}
	a.changed()
	return nil
}

// Redo reverses the last Undo.
func (a *Attempt) Redo() error {
	if !a.game.Redo() {
		return ErrNothingToRedo
	}
	a.changed()
	return nil
}

// Restart goes back to the start, which takes back every move. Undo reverses it.
// After a win it begins a new game, without the old one's marks.
func (a *Attempt) Restart() error {
	switch {
	case a.game.Count() == 0:
		return ErrAtTheStart
	case a.Solved():
		a.startNewGame()
	default:
		a.details.TakeBacks += a.game.Count()
		a.game.Restart()
		a.changed()
	}
	return nil
}

func (a *Attempt) startNewGame() {
	a.lastWin = store.Saved{Game: a.game, Details: a.details}
	a.game = game.New(a.level.Position)
	a.details = store.Details{Name: a.level.Name, Pack: a.level.Pack, Daily: a.streakDate()}
	a.analysing = false
	a.mistakes = mistakeFinder{}
	a.lastMove = a.services.Now()
}

// changed updates the marks and the time played after a change of position, and reports the move
// or the win to the recorder.
func (a *Attempt) changed() {
	a.Hints.Drop()
	a.addTimeSpent()
	a.noteMistakes()
	a.storeMistakes()
	a.details.Helped = a.details.Helped || a.analysing
	a.details.LeftSeen = a.details.LeftSeen || a.seesLeft()
	if !a.Solved() {
		a.recorder.Moved(a.saved())
		return
	}
	a.details = a.details.WithMarks(a.recorder.Marks(a.game.Start()))
	a.atWin, a.lastWin = a.details, store.Saved{}
	a.record = a.recorder.Won(a.saved(), a.Result().Record)
	a.noteStreak()
	a.storeMistakeCount()
}

// addTimeSpent adds the time since the last move. It is capped, since the player may have walked
// away.
func (a *Attempt) addTimeSpent() {
	const maxTimePerMove = 5 * time.Minute
	now := a.services.Now()
	a.details.Spent += min(max(now.Sub(a.lastMove), 0), maxTimePerMove)
	a.lastMove = now
}

func (a *Attempt) saved() store.Saved { return store.Saved{Game: a.game, Details: a.details} }

// Refresh picks up what the solver has found since the last call.
func (a *Attempt) Refresh() {
	a.storeMistakes()
	a.Hints.reviseHint()
	a.addParToRecord()
}
