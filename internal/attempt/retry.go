package attempt

import (
	"errors"
	"fmt"

	"budge/game"
	"budge/internal/support/display"
	"budge/levels"
)

// A Retry is the search for one optimal move, as from just before a mistake. It
// is an attempt of its own, so the real game changes only if the player plays on from it.
type Retry struct {
	trial  *Attempt
	real   *Attempt // nil if no game is being played
	number int      // of the move in the real game
	found  bool
}

// NewRetry asks for an optimal move in a position.
func NewRetry(services Services, p game.Position) *Retry {
	return &Retry{trial: Trial(services, levels.Level{Position: p})}
}

// Retry asks for a better move in place of move n.
func (r *Review) Retry(n int) *Retry {
	retry := NewRetry(r.services, r.positions[n-1])
	retry.real, retry.number = r.attempt, n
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

// Play makes the one move, or carries on its slide. [Retry.Judge] then says how good it is.
func (r *Retry) Play(m game.Move) error {
	if _, err := r.Position().Apply(m); err != nil {
		return err
	}
	if r.trial.Count() > 0 && r.trial.game.Cost(m) > 0 {
		return ErrOneMove
	}
	return r.trial.Play(m)
}

// AskHint gives the better move away, in the steps of a hint.
func (r *Retry) AskHint() (Hint, error) {
	if outlook := r.trial.Outlook(); !outlook.Exact() || r.trial.Count() > 0 && !outlook.Free {
		return Hint{}, ErrNoLineYet
	}
	r.helpRealGame()
	return r.trial.AskHint()
}

func (r *Retry) helpRealGame() {
	if r.real != nil {
		r.real.markHelped()
	}
}

// A Ruling is what has become of a retry's move.
type Ruling int

// The rulings.
const (
	NoMoveYet Ruling = iota
	Checking         // the proof has not come
	Halfway          // through an optimal slide
	Optimal
	TakenBack // it was no better, and the board is as it was
)

// A Judgement is a ruling, and the move that it is about.
type Judgement struct {
	Ruling   Ruling
	Notation string
	Cost     int
}

// Rebuff words the judgement on a move that was taken back.
func (j Judgement) Rebuff() string {
	return fmt.Sprintf("Not that: %s costs %s. Try another.", j.Notation, display.Count(j.Cost, "move"))
}

// Judge accepts any optimal move, and takes any other back, once that is proved.
func (r *Retry) Judge() Judgement {
	positions, moves := r.trial.Path()
	if len(moves) == 0 {
		return Judgement{Ruling: NoMoveYet}
	}
	before, outlook := r.trial.services.Solver.Known(positions[0]), r.trial.Outlook()
	judgement := Judgement{Notation: positions[0].Notation(moves[0])}
	switch effect := effectOf(before, outlook.Answer); {
	case effect == Closer:
		judgement.Ruling = Optimal
		r.found = true
		r.helpRealGame()
	case effect == Pending, !before.Exact(), !outlook.certain():
		judgement.Ruling = Checking
	case 1+outlook.needs() == before.AtLeast && !outlook.Back:
		judgement.Ruling = Halfway
		r.helpRealGame()
	default:
		judgement.Ruling, judgement.Cost = TakenBack, 1+outlook.AtLeast-before.AtLeast
		_ = r.trial.Undo() // there is a move
	}
	return judgement
}

// Withdraw takes back a move whose search has ended while it is still [Checking], and says why.
func (r *Retry) Withdraw() error {
	_ = r.trial.Undo() // there is a move
	return errors.New("the search reached its memory's cap before it could judge that move: --memory raises the cap")
}

// CanPlayOn reports whether there is a real game to take back to this move.
func (r *Retry) CanPlayOn() bool { return r.real != nil && r.found }

// PlayOn takes the real game back to the mistake, and plays the better move there.
func (r *Retry) PlayOn() error {
	_, moves := r.trial.Path()
	for r.real.Count() >= r.number {
		r.real.game.Undo()
	}
	r.real.details.TakeBacks++
	r.real.markHelped()
	return r.real.Play(moves[0])
}
