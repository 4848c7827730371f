package states

import "slices"

// A Finding is what a search knows of a yard's start.
type Finding struct {
	AtLeast int
	Line    []Slide // a winning line, or nil
	Trapped bool
}

// Exact reports whether there is nothing left to find.
func (f Finding) Exact() bool { return f.Trapped || f.Line != nil && len(f.Line) == f.AtLeast }

// Tidy returns a winning line without the slides that it can spare, in the order
// that a person would make them: each just before it is needed.
func (y *Yard) Tidy(line []Slide) []Slide {
	for shortened := true; shortened; {
		line, shortened = y.arrange(line), false
		for i := len(line) - 2; i >= 0; i-- {
			if trial := slices.Concat(line[:i], line[i+1:]); y.legal(trial) {
				line, shortened = trial, true
			}
		}
	}
	return line
}

// legal reports whether no slide of a line is blocked. One may be of no squares.
func (y *Yard) legal(line []Slide) bool {
	s, taken := y.Start, y.taken(&y.Start)
	for _, slide := range line {
		v := y.Vehicles[slide.Vehicle]
		if first, last := v.room(&taken, s[slide.Vehicle]); slide.To < first || slide.To > last {
			return false
		}
		taken.flip(v, s[slide.Vehicle])
		taken.flip(v, slide.To)
		s[slide.Vehicle] = slide.To
	}
	return true
}

// arrange puts each slide after those that it depends on, and otherwise as late as it can.
// Two slides that touch no common square can be made in either order.
func (y *Yard) arrange(line []Slide) []Slide {
	s, touched := y.Start, make([]uint32, len(line))
	for i, slide := range line {
		from := s[slide.Vehicle]
		touched[i] = 1<<(max(from, slide.To)+y.Vehicles[slide.Vehicle].Length) - 1<<min(from, slide.To)
		s[slide.Vehicle] = slide.To
	}
	meet := func(i, j int) bool {
		a, b := y.Vehicles[line[i].Vehicle], y.Vehicles[line[j].Vehicle]
		if a.Down() == b.Down() {
			return a.Lane == b.Lane && touched[i]&touched[j] != 0
		}
		return touched[i]>>b.Across()&(touched[j]>>a.Across())&1 != 0
	}
	arranged, placed := make([]Slide, 0, len(line)), make([]bool, len(line))
	var place func(i int)
	place = func(i int) {
		for j := i - 1; j >= 0; j-- {
			if !placed[j] && meet(i, j) {
				place(j)
			}
		}
		arranged, placed[i] = append(arranged, line[i]), true
	}
	place(len(line) - 1)
	return arranged
}
