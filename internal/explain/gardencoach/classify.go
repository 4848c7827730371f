package gardencoach

import (
	"budge/game"
	"budge/game/garden"
	"budge/internal/explain/internal/coach"
)

// MistakeKinds lists the kinds of mistake in the garden.
func (Coach) MistakeKinds() []coach.KindInfo {
	return []coach.KindInfo{
		{Kind: coach.Breaks, Title: "Leaves home", Meaning: "A petal is pulled off its home, and nothing is gained."},
		{Kind: coach.Greedy, Title: "Too greedy", Meaning: "A petal comes home, but that leaves the bee badly placed for the others."},
		{Kind: coach.Away, Title: "Wrong way", Meaning: "A petal is pushed farther from its home, and nothing is gained."},
		{Kind: coach.Wanders, Title: "Bee wanders", Meaning: "The petal is no worse off, but the bee goes the wrong way."},
	}
}

// Classify compares the petal's two cells with its home.
func (Coach) Classify(m coach.Mistake, _ *coach.OptimalGraph) (coach.MistakeKind, []game.Move) {
	home := m.Before.(garden.Position).At(m.Move.From)
	switch {
	case m.Move.From == home:
		return coach.Breaks, m.Best
	case m.Move.To == home:
		return coach.Greedy, m.Best
	case garden.Distance(m.Move.To, home) > garden.Distance(m.Move.From, home):
		return coach.Away, m.Best
	}
	return coach.Wanders, m.Best
}
