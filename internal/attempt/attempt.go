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
	"slices"
	"time"

	"budge/game"
	"budge/internal/course"
	"budge/internal/explain"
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

// The errors of Undo and Redo.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrNothingToRedo = errors.New("there is nothing to redo")
)

// An Attempt is a level being played. It is not safe for concurrent use.
type Attempt struct {
	Level  levels.Level
	Record store.Record // the level's best results, this game's among them
	// Best is the player's best before the last win: the fewest moves of an unaided win of the level or,
	// for a full shuffle, the best figures of any. A figure is 0 if there is none.
	Best store.Shuffle
	// MethodMoves is the length of the method's own line in a full shuffle or a lesson on the method, and otherwise 0.
	MethodMoves int
	Hints       Hints
	Daily       *Daily // nil unless the level is some day's puzzle

	services Services
	recorder Recorder
	game     *game.Game
	details  store.Details
	lastMove time.Time
	won      store.Saved // the game as it was at the moment of its last win
	lastWin  store.Saved // the game that a restart after a win replaced, for undo

	showsLeft       bool
	analysing       bool
	mistakes        mistakeFinder
	lastWinMistakes mistakeFinder // those of lastWin
}

// New resumes a saved game, or starts one if saved is the zero value. It reports every change to
// recorder.
func New(services Services, level levels.Level, saved store.Saved, recorder Recorder) *Attempt {
	a := &Attempt{services: services, recorder: recorder, Level: level, game: saved.Game, details: saved.Details, lastMove: services.Now()}
	if a.game == nil {
		a.game = game.New(level.Position)
	}
	a.Hints.attempt = a
	a.details.Name = level.Name
	a.details.Pack = level.Pack
	a.mistakes = mistakeFinder{moveCount: a.game.Count(), kindOf: map[playedMove]string{}}
	if course.TeachesMethod(level) || course.IsShuffle(level) {
		a.MethodMoves = len(explain.Method(level.Position).Moves)
	}
	a.Hints.prefersMethod = saved.ByMethod || a.MethodMoves > 0
	return a
}

// Trial starts a game that is never saved or recorded.
func Trial(services Services, level levels.Level) *Attempt {
	return New(services, level, store.Saved{}, Discard{})
}

// Position returns the current position.
func (a *Attempt) Position() game.Position { return a.game.Position() }

// Solved reports whether the game is won.
func (a *Attempt) Solved() bool { return a.game.Position().Solved() }

// Count returns the number of moves since the start or the last restart.
func (a *Attempt) Count() int { return a.game.Count() }

// Details returns the game's marks.
func (a *Attempt) Details() store.Details { return a.details }

// Game returns a copy of the game.
func (a *Attempt) Game() *game.Game { return a.game.Clone() }

// Saved returns a copy of the game as it would be stored.
func (a *Attempt) Saved() store.Saved { return store.Saved{Game: a.Game(), Details: a.details} }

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
		a.won, a.lastWin = a.Saved(), store.Saved{}
		a.mistakes = a.lastWinMistakes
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
	if a.Solved() && a.won.Game == nil { // it was won, and undone, before it was resumed
		a.won = a.Saved()
	}
	a.changed()
	return nil
}

