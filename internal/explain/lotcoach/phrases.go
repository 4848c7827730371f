package lotcoach

import (
	"fmt"
	"slices"

	"budge/internal/explain/internal/coach"
	"budge/internal/explain/internal/prose"
)

// name is a vehicle in as few letters as will do. By themselves, a and I would be read as words.
func (line *lotLine) name(who int) string {
	name := line.label(who)
	if name == "a" || name == "A" || name == "I" {
		return line.fullName(who)
	}
	return name
}

func (line *lotLine) label(who int) string {
	if who == player {
		return "the red car"
	}
	return line.lots[0].Vehicles[who].Name
}

func (line *lotLine) fullName(who int) string { return Vehicle(line.lots[0], who) }

// names lists several vehicles.
func (line *lotLine) names(vehicles []int) string {
	return prose.List(prose.Each(vehicles, line.label))
}

// subject names some vehicles at the start of a sentence.
func (line *lotLine) subject(vehicles []int) string {
	isTruck := func(who int) bool { return line.lots[0].Vehicles[who].Length > 2 }
	isCar := func(who int) bool { return !isTruck(who) }
	switch {
	case len(vehicles) == 1 || slices.Contains(vehicles, player):
	case !slices.ContainsFunc(vehicles, isTruck):
		return "Cars " + line.names(vehicles)
	case !slices.ContainsFunc(vehicles, isCar):
		return "Trucks " + line.names(vehicles)
	case len(vehicles) > 2:
		return "Vehicles " + line.names(vehicles)
	}
	return prose.Capital(prose.List(prose.Each(vehicles, line.fullName)))
}

// heading is the direction of a slide.
func (line *lotLine) heading(i int) string {
	return direction(line.slides[i].vehicle, line.slides[i].n)
}

// A verb is what a vehicle does, in the forms that follow "can" and "from".
type verb struct{ plain, ing string }

// action words a slide. It gives the distance where a shorter slide might be taken for it.
func (v lotView) action(i int) verb {
	s := v.slides[i]
	switch {
	case s.out:
		return verb{"drive out", "driving out"}
	case v.backsUp(i):
		return verb{"back up" + v.distance(i), "backing up" + v.distance(i)}
	case v.advances(i):
		return verb{"go forward" + v.distance(i), "going forward" + v.distance(i)}
	}
	return verb{"go " + v.way(i), "going " + v.way(i)}
}

// way is where a slide goes, as in "up", "up by 2" or "all the way up".
func (v lotView) way(i int) string {
	s := v.slides[i]
	atEdge := !v.lot.Fits(s.vehicle.Moved(s.n + s.n/abs(s.n)))
	if atEdge && abs(s.n) > 1 {
		return "all the way " + v.heading(i)
	}
	return v.heading(i) + v.distance(i)
}

// distance is " by 2" for a slide whose vehicle can already go part of the way, and otherwise empty.
func (v lotView) distance(i int) string {
	s := v.slides[i]
	step, here := s.n/abs(s.n), v.lot.Vehicles[s.who]
	if v.lot.Fits(here.Moved(step)) && !v.taken.Has(sweep(v.lot, here, step)[0]) {
		return fmt.Sprint(" by ", abs(s.n))
	}
	return ""
}

// title names a stage by what its aim achieves, and not by the move.
func (line *lotLine) title(stage coach.Span) string {
	aim := stage.Last
	name := line.name(line.slides[aim].who)
	switch {
	case line.slides[aim].out:
		return "Clear the exit and drive out"
	case line.advances(aim):
		return "Bring the red car forward"
	case line.backsUp(aim):
		return "Back the red car up"
	case line.purpose(aim) == coach.None:
		return "Move " + name
	}
	return "Get " + name + " " + line.gain(aim)
}

// gain says what a slide that has a purpose achieves, as in "out of d's way".
func (line *lotLine) gain(i int) string {
	s, served := line.slides[i], line.slides[line.purpose(i)]
	switch {
	case line.opensLane(i):
		return "out of the red car's lane"
	case s.clears(served):
		return "out of " + line.name(served.who) + "'s way"
	}
	return "through ahead of " + line.name(served.who)
}
