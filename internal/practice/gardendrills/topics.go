// Package gardendrills holds the garden's lessons on mistakes, and what makes a swap tempting.
package gardendrills

import (
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/internal/explain"
	"budge/internal/practice/drill"
)

// Topics lists the kinds of mistake.
var Topics = []drill.Topic{
	{Puzzle: garden.Name, Kind: explain.Greedy, Lesson: greedy, Appeal: appeal, Candidates: candidates, MinMoves: 5, MaxMoves: 7},
	{Puzzle: garden.Name, Kind: explain.Wanders, Lesson: wanders, Appeal: appeal, Candidates: candidates, MinMoves: 6, MaxMoves: 8},
	{Puzzle: garden.Name, Kind: explain.Breaks, Lesson: breaks, Appeal: appeal, Candidates: candidates, MinMoves: 7, MaxMoves: 10},
	{Puzzle: garden.Name, Kind: explain.Away, Lesson: away, Appeal: appeal, Candidates: candidates, MinMoves: 6, MaxMoves: 8},
}

// candidates scrambles the goal.
var candidates = drill.Scrambles(func(r *rand.Rand) game.Position {
	goal := garden.Goal()
	return goal.Swap(goal.Bee(), garden.Neighbours(goal.Bee())[r.IntN(6)])
})

// What makes a swap look good to a player who looks one move ahead. This is not measured on
// people. Each weight outweighs those below it.
const (
	comesHome       = 200
	opensForAnother = 100 // afterwards, another petal can come home
	perStepToWrong  = -1  // for each step from the bee to each of the other petals that are not home
)

func appeal(p game.Position, m game.Move) (score int) {
	if bringsHome(p, m) {
		score += comesHome
	}
	next, _ := p.Apply(m)
	if slices.ContainsFunc(next.Moves(), func(reply game.Move) bool { return reply.From != m.To && bringsHome(next, reply) }) {
		score += opensForAnother
	}
	for cell := range garden.Cells {
		if cell != m.To && p.(garden.Position).At(cell) != cell {
			score += perStepToWrong * garden.Distance(m.From, cell)
		}
	}
	return score
}

func bringsHome(p game.Position, m game.Move) bool { return p.(garden.Position).At(m.From) == m.To }
