package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/solver"
)

func (a *app) hintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint SOURCE [MOVE...]",
		Short: "Explain the next move, after any that are given",
		Long: `Play the moves that are given, and explain the best next one: first the idea,
and then the move with its reason. Add that move and ask again to follow the plan.`,
		Example: "  budge hint lot-12\n  budge hint lot-12 e-2 f-1\n  budge hint --method garden-32\n  budge hint --json knights-8",
		Args:    takes(1, many),
	}
	r := a.reading(cmd).withLevel(cmd)
	var limits solver.Limits
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")
	timeoutFlag(cmd, &limits.Time, "settle for the best line found in this `TIME`")
	byMethod := cmd.Flags().Bool("method", false, "follow the method in place of the optimal line")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		l, err := r.only(args[0])
		if err != nil {
			return err
		}
		g := game.New(l.Position)
		if _, err := a.playMoves(g, strings.Join(args[1:], " ")); err != nil {
			return err
		}
		h, err := a.hintFor(g, limits, *byMethod)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return a.lines(jsonOf(h))
		}
		return a.result(cmp.Or(h.inFull, h.Text))
	}
	return cmd
}

func (a *app) hintFor(g *game.Game, limits solver.Limits, byMethod bool) (hint, error) {
	p := g.Position()
	if byMethod {
		if !explain.HasMethod(p) {
			return hint{}, explain.ErrNoMethod
		}
		return hintOf(explain.Method(p), p, solver.Answer{}), nil
	}
	defer a.working(func() string { return "Thinking" })()
	plan, err := attempt.PlanFor(context.Background(), a.solver, g, limits)
	return hintOf(plan, p, a.solver.Known(p)), err
}

// A hint is the next step of a plan. If there is no such step, its text says why.
type hint struct {
	reason
	Left    *int     `json:"left"`
	Exact   bool     `json:"exact"`
	AtLeast int      `json:"at_least,omitempty"`
	Idea    string   `json:"idea,omitempty"`
	Stage   string   `json:"stage,omitempty"`
	Line    []string `json:"line"`

	inFull string // for a person, if there is a step
}

func hintOf(plan explain.Plan, p game.Position, known solver.Answer) hint {
	h, played := hint{Exact: known.Exact(), Line: game.Follow(p, plan.LineFrom(p)).Words()}, plan.IndexOf(p)
	if !h.Exact {
		h.AtLeast = known.AtLeast
	}
	switch {
	case known.Trapped:
		h.Text = explain.Trapped
	case p.Solved():
		h.Text, h.Left = "The puzzle is solved.", new(0)
	case len(h.Line) == 0:
		h.Text = "No winning line was found, so there is no hint. If a line exists, it has at least " + prose.Moves(h.AtLeast) + "."
	default:
		step, left := plan.Steps[played], prose.Moves(len(h.Line))
		h.reason, h.Left = reasonsOf(plan, played)[0], new(len(h.Line))
		h.Idea, h.Stage = step.Idea, step.Stage.Title
		heading := fmt.Sprintf("%s left. %s.", left, step.Stage.Heading())
		if plan.ByMethod {
			heading = fmt.Sprintf("The method takes %s from here. %s.\nRule: %s", left, step.Stage.Heading(), explain.MethodRule(p, step.Stage))
		} else if !h.Exact {
			heading = fmt.Sprintf("Between %d and %s", h.AtLeast, heading)
		}
		h.inFull = fmt.Sprintf("%s\nIdea: %s\nMove: %s. %s", heading, step.BriefIdea, *h.Move, h.Text)
	}
	return h
}
