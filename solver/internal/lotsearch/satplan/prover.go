package satplan

import (
	"slices"

	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/sat"
)

// A Prover raises the lower bound a move at a time, and ends with an optimal line.
//
// It hopes that no move is made. Each set of hopes that cannot all hold costs a
// move, and is replaced by the hope that only one of them fails; if that hope
// fails too, by the hope that two do, and so on. The method is known as OLL.
type Prover struct {
	*model
	found    states.Finding
	hopes    []sat.Lit
	fallback map[sat.Lit]sat.Lit // the next hope, for one about a count
}

// NewProver starts a proof from a start that is not at the goal. Each seed takes another course.
func NewProver(y *states.Yard, seed uint64) *Prover {
	p := &Prover{model: newModel(y, seed), fallback: map[sat.Lit]sat.Lit{}}
	p.hopes = p.noFurther()
	return p
}

// Step does some work, and returns all that the prover has found.
func (p *Prover) Step(effort int, _ states.Finding) states.Finding {
	for limit := p.Work() + int64(effort); p.Work() <= limit && !p.found.Exact(); {
		switch p.Solve(p.hopes, limit) {
		case sat.Satisfiable:
			further := p.refine()
			for _, l := range further {
				p.hopes = append(p.hopes, l.Not())
			}
			if len(further) == 0 {
				p.found.Line = p.line()
			}
		case sat.Unsatisfiable:
			p.giveUp(p.Core())
		}
	}
	return p.found
}

func (p *Prover) giveUp(hopes []sat.Lit) {
	if len(hopes) == 0 {
		p.found.Trapped = true
		return
	}
	p.found.AtLeast++
	p.hopes = slices.DeleteFunc(p.hopes, func(l sat.Lit) bool { return slices.Contains(hopes, l) })
	var failures []sat.Lit
	for _, hope := range hopes {
		if next, ok := p.fallback[hope]; ok {
			p.hopes = append(p.hopes, next)
		}
		failures = append(failures, hope.Not())
	}
	failed := p.countOf(failures, len(failures))
	p.Add(failures...)
	p.Add(failed.atLeast(1))
	if len(failed) > 1 {
		p.hopes = append(p.hopes, failed.atLeast(2).Not())
	}
	for n := 2; n < len(failed); n++ {
		p.fallback[failed.atLeast(n).Not()] = failed.atLeast(n + 1).Not()
	}
}
