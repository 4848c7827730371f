package portfolio

// A role says when a search deserves time.
type role uint8

const (
	proves       role = iota // most of it, unless A* is doing well
	countsStates             // A*: the more, the better it is doing
	finds                    // more while there is no line
	checks                   // never much: it is a long shot
)

// A form is how the searches for a proof have been doing.
type form struct {
	proved int   // by the itineraries
	climb  []int // for each bound, the step at which A* reached it
	steps  int   // of A*
}

func (f *form) record(r role, atLeast int) {
	switch r {
	case proves:
		f.proved = max(f.proved, atLeast)
	case countsStates:
		f.steps++
		for len(f.climb) < atLeast {
			f.climb = append(f.climb, f.steps)
		}
	}
}

// lead says how well A* is doing, in moves. It does well when it is ahead on
// its small share of the time. It also does when twice the steps have raised
// its bound by more than one, which means that the lot has few positions.
func (f *form) lead() int {
	recent := 0
	for _, step := range f.climb {
		if step > (f.steps+1)/2 {
			recent++
		}
	}
	return max(len(f.climb)-f.proved, 3*(recent-1))
}

// wait returns how far a search goes back in the queue after a step.
func (f *form) wait(r role, haveLine bool) int {
	const long = 6
	switch {
	case r == proves:
		return min(max(f.lead()-1, 1), 2*long)
	case r == countsStates:
		return min(max(long-2*f.lead(), 1), long)
	case r == finds && !haveLine:
		return 2
	case r == finds:
		return long
	}
	return 2 * long
}
