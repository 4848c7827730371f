package cli

import (
	"context"
	"fmt"
	"iter"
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
			return a.lines(jsonOf(h))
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
		h.Text = "No winning line was found, so there is no hint. If a line exists, it has at least " + prose.Moves(h.AtLeast) + "."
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
	left := prose.Moves(*h.Left) + " left"
	if !h.Exact {
		left = fmt.Sprintf("Between %d and %s", h.AtLeast, left)
	}
	return fmt.Sprintf("%s. %s.\nIdea: %s\nMove: %s. %s", left, h.step.Stage.Heading(), h.step.BriefIdea, *h.Move, h.Text)
}

// solveByMethod prints the method's line for every level. It says what was wrong
// with the bad ones, and fails at the end if there were any.
func (a *app) solveByMethod(tasks iter.Seq[task], details lineDetails, asJSON bool) (failed error) {
	for t := range tasks {
		var plan explain.Plan
		if !t.failed() {
			var err error
			if plan, err = explain.MethodPlan(t.Position); err != nil {
				t.err = fmt.Errorf("%s: %w", t.label(), err)
			}
		}
		if t.failed() {
			a.say(t.err.Error())
			failed = errReported
		}
		if err := a.reportMethod(t, plan, details, asJSON); err != nil {
			return err
		}
	}
	return failed
}

func (a *app) reportMethod(t task, plan explain.Plan, details lineDetails, asJSON bool) error {
	switch {
	case t.failed() && asJSON:
		return a.reportJSON(t, details)
	case t.failed():
		return nil
	case asJSON:
		return a.lines(jsonOf(methodLine{
			Name: t.Name, Code: t.Position.Code(), Solvable: true, Moves: len(plan.Steps), Line: plan.Notation(),
			Stages: stagesOf(plan), detailFields: details.fields(t, plan),
		}))
	case len(plan.Steps) == 0:
		return a.result(t.label() + ": 0 moves, it is solved already")
	}
	verdict := fmt.Sprintf("%s: %s by the method", t.label(), prose.Moves(len(plan.Steps)))
	if details.reasons || details.boards {
		return a.result(verdict + details.text(plan))
	}
	return a.result(verdict + stagesText(plan))
}

// A methodLine is the method's line for a level, as JSON gives it.
type methodLine struct {
	Name     string        `json:"name"`
	Code     string        `json:"code"`
	Solvable bool          `json:"solvable"`
	Moves    int           `json:"moves"`
	Exact    bool          `json:"exact"` // always false: nothing is proved of the method's line
	Line     []string      `json:"line"`
	Stages   []methodStage `json:"stages"`
	detailFields
}

// A methodStage is a stage of a [methodLine]. Its moves are counted from 1.
type methodStage struct {
	Title string `json:"title"`
	First int    `json:"first"`
	Last  int    `json:"last"`
}

func stagesOf(plan explain.Plan) []methodStage {
	stages := []methodStage{}
	for i, step := range plan.Steps {
		if stage := step.Stage; stage.First == i+1 {
			stages = append(stages, methodStage{stage.Title, stage.First, stage.Last})
		}
	}
	return stages
}

// stagesText returns each stage's heading and rule, and then the moves of each of its tasks on a line.
func stagesText(plan explain.Plan) string {
	var text strings.Builder
	for i, move := range plan.Notation() {
		step := plan.Steps[i]
		if step.Stage.First == i+1 {
			fmt.Fprintf(&text, "\n\n%s\n%s", step.Stage.Heading(), explain.MethodRule(plan.Positions[i], step.Stage))
		}
		if i == 0 || step.Task != plan.Steps[i-1].Task {
			fmt.Fprintf(&text, "\n  %s:", step.Task)
		}
		text.WriteString(" " + move)
	}
	return text.String() + "\n"
}

// hintByMethod prints the method's next move.
func (a *app) hintByMethod(p game.Position, asJSON bool) error {
	plan, err := explain.MethodPlan(p)
	if err != nil {
		return err
	}
	h := hint{Line: plan.Notation(), Left: new(len(plan.Steps))}
	h.Text = "The puzzle is solved."
	text := h.Text
	if len(plan.Steps) > 0 {
		step := plan.Steps[0]
		h.reason, h.Idea, h.Stage = reasonsOf(plan, 0)[0], step.Idea, step.Stage.Title
		text = fmt.Sprintf("The method takes %s from here. %s.\nRule: %s\nIdea: %s\nMove: %s. %s",
			prose.Moves(len(plan.Steps)), step.Stage.Heading(), explain.MethodRule(p, step.Stage), h.Idea, *h.Move, h.Text)
	}
	if asJSON {
		return a.lines(jsonOf(h))
	}
	return a.result(text)
}
