package practice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/solution"
	"budge/levels"
)

// A Question asks for one optimal move. Only the first answer counts, but the player may go on
// until one is right.
//
// A move is made with [Question.Play], and becomes the answer with [Question.Submit]. The two are
// apart because a slide may be made a square at a time, and where it stops is what is being asked.
type Question struct {
	Title  string // what is being practised
	Source string // the name of the level that the player's own mistake is from
	IsOwn  bool   // it is the player's own mistake, and not a fresh drill
	Left   int    // the moves that the position needs

	Start     game.Position // what is asked about
	State     State
	Feedback  string // why the answer is right or wrong, in those two states
	LeftAfter int    // the moves that are left after such an answer
	Afterword string // for when the question is done: what its trap was, or when it comes back

	services attempt.Services
	trial    *attempt.Attempt
	revealed bool
	// traps are a drill's tempting moves. A reason depends on the lines that it is drawn from, and
	// these have the lines for which the drill was found to have one.
	traps []coach.Mistake

	// record is told once whether the first answer was right, and returns the afterword.
	record func(right bool) string
}

// A State is how far a question has come.
type State int

// The states of a question.
const (
	Asking   State = iota
	Sliding        // a move is on the board, and is not submitted yet
	Checking       // the answer waits for its proof
	Wrong          // the answer stays on the board until [Question.TakeBack]
	Right
)

// NewQuestion asks for an optimal move in a position that needs some moves. Nothing is stored.
func NewQuestion(services attempt.Services, p game.Position, left int) *Question {
	return &Question{Left: left, services: services, Start: p, trial: attempt.Trial(services, levels.Level{Position: p})}
}

// Position returns the position on the board.
func (q *Question) Position() game.Position { return q.trial.Position() }

// Answer returns the move on the board, once there is one.
func (q *Question) Answer() game.Move { return q.trial.Game().Path().Moves[0] }

// Revealed reports whether the player has found an optimal move, or been led towards one.
func (q *Question) Revealed() bool { return q.revealed || q.State == Right || q.trial.Details().Helped }

// Unproved lists the positions that the solver must study before [Question.Judge] can decide.
func (q *Question) Unproved() []game.Position {
	positions := []game.Position{q.Start}
	if q.State == Checking {
		positions = append(positions, q.Position())
	}
	return q.services.Solver.Unproved(positions...)
}

// Play makes the one move, or continues its slide. A move that cannot be continued is submitted.
func (q *Question) Play(m game.Move) error {
	if _, err := q.Position().Apply(m); err != nil {
		return err
	}
	continuesSlide := q.State == Sliding && m.From == q.Answer().To
	if q.State != Asking && !continuesSlide {
		return errors.New("the answer is one move: take this one back to try another")
	}
	_ = q.trial.Play(m) // it is legal
	_, slides := q.Start.(game.Slider)
	switch {
	case q.trial.Count() == 0:
		q.State = Asking
	case slides && !q.trial.Solved():
		q.State = Sliding
	default:
		q.State = Checking
	}
	return nil
}

// Submit makes the slide on the board the answer.
func (q *Question) Submit() {
	if q.State == Sliding {
		q.State = Checking
	}
}

// Type answers with one written move, in place of any that is on the board.
func (q *Question) Type(text string) error {
	moves, err := solution.Read(q.Start, text)
	if len(moves) != 1 {
		return cmp.Or(err, errors.New("the answer is one move"))
	}
	q.TakeBack()
	err = q.Play(moves[0])
	q.Submit()
	return err
}

// TakeBack takes the move off the board, unless it has been found right.
func (q *Question) TakeBack() {
	if q.State != Asking && q.State != Right {
		_ = q.trial.Undo() // there is a move
		q.State = Asking
	}
}

// Withdraw takes back an answer that is still [Checking] after the search has ended. It returns
// the reason, to show to the player.
func (q *Question) Withdraw() error {
	q.TakeBack()
	return errors.New("the search reached its memory's cap before it could judge that move: --memory raises the cap")
}

// Hint returns the hint that is under way.
func (q *Question) Hint() attempt.Hint { return q.trial.Hints.Current() }

// AskHint gives the next step of a hint, which counts as a wrong answer. The last step answers the question.
func (q *Question) AskHint() (attempt.Hint, error) {
	q.TakeBack()
	if !q.services.Solver.Known(q.Start).Exact() {
		return attempt.Hint{}, attempt.ErrNoLineYet
	}
	hint, err := q.trial.Hints.Ask()
	if err != nil {
		return hint, err
	}
	q.recordOnce(false)
	if hint.Given == attempt.MovePlayed {
		q.State = Checking
	}
	return hint, nil
}

// Judge finds a submitted answer right or wrong, if the solver knows enough.
func (q *Question) Judge() {
	known := q.services.Solver.Known
	if left, proved := known(q.Start).Moves(); proved { // a stored figure is not trusted
		q.Left = left
	}
	if q.State != Checking {
		return
	}
	after := known(q.Position())
	q.LeftAfter = after.AtLeast
	if after.Exact() && after.AtLeast < known(q.Start).AtLeast {
		q.State = Right
		q.Feedback = q.praise(q.Answer(), after.Line)
		q.recordOnce(true)
	} else if mistake, proved := q.classify(q.Answer()); proved {
		q.State = Wrong
		q.Feedback = q.reproach(mistake)
		q.recordOnce(false)
	}
}

func (q *Question) classify(m game.Move) (coach.Mistake, bool) {
	mistake, proved := explain.NewHastyClassifier(q.services.Solver.Known).Classify(q.Start, m)
	if i := slices.IndexFunc(q.traps, func(trap coach.Mistake) bool { return trap.Move == m }); proved && i >= 0 {
		mistake.Best, mistake.After = q.traps[i].Best, q.traps[i].After
	}
	return mistake, proved
}

func (q *Question) recordOnce(right bool) {
	if q.record != nil {
		q.Afterword = q.record(right)
		q.record = nil
	}
}

// praise gives the reason for an optimal move, which the line rest follows.
func (q *Question) praise(m game.Move, rest []game.Move) string {
	rest = explain.Tidy(q.Position(), rest, q.services.Solver.Known)
	reason := explain.Line(q.Start, append([]game.Move{m}, rest...), true)[0].Text
	if q.trial.Details().Helped {
		return reason
	}
	return "Yes. " + reason
}

// reproach gives a mistake's kind, its cost and its reason. It gives the better move away
// only if nothing but the two lines can explain the mistake.
func (q *Question) reproach(m coach.Mistake) string {
	info, _ := explain.InfoOf(m.Before.Puzzle(), m.Kind)
	critique := explain.CritiqueOf(m)
	wrong := critique.Wrong
	if critique.NoShortReason {
		wrong += " " + critique.Better
		q.revealed = true
	}
	return fmt.Sprintf("%s: it costs %s. %s", cmp.Or(info.Title, "Not that"), prose.Moves(m.Cost), wrong)
}
