// Package explain says why a move is made: as data that can be checked against
// the line, in words for a learner, and as a sketch for the board.
//
// The names of pieces in all these words are marked: see [prose.Mark].
//
// Each puzzle has a coach, in a package below [coach]. The functions here check
// their arguments and pass them to the coach of the position's puzzle.
package explain

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/coach/gardencoach"
	"budge/internal/coach/knightscoach"
	"budge/internal/coach/lotcoach"
	"budge/internal/prose"
	"budge/solver"
)

// coaches is the one list of puzzles in this package and those below it.
var coaches = map[string]coach.Coach{
	lot.Name:     lotcoach.Coach{},
	knights.Name: knightscoach.Coach{},
	garden.Name:  gardencoach.Coach{},
}

// Describe puts a position, and its legal moves, into words.
func Describe(p game.Position) coach.Description { return coaches[p.Puzzle()].Describe(p) }

// Trapped says that a position has no solution, which only a lot can lack.
const Trapped = "The red car is trapped: there is no solution."

// Line explains each move of a line, up to any that is illegal. Each step's
// words describe the position before its move. Unless the line is proved to be
// optimal, they say so.
func Line(start game.Position, line []game.Move, proved bool) []coach.Step {
	replay := coach.Replay(start, line)
	if len(replay.Moves) == 0 {
		return nil
	}
	replay.Proved = proved && replay.Wins()
	return coaches[start.Puzzle()].Steps(replay)
}

// Tidy returns a winning line, no longer than the given one, that finishes one
// thing before it starts another. It may ask known, which must not search, about
// positions beside the line. A line that does not win comes back as it is.
func Tidy(start game.Position, line []game.Move, known func(game.Position) solver.Answer) []game.Move {
	replay := coach.Replay(start, line)
	if len(replay.Moves) < 2 || !replay.Wins() {
		return line
	}
	return coaches[start.Puzzle()].Tidy(replay, known)
}

// MoveInSentence writes a legal move in notation, for use in a sentence. A move that is
// written as nothing but its piece's name, as in the garden, is marked as that name.
func MoveInSentence(p game.Position, m game.Move) string {
	notation := p.Notation(m)
	if piece, _ := Describe(p).Move(m); strings.HasSuffix(piece, prose.Mark(notation)) {
		return prose.Mark(notation)
	}
	return notation
}

// MistakeKinds lists the kinds of mistake of a puzzle.
func MistakeKinds(puzzle string) []coach.KindInfo { return coaches[puzzle].MistakeKinds() }

// InfoOf describes a kind of mistake, if the puzzle has it.
func InfoOf(puzzle string, kind coach.MistakeKind) (coach.KindInfo, bool) {
	for _, info := range MistakeKinds(puzzle) {
		if info.Kind == kind {
			return info, true
		}
	}
	return coach.KindInfo{}, false
}

// A Classifier finds the cost and the kind of mistakes. It keeps the distances that it
// has looked up, so one should serve all the moves of a level. It is not safe for concurrent use.
type Classifier struct {
	graph *coach.OptimalGraph
	spent time.Duration // in the searches for a kind that have ended
	began time.Time     // when the search for a kind began; zero while the cost is looked up
}

// NewClassifier returns a classifier that takes all its distances from known. With
// [solver.Solver.Known] it never searches. In the lot, the kind needs the distances
// of all positions beside the optimal lines, which one [solver.Solver.Study] of a classic lot provides.
func NewClassifier(known func(game.Position) solver.Answer) *Classifier {
	return &Classifier{graph: coach.NewOptimalGraph(known)}
}

// NewHastyClassifier returns a classifier for use while a key waits. The optimal lines of a lot that
// is not classic can take seconds to walk, so there it soon gives up, and leaves that kind and all later ones unknown.
func NewHastyClassifier(known func(game.Position) solver.Answer) (c *Classifier) {
	const patience = 10 * time.Millisecond
	c = NewClassifier(func(p game.Position) solver.Answer {
		if !c.began.IsZero() && c.spent+time.Since(c.began) > patience && p.Puzzle() == lot.Name && !lot.IsClassic(p) {
			return solver.Answer{}
		}
		return known(p)
	})
	return c
}

// Classify judges a move. It reports false unless the move is legal and proved to be a
// mistake, with a proved cost. The kind is empty if too little is known to prove it.
func (c *Classifier) Classify(before game.Position, move game.Move) (coach.Mistake, bool) {
	next, err := before.Apply(move)
	if err != nil {
		return coach.Mistake{}, false
	}
	c.began = time.Time{}
	best, after := c.graph.Known(before), c.graph.Known(next)
	if !best.Exact() || !after.Exact() || best.Trapped || after.AtLeast < best.AtLeast {
		return coach.Mistake{}, false
	}
	m := coach.Mistake{Before: before, Move: move, Cost: 1 + after.AtLeast - best.AtLeast, Best: best.Line, After: after.Line}
	c.began = time.Now()
	m = coaches[before.Puzzle()].Classify(m, c.graph)
	c.spent += time.Since(c.began)
	if undecided := c.graph.TakeUndecided(); m.Kind == "" {
		m.Undecided = undecided
	}
	return m, true
}

