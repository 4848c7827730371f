package gardencoach

import (
	"fmt"
	"slices"

	"budge/game/garden"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
	"budge/internal/support/display"
)

// WhyWorse says what the move did to its petal or, if that looks like progress, why it is not.
func (Coach) WhyWorse(played, best coach.Line) string {
	line, better := analyse(played), analyse(best)
	m, petal := played.Moves[0], line.petals[0]
	name, away := letter(petal), display.Count(garden.Distance(m.To, petal), "step")
	switch {
	case m.From == petal && !slices.Contains(better.petals, petal):
		return "This pulls " + name + " off its home, where it could have stayed."
	case m.From == petal:
		return "This pulls " + name + " off its home at the wrong moment."
	case line.progress(0) < 0:
		return fmt.Sprintf("This pushes %s the wrong way: it is now %s from home.", name, away)
	case line.progress(0) == 0:
		return fmt.Sprintf("This only moves %s sideways: it is still %s from home.", name, away)
	case m.To == petal && !line.Places[0]:
		return "This brings " + name + " home too soon: the best line now moves it out again."
	case !line.canAdvance(1):
		return "This helps " + name + ", but no petal beside the bee can now get nearer home."
	}
	return "This helps " + name + ", but with the bee over there the other petals take longer."
}

// WhyBetter says which petals the best move brings home, or prepares for.
func (Coach) WhyBetter(best coach.Line) string {
	line := analyse(best)
	pat := line.patterns()[0]
	placings := line.Placings(pat.Span)
	switch next := line.NextPlacing[0]; {
	case pat.shape != trail && placings != nil:
		return fmt.Sprintf("start a %s that puts %s home", shapeNames[pat.shape], petalList(line.petalsOf(placings)))
	case next == 0:
		return "bring " + letter(line.petals[0]) + " home to stay"
	default:
		return fmt.Sprintf("lead the bee to bring %s home in %s", letter(line.petals[next]), prose.Moves(next+1))
	}
}

// canAdvance reports whether, in the position before move i, any legal move takes a petal nearer home.
func (line *analysis) canAdvance(i int) bool {
	p := line.Positions[i].(garden.Position)
	for _, m := range p.Moves() {
		if home := p.At(m.From); garden.Distance(m.To, home) < garden.Distance(m.From, home) {
			return true
		}
	}
	return false
}
