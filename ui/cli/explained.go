package cli

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/practice"
	"budge/levels"
)

// lineDetails says what solve prints of a line beyond its moves: --explain and --boards.
type lineDetails struct{ reasons, boards bool }

// detailFields holds the fields that --explain and --boards add to a level's JSON object.
type detailFields struct {
	Reasons []reason `json:"reasons,omitzero"`
	Boards  []string `json:"boards,omitzero"`
	// Difficulty is an estimate from par, so a level has none unless its par is proved.
	Difficulty *int `json:"difficulty,omitzero"`
}

// plan explains a task's line, if any detail is asked for.
func (t lineDetails) plan(solved task) explain.Plan {
	if !t.reasons && !t.boards {
		return explain.Plan{}
	}
	return explain.NewPlan(solved.Position, solved.answer.Line, solved.answer.Exact())
}

func (t lineDetails) fields(solved task, p explain.Plan) (fields detailFields) {
	if t.reasons {
		fields.Reasons = reasonsOf(p, 0)
	}
	if par, proved := solved.answer.Moves(); t.reasons && proved && !p.ByMethod {
		fields.Difficulty = new(practice.Difficulty(solved.Position.Puzzle(), par))
	}
	if t.boards {
		fields.Boards = make([]string, len(p.Steps))
		for i := range p.Steps {
			fields.Boards[i] = p.Positions[i+1].Code()
		}
	}
	return fields
}

// text returns the lines that follow a level's result, each after a line break.
func (t lineDetails) text(p explain.Plan) string {
	if len(p.Steps) == 0 {
		return ""
	}
	var text strings.Builder
	if t.boards {
		text.WriteString("\n\n" + drawn(p.Positions[0]))
	}
	words := p.Notation()
	digits, widest := len(fmt.Sprint(len(p.Steps))), 0
	for _, word := range words {
		widest = max(widest, len(word))
	}
	for i, step := range p.Steps {
		opens := t.reasons && step.Stage.First == i+1
		if opens || t.boards {
			text.WriteString("\n")
		}
		if opens {
			text.WriteString("\n" + step.Stage.Heading())
		}
		if t.reasons {
			fmt.Fprintf(&text, "\n%*d. %-*s  %s", digits, i+1, widest, words[i], step.Brief)
		} else {
			fmt.Fprintf(&text, "\n%*d. %s", digits, i+1, words[i])
		}
		if t.boards {
			text.WriteString("\n" + drawn(p.Positions[i+1]))
		}
	}
	return text.String() + "\n"
}

// drawn returns a board as a pack draws it, without the fields above it.
func drawn(p game.Position) string {
	rows := strings.Split(strings.TrimRight(levels.Format(levels.Level{Position: p}), "\n"), "\n")
	return strings.Join(slices.DeleteFunc(rows, func(row string) bool { return strings.Contains(row, ": ") }), "\n")
}

// A reason is a step as JSON gives it. What a step does not have is null.
type reason struct {
	Move *string     `json:"move"`
	Kind *coach.Kind `json:"kind"`
	For  *int        `json:"for"`
	Text string      `json:"text"`
}

// reasonsOf returns the steps of a plan that are left after some have been played.
// It numbers the moves from the first of those that are left. That one stands by itself, and the others say only what is new.
func reasonsOf(p explain.Plan, played int) []reason {
	words := p.Notation()[played:]
	reasons := make([]reason, len(words))
	for i, step := range p.Steps[played:] {
		reasons[i] = reason{Move: &words[i], Text: step.Text}
		if i > 0 {
			reasons[i].Text = step.Brief
		}
		if step.Kind != "" {
			reasons[i].Kind = &step.Kind
		}
		if step.For != 0 {
			reasons[i].For = new(step.For - played)
		}
	}
	return reasons
}
