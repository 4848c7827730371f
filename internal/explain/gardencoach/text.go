package gardencoach

import (
	"fmt"
	"slices"

	"budge/game/garden"
	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

func (v gardenView) text() string {
	order := instruction(v.Line, v.now)
	switch {
	case v.WinsAt(v.now):
		return order + ". That is the last one home, and the spiral is whole."
	case v.NextPlacing[v.now] == coach.None:
		return order + ". No petal comes home to stay after this."
	}
	head := order + ": " + v.effect() + "."
	switch {
	case v.figure.shape == trail && v.dragged() >= shortestDrag:
		rest := petalList(v.petals[v.now+1 : v.now+v.dragged()])
		return prose.FirstThatFits(v.TextLimit(v.now), order+", and go on through "+rest+": each gets nearer home."+v.sequel(), head+v.sequel())
	case v.figure.shape == trail || v.now == v.figure.Last:
		return head + v.sequel()
	case v.starts():
		return prose.FirstThatFits(v.TextLimit(v.now), order+", to start "+v.pattern()+"."+v.outcome(), order+", to start "+v.pattern()+".")
	}
	return prose.FirstThatFits(v.TextLimit(v.now), head+" "+v.remainder()+"."+v.outcome(), head+" "+v.remainder()+".", head)
}

// effect says what the move does for its own petal.
func (v gardenView) effect() string {
	m, home := v.Moves[v.now], v.petals[v.now]
	switch {
	case v.Places[v.now]:
		return "that puts it home to stay"
	case m.To == home:
		return "it is home, but only for now"
	case m.From == home:
		return "it leaves home for now"
	case v.progress(v.now) > 0:
		return "it gets nearer home"
	case v.NextOfPiece[v.now] != coach.None && v.Places[v.NextOfPiece[v.now]] && v.progress(v.now) == 0:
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
		return fmt.Sprintf("a run %s %s, as far as %s", wayRound(f.clockwise), v.track(), letter(v.petals[f.Last]))
	}
}

// remainder says how a figure goes on after this move.
func (v gardenView) remainder() string {
	switch f := v.figure; f.shape {
	case ring:
		return fmt.Sprintf("Keep running %s, as far as %s", v.track(), letter(v.petals[f.Last]))
	case swap:
		return "Finish the triangle with " + letter(v.petals[f.Last])
	default:
		return "Finish the circle with " + prose.List(prose.Each(v.petals[v.now+1:f.Last+1], letter))
	}
}

// outcome says what the rest of the figure achieves, in a sentence with a space before it.
func (v gardenView) outcome() string {
	rest := coach.Span{First: v.now + 1, Last: v.figure.Last}
	if v.starts() {
		rest.First = v.now
	}
	placings := v.Placings(rest)
	switch nearer := v.nearer(); {
	case len(placings) == rest.Len() && !v.starts() && v.figure.shape != ring:
		return prose.Agree(len(placings), " That puts it home.", " That puts them home.")
	case placings != nil:
		return " That puts " + petalList(v.petalsOf(placings)) + " home."
	case v.starts() && nearer != nil:
		return " That takes " + petalList(nearer) + " nearer home."
	case v.Places[v.now]:
		return ""
	}
	return v.sequel()
}

// nearer returns the petals that end the figure nearer home than they are now.
func (v gardenView) nearer() (petals []int) {
	before, after := v.Positions[v.now].(garden.Position), v.Positions[v.figure.Last+1].(garden.Position)
	for _, petal := range v.petals[v.now : v.figure.Last+1] {
		if garden.Distance(after.Find(petal), petal) < garden.Distance(before.Find(petal), petal) && !slices.Contains(petals, petal) {
			petals = append(petals, petal)
		}
	}
	return petals
}

// sequel names the next petal to come home, in a sentence with a space before it.
func (v gardenView) sequel() string {
	if v.now+1 == len(v.Moves) || v.NextPlacing[v.now+1] == coach.None {
		return ""
	}
	next := v.NextPlacing[v.now+1]
	name := letter(v.petals[next])
	switch {
	case next == v.now+1:
		return " The bee lands on " + name + "'s home, ready for it."
	case v.Places[v.now]:
		return ""
	case v.figure.shape == trail && next > v.figure.Last+1 && v.now == v.figure.Last:
		return " That puts the bee where it can start a " + shapeNames[v.ahead] + "."
	}
	return fmt.Sprintf(" This prepares for %s, which gets home %s later.", name, prose.Moves(next-v.now))
}
