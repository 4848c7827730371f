package knightscoach

import (
	"budge/game/knights"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/gapline"
)

// MistakeKinds lists the kinds of mistake with the knights.
func (Coach) MistakeKinds() []coach.KindInfo {
	return []coach.KindInfo{
		{
			Kind: coach.Breaks, Title: "Leaves home", Did: "took a knight off its home",
			Meaning: "A knight that was home jumps to a square that does not want it, and nothing is gained.",
		},
		{
			Kind: coach.Greedy, Title: "Too greedy", Did: "brought a knight home at the wrong time",
			Meaning: "A knight comes home, but that leaves the gap badly placed for the others.",
		},
		{
			Kind: coach.Wanders, Title: "Gap wanders", Did: "sent the gap the wrong way",
			Meaning: "No knight comes home or leaves it, and the gap goes the wrong way.",
		},
	}
}

// Classify compares the knight's two squares with the goal.
func (Coach) Classify(m coach.Mistake, graph *coach.OptimalGraph) coach.Mistake {
	m.After = gapline.Onward(m, graph)
	knight := m.Before.(knights.Position).At(m.Move.From)
	wasHome, isHome := wants(m.Move.From) == knight, wants(m.Move.To) == knight
	switch {
	case wasHome && !isHome:
		m.Kind = coach.Breaks
	case isHome && !wasHome:
		m.Kind = coach.Greedy
	default:
		m.Kind = coach.Wanders
	}
	return m
}
