package attempt

import (
	"errors"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/explain"
	"budge/levels"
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

// TeachesMethod reports whether a level is a lesson in which the coach always follows the method.
func TeachesMethod(l levels.Level) bool { return strings.Contains(l.ID, "-lesson-method-") }

// The reasons, besides [explain.ErrNoMethod], why the player cannot choose which line the coach follows.
var (
	ErrLessonSetsLine   = errors.New("in a lesson, hints follow what the lesson teaches")
	ErrShortestLineOnly = errors.New("hints always follow the shortest line here")
)

// WhyNoChoiceOfMethod returns nil if it is up to the player which line the coach follows. It is not
// in a lesson, nor in practice or the editor's test, which are about the shortest line.
func (a *Attempt) WhyNoChoiceOfMethod() error {
	switch {
	case !explain.HasMethod(a.level.Position):
		return explain.ErrNoMethod
	case IsLesson(a.level):
		return ErrLessonSetsLine
	case !a.SavedAsLevel():
		return ErrShortestLineOnly
	}
	return nil
}

// PreferMethod tells the attempt whether the player wants hints to follow the method.
// A change ends any hint that is under way.
func (a *Attempt) PreferMethod(prefers bool) {
	before := a.FollowsMethod()
	a.prefersMethod = prefers
	if a.FollowsMethod() != before {
		a.hint = Hint{}
		a.plan = Plan{}
		a.hintedTask = ""
	}
}

// FollowsMethod reports whether the coach follows the method in place of the shortest line. While
// it does, no move is held against the player for being longer than the best.
func (a *Attempt) FollowsMethod() bool {
	return TeachesMethod(a.level) || a.prefersMethod && a.WhyNoChoiceOfMethod() == nil
}

// noteMistakes looks for mistakes among the latest moves, unless the player is following the method.
func (a *Attempt) noteMistakes() {
	if a.FollowsMethod() {
		a.mistakes.moveCount = a.game.Count()
		return
	}
	a.mistakes.follow(a.game)
}

// adviseByMethod is advise for a game that follows the method. It needs nothing from the solver.
func (a *Attempt) adviseByMethod() (Advice, error) {
	if a.Solved() {
		return Advice{}, game.ErrSolved
	}
	if a.plan.indexOf(a.Position()) < 0 {
		plan, err := MethodPlan(a.Position())
		if err != nil {
			return Advice{}, err
		}
		a.plan = plan
	}
	return a.plan.adviceAt(a.Position()), nil
}

// TaskUnderWay returns the method's advice for as long as the player is on the task that the last
// hint set, such as carrying one petal. The task after it is theirs to find, or to ask for.
func (a *Attempt) TaskUnderWay() (Advice, bool) {
	if a.hintedTask == "" {
		return Advice{}, false
	}
	advice, err := a.adviseByMethod()
	if err != nil || advice.Task != a.hintedTask {
		a.hintedTask = ""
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
func (a *Attempt) MethodOffer() MethodOffer {
	if a.WhyNoChoiceOfMethod() != nil || a.FollowsMethod() || a.Solved() {
		return NoOffer
	}
	par := a.ParBounds().AtLeast
	distance := par
	if a.showsLeft {
		distance = a.LeftBounds().AtLeast
	}
	switch {
	case a.recentRepeats() >= circlingRepeats, par > 0 && a.Count() >= 3*par+lostMoves:
		return GoingInCircles
	case distance >= farGoal:
		return GoalIsFar
	}
	return NoOffer
}

// recentRepeats counts the recent moves that came back to an earlier position.
func (a *Attempt) recentRepeats() (repeats int) {
	positions, _ := a.Recent(recentMoves)
	for i, p := range positions {
		if slices.Contains(positions[:i], p) {
			repeats++
		}
	}
	return repeats
}

// methodCorrection is [Attempt.Correction] for a lesson on the method. The one thing that
// the method forbids is to move a finished piece.
func (a *Attempt) methodCorrection() string {
	positions, moves := a.Recent(1)
	steps, _ := explain.Method(positions[0]) // a lesson on the method is of a puzzle that has one
	if !slices.Contains(steps[0].Sketch.Locked, moves[0].From) {
		return ""
	}
	return "That piece was finished, and the method never needs to move it again."
}

// methodMoves returns the length of the method's line in a lesson on the method, and otherwise 0.
func (a *Attempt) methodMoves() int {
	if !TeachesMethod(a.level) {
		return 0
	}
	steps, _ := explain.Method(a.level.Position) // as in methodCorrection
	return len(steps)
}

// methodSummary takes the place of the story in the review of a game that follows the method.
func (r *Review) methodSummary() string {
	const summary = "The method aims to finish, and not in the fewest moves, so no move is called a mistake."
	if IsLesson(r.attempt.level) {
		return summary
	}
	return summary + " Switch it off for the full review."
}
