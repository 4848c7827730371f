package cli

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/internal/explain"
	"budge/levels"
)

// A telling is what solve says of a line beyond its moves.
type telling struct{ reasons, boards bool }

// told holds the fields that a telling adds to a level's JSON object.
type told struct {
	Reasons []reason `json:"reasons,omitzero"`
	Boards  []string `json:"boards,omitzero"`
}

// plan explains a task's line, if anything is to be told of it.
func (t telling) plan(solved task) plan {
	if !t.reasons && !t.boards {
		return plan{}
	}
	return planOf(solved.Position, solved.answer)
}

func (t telling) fields(solved task) (fields told) {
	p := t.plan(solved)
	if t.reasons {
		fields.Reasons = make([]reason, len(p.steps))
		for i := range p.steps {
			fields.Reasons[i] = p.reason(i)
		}
	}
	if t.boards {
		fields.Boards = make([]string, len(p.steps))
		for i := range p.steps {
			fields.Boards[i] = p.positions[i+1].Code()
		}
	}
	return fields
}

// text returns the lines that follow a level's result, each after a line break.
func (t telling) text(solved task) string {
	p := t.plan(solved)
	if len(p.steps) == 0 {
		return ""
	}
	var text strings.Builder
	if t.boards {
		text.WriteString("\n\n" + drawn(p.positions[0]))
	}
	digits, widest := len(fmt.Sprint(len(p.steps))), 0
	for _, word := range p.words {
		widest = max(widest, len(word))
	}
	for i, step := range p.steps {
		opens := t.reasons && step.Stage.First == i+1
		if opens || t.boards {
			text.WriteString("\n")
		}
		if opens {
			text.WriteString("\n" + heading(step.Stage))
		}
		if t.reasons {
			fmt.Fprintf(&text, "\n%*d. %-*s  %s", digits, i+1, widest, p.words[i], step.Text)
		} else {
			fmt.Fprintf(&text, "\n%*d. %s", digits, i+1, p.words[i])
		}
		if t.boards {
			text.WriteString("\n" + drawn(p.positions[i+1]))
		}
	}
	return text.String() + "\n"
}

func heading(s explain.Stage) string {
	if s.Of == 1 {
		return s.Title
	}
	return fmt.Sprintf("Stage %d of %d: %s", s.Number, s.Of, s.Title)
}

// drawn returns a board as a pack draws it, without the fields above it.
func drawn(p game.Position) string {
	rows := strings.Split(strings.TrimRight(levels.Format(levels.Level{Position: p}), "\n"), "\n")
	return strings.Join(slices.DeleteFunc(rows, func(row string) bool { return strings.Contains(row, ": ") }), "\n")
}
