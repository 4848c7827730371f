package practice

import (
	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
)

// heuristics say how far the goal looks to a simulated player, at a glance.
var heuristics = map[string]func(game.Position) int{
	lot.Name:     lotHeuristic,
	knights.Name: knightsHeuristic,
	garden.Name:  gardenHeuristic,
}

// lotHeuristic counts 1 for each free square between the player and the exit, and 3 for each that a
// vehicle is on:
//
//	xx.a.b    1 + 3 + 1 + 3 = 8
func lotHeuristic(p game.Position) (far int) {
	l := lot.Of(p)
	player, sign := l.Vehicles[0], l.Exit.Sign()
	nose := max(sign, 0) * (player.Length - 1)
	for n := 1; n <= l.ToExit()*sign; n++ {
		far++
		if l.At(l.First(player.Moved(nose+n*sign))) >= 0 {
			far += 2
		}
	}
	return far
}

// knightsHeuristic counts the knights that are not on a square of their colour.
func knightsHeuristic(p game.Position) (far int) {
	board := p.(knights.Position)
	for cell := range knights.Cells {
		if cell != board.Gap() && board.At(cell) != knights.Goal().At(cell) {
			far++
		}
	}
	return far
}

// gardenHeuristic adds up the petals' distances from home.
func gardenHeuristic(p game.Position) (far int) {
	bed := p.(garden.Position)
	for cell := range garden.Cells {
		if cell != bed.Bee() {
			far += garden.Distance(cell, bed.At(cell))
		}
	}
	return far
}
