package practice

import (
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/internal/coach"
)

// knightsTopics lists the kinds of mistake.
var knightsTopics = []Topic{
	{Puzzle: knights.Name, Kind: coach.Greedy, Appeal: knightsAppeal, Candidates: scrambles(knightsFirstStep), MinMoves: 5, MaxMoves: 8},
	{Puzzle: knights.Name, Kind: coach.Wanders, Appeal: knightsAppeal, Candidates: scrambles(knightsFirstStep), MinMoves: 6, MaxMoves: 8},
	{Puzzle: knights.Name, Kind: coach.Breaks, Appeal: knightsAppeal, Candidates: scrambles(knightsFirstStep), MinMoves: 6, MaxMoves: 8},
}

func knightsFirstStep(r *rand.Rand) game.Position {
	return knights.Goal().Swap(knights.Centre, knights.Jumps(knights.Centre)[r.IntN(8)])
}

// What makes a jump look good to a player who looks one move ahead. This is not measured on people.
const (
	knightComesHome       = 4
	opensForAnotherKnight = 2 // afterwards, another knight can jump home
	leavesHome            = -1
)

func knightsAppeal(p game.Position, m game.Move) (score int) {
	switch p.(knights.Position).Gain(m) {
	case 1:
		score = knightComesHome
	case -1:
		score = leavesHome
	}
	next, _ := p.Apply(m)
	anotherComesHome := func(reply game.Move) bool { return reply.From != m.To && next.(knights.Position).Gain(reply) == 1 }
	if slices.ContainsFunc(next.Moves(), anotherComesHome) {
		score += opensForAnotherKnight
	}
	return score
}

// gardenTopics lists the kinds of mistake.
var gardenTopics = []Topic{
	{Puzzle: garden.Name, Kind: coach.Greedy, Appeal: gardenAppeal, Candidates: scrambles(gardenFirstStep), MinMoves: 5, MaxMoves: 7},
	{Puzzle: garden.Name, Kind: coach.Wanders, Appeal: gardenAppeal, Candidates: scrambles(gardenFirstStep), MinMoves: 6, MaxMoves: 8},
	{Puzzle: garden.Name, Kind: coach.Breaks, Appeal: gardenAppeal, Candidates: scrambles(gardenFirstStep), MinMoves: 7, MaxMoves: 10},
	{Puzzle: garden.Name, Kind: coach.Away, Appeal: gardenAppeal, Candidates: scrambles(gardenFirstStep), MinMoves: 6, MaxMoves: 8},
}

func gardenFirstStep(r *rand.Rand) game.Position {
	return garden.Goal().Swap(0, garden.Neighbours(0)[r.IntN(6)])
}

// What makes a swap look good to a player who looks one move ahead. This is not measured on
// people. Each weight outweighs those below it.
const (
	petalComesHome       = 200
	opensForAnotherPetal = 100 // afterwards, another petal can come home
	perStepToWrong       = -1  // for each step from the bee to each of the other petals that are not home
)

func gardenAppeal(p game.Position, m game.Move) (score int) {
	if bringsHome(p, m) {
		score += petalComesHome
	}
	next, _ := p.Apply(m)
	if slices.ContainsFunc(next.Moves(), func(reply game.Move) bool { return reply.From != m.To && bringsHome(next, reply) }) {
		score += opensForAnotherPetal
	}
	for cell := range garden.Cells {
		if cell != m.To && p.(garden.Position).At(cell) != cell {
			score += perStepToWrong * garden.Distance(m.From, cell)
		}
	}
	return score
}

func bringsHome(p game.Position, m game.Move) bool { return p.(garden.Position).At(m.From) == m.To }
