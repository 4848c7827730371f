package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/support/display"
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
	cmd.Flags().DurationVar(&limits.Time, "timeout", 0, "settle for the best line found in this time")
	byMethod := cmd.Flags().Bool("method", false, "follow the method in place of the optimal line")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if limits.Time < 0 {
			return misuse("--timeout takes a time such as 2s or 500ms")
		}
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
		p, err := attempt.PlanFor(context.Background(), a.solver, g, limits)
		if err != nil {
			return err
		}
		if *asJSON {
			return jsonLine(a.console, hintOf(p))
		}
		return a.result(hintOf(p).String())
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

	step explain.Step
}

func hintOf(p attempt.PlanProgress) hint {
	h := hint{Exact: p.Answer.Exact(), Line: p.Notation()[p.Played:]}
	if !h.Exact {
		h.AtLeast = p.Answer.AtLeast
	}
	switch {
	case p.Answer.Trapped:
		h.Text = explain.Trapped(p.Positions[0])
	case p.Answer.Line == nil:
		h.Text = "No winning line was found, so there is no hint. If a line exists, it has at least " + display.Count(h.AtLeast, "move") + "."
	case len(h.Line) == 0:
		h.Text, h.Left = "The puzzle is solved.", new(0)
	default:
		step := p.Steps[p.Played]
		h.reason, h.Left = reasonsOf(p.Plan, p.Played)[0], new(len(h.Line))
		h.Idea, h.Stage, h.step = step.Idea, step.Stage.Title, step
	}
	return h
}

func (h hint) String() string {
	if h.Move == nil {
		return h.Text
	}
	left := display.Count(*h.Left, "move") + " left"
	if !h.Exact {
		left = fmt.Sprintf("Between %d and %s", h.AtLeast, left)
	}
	return fmt.Sprintf("%s. %s.\nIdea: %s\nMove: %s. %s", left, h.step.Stage.Heading(), h.step.BriefIdea, *h.Move, h.Text)
}
