package attempt

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/levels"
	"budge/solver"
)

// The reasons why there is no advice.
var (
	ErrTrapped   = errors.New("there is no way out of this position")
	ErrNoLineYet = errors.New("no winning line is known yet, so there is no hint; the search goes on, and you can ask again later")
	// ErrGaveUp is ErrNoLineYet once the search has ended.
	ErrGaveUp = errors.New("the search reached its memory's cap before it found a line: --memory raises the cap")
)

// Hints are the help that an attempt gives. They keep to one plan for as long as the player
// follows it, so that one hint leads to the next.
type Hints struct {
	attempt *Attempt
	plan    explain.Plan
	told    game.Position // where the last step that the player was told of leads
	hint    Hint

	prefersMethod bool
	hintedTask    string // the method's task when help was last given
}

// Advice is the next move of the coach's plan, and why.
type Advice struct {
	coach.Step
	Proved   bool // the move is optimal
	ByMethod bool // the move is the method's
	// InStage is the move's place in its stage, counted from 1.
	InStage int
	// Follows says that the player was told of the move before this one, so that the words leave out what that said.
	Follows bool
}

// advise returns the plan's next step, making a new plan if the old one is no longer the best.
func (h *Hints) advise() (Advice, error) {
	if h.attempt.Solved() {
		return Advice{}, game.ErrSolved
	}
	if p := h.attempt.Position(); h.FollowsMethod() { // which needs nothing from the solver
		if h.plan.IndexOf(p) < 0 {
			h.plan, h.told = explain.Method(p), nil
		}
		return h.nextStep(), nil
	}
	ahead := h.attempt.Continuation()
	kept := h.plan.LineFrom(h.attempt.Position())
	switch {
	case ahead.Trapped:
		return Advice{}, ErrTrapped
	case ahead.Line == nil && kept == nil:
		return Advice{}, ErrNoLineYet
	case !h.asGood(kept, ahead):
		h.adopt(h.bestLine(ahead), ahead.Exact())
	case !h.plan.Proved && ahead.Exact():
		h.adopt(kept, true)
	}
	return h.nextStep(), nil
}

// nextStep returns the plan's step from the current position, which must be on it.
func (h *Hints) nextStep() Advice {
	p := h.attempt.Position()
	i := h.plan.IndexOf(p)
	step := h.plan.Steps[i]
	return Advice{Step: step, Proved: h.plan.Proved, ByMethod: h.plan.ByMethod, InStage: i + 2 - step.Stage.First, Follows: p == h.told}
}

// KnowsStage reports whether the player has been told of this move's stage already.
func (advice Advice) KnowsStage() bool { return advice.Follows && advice.InStage > 1 }

// asGood reports whether following a line adds no more to the move count than the best known line.
func (h *Hints) asGood(line []game.Move, ahead Continuation) bool {
	if line == nil || ahead.Line == nil {
		return line != nil
	}
	return len(line) <= len(ahead.Line) && (!ahead.ExtendsSlide || h.attempt.game.Cost(line[0]) == 0)
}

