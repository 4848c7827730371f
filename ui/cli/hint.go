package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/coach"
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
	cmd.Flags().Var((*timeLimit)(&limits.Time), "timeout", "settle for the best line found in this time")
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
		if *byMethod {
			return a.hintByMethod(g.Position(), *asJSON)
		}
		defer a.working(func() string { return "Thinking" })()
		plan, err := attempt.PlanFor(context.Background(), a.solver, g, limits)
		if err != nil {
			return err
		}
		h := hintOf(plan, g.Position(), a.solver.Known(g.Position()))
		if *asJSON {
			return jsonLine(a.console, h)
		}
		return a.result(h.String())
	}
	return cmd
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

	step coach.Step
}

func hintOf(plan explain.Plan, p game.Position, known solver.Answer) hint {
	h, played := hint{Exact: known.Exact(), Line: []string{}}, plan.IndexOf(p)
	if played >= 0 {
		h.Line = plan.Notation()[played:]
	}
	if !h.Exact {
		h.AtLeast = known.AtLeast
	}
	switch {
	case known.Trapped:
		h.Text = explain.Trapped
	case known.Line == nil:
		h.Text = "No winning line was found, so there is no hint. If a line exists, it has at least " + prose.Count(h.AtLeast, "move") + "."
	case len(h.Line) == 0:
		h.Text, h.Left = "The puzzle is solved.", new(0)
	default:
		step := plan.Steps[played]
		h.reason, h.Left = reasonsOf(plan, played)[0], new(len(h.Line))
		h.Idea, h.Stage, h.step = step.Idea, step.Stage.Title, step
	}
	return h
}

func (h hint) String() string {
	if h.Move == nil {
		return h.Text
	}
	left := prose.Count(*h.Left, "move") + " left"
	if !h.Exact {
		left = fmt.Sprintf("Between %d and %s", h.AtLeast, left)
	}
	return fmt.Sprintf("%s. %s.\nIdea: %s\nMove: %s. %s", left, h.step.Stage.Heading(), h.step.BriefIdea, *h.Move, h.Text)
}
