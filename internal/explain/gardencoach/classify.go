package gardencoach

import (
	"budge/game/garden"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/gapline"
)

// MistakeKinds lists the kinds of mistake in the garden.
func (Coach) MistakeKinds() []coach.KindInfo {
	return []coach.KindInfo{
		{
			Kind: coach.Breaks, Title: "Leaves home", Did: "pulled a petal off its home",
			Meaning: "A petal is pulled off its home, and nothing is gained.",
		},
		{
			Kind: coach.Greedy, Title: "Too greedy", Did: "brought a petal home at the wrong time",
			Meaning: "A petal comes home, but that leaves the bee badly placed for the others.",
		},
		{
			Kind: coach.Away, Title: "Wrong way", Did: "pushed a petal the wrong way",
			Meaning: "A petal is pushed farther from its home, and nothing is gained.",
		},
		{
			Kind: coach.Wanders, Title: "Bee wanders", Did: "sent the bee the wrong way",
			Meaning: "The petal is no worse off, but the bee goes the wrong way.",
		},
	}
}

// Classify compares the petal's two cells with its home.
func (Coach) Classify(m coach.Mistake, graph *coach.OptimalGraph) coach.Mistake {
	m.After = gapline.Onward(m, graph)
	home := m.Before.(garden.Position).At(m.Move.From)
	switch {
	case m.Move.From == home:
		m.Kind = coach.Breaks
	case m.Move.To == home:
		m.Kind = coach.Greedy
	case garden.Distance(m.Move.To, home) > garden.Distance(m.Move.From, home):
		m.Kind = coach.Away
	default:
		m.Kind = coach.Wanders
	}
	return m
}
