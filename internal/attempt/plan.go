package attempt

import (
	"context"
	"slices"
	"time"

	"budge/game"
	"budge/internal/attempt/lotplan"
	"budge/internal/explain"
	"budge/solver"
)

// retraceLimit is the longest that [PlanFor] searches for the plan that a game was following.
const retraceLimit = time.Second

// A Plan is a winning line with a reason for each move. Hints keep to one plan for as
// long as the player follows it, so that one hint leads to the next.
// A plan has no steps if no winning line is known.
type Plan struct {
	Positions []game.Position // before each step, and then after the last
	Steps     []explain.Step
	Proved    bool // the line is optimal
	ByMethod  bool // the line is the method's

	told game.Position // where the last step that the player was told of leads
}

// NewPlan explains a winning line that starts at p.
func NewPlan(p game.Position, line []game.Move, proved bool) Plan {
	plan := planOf(p, explain.Line(p, line, proved))
	plan.Proved = proved
	return plan
}

// MethodPlan returns the plan that the puzzle's method follows from p, or [explain.ErrNoMethod]. It never searches.
func MethodPlan(p game.Position) (Plan, error) {
	steps, err := explain.Method(p)
	plan := planOf(p, steps)
	plan.ByMethod = true
	return plan, err
}

func planOf(p game.Position, steps []explain.Step) Plan {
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

// indexOf returns the number of steps that lead to a position, or -1 if it is not on the plan.
func (p Plan) indexOf(position game.Position) int { return slices.Index(p.Positions, position) }

// lineFrom returns the plan's moves from a position on, or nil if it is not on the plan.
func (p Plan) lineFrom(position game.Position) (line []game.Move) {
	if i := p.indexOf(position); i >= 0 {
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
	lotplan.Explore(s, p)
	if known := s.Known(p); known.Exact() { // its line does not depend on how p was searched
		answer = known
	}
	answer.Line = explain.Tidy(p, answer.Line, s.Known)
	return answer
}

// A PlanProgress is a plan, and how far along it a game is.
type PlanProgress struct {
	Plan
	Played int           // the steps that have been played
	Answer solver.Answer // for the position after those
}

// PlanFor finds the plan for a game that has no [Attempt] to remember one, such as moves
// given on the command line. It returns the plan that the moves were following if
// that is optimal, and otherwise a new one. It searches.
func PlanFor(ctx context.Context, s *solver.Solver, g *game.Game, limits solver.Limits) (PlanProgress, error) {
	p := g.Position()
	answer, err := s.Solve(ctx, p, limits)
	if err != nil {
		return PlanProgress{}, err
	}
	if answer.Exact() && len(answer.Line) > 0 && g.Count() > 0 {
		if followed, ok := retrace(ctx, s, g, limits.Time); ok {
			return PlanProgress{followed, followed.indexOf(p), answer}, nil
		}
	}
	answer = Tidied(s, p, answer)
	return PlanProgress{NewPlan(p, answer.Line, answer.Exact()), 0, answer}, nil
}

// retrace repeats the planning that hints would have done along a game: one plan at the
// start, and a new one wherever the game left it. It returns the last plan, and reports
// false if the game's position is not on it or a proof took too long.
func retrace(ctx context.Context, s *solver.Solver, g *game.Game, limit time.Duration) (followed Plan, ok bool) {
	if limit == 0 || limit > retraceLimit {
		limit = retraceLimit
	}
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	positions, moves := g.Path()
	for _, p := range positions[:len(moves)] {
		if followed.indexOf(p) >= 0 {
			continue
		}
		answer, err := s.Solve(ctx, p, solver.Limits{})
		if err != nil || !answer.Exact() || ctx.Err() != nil {
			return Plan{}, false
		}
		followed = NewPlan(p, Tidied(s, p, answer).Line, true)
	}
	return followed, followed.indexOf(g.Position()) >= 0
}
