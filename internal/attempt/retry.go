package attempt

import (
	"errors"
	"fmt"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/support/display"
	"budge/levels"
)

// A Retry asks the player for one optimal move, usually in the position before a mistake. It plays
// on a copy, so the original game's moves change only with [Retry.PlayOn].
type Retry struct {
	trial    *Attempt
	original *Attempt // nil if no game is being played
	number   int      // of the move in the original game
	found    bool
}

// NewRetry asks for an optimal move in a position.
func NewRetry(services Services, p game.Position) *Retry {
	return &Retry{trial: Trial(services, levels.Level{Position: p})}
}

// Retry asks for a better move in place of move n.
func (r *Review) Retry(n int) *Retry {
	retry := NewRetry(r.services, r.positions[n-1])
	retry.original, retry.number = r.attempt, n
	return retry
}

// ErrOneMove is why a retry refuses a second move.
var ErrOneMove = errors.New("one move at a time: finish this one first")

// Position returns the position on the board.
func (r *Retry) Position() game.Position { return r.trial.Position() }

// Found reports whether an optimal move has been made.
func (r *Retry) Found() bool { return r.found }

// Helped reports whether a hint was taken.
func (r *Retry) Helped() bool { return r.trial.details.Helped }

// Hint returns the hint that is under way.
func (r *Retry) Hint() Hint { return r.trial.Hint() }

// Unproved lists the positions that Judge is waiting for.
func (r *Retry) Unproved() []game.Position {
	start := []game.Position{r.trial.level.Position}
	return append(UnprovedOf(r.trial.services.Solver, start), r.trial.Unproved()...)
}

// Play makes the one move allowed, or continues its slide. [Retry.Judge] then says how good it is.
func (r *Retry) Play(m game.Move) error {
	if _, err := r.Position().Apply(m); err != nil {
		return err
	}
	if r.trial.Count() > 0 && r.trial.game.Cost(m) > 0 {
		return ErrOneMove
	}
	return r.trial.Play(m)
}

// AskHint reveals the better move, one step of a hint at a time.
func (r *Retry) AskHint() (Hint, error) {
	if ahead := r.trial.Continuation(); !ahead.Exact() || r.trial.Count() > 0 && !ahead.ExtendsSlide {
		return Hint{}, ErrNoLineYet
	}
	r.markOriginalHelped()
	return r.trial.AskHint()
}

func (r *Retry) markOriginalHelped() {
	if r.original != nil {
		r.original.markHelped()
	}
}

// A Ruling is the verdict on a retry's move.
type Ruling int

// The rulings.
const (
	NoMoveYet Ruling = iota
	Checking         // the proof has not come
	Halfway          // the slide goes the right way, but not far enough
	Optimal
	TakenBack // the move was not optimal, and has been undone
)

// A Judgement is a ruling, and the move that it is about.
type Judgement struct {
	Ruling   Ruling
	Notation string // for use in a sentence, so it may be a marked name
	Cost     int
}

// Rejection tells the player why a move was taken back.
func (j Judgement) Rejection() string {
	return fmt.Sprintf("Not that: %s costs %s. Try another.", j.Notation, display.Count(j.Cost, "move"))
}

// Judge accepts any optimal move, and takes any other back, once that is proved.
func (r *Retry) Judge() Judgement {
	positions, moves := r.trial.Path()
	if len(moves) == 0 {
		return Judgement{Ruling: NoMoveYet}
	}
	before, ahead := r.trial.services.Solver.Known(positions[0]), r.trial.Continuation()
	judgement := Judgement{Notation: explain.MoveInSentence(positions[0], moves[0])}
	switch effect := effectOf(before, ahead.Answer); {
	case effect == Closer:
		judgement.Ruling = Optimal
		r.found = true
		r.markOriginalHelped()
	case effect == Pending, !before.Exact(), !ahead.certain():
		judgement.Ruling = Checking
	case 1+ahead.movesNeeded() == before.AtLeast && !ahead.Reverses:
		judgement.Ruling = Halfway
		r.markOriginalHelped()
	default:
		judgement.Ruling, judgement.Cost = TakenBack, 1+ahead.AtLeast-before.AtLeast
		_ = r.trial.Undo() // there is a move
	}
	return judgement
}

// Withdraw takes back a move that is still [Checking] after the search has ended. It returns the
// reason, to show to the player.
func (r *Retry) Withdraw() error {
	_ = r.trial.Undo() // there is a move
	return errors.New("the search reached its memory's cap before it could judge that move: --memory raises the cap")
}

// CanPlayOn reports whether an optimal move has been found, and there is a game to play it in.
func (r *Retry) CanPlayOn() bool { return r.original != nil && r.found }

// PlayOn undoes the original game as far as the mistake, and plays the better move there.
func (r *Retry) PlayOn() error {
	_, moves := r.trial.Path()
	for r.original.Count() >= r.number {
		r.original.game.Undo()
	}
	r.original.details.TakeBacks++
	r.original.markHelped()
	return r.original.Play(moves[0])
}
