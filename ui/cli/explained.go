package cli

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/attempt"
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
func (t lineDetails) plan(solved task) attempt.Plan {
	if !t.reasons && !t.boards {
		return attempt.Plan{}
	}
	return attempt.NewPlan(solved.Position, solved.answer.Line, solved.answer.Exact())
}

func (t lineDetails) fields(solved task, p attempt.Plan) (fields detailFields) {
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
func (t lineDetails) text(p attempt.Plan) string {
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
