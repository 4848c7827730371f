package practice

import (
	"math"

	"budge/game"
	"budge/game/anylot"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
)

// A kind is what practice knows about one puzzle.
type kind struct {
	// looks is how far the goal seems at a glance.
	looks func(game.Position) int
	// views returns a position mirrored and turned in every other way that needs the same moves.
	views func(game.Position) []game.Position
	// The shortest and the longest puzzles served. Longer ones could not be made without a wait.
	shortest, longest int
	// pace is the usual effort of one move, which says what length to try for a difficulty.
	pace float64
	// opening is the effort that a newcomer's rating stands for.
	opening float64
	// studiedApart keeps the study of a new puzzle from the player's solver, which holds one lot at a time.
	studiedApart bool
}

var kinds = map[string]kind{
	lot.Name:     {looks: lotLooks, views: lotViews, shortest: 2, longest: 28, pace: 1.85, opening: 13, studiedApart: true},
	knights.Name: {looks: knightsLooks, views: knightsViews, shortest: 2, longest: 36, pace: 1.15, opening: 9.5},
	garden.Name:  {looks: gardenLooks, views: gardenViews, shortest: 2, longest: 38, pace: 1.1, opening: 10.5},
}

// lengthFor returns the usual length of a puzzle of some difficulty.
func (k kind) lengthFor(difficulty int) int {
	return min(max(int(math.Round(k.effortOf(difficulty)/k.pace)), k.shortest), k.longest)
}

// nearest returns the closest difficulty that the kind's puzzles usually reach.
func (k kind) nearest(difficulty int) int {
	easiest, hardest := k.difficultyOf(k.pace*float64(k.shortest)), k.difficultyOf(k.pace*float64(k.longest))
	return min(max(difficulty, easiest), hardest)
}

// lotLooks counts the squares to the exit, and twice those of them that are taken.
func lotLooks(p game.Position) (far int) {
	l := anylot.Of(p)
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

// knightsLooks counts the knights that are not on a square of their colour.
func knightsLooks(p game.Position) (far int) {
	board := p.(knights.Position)
	for cell := range knights.Cells {
		if cell != board.Gap() && board.At(cell) != knights.Goal().At(cell) {
			far++
		}
	}
	return far
}

// gardenLooks adds up the petals' distances from home.
func gardenLooks(p game.Position) (far int) {
	bed := p.(garden.Position)
	for cell := range garden.Cells {
		if cell != bed.Bee() {
			far += garden.Distance(cell, bed.At(cell))
		}
	}
	return far
}