// bestLine returns the line for a new plan. If one move gets back onto the old plan at no extra
// cost, as it does halfway through one of the plan's slides, it keeps that plan.
func (h *Hints) bestLine(ahead Continuation) []game.Move {
	p, known := h.attempt.Position(), h.attempt.services.Solver.Known
	for m, next := range game.Successors(p) {
		rest := h.plan.LineFrom(next)
		if line := append([]game.Move{m}, rest...); rest != nil && h.attempt.game.Cost(m) >= 0 && h.asGood(line, ahead) {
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
func (h *Hints) adopt(line []game.Move, proved bool) {
	p := h.attempt.Position()
	h.attempt.services.Solver.Adopt(p, line)
	h.plan, h.told = explain.NewPlan(p, line, proved), nil
}

// Advise returns the next move and its reason. It marks the game as helped.
func (h *Hints) Advise() (Advice, error) {
	advice, err := h.advise()
	if err == nil {
		h.attempt.MarkHelped()
		h.hintedTask = advice.Task
	}
	return advice, err
}

// Teach is Advise for a lesson, where guidance is part of the level, so the game is not marked as
// helped. At a key moment the idea is the lesson's own prompt.
func (h *Hints) Teach() (Advice, error) {
	advice, err := h.advise()
	if prompt, ok := course.Prompts(h.attempt.Level)[h.attempt.Position()]; ok {
		advice.Idea = prompt
	}
	return advice, err
}

// Next plays the next move of the plan, and returns it with its reason. After the first of several
// in a row, the reason says only what is new. It marks the game as helped.
func (h *Hints) Next() (Advice, error) {
	advice, err := h.Advise()
	if err != nil {
		return advice, err
	}
	if advice.Follows {
		advice.Text = advice.Brief
	}
	h.told, _ = h.attempt.Position().Apply(advice.Move)
	return advice, h.attempt.Play(advice.Move)
}

// Line returns the rest of the plan. It marks the game as helped.
func (h *Hints) Line() (line []game.Move, proved bool, err error) {
	advice, err := h.Advise()
	if err != nil {
		return nil, false, err
	}
	return h.plan.LineFrom(h.attempt.Position()), advice.Proved, nil
}

// A HintStep is how much of a hint has been given.
type HintStep int

// The steps of a hint.
const (
	NoHint     HintStep = iota
	IdeaShown           // what to aim for, without the move
	MoveShown           // the move, with its reason
	MovePlayed          // only [Hints.Ask] returns this
)

// A Hint is advice, and how much of it the player has been given.
type Hint struct {
	Advice
	Given HintStep
}

// Current returns the hint that is under way. Any move ends it.
func (h *Hints) Current() Hint { return h.hint }

// Drop ends the hint that is under way.
func (h *Hints) Drop() { h.hint = Hint{} }

// Ask gives the next step of a hint: the idea, then the move, and then it plays the move. It
// marks the game as helped.
func (h *Hints) Ask() (Hint, error) {
	if h.reviseHint() {
		return h.hint, nil
	}
	switch hint := h.hint; hint.Given {
	case NoHint:
		advice, err := h.Advise()
		if err != nil {
			return Hint{}, err
		}
		if advice.KnowsStage() {
			advice.Idea = advice.BriefIdea
		}
		h.hint = Hint{advice, IdeaShown}
	case IdeaShown:
		h.hint.Given = MoveShown
		h.told, _ = h.attempt.Position().Apply(hint.Move)
	default:
		return Hint{hint.Advice, MovePlayed}, h.attempt.Play(hint.Move)
	}
	return h.hint, nil
}

// reviseHint updates a hint that was given before its position was proved, once the proof has
// come. It reports whether the recommended move has changed.
func (h *Hints) reviseHint() (overturned bool) {
	if h.hint.Given == NoHint || h.hint.Proved || !h.attempt.Continuation().Exact() {
		return false
	}
	advice, _ := h.advise() // the proof is of a line
	overturned = advice.Move != h.hint.Move
	h.hint.Advice = advice
	if overturned {
		h.hint.Given = IdeaShown
	}
	return overturned
}

// PlanFor returns the plan that hints would follow in a game that no [Attempt] remembers, such as moves
// given on the command line. It plays the game again, with a hint before each move. It searches.
func PlanFor(ctx context.Context, s *solver.Solver, g *game.Game, limits solver.Limits) (explain.Plan, error) {
	const retraceLimit = time.Second // after which the plans that the earlier moves followed are given up
	a := Trial(Services{Solver: s, Now: time.Now}, levels.Level{Position: g.Start()})
	advise := func(ctx context.Context, limits solver.Limits) error {
		if p := a.Position(); !a.Hints.plan.Proved || a.Hints.plan.IndexOf(p) < 0 {
			answer, err := s.Solve(ctx, p, limits)
			if err != nil {
				return err
			}
			explain.Explore(s, p)
			s.Learn(p, answer)
		}
		_, _ = a.Hints.advise() // without a line there is no plan
		return nil
	}
	retracing, stop := context.WithTimeout(ctx, min(cmp.Or(limits.Time, retraceLimit), retraceLimit))
	defer stop()
	for _, m := range g.Path().Moves {
		if retracing.Err() == nil {
			_ = advise(retracing, solver.Limits{}) // the last position's own search reports any fault
		}
		_ = a.Play(m) // it is legal
	}
	err := advise(ctx, limits)
	return a.Hints.plan, err
}

const (
	// farGoal is the distance from which the method is offered. Hardly anyone plans a line this long.
	farGoal = 20
	// A player is going round in circles if, in the last recentMoves, they came back to an earlier
	// position circlingRepeats times, or if their moves are many more than the method would have
	// needed, which is two to three times par.
	recentMoves     = 30
	circlingRepeats = 4
	lostMoves       = 20 // beyond three times par
)

// WhyNoChoiceOfMethod returns nil if it is up to the player which line the coach follows. It is not
// in a lesson, nor in practice, which is about the shortest line.
func (h *Hints) WhyNoChoiceOfMethod() error {
	switch {
	case !explain.HasMethod(h.attempt.Level.Position):
		return explain.ErrNoMethod
	case course.IsLesson(h.attempt.Level):
		return errors.New("in a lesson, hints follow what the lesson teaches")
	case h.attempt.IsPractice():
		return errors.New("practice is about the shortest line, so hints follow that")
	}
	return nil
}

// PreferMethod makes hints follow the method from the start, as the player's settings may ask.
func (h *Hints) PreferMethod() { h.prefersMethod = true }

// SwitchMethod makes hints follow the method for the rest of this game, or the shortest line again.
func (h *Hints) SwitchMethod() error {
	err := h.WhyNoChoiceOfMethod()
	if err == nil {
		*h = Hints{attempt: h.attempt, prefersMethod: !h.prefersMethod}
	}
	return err
}

// FollowsMethod reports whether the coach follows the method in place of the shortest line. While
// it does, no move is held against the player for being longer than the best.
func (h *Hints) FollowsMethod() bool {
	return course.TeachesMethod(h.attempt.Level) || h.prefersMethod && h.WhyNoChoiceOfMethod() == nil
}

// TaskUnderWay returns the method's advice for as long as the player is on the task that the last
// hint set, such as carrying one petal. The task after it is theirs to find, or to ask for.
func (h *Hints) TaskUnderWay() (Advice, bool) {
	if h.hintedTask == "" {
		return Advice{}, false
	}
	advice, err := h.advise()
	if err != nil || advice.Task != h.hintedTask {
		h.hintedTask = ""
		return Advice{}, false
	}
	return advice, true
}

// A MethodOffer is a reason to tell the player of the method.
type MethodOffer int

// The reasons, from the weakest up.
const (
	NoOffer MethodOffer = iota
	GoalIsFar
	GoingInCircles
)

// Words makes the offer. The player accepts it by doing what accept says, such as "Press m".
func (o MethodOffer) Words(accept string) string {
	switch o {
	case GoalIsFar:
		return "The goal is far. " + accept + " for hints that teach a method, which always finishes."
	case GoingInCircles:
		return "Stuck? " + accept + " for hints that teach a method, which always finishes."
	}
	return ""
}

// MethodOffer says why the player might want the method now. It gives nothing away about a hidden Left.
func (h *Hints) MethodOffer() MethodOffer {
	if h.WhyNoChoiceOfMethod() != nil || h.FollowsMethod() || h.attempt.Solved() {
		return NoOffer
	}
	par := h.attempt.ParBounds().AtLeast
	distance := par
	if h.attempt.showsLeft {
		distance = h.attempt.LeftBounds().AtLeast
	}
	switch {
	case h.recentRepeats() >= circlingRepeats, par > 0 && h.attempt.Count() >= 3*par+lostMoves:
		return GoingInCircles
	case distance >= farGoal:
		return GoalIsFar
	}
	return NoOffer
}

// recentRepeats counts the recent moves that came back to an earlier position.
func (h *Hints) recentRepeats() (repeats int) {
	positions := h.attempt.game.Recent(recentMoves).Positions
	for i, p := range positions {
		if slices.Contains(positions[:i], p) {
			repeats++
		}
	}
	return repeats
}
