package portfolio

import (
	"budge/solver/internal/lotsearch/states"
)

// A role decides a member's share of the time. Members are picked by stride
// scheduling: the one with the lowest pass goes next, and its pass then grows by its
// stride. So a member with a stride of 4 gets a quarter of the time of one with 1.
type role uint8

const (
	satProof      role = iota // gets most of the time, unless A* is doing well or a line is overdue
	aStarProof                // gets more time the better it is doing
	findsLines                // gets more time the more a shorter line is to be hoped for
	provesTrapped             // runs only while there is no line
	longShot                  // never gets much time
)

// complete reports whether a member would settle any winnable lot, given time and memory.
func (r role) complete() bool { return r == satProof || r == aStarProof || r == longShot }

const (
	// maxStride is for a search that is unlikely to help.
	maxStride = 48
	// A search for a line gives way to the proofs, and they to it, by one stride for
	// each patience of its steps that pass with no better line.
	patience = 100
	// aStarTrial is the number of steps that A* gets before it is judged.
	aStarTrial = 24
	// With a lead of clearLead, A* is likely to find an optimal line soon.
	clearLead = 3
	// A line within narrowGap moves of the bound is often optimal, so the proof matters more.
	narrowGap = 4
)

// progress records how the searches have been doing, so that the useful ones get more time.
type progress struct {
	satBound   int
	aStarSteps int
	reachedAt  []int // for each bound, the step at which A* reached it
	lineSteps  int   // of the searches for a line, since the last shorter one
}

func (p *progress) record(r role, atLeast int) {
	switch r {
	case satProof:
		p.satBound = max(p.satBound, atLeast)
	case findsLines:
		p.lineSteps++
	case aStarProof:
		p.aStarSteps++
		for len(p.reachedAt) < atLeast {
			p.reachedAt = append(p.reachedAt, p.aStarSteps)
		}
	}
}

// lead says how well A* is doing, in moves. It does well if its bound is ahead of the SAT
// searches', in spite of its small share of the time. It also does well if doubling its
// steps has raised its bound by more than one, which means that the lot has few positions.
func (p *progress) lead() int {
	recent := 0
	for _, step := range p.reachedAt {
		if step > (p.aStarSteps+1)/2 {
			recent++
		}
	}
	ahead := len(p.reachedAt) - p.satBound
	if recent < 2 {
		return ahead
	}
	return max(ahead, 3*(recent-1))
}

// stride returns how much a member's pass grows after a step.
func (p *progress) stride(r role, best states.Bounds) int {
	switch r {
	case satProof:
		return max(min(p.lead()-1, 12), p.leastProofStride(best))
	case aStarProof:
		// A* needs some steps to show whether its bound rises fast, so it is not slowed before then.
		if lead := p.lead(); lead < 0 && p.aStarSteps > aStarTrial {
			return min(6-8*lead, maxStride)
		}
		return max(6-2*p.lead(), p.leastProofStride(best))
	case findsLines:
		return p.lineStride(best)
	case provesTrapped:
		return min(3+p.lineSteps/(5*patience), 6) // a small trap shows early
	}
	return maxStride
}

// leastProofStride slows the proofs down for as long as there is no line. A lot whose
// first line is slow to come is seldom proved soon, and a player needs the line more.
func (p *progress) leastProofStride(best states.Bounds) int {
	if best.Line != nil {
		return 1
	}
	return min(1+p.lineSteps/patience, 12)
}

func (p *progress) lineStride(best states.Bounds) int {
	const slowest = 16
	switch {
	case best.Line == nil && p.lineSteps < patience:
		return 2
	case best.Line == nil:
		return 1
	case len(best.Line)-best.AtLeast <= narrowGap, p.lead() >= clearLead:
		return slowest
	}
	// The wider the gap, the likelier a shorter line, and the farther off the proof.
	longest := max(slowest+narrowGap-(len(best.Line)-best.AtLeast), 2)
	return min(2+p.lineSteps/patience, longest)
}
