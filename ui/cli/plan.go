package cli

import (
	"budge/internal/attempt"
	"budge/internal/explain"
)

// A reason is a step as JSON gives it. What a step does not have is null.
type reason struct {
	Move *string       `json:"move"`
	Kind *explain.Kind `json:"kind"`
	For  *int          `json:"for"`
	Text string        `json:"text"`
}

// reasonsOf returns the steps of a plan that are left after some have been played.
// It numbers the moves from the first of those that are left. That one stands by itself, and the others say only what is new.
func reasonsOf(p attempt.Plan, played int) []reason {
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
