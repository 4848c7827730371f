package gardencoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game/garden"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// idea is the first part of a hint: which petals come home, and by which technique.
func (v view) idea() string {
	switch {
	case v.WinsAt(v.now):
		return "One petal is not home yet. Bring it home, and the bee ends in the centre."
	case v.NextPlacing[v.now] == coach.None:
		return "No more petals come home to stay."
	}
	return prose.FirstThatFits(v.TextLimit(v.now), strings.TrimSpace(v.goal()+" "+v.technique()), v.technique())
}

// briefIdea is the idea without the goal, which the stage's title gives.
func (v view) briefIdea() string {
	if v.WinsAt(v.now) || v.NextPlacing[v.now] == coach.None {
		return v.idea()
	}
	return v.technique()
}

// goal says what the stage has still to do. If that is only to place the petal that
// moves now, it does not name it, as that would give the move away.
func (v view) goal() string {
	placings := v.newPlacings(coach.Span{First: v.now, Last: v.stage.Last})
	if placings == nil {
		return ""
	}
	petals := v.petalsOf(placings)
	slices.Sort(petals)
	within := placings[len(placings)-1] - v.now + 1
	switch {
	case within == 1:
		return "A petal can go home to stay."
	case slices.Equal(petals, v.petals[v.now:v.now+1]):
		return fmt.Sprintf("One petal comes home in %s.", prose.Moves(within))
	}
	return fmt.Sprintf("Bring %s home in %s.", petalList(petals), prose.Moves(within))
}

// technique names the pattern, and leaves its direction for the player to find.
func (v view) technique() string {
	carried, goingRound := v.carried()
	switch shape := v.pattern.shape; {
	case v.startsCarry():
		return "Carry a petal towards home: swap with it, lead the bee round it, and swap again."
	case goingRound:
		return "Lead the bee on round " + letter(carried) + ", to carry it a step further."
	case shape == triangle && v.startsPattern():
		return "Two petals beside the bee change places: take it round their triangle."
	case shape == triangle:
		return "Go on round the triangle."
	case shape == circle && v.startsPattern():
		return fmt.Sprintf("Take the bee in a circle, so that %s petals each move on one place. Which circle, and which way?", prose.Number(len(v.rotatedPetals())))
	case shape == circle:
		return "Go on round the circle."
	case shape == run && v.startsPattern():
		return "Run the bee " + v.ringName() + ": each petal that it meets slips back one place. Which way helps them?"
	case shape == run:
		return "Keep the bee running " + v.ringName() + "."
	case v.Places[v.now]:
		return "Whose home is the bee on?"
	case v.advancing() >= shortestAdvance:
		return fmt.Sprintf("First lead the bee along a trail of %s petals that each get nearer home.", prose.Number(v.advancing()))
	case v.NextPlacing[v.now] == v.now+1:
		return "Lead the bee onto the home of a petal that can then step in."
	case v.progress(v.now) > 0:
		return v.destination() + "Choose a petal that gets nearer home by taking the bee's place."
	case v.petals[v.now] == v.Moves[v.now].From:
		return v.destination() + "A petal that is home gives way first."
	}
	return v.destination() + "The next petal only makes way, and gets no nearer home."
}

// destination says where a trail takes the bee, in a sentence with a space after it.
func (v view) destination() string {
	next := v.NextPlacing[v.now]
	switch {
	case v.petals[next] == v.Moves[v.now].From || v.petals[next] == v.petals[v.now]: // that would name the move
		return ""
	case next > v.pattern.Last+1:
		return "The bee first sets up a " + shapeNames[v.nextShape] + ". "
	}
	if garden.Distance(v.bee[v.now], v.petals[next]) < next-v.now-1 { // it goes a long way round
		return ""
	}
	return "The bee makes for " + letter(v.petals[next]) + "'s home. "
}
