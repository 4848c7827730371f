package cli

import (
	"context"
	"slices"
	"time"

	"budge/game"
	"budge/game/lot"
	"budge/internal/explain"
	"budge/solver"
)

// retracing is how long hint may search for the plan that the given moves were following.
const retracing = time.Second

// A plan is a winning line with its reasons. It has no steps if there is no such line.
type plan struct {
	positions []game.Position // before each step, and then after the last
	words     []string        // the moves, written
	steps     []explain.Step
	played    int           // how many steps lie behind
	answer    solver.Answer // for the position after those
}

// tidied returns an answer with the line that is the easiest to follow.
func (a *app) tidied(p game.Position, answer solver.Answer) solver.Answer {
	if len(answer.Line) == 0 {
		return answer
	}
	if _, classic := p.(lot.Position); classic {
		// Milliseconds more give Tidy every optimal line. Without them it still has this one.
		_ = a.solver.Study(context.Background(), p)
	}
	if known := a.solver.Known(p); known.Exact() { // its line does not depend on how p was searched
		answer = known
	}
	answer.Line = explain.Tidy(p, answer.Line, a.solver.Known)
	return answer
}

// planOf explains the line of an answer.
func planOf(p game.Position, answer solver.Answer) plan {
	made := plan{positions: []game.Position{p}, steps: explain.Line(p, answer.Line, answer.Exact()), answer: answer}
	for _, step := range made.steps {
		made.words = append(made.words, p.Notation(step.Move))
		p, _ = p.Apply(step.Move)
		made.positions = append(made.positions, p)
	}
	return made
}

// planFor returns the plan that a game has been following, if that is as good
// as any, and otherwise a new one.
func (a *app) planFor(g *game.Game, limits solver.Limits) (plan, error) {
	answer, err := a.solver.Solve(context.Background(), g.Position(), limits)
	if err != nil {
		return plan{}, err
	}
	if answer.Exact() && len(answer.Line) > 0 && g.Count() > 0 {
		if followed, ok := a.retrace(g, limits.Time); ok {
			followed.answer = answer
			return followed, nil
		}
	}
	return planOf(g.Position(), a.tidied(g.Position(), answer)), nil
}

// retrace makes again the plans that hint would have made along a game: one at
// the start, and one wherever the game left the last. All of them are optimal.
func (a *app) retrace(g *game.Game, limit time.Duration) (followed plan, ok bool) {
	if limit == 0 || limit > retracing {
		limit = retracing
	}
	ctx, stop := context.WithTimeout(context.Background(), limit)
	defer stop()
	positions, _ := g.Path()
	for i, p := range positions {
		followed.played = slices.Index(followed.positions, p)
		if followed.played >= 0 {
			continue
		}
		if i == len(positions)-1 {
			return plan{}, false
		}
		answer, err := a.solver.Solve(ctx, p, solver.Limits{})
		if err != nil || !answer.Exact() || ctx.Err() != nil {
			return plan{}, false
		}
		followed = planOf(p, a.tidied(p, answer))
	}
	return followed, true
}

// A reason is a step as JSON gives it. What a step does not have is null.
type reason struct {
	Move *string       `json:"move"`
	Kind *explain.Kind `json:"kind"`
	For  *int          `json:"for"`
	Text string        `json:"text"`
}

// reason returns step i, with the moves numbered from the first that is not yet played.
func (p plan) reason(i int) reason {
	step := p.steps[i]
	r := reason{Move: &p.words[i], Text: step.Text}
	if step.Kind != "" {
		r.Kind = &step.Kind
	}
	if step.For != 0 {
		r.For = new(step.For - p.played)
	}
	return r
}
