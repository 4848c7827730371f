package gardendrills

import "budge/internal/practice/drill"

// In the drawings, @ is the bee and the capitals are the petals that are not home.

//	 s h i
//	r g J K
//
// q f C @ B
//
//	p e d l
//	 o n m
var greedy = drill.Lesson{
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
var wanders = drill.Lesson{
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
var breaks = drill.Lesson{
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
var away = drill.Lesson{
	Code: "garden:abcmefghijklndopqrs",
	Left: 6, Tempting: "m", Cost: 2, Repair: "m", Better: "e",
	Idea:        "The nearest way to the trouble may push a petal farther from home. Petals [d], [m] and [n] are not home here.",
	WhyTempting: "It is tempting to swap petal [m]. That takes the bee to the others, and no petal has to leave home.",
	WhyItFails:  "But [m] was one step from its home, and is now two. It is quickest to swap it straight back.",
	WhyBetter:   "Swap petal [e], although it is home, and then [d]. After that, [n], [m], [d] and [e] come home one after another.",
	Advice:      "Find a petal's home before you swap it. If the bee is on the other side, lead the bee round first.",
}
