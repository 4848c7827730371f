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
	switch {
	case v.figure.shape == trail && v.dragged() >= shortestDrag:
		rest := petalList(v.petals[v.now+1 : v.now+v.dragged()])
		return fitting(v.room(v.now), order+", and go on through "+rest+": each gets nearer home."+v.sequel(), head+v.sequel())
	case v.figure.shape == trail || v.now == v.figure.last:
		return head + v.sequel()
	case v.starts():
		return fitting(v.room(v.now), order+", to start "+v.pattern()+"."+v.outcome(), order+", to start "+v.pattern()+".")
	}
	return fitting(v.room(v.now), head+" "+v.remainder()+"."+v.outcome(), head+" "+v.remainder()+".", head)
}

// effect says what the move does for its own petal.
func (v gardenView) effect() string {
	m, home := v.moves[v.now], v.petals[v.now]
	switch {
	case v.places[v.now]:
		return "that puts it home to stay"
	case m.To == home:
		return "it is home, but only for now"
	case m.From == home:
		return "it leaves home for now"
	case v.progress(v.now) > 0:
		return "it gets nearer home"
	case v.again[v.now] != none && v.places[v.again[v.now]] && v.progress(v.now) == 0:
		return "it steps aside, and will go home from there"
	case v.progress(v.now) < 0:
		return "it gives way, a step further from home"
	}
	return "it steps aside, no further from home"
}

// pattern names a figure that is about to start.
func (v gardenView) pattern() string {
	switch f := v.figure; f.shape {
	case swap:
		return "round the triangle in which " + petalList(v.turned()) + " change places"
	case circle:
		return "circling " + petalList(v.turned()) + " " + wayRound(!f.clockwise)
	default:
		return fmt.Sprintf("a run %s %s, as far as %s", wayRound(f.clockwise), v.track(), letter(v.petals[f.last]))
	}
}

// remainder says how a figure goes on after this move.
func (v gardenView) remainder() string {
	switch f := v.figure; f.shape {
	case ring:
		return fmt.Sprintf("Keep running %s, as far as %s", v.track(), letter(v.petals[f.last]))
	case swap:
		return "Finish the triangle with " + letter(v.petals[f.last])
	default:
		return "Finish the circle with " + list(each(v.petals[v.now+1:f.last+1], letter))
	}
}

// outcome says what the rest of the figure achieves, in a sentence with a space before it.
func (v gardenView) outcome() string {
	rest := span{v.now + 1, v.figure.last}
	if v.starts() {
		rest.first = v.now
	}
	placings := v.placings(rest)
	switch nearer := v.nearer(); {
	case len(placings) == rest.length() && !v.starts() && v.figure.shape != ring:
		return agree(len(placings), " That puts it home.", " That puts them home.")
	case placings != nil:
		return " That puts " + petalList(v.petalsOf(placings)) + " home."
	case v.starts() && nearer != nil:
		return " That takes " + petalList(nearer) + " nearer home."
	case v.places[v.now]:
		return ""
	}
	return v.sequel()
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
