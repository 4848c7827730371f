package attempt

import (
	"errors"

	"budge/game"
	"budge/internal/explain"
)

// Why there is no advice.
var (
	ErrTrapped   = errors.New("there is no way out of this position")
	ErrNoLineYet = errors.New("no winning line has been found yet")
	// ErrGaveUp is ErrNoLineYet once the search has ended.
	ErrGaveUp = errors.New("the search reached its memory's cap before it found a line: --memory raises the cap")
)

// Advice is the next move of the coach's plan, and why.
type Advice struct {
	explain.Step
	Proved bool // the move is optimal
	// InStage is the move's place in its stage, counted from 1.
	InStage int
}

// advise returns the plan's next step, making a new plan if the old one is no longer the best.
func (a *Attempt) advise() (Advice, error) {
	outlook := a.Outlook()
	kept := a.plan.lineFrom(a.Position())
	switch {
	case a.Solved():
		return Advice{}, game.ErrSolved
	case outlook.Trapped:
		return Advice{}, ErrTrapped
	case outlook.Line == nil && kept == nil:
		return Advice{}, ErrNoLineYet
	case !a.asGood(kept, outlook):
		a.adopt(a.bestLine(outlook), outlook.Exact())
	case !a.plan.Proved && outlook.Exact():
		a.adopt(kept, true)
	}
	i := a.plan.indexOf(a.Position())
	step := a.plan.Steps[i]
	return Advice{Step: step, Proved: a.plan.Proved, InStage: i + 2 - step.Stage.First}, nil
}

// asGood reports whether a line costs the player no more than the best that is known.
func (a *Attempt) asGood(line []game.Move, outlook Outlook) bool {
	if line == nil || outlook.Line == nil {
		return line != nil
	}
	return len(line) <= len(outlook.Line) && (!outlook.Free || a.game.Cost(line[0]) == 0)
}

// bestLine rejoins the old plan if that costs nothing, as it does halfway through one of its slides.
func (a *Attempt) bestLine(outlook Outlook) []game.Move {
	p, known := a.Position(), a.services.Solver.Known
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		rest := a.plan.lineFrom(next)
		if line := append([]game.Move{m}, rest...); rest != nil && a.game.Cost(m) >= 0 && a.asGood(line, outlook) {
			return line
		}
	}
	if !outlook.Free {
		return explain.Tidy(p, outlook.Line, known)
	}
	next, _ := p.Apply(outlook.Line[0])
	return append([]game.Move{outlook.Line[0]}, explain.Tidy(next, outlook.Line[1:], known)...)
}

func (a *Attempt) adopt(line []game.Move, proved bool) {
	p := a.Position()
	a.services.Solver.Adopt(p, line)
	a.plan = NewPlan(p, line, proved)
}

// Advise returns the next move and its reason. It is help.
func (a *Attempt) Advise() (Advice, error) {
	advice, err := a.advise()
	if err == nil {
		a.markHelped()
	}
	return advice, err
}

// Teach is Advise for a lesson, where guidance is part of the level and leaves no mark.
func (a *Attempt) Teach() (Advice, error) { return a.advise() }

// Next plays the next move of the plan, and returns it with its reason. It is help.
func (a *Attempt) Next() (Advice, error) {
	advice, err := a.Advise()
	if err != nil {
		return advice, err
	}
	return advice, a.Play(advice.Move)
}

// Line returns the rest of the plan. It is help.
func (a *Attempt) Line() (line []game.Move, proved bool, err error) {
	advice, err := a.Advise()
	if err != nil {
		return nil, false, err
	}
	return a.plan.lineFrom(a.Position()), advice.Proved, nil
}
