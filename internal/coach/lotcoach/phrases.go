package lotcoach

import (
	"fmt"
	"slices"

	"budge/internal/coach"
	"budge/internal/prose"
)

// name is a vehicle's shortest clear name: its letter, but "car a" for a letter that would be read as a word.
func (line *analysis) name(who int) string {
	if name := line.lots[0].Vehicles[who].Name; name == "a" || name == "A" || name == "I" {
		return line.fullName(who)
	}
	return line.label(who)
}

// label is a vehicle's bare letter, or "the red car".
func (line *analysis) label(who int) string {
	if who == player {
		return "the red car"
	}
	return prose.Mark(line.lots[0].Vehicles[who].Name)
}

func (line *analysis) fullName(who int) string { return Vehicle(line.lots[0], who) }

// names lists several vehicles.
func (line *analysis) names(vehicles []int) string {
	return prose.List(prose.Each(vehicles, line.label))
}

// subject names some vehicles at the start of a sentence.
func (line *analysis) subject(vehicles []int) string {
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

// directionOf is the direction of a slide.
func (line *analysis) directionOf(i int) string {
	return direction(line.slides[i].vehicle, line.slides[i].shift)
}

// A verb is what a vehicle does, as in "can go up" and "keeps it from going up".
type verb struct{ infinitive, gerund string }

// action words a slide. It gives the distance where a shorter slide might be taken for it.
func (v view) action(i int) verb {
	s := v.slides[i]
	switch {
	case s.out:
		return verb{"drive out", "driving out"}
	case v.backsUp(i):
		return verb{"back up" + v.byDistance(i), "backing up" + v.byDistance(i)}
	case v.advances(i):
		return verb{"go forward" + v.byDistance(i), "going forward" + v.byDistance(i)}
	}
	return verb{"go " + v.destination(i), "going " + v.destination(i)}
}

// destination is where a slide goes, as in "up", "up by 2" or "all the way up".
func (v view) destination(i int) string {
	s := v.slides[i]
	atEdge := !v.lot.Fits(s.vehicle.Moved(s.shift + s.shift/abs(s.shift)))
	if atEdge && abs(s.shift) > 1 {
		return "all the way " + v.directionOf(i)
	}
	return v.directionOf(i) + v.byDistance(i)
}

// byDistance is " by 2" for a slide whose vehicle can already go part of the way, and otherwise empty.
func (v view) byDistance(i int) string {
	s := v.slides[i]
	step, here := s.shift/abs(s.shift), v.lot.Vehicles[s.who]
	if v.lot.Fits(here.Moved(step)) && !v.taken.Has(sweep(v.lot, here, step)[0]) {
		return fmt.Sprint(" by ", abs(s.shift))
	}
	return ""
}

// title names a stage by what its aim achieves, and not by the move.
func (line *analysis) title(stage coach.Span) string {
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
	return "Get " + name + " " + line.achievement(aim)
}

// achievement says what a slide achieves, as in "out of d's way". The slide must have a purpose.
func (line *analysis) achievement(i int) string {
	s, enabled := line.slides[i], line.slides[line.purpose(i)]
	switch {
	case line.opensLane(i):
		return "out of the red car's lane"
	case s.clears(enabled):
		return "out of " + line.name(enabled.who) + "'s way"
	}
	return "through ahead of " + line.name(enabled.who)
}
