package portfolio

// A role decides a member's share of the time. Members are picked by stride scheduling:
// the one with the lowest pass goes next, and its pass then grows by its stride.
type role uint8

const (
	satProof   role = iota // gets most of the time, unless A* is doing well
	aStarProof             // gets more time the better it is doing
	firstLine              // gets more time while there is no line
	longShot               // never gets much time
)

// progress records how fast each search has raised the lower bound, so that the faster one
// gets more time.
type progress struct {
	proved    int   // the lower bound of the SAT searches
	reachedAt []int // for each bound, the step at which A* reached it
	steps     int   // of A*
}

func (p *progress) record(r role, atLeast int) {
	switch r {
	case satProof:
		p.proved = max(p.proved, atLeast)
	case aStarProof:
		p.steps++
		for len(p.reachedAt) < atLeast {
			p.reachedAt = append(p.reachedAt, p.steps)
		}
	}
}

// lead says how well A* is doing, in moves. It does well if its bound is ahead of the SAT
// searches', in spite of its small share of the time. It also does well if doubling its
// steps has raised its bound by more than one, which means that the lot has few positions.
func (p *progress) lead() int {
	recent := 0
	for _, step := range p.reachedAt {
		if step > (p.steps+1)/2 {
			recent++
		}
	}
	return max(len(p.reachedAt)-p.proved, 3*(recent-1))
}

// stride returns how much a member's pass grows after a step. A shorter stride means more
// time.
func (p *progress) stride(r role, haveLine bool) int {
	const long = 6
	switch {
	case r == satProof:
		return min(max(p.lead()-1, 1), 2*long)
	case r == aStarProof:
		return min(max(long-2*p.lead(), 1), long)
	case r == firstLine && !haveLine:
		return 2
	case r == firstLine:
		return long
	}
	return 2 * long
}
