package practice

import (
	"math/rand/v2"
	"slices"

	"budge/game"
	"budge/game/garden"
	"budge/internal/coach"
)

// gardenTopics lists the kinds of mistake.
var gardenTopics = []Topic{
	{Puzzle: garden.Name, Kind: coach.Greedy, Lesson: gardenGreedy, Appeal: gardenAppeal, Candidates: gardenCandidates, MinMoves: 5, MaxMoves: 7},
	{Puzzle: garden.Name, Kind: coach.Wanders, Lesson: gardenWanders, Appeal: gardenAppeal, Candidates: gardenCandidates, MinMoves: 6, MaxMoves: 8},
	{Puzzle: garden.Name, Kind: coach.Breaks, Lesson: gardenBreaks, Appeal: gardenAppeal, Candidates: gardenCandidates, MinMoves: 7, MaxMoves: 10},
	{Puzzle: garden.Name, Kind: coach.Away, Lesson: away, Appeal: gardenAppeal, Candidates: gardenCandidates, MinMoves: 6, MaxMoves: 8},
}

// gardenCandidates scrambles the goal.
var gardenCandidates = Scrambles(func(r *rand.Rand) game.Position {
	goal := garden.Goal()
	return goal.Swap(goal.Bee(), garden.Neighbours(goal.Bee())[r.IntN(6)])
})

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

// In the drawings, @ is the bee and the capitals are the petals that are not home.

//	 s h i
//	r g J K
//
// q f C @ B
//
//	p e d l
//	 o n m
var gardenGreedy = Lesson{
	Code: "garden:cjadefghikblmnopqrs",
	Left: 5, Tempting: "c", Cost: 2, Repair: "c", Better: "b",
	Idea:        "Bringing a petal home is not always progress. Four petals are not home here: [b], [c], [j] and [k].",
	WhyTempting: "It is tempting to swap petal [c], which comes home at once.",
	WhyItFails:  "But now the bee is in the centre, and must go out again for the other three. It is quickest to swap [c] straight back.",
	WhyBetter:   "Swap petal [b]. Then [k], [j] and [b] come home one after another, and [c] last, as the bee returns.",
	Advice:      "Finish the far petals first. Leave those between the bee and the centre for its way back.",
}

//	 s h J
//	r g b C
//
// q f @ I k
//
//	p e d l
//	 o n m
var gardenWanders = Lesson{
	Code: "garden:abidefghjcklmnopqrs",
	Left: 6, Tempting: "i", Cost: 2, Repair: "i", Better: "b",
	Idea:        "A swap can do its petal no harm, and still send the bee the wrong way. Petals [c], [i] and [j] are not home here.",
	WhyTempting: "It is tempting to swap petal [i]. That opens the home of [c].",
	WhyItFails:  "But [i] is no nearer its home, and the bee is not between the two. It is quickest to swap [i] straight back.",
	WhyBetter:   "Swap petal [b], so that the bee is between [i] and its home. Swap [i], and then [c], [j], [i] and [b] all come home.",
	Advice:      "A petal moves towards the bee. So first lead the bee to the side where that petal's home is.",
}

//	 s h i
//	r g b j
//
// q f N E k
//
//	p @ d C
//	 o M L
var gardenBreaks = Lesson{
	Code: "garden:nbedafghijkclmopqrs",
	Left: 7, Tempting: "d", Cost: 2, Repair: "d", Better: "n",
	Idea:        "A petal that leaves home must be brought home again. Here petal [d] is home, and the five round it are not.",
	WhyTempting: "It is tempting to swap petal [d]. From its cell, the bee would touch all five.",
	WhyItFails:  "But now [d] is not home either, and none of the five can come home. It is quickest to swap [d] straight back.",
	WhyBetter:   "Go round it: swap [n], and then [e]. After that, [c], [l], [m], [n] and [e] come home one after another.",
	Advice:      "Before you cut through a petal that is home, look for a way round it among the petals that must move anyway.",
}

//	 s h i
//	r g b j
//
// q f @ c k
//
//	p e M l
//	 o D N
var away = Lesson{
	Code: "garden:abcmefghijklndopqrs",
	Left: 6, Tempting: "m", Cost: 2, Repair: "m", Better: "e",
	Idea:        "The nearest way to the trouble may push a petal farther from home. Petals [d], [m] and [n] are not home here.",
	WhyTempting: "It is tempting to swap petal [m]. That takes the bee to the others, and no petal has to leave home.",
	WhyItFails:  "But [m] was one step from its home, and is now two. It is quickest to swap it straight back.",
	WhyBetter:   "Swap petal [e], although it is home, and then [d]. After that, [n], [m], [d] and [e] come home one after another.",
	Advice:      "Find a petal's home before you swap it. If the bee is on the other side, lead the bee round first.",
}
