package cli

import (
	"fmt"
	"iter"
	"strings"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/prose"
)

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
		return jsonLine(a.console, methodLine{
			Name: t.Name, Code: t.Position.Code(), Solvable: true, Moves: len(plan.Steps), Line: plan.Notation(),
			Stages: stagesOf(plan), detailFields: details.fields(t, plan),
		})
	case len(plan.Steps) == 0:
		return a.result(t.label() + ": 0 moves, it is solved already")
	}
	verdict := fmt.Sprintf("%s: %s by the method", t.label(), prose.Count(len(plan.Steps), "move"))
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
			prose.Count(len(plan.Steps), "move"), step.Stage.Heading(), explain.MethodRule(p, step.Stage), h.Idea, *h.Move, h.Text)
	}
	if asJSON {
		return jsonLine(a.console, h)
	}
	return a.result(text)
}
