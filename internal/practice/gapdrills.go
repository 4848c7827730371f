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
	{Puzzle: knights.Name, Kind: coach.Greedy, Lesson: knightsGreedy, Appeal: knightsAppeal, Candidates: knightsCandidates, MinMoves: 5, MaxMoves: 8},
	{Puzzle: knights.Name, Kind: coach.Wanders, Lesson: knightsWanders, Appeal: knightsAppeal, Candidates: knightsCandidates, MinMoves: 6, MaxMoves: 8},
	{Puzzle: knights.Name, Kind: coach.Breaks, Lesson: knightsBreaks, Appeal: knightsAppeal, Candidates: knightsCandidates, MinMoves: 6, MaxMoves: 8},
}

// knightsCandidates scrambles the goal.
var knightsCandidates = Scrambles(func(r *rand.Rand) game.Position {
	goal := knights.Goal()
	return goal.Swap(goal.Gap(), knights.Jumps(goal.Gap())[r.IntN(8)])
})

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

var knightsGreedy = Lesson{
	Code: "knights:" +
		"11111" +
		"0111." +
		"01111" +
		"00000" +
		"00000",
	Left: 5, Tempting: "c3-e4", Cost: 2, Repair: "e4-c3", Better: "c5-e4",
	Idea:        "Bringing a knight home is not always progress. Three knights are wrong here: on b3, on e2 and in the centre.",
	WhyTempting: "It is tempting to jump from the centre to e4, where that black knight is home.",
	WhyItFails:  "But now the gap is in the centre, with two knights still wrong. The next jump has to put a knight back there.",
	WhyBetter:   "Jump from c5 to e4. That opens c5 for the wrong knight on b3, and the centre can wait until the end.",
	Advice:      "Before you bring a knight home, look at the square that it leaves. Ask which knight will jump there next.",
}

var knightsWanders = Lesson{
	Code: "knights:" +
		"11.11" +
		"01111" +
		"00110" +
		"00101" +
		"00000",
	Left: 6, Tempting: "e4-c5", Cost: 2, Repair: "c5-e4", Better: "d3-c5",
	Idea:        "When no knight can come home, a jump only steers the gap. The wrong knights here are on c2, on e3 and in the centre.",
	WhyTempting: "It is tempting to jump from e4 to c5. That opens e4 for the black knight in the centre.",
	WhyItFails:  "But the centre should be emptied last. The gap must first go to c2 and e3, and e4 is not on its way.",
	WhyBetter:   "Jump from d3 to c5, and next from b4 to d3. That opens b4 for the knight on c2, and then c2 for the one on e3.",
	Advice:      "Choose the wrong knight to bring home next. Find a square one jump from it that wants it, and steer the gap there.",
}

var knightsBreaks = Lesson{
	Code: "knights:" +
		"11111" +
		"01111" +
		"0101." +
		"00001" +
		"00000",
	Left: 6, Tempting: "d1-e3", Cost: 2, Repair: "e3-d1", Better: "c4-e3",
	Idea:        "A knight that leaves home must be brought home again. Two knights are wrong here: on b3 and in the centre.",
	WhyTempting: "It is tempting to jump from d1 to e3. That opens d1 for the white knight in the centre.",
	WhyItFails:  "But that only trades one wrong knight for another, and does nothing for b3. It is quickest to jump straight back.",
	WhyBetter:   "Jump from c4 to e3, where that knight is still home. Next, a5 to c4 opens a5 for the wrong knight on b3.",
	Advice:      "Steer the gap with knights that stay home. Take one from home only if that brings more than one back.",
}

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

var gardenGreedy = Lesson{
	Code: "garden:cjadefghikblmnopqrs",
	Left: 5, Tempting: "c", Cost: 2, Repair: "c", Better: "b",
	Idea:        "Bringing a petal home is not always progress. Four petals are not home here: [b], [c], [j] and [k].",
	WhyTempting: "It is tempting to swap petal [c], which comes home at once.",
	WhyItFails:  "But now the bee is in the centre, and must go out again for the other three. It is quickest to swap [c] straight back.",
	WhyBetter:   "Swap petal [b]. Then [k], [j] and [b] come home one after another, and [c] last, as the bee returns.",
	Advice:      "Finish the far petals first. Leave those between the bee and the centre for its way back.",
}

var gardenWanders = Lesson{
	Code: "garden:abidefghjcklmnopqrs",
	Left: 6, Tempting: "i", Cost: 2, Repair: "i", Better: "b",
	Idea:        "A swap can do its petal no harm, and still send the bee the wrong way. Petals [c], [i] and [j] are not home here.",
	WhyTempting: "It is tempting to swap petal [i]. That opens the home of [c].",
	WhyItFails:  "But [i] is no nearer its home, and the bee is not between the two. It is quickest to swap [i] straight back.",
	WhyBetter:   "Swap petal [b], so that the bee is between [i] and its home. Swap [i], and then [c], [j], [i] and [b] all come home.",
	Advice:      "A petal moves towards the bee. So first lead the bee to the side where that petal's home is.",
}

var gardenBreaks = Lesson{
	Code: "garden:nbedafghijkclmopqrs",
	Left: 7, Tempting: "d", Cost: 2, Repair: "d", Better: "n",
	Idea:        "A petal that leaves home must be brought home again. Here petal [d] is home, and the five round it are not.",
	WhyTempting: "It is tempting to swap petal [d]. From its cell, the bee would touch all five.",
	WhyItFails:  "But now [d] is not home either, and none of the five can come home. It is quickest to swap [d] straight back.",
	WhyBetter:   "Go round it: swap [n], and then [e]. After that, [c], [l], [m], [n] and [e] come home one after another.",
	Advice:      "Before you cut through a petal that is home, look for a way round it among the petals that must move anyway.",
}

var away = Lesson{
	Code: "garden:abcmefghijklndopqrs",
	Left: 6, Tempting: "m", Cost: 2, Repair: "m", Better: "e",
	Idea:        "The nearest way to the trouble may push a petal farther from home. Petals [d], [m] and [n] are not home here.",
	WhyTempting: "It is tempting to swap petal [m]. That takes the bee to the others, and no petal has to leave home.",
	WhyItFails:  "But [m] was one step from its home, and is now two. It is quickest to swap it straight back.",
	WhyBetter:   "Swap petal [e], although it is home, and then [d]. After that, [n], [m], [d] and [e] come home one after another.",
	Advice:      "Find a petal's home before you swap it. If the bee is on the other side, lead the bee round first.",
}
