package states

import "slices"

// Simplify returns a winning line without the slides that it does not need, in the order
// that a person would make them: each just before it is needed.
func (sp *Space) Simplify(line []Slide) []Slide {
	for shortened := true; shortened; {
		line, shortened = sp.reorder(line), false
		for i := len(line) - 2; i >= 0; i-- {
			if trial := slices.Concat(line[:i], line[i+1:]); sp.legal(trial) {
				line, shortened = trial, true
			}
		}
	}
	return line
}

// legal reports whether no slide of a line is blocked. One may be of no squares.
func (sp *Space) legal(line []Slide) bool {
	s, taken := sp.Start, sp.taken(&sp.Start)
	for _, slide := range line {
		v := sp.Vehicles[slide.Vehicle]
		if first, last := v.room(&taken, s[slide.Vehicle]); slide.To < first || slide.To > last {
			return false
		}
		taken.flip(v, s[slide.Vehicle])
		taken.flip(v, slide.To)
		s[slide.Vehicle] = slide.To
	}
	return true
}

// reorder puts each slide after those that it depends on, and otherwise as late as it can.
// Two slides that touch no common square can be made in either order.
func (sp *Space) reorder(line []Slide) []Slide {
	s, touched := sp.Start, make([]uint32, len(line))
	for i, slide := range line {
		from := s[slide.Vehicle]
		touched[i] = 1<<(max(from, slide.To)+sp.Vehicles[slide.Vehicle].Length) - 1<<min(from, slide.To)
		s[slide.Vehicle] = slide.To
	}
	meet := func(i, j int) bool {
		a, b := sp.Vehicles[line[i].Vehicle], sp.Vehicles[line[j].Vehicle]
		if a.Down() == b.Down() {
			return a.Lane == b.Lane && touched[i]&touched[j] != 0
		}
		return touched[i]>>b.Across()&(touched[j]>>a.Across())&1 != 0
	}
	ordered, placed := make([]Slide, 0, len(line)), make([]bool, len(line))
	var place func(i int)
	place = func(i int) {
		for j := i - 1; j >= 0; j-- {
			if !placed[j] && meet(i, j) {
				place(j)
			}
		}
		ordered, placed[i] = append(ordered, line[i]), true
	}
	place(len(line) - 1)
	return ordered
}