// Restart goes back to the start, which takes back every move. Undo reverses it.
// After a win it begins a new game, without the old one's marks.
func (a *Attempt) Restart() error {
	switch {
	case a.game.Count() == 0:
		return errors.New("this is the start already")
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
	a.lastWin, a.won = a.Saved(), store.Saved{}
	a.game = game.New(a.Level.Position)
	a.details = store.Details{Name: a.Level.Name, Pack: a.Level.Pack}
	if a.Daily != nil {
		a.Daily.begin()
	}
	a.analysing = false
	a.lastWinMistakes, a.mistakes = a.mistakes, mistakeFinder{kindOf: map[playedMove]string{}}
	a.lastMove = a.services.Now()
}

// changed updates the marks and the time played after a change of position, and reports the move
// or the win to the recorder.
func (a *Attempt) changed() {
	a.Hints.Drop()
	a.details.Spent, a.lastMove = a.Elapsed(), a.services.Now()
	a.noteMistakes()
	a.storeMistakes()
	a.details.Helped = a.details.Helped || a.analysing
	a.details.LeftSeen = a.details.LeftSeen || a.seesLeft()
	a.details.ByMethod = a.ByMethod()
	a.noteSplits()
	if !a.Solved() {
		a.recorder.Save(a.Saved(), true)
		return
	}
	a.details = a.details.WithMarks(a.recorder.Marks(a.game.Start()))
	isNew := a.won.Game == nil || !sameMoves(a.won.Game, a.game)
	if isNew {
		a.won, a.Best = a.Saved(), a.bestSoFar()
	}
	if isNew && a.SavedAsLevel() {
		a.storeWin()
	}
	a.lastWin = store.Saved{}
	a.recorder.Won(a.Saved())
	a.storeMistakeCount()
}

func sameMoves(a, b *game.Game) bool { return slices.Equal(a.Path().Moves, b.Path().Moves) }

// Elapsed returns the time played. That since the last move is capped, since the player may have walked away.
func (a *Attempt) Elapsed() time.Duration {
	const maxTimePerMove = 5 * time.Minute
	return a.details.Spent + min(max(a.services.Now().Sub(a.lastMove), 0), maxTimePerMove)
}

// Refresh picks up what the solver has found since the last call.
func (a *Attempt) Refresh() {
	a.storeMistakes()
	a.Hints.reviseHint()
	a.addParToRecord()
}

// ErrLeftHidden refuses a review of an unfinished game in which Left is hidden.
var ErrLeftHidden = errors.New("that would show how many moves are left, which is hidden until this game ends")

// ShowLeft tells the attempt whether the player likes to see how many moves are left. A daily
// puzzle hides them all the same, until [Daily.ToggleLeft].
func (a *Attempt) ShowLeft(wanted bool) {
	a.showsLeft = wanted && a.Daily == nil || a.Daily != nil && a.Daily.revealed
	if a.seesLeft() {
		a.MarkLeftSeen()
	}
}

// ShowsLeft reports whether the player can see how many moves are left.
func (a *Attempt) ShowsLeft() bool { return a.showsLeft }

// seesLeft is false at the start, where Left tells no more than par does.
func (a *Attempt) seesLeft() bool { return a.showsLeft && a.game.Count() > 0 }

// Analysing reports whether the player is shown the effect of every legal move.
func (a *Attempt) Analysing() bool { return a.analysing }

// Analyse switches the analysis on or off. Switching it on marks the game as helped.
func (a *Attempt) Analyse(on bool) {
	a.analysing = on
	if on {
		a.MarkHelped()
	}
}

// MarkLeftSeen records that the player has been shown how many moves are left.
func (a *Attempt) MarkLeftSeen() { a.mark(false) }

// MarkHelped records that the player has been shown a part of a solution.
func (a *Attempt) MarkHelped() { a.mark(true) }

// mark records that the player has seen Left, and had help if helped is set. After a win it stores
// nothing, so the result stands.
func (a *Attempt) mark(helped bool) {
	before := a.details
	a.details.LeftSeen = true
	a.details.Helped = a.details.Helped || helped
	if a.details != before && !a.Solved() {
		a.recorder.Save(a.Saved(), false)
	}
}

// Greeting returns what to tell the player when a game is resumed, or "" for a new game.
// howToRestart is the interface's own instruction, such as "Say restart". It is offered
// only for a level's saved game, since in practice a restart is counted against the player.
func (a *Attempt) Greeting(howToRestart string) string {
	const resumed = "Your unfinished game is back."
	if a.Daily != nil {
		if greeting := a.Daily.greeting(); greeting != "" {
			return greeting
		}
	}
	switch {
	case !a.game.Begun():
		return ""
	case a.SavedAsLevel():
		return resumed + " " + howToRestart + " to start again."
	}
	return resumed
}

// A Recorder stores an attempt's progress. Levels, rated practice and sprints each have their own.
type Recorder interface {
	// Save hears of a change of position that does not win, or else of marks alone.
	Save(saved store.Saved, moved bool)
	// Marks returns the marks that are stored for the game, to which another copy of budge may have added.
	Marks(start game.Position) store.Details
	// Won hears of a win. It may hear of the same one again, after an undo.
	Won(saved store.Saved)
}

// Discard is the [Recorder] that stores nothing. One that hears only of wins may embed it.
type Discard struct{}

func (Discard) Save(store.Saved, bool)            {}
func (Discard) Marks(game.Position) store.Details { return store.Details{} }
func (Discard) Won(store.Saved)                   {}

// levelRecorder keeps a level's unfinished game.
type levelRecorder struct{ *store.Store }

func (k levelRecorder) Won(saved store.Saved) { k.Forget(saved.Game.Start()) }

func (k levelRecorder) Marks(start game.Position) store.Details {
	stored, _ := k.Game(start)
	return stored.Details
}

// storeWin adds a level's win to its record, the history, the dailies and the best shuffles.
func (a *Attempt) storeWin() {
	progress, start, result := a.services.Store, a.Level.Position, a.Result()
	if a.countsAsShuffle() && !a.won.Helped {
		progress.AddShuffle(start.Puzzle(), store.Shuffle{Moves: result.Moves, Time: result.Time, Stages: result.Stages})
	}
	progress.Add(start, result.Record)
	progress.AddFinished(store.Finished{Saved: a.won, Ending: store.Ending{When: a.services.Now(), Par: result.Par}})
	a.Record = progress.Record(start)
	if a.Daily != nil {
		a.Daily.storeWin()
	}
}

// Options say how a level is opened.
type Options struct {
	// Fresh starts over, in place of an unfinished game.
	Fresh bool
	// Daily is the date whose puzzle the level is, or the zero time.
	Daily time.Time
}

// Open resumes the level's unfinished game, or starts one. Every move is saved, and a win is recorded.
func Open(services Services, level levels.Level, o Options) *Attempt {
	saved, resumed := services.Store.Game(level.Position)
	a := New(services, level, saved, levelRecorder{services.Store})
	a.Record = services.Store.Record(level.Position)
	date := saved.Daily
	if !o.Daily.IsZero() {
		date = o.Daily.Format(time.DateOnly)
	}
	if date != "" {
		a.Daily = openDaily(a, date)
	}
	switch {
	case !resumed && a.Daily != nil:
		a.Daily.begin()
	case resumed && o.Fresh:
		services.Store.Forget(level.Position)
		a.startNewGame()
		a.lastWin = store.Saved{}
		a.Hints.prefersMethod = a.MethodMoves > 0
		if a.Daily != nil { // starting over is a restart, which clears no mark
			saved.TakeBacks += saved.Game.Count()
			a.details = a.details.WithMarks(saved.Details)
			a.recorder.Save(a.Saved(), false)
		}
	}
	return a
}

// SavedAsLevel reports whether the attempt is saved as a level's game, as one from [Open] is. Trials and
// practice games are not.
func (a *Attempt) SavedAsLevel() bool {
	_, kept := a.recorder.(levelRecorder)
	return kept
}

// IsPractice reports whether the attempt is a rated puzzle or a sprint's. Those hide Left, and all that would give it away.
func (a *Attempt) IsPractice() bool { return !a.SavedAsLevel() && !a.isTrial() }

// isTrial reports whether nothing of the attempt is stored.
func (a *Attempt) isTrial() bool { return a.recorder == Discard{} }
