package explain

import (
	"fmt"
	"slices"

	"budge/game/garden"
)

func (v gardenView) text() string {
	order := v.order(v.now)
	switch {
	case v.winsAt(v.now):
		return order + ". That is the last one home, and the spiral is whole."
	case v.nextPlacing[v.now] == none:
		return order + ". No petal comes home to stay after this."
	}
	head := order + ": " + v.effect() + "."
	if v.figure.shape == trail || v.now == v.figure.last {
		return head + v.sequel()
	}
	return fitting(v.room(v.now), head+" "+v.pattern()+v.outcome(), order+". "+v.pattern()+v.outcome(), head+v.sequel())
}

// effect says what the move does for its own petal.
func (v gardenView) effect() string {
	m, home := v.moves[v.now], v.petals[v.now]
	switch {
	case v.places[v.now]:
		return "it is home to stay"
	case m.To == home:
		return "it is home, but only for now"
	case m.From == home:
		return "it leaves home for now"
	case v.progress(v.now) > 0:
		return "it gets nearer home"
	case v.again[v.now] != none && v.places[v.again[v.now]] && v.progress(v.now) == 0:
		return "it steps aside, to where it will go home from"
	case v.progress(v.now) < 0:
		return "it gives way, a step further from home"
	}
	return "it steps aside, no further from home"
}

// pattern says how the figure goes on, as a sentence without its end.
func (v gardenView) pattern() string {
	switch f := v.figure; {
	case f.shape == swap && v.starts():
		return "Go round the triangle, so that " + petalList(v.turned()) + " change places"
	case f.shape == swap:
		return "Finish the triangle with " + letter(v.petals[f.last])
	case f.shape == circle && v.starts():
		return "Circle " + petalList(v.turned()) + " " + wayRound(!f.clockwise)
	case f.shape == circle && len(v.placings(span{v.now + 1, f.last})) == f.last-v.now:
		return "Carry on round the circle"
	case f.shape == circle:
		return "Finish the circle with " + list(each(v.petals[v.now+1:f.last+1], letter))
	}
	return fmt.Sprintf("Run the bee %s %s, as far as %s", wayRound(v.figure.clockwise), v.track(), letter(v.petals[v.figure.last]))
}

// outcome ends the pattern with the petals that the rest of the figure brings home.
func (v gardenView) outcome() string {
	if placings := v.placings(span{v.now + 1, v.figure.last}); placings != nil {
		return ": that puts " + petalList(v.petalsOf(placings)) + " home."
	}
	switch nearer := v.nearer(); {
	case v.places[v.now]:
		return "."
	case v.starts() && nearer != nil:
		return ": that takes " + petalList(nearer) + " nearer home."
	}
	return "." + v.sequel()
}

// nearer returns the petals that end the figure nearer home than they are now.
func (v gardenView) nearer() (petals []int) {
	before, after := v.at[v.now].(garden.Position), v.at[v.figure.last+1].(garden.Position)
	for _, petal := range v.petals[v.now : v.figure.last+1] {
		if garden.Distance(after.Find(petal), petal) < garden.Distance(before.Find(petal), petal) && !slices.Contains(petals, petal) {
			petals = append(petals, petal)
		}
	}
	return petals
}

// sequel names the next petal to come home, in a sentence with a space before it.
func (v gardenView) sequel() string {
	if v.now+1 == len(v.moves) || v.nextPlacing[v.now+1] == none {
		return ""
	}
	next := v.nextPlacing[v.now+1]
	name := letter(v.petals[next])
	switch {
	case next == v.now+1:
		return " The bee lands on " + name + "'s home, ready for it."
	case v.places[v.now]:
		return ""
	case v.figure.shape == trail && next > v.figure.last+1 && v.now == v.figure.last:
		return " That puts the bee where it can start a " + shapeNames[v.ahead] + "."
	}
	return fmt.Sprintf(" This prepares for %s, which gets home %s later.", name, moves(next-v.now))
}
