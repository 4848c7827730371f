package gardencoach

import (
	"fmt"
	"slices"

	"budge/game/garden"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
	"budge/internal/support/display"
)

// fault says what the move did to its petal or, if that looks like progress, why it is none.
func (Coach) WhyWorse(played, best coach.Line) string {
	line, better := gardenLineOf(played), gardenLineOf(best)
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
	case !line.canGain(1):
		return "This helps " + name + ", but no petal beside the bee can now get nearer home."
	}
	return "This helps " + name + ", but with the bee over there the other petals take longer."
}

func (Coach) WhyBetter(best coach.Line) string {
	line := gardenLineOf(best)
	f := line.figures()[0]
	placings := line.Placings(f.Span)
	switch next := line.NextPlacing[0]; {
	case f.shape != trail && placings != nil:
		return fmt.Sprintf("start a %s that puts %s home", shapeNames[f.shape], petalList(line.petalsOf(placings)))
	case next == 0:
		return "bring " + letter(line.petals[0]) + " home to stay"
	default:
		return fmt.Sprintf("lead the bee to bring %s home in %s", letter(line.petals[next]), prose.Moves(next+1))
	}
}

// canGain reports whether any move before move i would take a petal nearer home.
func (line *gardenLine) canGain(i int) bool {
	p := line.Positions[i].(garden.Position)
	for _, m := range p.Moves() {
		if home := p.At(m.From); garden.Distance(m.To, home) < garden.Distance(m.From, home) {
			return true
		}
	}
	return false
}
