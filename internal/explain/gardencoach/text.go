package gardencoach

import (
	"fmt"
	"slices"
	"strings"

	"budge/game/garden"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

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
