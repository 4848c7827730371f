// Package knightsdrills holds the knights' lessons on mistakes, and what makes a jump tempting.
package knightsdrills

import (
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/knights"
	"budge/internal/explain"
	"budge/internal/practice/drill"
)

// Topics lists the kinds of mistake.
var Topics = []drill.Topic{
	{Puzzle: knights.Name, Kind: explain.Greedy, Lesson: greedy, Appeal: appeal, Candidates: candidates, MinMoves: 5, MaxMoves: 8},
	{Puzzle: knights.Name, Kind: explain.Wanders, Lesson: wanders, Appeal: appeal, Candidates: candidates, MinMoves: 6, MaxMoves: 8},
	{Puzzle: knights.Name, Kind: explain.Breaks, Lesson: breaks, Appeal: appeal, Candidates: candidates, MinMoves: 6, MaxMoves: 8},
}

// candidates scrambles the goal.
var candidates = drill.Scrambles(func(r *rand.Rand) game.Position {
	goal := knights.Goal()
	return goal.Swap(goal.Gap(), knights.Jumps(goal.Gap())[r.IntN(8)])
})

// What makes a jump look good to a player who looks one move ahead. This is not measured on people.
const (
	comesHome       = 4
	opensForAnother = 2 // afterwards, another knight can jump home
	leavesHome      = -1
)

func appeal(p game.Position, m game.Move) (score int) {
	switch gain(p, m) {
	case 1:
		score = comesHome
	case -1:
		score = leavesHome
	}
	next, _ := p.Apply(m)
	anotherComesHome := func(reply game.Move) bool { return reply.From != m.To && gain(next, reply) == 1 }
	if slices.ContainsFunc(next.Moves(), anotherComesHome) {
		score += opensForAnother
	}
	return score
}

// gain is 1 if a jump brings its knight home, -1 if it takes it from home, and otherwise 0.
func gain(p game.Position, m game.Move) (n int) {
	knight := p.(knights.Position).At(m.From)
	if knights.Goal().At(m.To) == knight {
		n++
	}
	if knights.Goal().At(m.From) == knight {
		n--
	}
	return n
}
