package gardencoach

import (
	"fmt"
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/internal/coach"
	"budge/internal/prose"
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
	m.After = coach.Onward(m, graph)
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

// Critique says what the move did to its petal and, if that looks like progress, why it is not.
func (c Coach) Critique(m coach.Mistake) coach.Critique {
	played, best := analyse(m.Played()), analyse(coach.Replay(m.Before, m.Best))
	_, better := c.Describe(m.Before).Move(m.Better())
	return coach.GapCritique(m, "petal", whatItDid(played), whyWorse(played, best), better+whyBetter(best))
}

// whatItDid starts a sentence on where the first move takes its petal.
func whatItDid(line *analysis) string {
	m, home := line.Moves[0], line.petals[0]
	name, before, after := "petal "+letter(home), garden.Distance(m.From, home), garden.Distance(m.To, home)
	switch {
	case before == 0:
		return "This pulls " + name + " off its home"
	case after == 0:
		return "This brings " + name + " home"
	case after > before:
		return fmt.Sprintf("This pushes %s the wrong way, to %s from home", name, prose.Count(after, "step"))
	case after == before:
		return fmt.Sprintf("This leaves %s no nearer home", name)
	}
	return "This takes " + name + " nearer home"
}

// whyWorse ends that sentence with why the first move of played is worse than that of best, or returns "".
func whyWorse(played, best *analysis) string {
	m, home := played.Moves[0], played.petals[0]
	helps, but := played.progress(0) > 0, ", and"
	if helps {
		but = ", but"
	}
	switch {
	case m.From == home && !slices.Contains(best.petals, home):
		return ", where it could have stayed to the end."
	case !helps && best.progress(0) > 0:
		return ", when another petal could have come nearer to its own."
	case m.To == home && played.NextOfPiece[0] > 1: // it moves again, other than to take this move straight back
		return " too soon: the bee still needs that cell, and the best line from here swaps it out again."
	case !played.hasHelpfulMove(1) && best.hasHelpfulMove(1):
		return but + " it leads the bee into a dead end: no swap from there takes a petal nearer home."
	}
	return ""
}

// whyBetter returns a clause on which petal the first move brings home, or prepares for.
func whyBetter(line *analysis) string {
	switch next := line.NextPlacing[0]; {
	case line.WinsAt(0):
		return ", which wins"
	case next == 0:
		return ", which brings it home to stay"
	default:
		return fmt.Sprintf(", the first of %s that bring %s home to stay", prose.Moves(next+1), letter(line.petals[next]))
	}
}

// hasHelpfulMove reports whether, in the position before move i, any legal move takes a petal nearer home.
func (line *analysis) hasHelpfulMove(i int) bool {
	p := line.Positions[i].(garden.Position)
	return slices.ContainsFunc(p.Moves(), func(m game.Move) bool {
		return garden.Distance(m.To, p.At(m.From)) < garden.Distance(m.From, p.At(m.From))
	})
}
