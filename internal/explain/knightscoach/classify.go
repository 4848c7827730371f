package knightscoach

import (
	"budge/game"
	"budge/game/knights"
	"budge/internal/explain/internal/coach"
)

// MistakeKinds lists the kinds of mistake with the knights.
func (Coach) MistakeKinds() []coach.KindInfo {
	return []coach.KindInfo{
		{Kind: coach.Breaks, Title: "Leaves home", Meaning: "A knight that was home jumps to a square that does not want it, and nothing is gained."},
		{Kind: coach.Greedy, Title: "Too greedy", Meaning: "A knight comes home, but that leaves the gap badly placed for the others."},
		{Kind: coach.Wanders, Title: "Gap wanders", Meaning: "No knight comes home or leaves it, and the gap goes the wrong way."},
	}
}

// Classify compares the knight's two squares with the goal.
func (Coach) Classify(m coach.Mistake, _ *coach.OptimalGraph) (coach.MistakeKind, []game.Move) {
	knight := m.Before.(knights.Position).At(m.Move.From)
	wasHome, isHome := wants(m.Move.From) == knight, wants(m.Move.To) == knight
	switch {
	case wasHome && !isHome:
		return coach.Breaks, m.Best
	case isHome && !wasHome:
		return coach.Greedy, m.Best
	}
	return coach.Wanders, m.Best
}
