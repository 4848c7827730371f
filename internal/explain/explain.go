// Package explain says why a move is made: as data that can be checked against
// the line, in words for a learner, and as a sketch for the board.
//
// The names of pieces in all these words are marked: see [prose.Mark].
//
// Each puzzle has a coach, in a package below [coach]. The functions here check
// their arguments and pass them to the coach of the position's puzzle.
package explain

import (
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

// Aim says what wins, in a sentence.
func Aim(p game.Position) string { return coaches[p.Puzzle()].Aim(p) }

// Trapped says that a position has no solution, which only a lot can lack.
const Trapped = "The red car is trapped: there is no solution."

// Position describes a position in lines of text that a screen reader can speak.
func Position(p game.Position) []string { return coaches[p.Puzzle()].Position(p) }

// Move names a legal move's piece, as in "car f", and gives the move as an
// instruction, as in "slide car f left by 2 squares".
func Move(p game.Position, m game.Move) (piece, move string) { return coaches[p.Puzzle()].Move(p, m) }

// Moved says what a legal move from p did, in a sentence in the past tense.
func Moved(p game.Position, m game.Move) string { return coaches[p.Puzzle()].Moved(p, m) }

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
	if known == nil {
		known = func(game.Position) solver.Answer { return solver.Answer{} }
	}
	return coaches[start.Puzzle()].Tidy(replay, known)
}

// MoveInSentence writes a legal move in notation, for use in a sentence. A move that is
// written as nothing but its piece's name, as in the garden, is marked as that name.
func MoveInSentence(p game.Position, m game.Move) string {
	notation := p.Notation(m)
	if piece, _ := Move(p, m); strings.HasSuffix(piece, prose.Mark(notation)) {
		return prose.Mark(notation)
	}
	return notation
}

// Inquiries lists what can be asked about a position.
func Inquiries(p game.Position) []coach.Inquiry { return coaches[p.Puzzle()].Inquiries(p) }

// Spoken writes a legal move in words, as in "f left 3", because screen readers drop the signs of notation.
func Spoken(p game.Position, m game.Move) string { return coaches[p.Puzzle()].Spoken(p, m) }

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

// Why returns the two sentences of a mistake's [Critique]. The first does not name the better move.
func Why(m coach.Mistake) (wrong, better string) {
	critique := CritiqueOf(m)
	return critique.Wrong, critique.Better
}

// A Plan is a winning line with a reason for each move. It has no steps if no winning line is known.
type Plan struct {
	Positions []game.Position // before each step, and then after the last
	Steps     []coach.Step
	Proved    bool // the line is optimal
	ByMethod  bool // the line is the method's

}

// NewPlan explains a winning line that starts at p.
func NewPlan(p game.Position, line []game.Move, proved bool) Plan {
	plan := planOf(p, Line(p, line, proved))
	plan.Proved = proved
	return plan
}

// MethodPlan returns the plan that the puzzle's method follows from p, or [ErrNoMethod]. It never searches.
func MethodPlan(p game.Position) (Plan, error) {
	steps, err := Method(p)
	plan := planOf(p, steps)
	plan.ByMethod = true
	return plan, err
}

func planOf(p game.Position, steps []coach.Step) Plan {
	plan := Plan{Positions: []game.Position{p}, Steps: steps}
	for _, step := range plan.Steps {
		p, _ = p.Apply(step.Move)
		plan.Positions = append(plan.Positions, p)
	}
	return plan
}

// Notation writes the move of each step.
func (p Plan) Notation() []string {
	words := make([]string, len(p.Steps))
	for i, step := range p.Steps {
		words[i] = p.Positions[i].Notation(step.Move)
	}
	return words
}

// IndexOf returns the number of steps that lead to a position, or -1 if it is not on the plan.
func (p Plan) IndexOf(position game.Position) int { return slices.Index(p.Positions, position) }

// LineFrom returns the plan's moves from a position on, or nil if it is not on the plan.
func (p Plan) LineFrom(position game.Position) (line []game.Move) {
	if i := p.IndexOf(position); i >= 0 {
		for _, step := range p.Steps[i:] {
			line = append(line, step.Move)
		}
	}
	return line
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

// methods lists the puzzles that have a method.
var methods = map[string]coach.Method{
	knights.Name: knightscoach.Method{},
	garden.Name:  gardencoach.Method{},
}

// ErrNoMethod is the answer for a puzzle that has no method.
var ErrNoMethod = errors.New("only the knights and the garden have a method")

// HasMethod reports whether a position's puzzle has a method.
func HasMethod(p game.Position) bool { return methods[p.Puzzle()] != nil }

// MethodOutline lists the stages of the method for p's puzzle, as in "the corners, the edges and the middle".
func MethodOutline(p game.Position) string {
	var titles []string
	for _, stage := range MethodStages(p.Puzzle()) {
		titles = append(titles, strings.ToLower(stage.Title))
	}
	return prose.List(titles)
}

// MethodStages returns the stages of a puzzle's method, in order, or nil if the puzzle has no method.
func MethodStages(puzzle string) []coach.MethodStage {
	method := methods[puzzle]
	if method == nil {
		return nil
	}
	return method.Stages()
}

// MethodRule says how to do a stage of the method for p's puzzle, without help.
func MethodRule(p game.Position, stage coach.Stage) string {
	return MethodStages(p.Puzzle())[stage.Number-1].Rule
}

// Method returns the steps by which the puzzle's method wins from a position. They are seldom the
// fewest. The steps from any position on the way are the rest of these. A stage keeps its number
// even if those before it are finished.
func Method(start game.Position) ([]coach.Step, error) {
	method := methods[start.Puzzle()]
	if method == nil {
		return nil, ErrNoMethod
	}
	var moves []coach.MethodMove
	line := coach.Line{Positions: []game.Position{start}}
	for p := start; !p.Solved(); {
		next := method.Next(p)
		after, err := p.Apply(next.Move)
		if err != nil {
			return nil, err
		}
		p = after
		moves = append(moves, next)
		line.Moves = append(line.Moves, next.Move)
		line.Positions = append(line.Positions, p)
	}
	analysis := coach.AnalyseGapLine(line, func(i int, isLast bool) bool { return method.Places(line.Positions[i], line.Moves[i], isLast) })
	stages := stagesOf(method, moves)
	steps := make([]coach.Step, len(moves))
	for i, m := range moves {
		steps[i] = coach.Step{Move: m.Move, Idea: m.Idea, IdeaSketch: m.Sketch, Text: m.Text, Sketch: m.Sketch, Stage: stages[m.Stage], Task: m.Task}
		steps[i].BriefIdea, steps[i].Brief = m.Idea, m.Text
		steps[i].Kind, steps[i].For = analysis.Reason(i)
	}
	return steps, nil
}

// stagesOf returns each of a method's stages, with the moves that belong to it.
func stagesOf(method coach.Method, moves []coach.MethodMove) []coach.Stage {
	all := method.Stages()
	stages := make([]coach.Stage, len(all))
	for i, m := range moves {
		stage := &stages[m.Stage]
		if stage.First == 0 {
			*stage = coach.Stage{Title: all[m.Stage].Title, Number: m.Stage + 1, Of: len(all), First: i + 1}
		}
		stage.Last = i + 1
	}
	return stages
}

// StageOf returns the index of the method's stage that a position is in, or the number of stages once it is solved.
func StageOf(p game.Position) int {
	if p.Solved() {
		return len(MethodStages(p.Puzzle()))
	}
	return methods[p.Puzzle()].Next(p).Stage
}
