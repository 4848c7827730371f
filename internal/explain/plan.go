package explain

import (
	"context"
	"errors"
	"slices"
	"strings"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/coach/gardencoach"
	"budge/internal/coach/knightscoach"
	"budge/internal/prose"
	"budge/solver"
)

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
