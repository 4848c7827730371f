package practice

import (
	"budge/game/lot"
	"budge/internal/coach"
)

func cell(row, col int) int { return row*lot.Side + col }

var early = Lesson{
	Code: "lot:" +
		"...aa." +
		"...bc." +
		"xx.bc." +
		"....c." +
		"....dd" +
		"..eee.",
	Left: 5, Tempting: "b+2", Cost: 2, Better: "d-4",
	Jam:         []coach.Wait{{Who: cell(4, 4), For: cell(3, 3)}},
	Idea:        "The commonest mistake is a good move made too early. Here car [b] and truck [c] block the exit.",
	WhyTempting: "It is tempting to slide car [b] down. That takes it out of the lane at once.",
	WhyItFails:  "But truck [c] must go down too, and it waits for car [d] to slide left. Now [b] is in [d]'s way, and has to move again.",
	WhyBetter:   "Let car [d] through first. Then [b] can come down behind it, and stay there.",
	Advice:      "Before you park a vehicle, ask who still has to drive over those squares. Let them go first.",
}

var backwards = Lesson{
	Code: "lot:" +
		"...aa." +
		"..b..." +
		"xxbc.." +
		"..bc.." +
		"ddd..." +
		"......",
	Left: 5, Tempting: "c+2", Cost: 1, Better: "a+1",
	Jam:         []coach.Wait{{Who: cell(4, 0), For: cell(4, 3)}},
	Idea:        "A car can leave the lane on either side, and the open side may be the wrong one. Here truck [b] and car [c] block the exit.",
	WhyTempting: "It is tempting to slide car [c] down, where there is room already.",
	WhyItFails:  "But truck [b] can only leave downwards, so truck [d] must slide right. It needs the square where [c] has parked.",
	WhyBetter:   "Slide car [a] aside, so that [c] can go up. That leaves the bottom of the lot to the trucks.",
	Advice:      "Start with the vehicles that have only one way to go. Send the others to the side that those do not need.",
}

var needless = Lesson{
	Code: "lot:" +
		"....aa" +
		"....bc" +
		"xx..bc" +
		".....c" +
		"...ddd" +
		"......",
	Left: 4, Tempting: "a-4", Cost: 1, Better: "d-3",
	Jam:         []coach.Wait{{Who: cell(1, 5), For: cell(4, 3)}},
	Idea:        "A move can make room that nobody needs. Here car [b] and truck [c] block the exit.",
	WhyTempting: "It is tempting to slide car [a] away, so that [b] can go up.",
	WhyItFails:  "But truck [c] still waits for truck [d]. And once [d] has moved, [b] can go down as well. Car [a] could have stayed.",
	WhyBetter:   "Slide truck [d] left. That one move makes room for both [b] and [c].",
	Advice:      "Make the moves that you cannot avoid first. The room that they leave is often all that the others need.",
}

var far = Lesson{
	Code: "lot:" +
		".....a" +
		"..b..a" +
		"xxb..c" +
		"..b..c" +
		"dd..ee" +
		"......",
	Left: 4, Tempting: "e-2", Cost: 1, Better: "e-1",
	Jam:         []coach.Wait{{Who: cell(1, 2), For: cell(4, 2)}},
	Idea:        "Sliding as far as possible is usually right, but not always. Here car [c] waits for car [e].",
	WhyTempting: "It is tempting to slide car [e] left until it stops.",
	WhyItFails:  "That makes room for [c], but now [e] is under truck [b], which must go down too. Car [e] has to move again.",
	WhyBetter:   "Slide car [e] by one square only. Between their two columns it is in nobody's way.",
	Advice:      "Choose where a vehicle should end up before you slide it. Stop on squares that no other vehicle needs.",
}

var short = Lesson{
	Code: "lot:" +
		"...a.b" +
		"...a.b" +
		"xx.a.b" +
		"....cc" +
		"......" +
		"......",
	Left: 4, Tempting: "c-1", Cost: 1, Better: "c-3",
	Jam:         []coach.Wait{{Who: cell(0, 3), For: cell(3, 3)}},
	Idea:        "A long slide costs no more than a short one. Here trucks [a] and [b] must both go down, and [b] waits for car [c].",
	WhyTempting: "It is tempting to slide car [c] by one square, which is all that [b] needs.",
	WhyItFails:  "But now [c] is under truck [a], and has to move a second time.",
	WhyBetter:   "Slide car [c] past both trucks. It is still one move.",
	Advice:      "When you move a vehicle out of one's way, look for others that it would block, and slide past them too.",
}
