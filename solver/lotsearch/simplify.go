package lotsearch

import (
	"slices"
)

// A Path is the squares that one slide uses.
type Path struct {
	vehicle *Vehicle
	squares uint32 // of its lane
}

// Meets reports whether two paths share a square. If not, their slides can be made in either order.
func (p Path) Meets(other Path) bool {
	return p.vehicle.Shared(other.vehicle, other.squares)&p.squares != 0
}

// Paths returns the path of each slide of a line from the start.
func (sp *Space) Paths(line []Slide) []Path {
	s, paths := sp.Start, make([]Path, len(line))
	for i, slide := range line {
		v := &sp.Vehicles[slide.Vehicle]
		paths[i] = Path{v, v.Swept(s[slide.Vehicle], slide.To)}
		s[slide.Vehicle] = slide.To
	}
	return paths
}

// Simplify returns a winning line without the slides that it does not need, in the
// order that a person would make them: each just before it is needed. The line
// ends where the player first reaches the exit.
func (sp *Space) Simplify(line []Slide) []Slide {
	line = line[:slices.Index(line, Slide{0, sp.Goal})+1]
	for {
		line = sp.reorder(line)
		before := len(line)
		line = sp.dropNeedless(line)
		if len(line) == before {
			return line
		}
	}
}

// dropNeedless removes, in place, each slide whose vehicle could have stayed where it
// was: nothing needs its squares before it slides again, and that slide has room.
func (sp *Space) dropNeedless(line []Slide) []Slide {
	paths := sp.Paths(line)
	for i := len(line) - 2; i >= 0; i-- {
		vehicle := line[i].Vehicle
		v, from := &sp.Vehicles[vehicle], sp.After(line[:i])[vehicle]
		staying := Path{v, v.Body(from)}
		next := i + 1
		for next < len(line) && line[next].Vehicle != vehicle && !staying.Meets(paths[next]) {
			next++
		}
		if next < len(line) {
			if line[next].Vehicle != vehicle || !sp.hasRoom(line[:next], from, line[next]) {
				continue
			}
			paths[next].squares = v.Swept(from, line[next].To)
		}
		line, paths = slices.Delete(line, i, i+1), slices.Delete(paths, i, i+1)
	}
	return line
}

// hasRoom reports whether, after a line, no other vehicle is in the way of a slide from an offset.
func (sp *Space) hasRoom(line []Slide, from uint8, slide Slide) bool {
	s := sp.After(line)
	v := &sp.Vehicles[slide.Vehicle]
	others := sp.Taken(&s)[v.Lane] &^ v.Body(s[slide.Vehicle])
	return others&v.Swept(from, slide.To) == 0
}

// reorder returns the slides that the last one depends on. Each comes after those
// that it depends on, and otherwise as late as it can.
func (sp *Space) reorder(line []Slide) []Slide {
	paths := sp.Paths(line)
	ordered, placed := make([]Slide, 0, len(line)), make([]bool, len(line))
	var place func(i int)
	place = func(i int) {
		for j := i - 1; j >= 0; j-- {
			if !placed[j] && paths[i].Meets(paths[j]) {
				place(j)
			}
		}
		ordered, placed[i] = append(ordered, line[i]), true
	}
	place(len(line) - 1)
	return ordered
}
