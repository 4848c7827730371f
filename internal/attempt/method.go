package attempt

import (
	"errors"
	"slices"

	"budge/game"
	"budge/internal/course"
	"budge/internal/explain"
)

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

// The reasons, besides [explain.ErrNoMethod], why the player cannot choose which line the coach follows.
var (
	ErrLessonSetsLine   = errors.New("in a lesson, hints follow what the lesson teaches")
	ErrShortestLineOnly = errors.New("hints always follow the shortest line here")
)

// WhyNoChoiceOfMethod returns nil if it is up to the player which line the coach follows. It is not
// in a lesson, nor in practice or the editor's test, which are about the shortest line.
func (h *Hints) WhyNoChoiceOfMethod() error {
	switch {
	case !explain.HasMethod(h.attempt.level.Position):
		return explain.ErrNoMethod
	case course.IsLesson(h.attempt.level):
		return ErrLessonSetsLine
	case !h.attempt.SavedAsLevel():
		return ErrShortestLineOnly
	}
	return nil
}

// PreferMethod tells the attempt whether the player wants hints to follow the method.
// A change ends any hint that is under way.
func (h *Hints) PreferMethod(prefers bool) {
	before := h.FollowsMethod()
	h.prefersMethod = prefers
	if h.FollowsMethod() != before {
		h.hint = Hint{}
		h.plan = explain.Plan{}
		h.hintedTask = ""
	}
}

// FollowsMethod reports whether the coach follows the method in place of the shortest line. While
// it does, no move is held against the player for being longer than the best.
func (h *Hints) FollowsMethod() bool {
	return course.TeachesMethod(h.attempt.level) || h.prefersMethod && h.WhyNoChoiceOfMethod() == nil
}

// adviseByMethod is advise for a game that follows the method. It needs nothing from the solver.
func (h *Hints) adviseByMethod() (Advice, error) {
	if h.attempt.Solved() {
		return Advice{}, game.ErrSolved
	}
	if h.plan.IndexOf(h.attempt.Position()) < 0 {
		plan, err := explain.MethodPlan(h.attempt.Position())
		if err != nil {
			return Advice{}, err
		}
		h.plan, h.told = plan, nil
	}
	return h.nextStep(), nil
}

// TaskUnderWay returns the method's advice for as long as the player is on the task that the last
// hint set, such as carrying one petal. The task after it is theirs to find, or to ask for.
func (h *Hints) TaskUnderWay() (Advice, bool) {
	if h.hintedTask == "" {
		return Advice{}, false
	}
	advice, err := h.adviseByMethod()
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
	positions, _ := h.attempt.Recent(recentMoves)
	for i, p := range positions {
		if slices.Contains(positions[:i], p) {
			repeats++
		}
	}
	return repeats
}