// CritiqueOf explains a mistake that a [Classifier] has found.
func CritiqueOf(m coach.Mistake) coach.Critique { return coaches[m.Before.Puzzle()].Critique(m) }

// A Plan is a winning line with a reason for each move. It is the zero value if no winning line is known.
type Plan struct {
	game.Line
	Steps    []coach.Step
	Proved   bool // the line is optimal
	ByMethod bool // the line is the method's
}

// NewPlan explains a winning line that starts at p.
func NewPlan(p game.Position, line []game.Move, proved bool) Plan {
	return Plan{Line: game.Follow(p, line), Steps: Line(p, line, proved), Proved: proved}
}

// IndexOf returns the number of steps that lead to a position, or -1 if it is not on the plan.
func (p Plan) IndexOf(position game.Position) int { return slices.Index(p.Positions, position) }

// LineFrom returns the plan's moves from a position on, or nil if it has none from there.
func (p Plan) LineFrom(position game.Position) []game.Move {
	if i := p.IndexOf(position); i >= 0 && i < len(p.Moves) {
		return p.Moves[i:]
	}
	return nil
}

// Tidied returns an answer for p with its line replaced by the one that is easiest to
// follow. It may search for a few milliseconds.
func Tidied(s *solver.Solver, p game.Position, answer solver.Answer) solver.Answer {
	if len(answer.Line) == 0 {
		return answer
	}
	Explore(s, p)
	if known := s.Known(p); known.Exact() { // its line does not depend on how p was searched
		answer = known
	}
	answer.Line = Tidy(p, answer.Line, s.Known)
	return answer
}

// Explore has the solver list every position of a classic lot, which takes milliseconds.
// A plan can then be chosen from all the optimal lines. Any other position has too
// many to list, and Explore does nothing.
func Explore(s *solver.Solver, p game.Position) {
	if lot.IsClassic(p) {
		_ = s.Study(context.Background(), p) // if it fails, the plan uses the one line that is known
	}
}

// methodOf returns a puzzle's coach if that has a method, and otherwise nil.
func methodOf(puzzle string) coach.Method {
	method, _ := coaches[puzzle].(coach.Method)
	return method
}

// ErrNoMethod is the answer for a puzzle that has no method.
var ErrNoMethod = errors.New("only the knights and the garden have a method")

// HasMethod reports whether a position's puzzle has a method.
func HasMethod(p game.Position) bool { return methodOf(p.Puzzle()) != nil }

// MethodOutline lists the stages of the method for p's puzzle, as in "the corners, the edges and the middle".
func MethodOutline(p game.Position) string {
	return prose.List(prose.Each(MethodStages(p.Puzzle()), func(s coach.MethodStage) string { return strings.ToLower(s.Title) }))
}

// MethodStages returns the stages of a puzzle's method, in order, or nil if the puzzle has no method.
func MethodStages(puzzle string) []coach.MethodStage {
	if method := methodOf(puzzle); method != nil {
		return method.Stages()
	}
	return nil
}

// MethodRule says how to do a stage of the method for p's puzzle, without help.
func MethodRule(p game.Position, stage coach.Stage) string {
	return MethodStages(p.Puzzle())[stage.Number-1].Rule
}

// Method returns the plan by which the puzzle's method wins from a position, or none if it has no method. It never searches,
// and is seldom the shortest. The plan from any position on the way is the rest of this one. A stage keeps its
// number even if those before it are finished.
func Method(start game.Position) Plan {
	method := methodOf(start.Puzzle())
	if method == nil {
		return Plan{}
	}
	plan := Plan{Line: game.Follow(start, nil), ByMethod: true}
	stages := make([]coach.Stage, len(method.Stages()))
	for !plan.End().Solved() {
		step := method.Next(plan.End())
		after, _ := plan.End().Apply(step.Move)
		plan.Steps, plan.Moves, plan.Positions = append(plan.Steps, step), append(plan.Moves, step.Move), append(plan.Positions, after)
		stage := &stages[step.Stage.Number-1]
		stage.First, stage.Last = cmp.Or(stage.First, len(plan.Moves)), len(plan.Moves)
	}
	analysis := coach.AnalyseGapLine(coach.Line{Line: plan.Line}, method)
	for i := range plan.Steps {
		step, n := &plan.Steps[i], plan.Steps[i].Stage.Number
		step.Stage = coach.Stage{Title: method.Stages()[n-1].Title, Number: n, Of: len(stages), First: stages[n-1].First, Last: stages[n-1].Last}
		step.IdeaSketch, step.BriefIdea, step.Brief = step.Sketch, step.Idea, step.Text
		step.Kind, step.For = analysis.Reason(i)
	}
	return plan
}

// StageOf returns the index of the method's stage that a position is in, or the number of stages once it is solved.
func StageOf(p game.Position) int {
	if p.Solved() {
		return len(MethodStages(p.Puzzle()))
	}
	return methodOf(p.Puzzle()).Next(p).Stage.Number - 1
}
