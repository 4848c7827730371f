package browse

import (
	"math/rand/v2"

	"budge/game"
	"budge/internal/attempt"
	"budge/levels"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/widget"
)

// shuffleEntry offers a position that is mixed through, on which to practise a puzzle's method.
func shuffleEntry(services screen.Services, sample game.Position) widget.Entry {
	return widget.Entry{
		Label: "Full shuffle", Detail: "any length", Preview: shuffled(sample),
		About: "Everything is mixed up, as far as chance takes it. The method always finishes it.",
		Open:  func() screen.Reply { return push(playShuffle(services, sample)) },
	}
}

func playShuffle(services screen.Services, sample game.Position) screen.Screen {
	level := levels.Level{Name: "A full shuffle", Position: shuffled(sample)}
	another := func() screen.Reply { return screen.Reply{screen.Replace{Screen: playShuffle(services, sample)}} }
	return play.New(services, attempt.Open(services.Services, level, attempt.Options{}), play.Options{Next: another})
}

// shuffled returns the end of a long random walk from a position that is not won.
func shuffled(p game.Position) game.Position {
	const steps = 5000               // each piece moves about 200 times, so no trace of the start is left
	for range steps + rand.IntN(2) { // a knights' gap changes its colour of square at every move
		moves := p.Moves()
		if next, _ := p.Apply(moves[rand.IntN(len(moves))]); !next.Solved() {
			p = next
		}
	}
	return p
}
