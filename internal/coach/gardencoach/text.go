package gardencoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game/garden"
	"budge/internal/coach"
	"budge/internal/prose"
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

// text names the move and gives its reason.
func (v view) text() string {
	move := instruction(v.Line, v.now)
	switch {
	case v.WinsAt(v.now):
		return move + ". That is the last one home, and the spiral is whole."
	case v.NextPlacing[v.now] == coach.None:
		return move + ". No petal comes home to stay after this."
	}
	opening := move + ": " + v.effect() + "."
	carried, goingRound := v.carried()
	switch {
	case v.startsCarry():
		return move + ", to carry it towards home: " + v.wayRoundCarried() + "."
	case goingRound:
		return opening + " The bee is going round " + letter(carried) + ", to carry it further."
	case v.pattern.shape == trail && v.advancing() >= shortestAdvance:
		rest := petalList(v.petals[v.now+1 : v.now+v.advancing()])
		return prose.FirstThatFits(v.TextLimit(v.now), move+", and go on through "+rest+": each gets nearer home."+v.nextHome(), opening+v.nextHome())
	case v.pattern.shape == trail || v.now == v.pattern.Last:
		return opening + v.nextHome()
	case v.startsPattern():
		return prose.FirstThatFits(v.TextLimit(v.now), move+", to start "+v.patternName()+"."+v.outcome(), move+", to start "+v.patternName()+".")
	}
	return prose.FirstThatFits(v.TextLimit(v.now), opening+" "+v.remainder()+"."+v.outcome(), opening+" "+v.remainder()+".", opening)
}

// brief is text for someone who follows the stage. A pattern is named at its first move, and the others say only what their petal does.
func (v view) brief() string {
	petal := "Petal " + letter(v.petals[v.now])
	effect := petal + strings.TrimPrefix(v.effect(), "it")
	switch {
	case v.WinsAt(v.now):
		return petal + " comes home, and the spiral is whole."
	case v.startsCarry():
		return "Carry " + letter(v.petals[v.now]) + " towards home: after this swap " + v.wayRoundCarried() + "."
	case v.pattern.shape != trail && v.startsPattern():
		return petal + " starts " + v.patternName() + "."
	case v.Places[v.now]:
		return petal + " comes home."
	case v.pattern.shape == trail && v.now == v.pattern.Last && v.nextShape != trail:
		return effect + ". The bee is ready for a " + shapeNames[v.nextShape] + "."
	case v.pattern.shape == trail && v.NextPlacing[v.now] == v.now+1:
		return effect + ". The bee lands on " + letter(v.petals[v.now+1]) + "'s home."
	}
	return effect + "."
}

// effect says what the move does for its own petal, in a clause that starts with "it".
func (v view) effect() string {
	m, home := v.Moves[v.now], v.petals[v.now]
	switch {
	case v.Places[v.now]:
		return "it comes home to stay"
	case m.To == home:
		return "it comes home, but only for now"
	case m.From == home:
		return "it leaves home for now"
	case v.progress(v.now) > 0:
		return "it gets nearer home"
	case v.PlacedByNextMove(v.now) && v.progress(v.now) == 0:
		return "it steps aside, and will go home from there"
	case v.progress(v.now) < 0:
		return "it gives way, a step further from home"
	}
	return "it steps aside, no further from home"
}

// patternName describes a pattern that is about to start.
func (v view) patternName() string {
	switch pat := v.pattern; pat.shape {
	case triangle:
		return "a triangle, in which " + petalList(v.rotatedPetals()) + " change places"
	case circle:
		return "a circle, which moves " + petalList(v.rotatedPetals()) + " " + wayRound(!pat.clockwise)
	default:
		return fmt.Sprintf("a run %s %s, as far as %s", wayRound(pat.clockwise), v.ringName(), letter(v.petals[pat.Last]))
	}
}

// remainder says how the pattern goes on after this move.
func (v view) remainder() string {
	switch pat := v.pattern; pat.shape {
	case run:
		return fmt.Sprintf("Keep running %s, as far as %s", v.ringName(), letter(v.petals[pat.Last]))
	case triangle:
		return "Finish the triangle with " + letter(v.petals[pat.Last])
	default:
		return "Finish the circle with " + prose.List(prose.Each(v.petals[v.now+1:pat.Last+1], letter))
	}
}

// outcome says what the rest of the pattern achieves, in a sentence with a space before it.
func (v view) outcome() string {
	rest := coach.Span{First: v.now + 1, Last: v.pattern.Last}
	if v.startsPattern() {
		rest.First = v.now
	}
	placings := v.Placings(rest)
	placesAllJustNamed := len(placings) == rest.Len() && !v.startsPattern() && v.pattern.shape != run
	switch nearer := v.nearer(); {
	case placesAllJustNamed:
		return prose.Agree(len(placings), " That puts it home.", " That puts them home.")
	case placings != nil:
		return " That puts " + petalList(v.petalsOf(placings)) + " home."
	case v.startsPattern() && nearer != nil:
		return " That takes " + petalList(nearer) + " nearer home."
	case v.Places[v.now]:
		return ""
	}
	return v.nextHome()
}

// nearer returns the petals that end the pattern nearer home than they are now.
func (v view) nearer() (petals []int) {
	before, after := v.Positions[v.now].(garden.Position), v.Positions[v.pattern.Last+1].(garden.Position)
	for _, petal := range v.petals[v.now : v.pattern.Last+1] {
		if garden.Distance(after.Find(petal), petal) < garden.Distance(before.Find(petal), petal) && !slices.Contains(petals, petal) {
			petals = append(petals, petal)
		}
	}
	return petals
}

// nextHome names the next petal to come home, in a sentence with a space before it.
func (v view) nextHome() string {
	if v.now+1 == len(v.Moves) || v.NextPlacing[v.now+1] == coach.None {
		return ""
	}
	next := v.NextPlacing[v.now+1]
	name := letter(v.petals[next])
	endsTrail := v.pattern.shape == trail && v.now == v.pattern.Last
	switch {
	case next == v.now+1:
		return " The bee lands on " + name + "'s home, ready for it."
	case v.Places[v.now]:
		return ""
	case endsTrail && next > v.pattern.Last+1:
		return " That puts the bee where it can start a " + shapeNames[v.nextShape] + "."
	}
	return fmt.Sprintf(" This prepares for %s, which gets home %s later.", name, prose.Moves(next-v.now))
}
