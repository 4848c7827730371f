package practice

import (
	"math/rand/v2"
	"slices"

	"budge/game"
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
