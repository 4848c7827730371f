package attempt

import (
	"errors"

	"budge/game"
	"budge/internal/explain"
)

// The reasons why there is no advice.
var (
	ErrTrapped   = errors.New("there is no way out of this position")
	ErrNoLineYet = errors.New("no winning line is known yet, so there is no hint; the search goes on, and you can ask again later")
	// ErrGaveUp is ErrNoLineYet once the search has ended.
	ErrGaveUp = errors.New("the search reached its memory's cap before it found a line: --memory raises the cap")
)

// Advice is the next move of the coach's plan, and why.
type Advice struct {
	explain.Step
	Proved   bool // the move is optimal
	ByMethod bool // the move is the method's
	// InStage is the move's place in its stage, counted from 1.
	InStage int
	// Follows says that the player was told of the move before this one, so that the words leave out what that said.
	Follows bool
}

// advise returns the plan's next step, making a new plan if the old one is no longer the best.
func (a *Attempt) advise() (Advice, error) {
	if a.FollowsMethod() {
		return a.adviseByMethod()
	}
	ahead := a.Continuation()
	kept := a.plan.lineFrom(a.Position())
	switch {
	case a.Solved():
		return Advice{}, game.ErrSolved
	case ahead.Trapped:
		return Advice{}, ErrTrapped
	case ahead.Line == nil && kept == nil:
		return Advice{}, ErrNoLineYet
	case !a.asGood(kept, ahead):
		a.adopt(a.bestLine(ahead), ahead.Exact())
	case !a.plan.Proved && ahead.Exact():
		a.adopt(kept, true)
	}
	return a.plan.adviceAt(a.Position()), nil
}

// adviceAt returns the plan's step from a position that is on it.
func (p Plan) adviceAt(position game.Position) Advice {
	i := p.indexOf(position)
	step := p.Steps[i]
	return Advice{Step: step, Proved: p.Proved, ByMethod: p.ByMethod, InStage: i + 2 - step.Stage.First, Follows: position == p.told}
}

// KnowsStage reports whether the player has been told of this move's stage already.
func (advice Advice) KnowsStage() bool { return advice.Follows && advice.InStage > 1 }

// tell records that the player is being told of the plan's step from a position.
func (p *Plan) tell(position game.Position) {
	if i := p.indexOf(position); i >= 0 && i < len(p.Steps) {
		p.told = p.Positions[i+1]
	}
}

// asGood reports whether following a line adds no more to the move count than the best known line.
func (a *Attempt) asGood(line []game.Move, ahead Continuation) bool {
	if line == nil || ahead.Line == nil {
		return line != nil
	}
	return len(line) <= len(ahead.Line) && (!ahead.ExtendsSlide || a.game.Cost(line[0]) == 0)
}

// bestLine returns the line for a new plan. If one move gets back onto the old plan at no extra
// cost, as it does halfway through one of the plan's slides, it keeps that plan.
func (a *Attempt) bestLine(ahead Continuation) []game.Move {
	p, known := a.Position(), a.services.Solver.Known
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		rest := a.plan.lineFrom(next)
		if line := append([]game.Move{m}, rest...); rest != nil && a.game.Cost(m) >= 0 && a.asGood(line, ahead) {
			return line
		}
	}
	if !ahead.ExtendsSlide {
		return explain.Tidy(p, ahead.Line, known)
	}
	next, _ := p.Apply(ahead.Line[0])
	return append([]game.Move{ahead.Line[0]}, explain.Tidy(next, ahead.Line[1:], known)...)
}

// adopt makes a line the plan, and tells the solver of it.
func (a *Attempt) adopt(line []game.Move, proved bool) {
	p := a.Position()
	a.services.Solver.Adopt(p, line)
	a.plan = NewPlan(p, line, proved)
}

// Advise returns the next move and its reason. It marks the game as helped.
func (a *Attempt) Advise() (Advice, error) {
	advice, err := a.advise()
	if err == nil {
		a.markHelped()
		a.hintedTask = advice.Task
	}
	return advice, err
}

// Teach is Advise for a lesson, where guidance is part of the level, so the game is not marked as
// helped. At a key moment the idea is the lesson's own prompt.
func (a *Attempt) Teach() (Advice, error) {
	advice, err := a.advise()
	if prompt, ok := Prompts(a.level)[a.Position()]; ok {
		advice.Idea = prompt
	}
	return advice, err
}

// Next plays the next move of the plan, and returns it with its reason. After the first of several
// in a row, the reason says only what is new. It marks the game as helped.
func (a *Attempt) Next() (Advice, error) {
	advice, err := a.Advise()
	if err != nil {
		return advice, err
	}
	if advice.Follows {
		advice.Text = advice.Brief
	}
	a.plan.tell(a.Position())
	return advice, a.Play(advice.Move)
}

// Line returns the rest of the plan. It marks the game as helped.
func (a *Attempt) Line() (line []game.Move, proved bool, err error) {
	advice, err := a.Advise()
	if err != nil {
		return nil, false, err
	}
	return a.plan.lineFrom(a.Position()), advice.Proved, nil
}
