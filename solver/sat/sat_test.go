package sat

import (
	"math"
	"slices"
	"testing"

	"budge/internal/testkit"
)

const nodes, variables = 4, 10

// satisfies tries one assignment: variable i+1 is true if bit i is set.
func satisfies(assignment int, clauses [][]Lit, edges []edge) bool {
	holds := func(l Lit) bool { return assignment>>(l.variable()-1)&1 != int(l&1) }
	for _, c := range clauses {
		if !slices.ContainsFunc(c, holds) {
			return false
		}
	}
	var reaches [nodes]int
	for range nodes {
		for i, e := range edges {
			if assignment>>i&1 != 0 {
				reaches[e.from] |= 1<<e.to | reaches[e.to]
			}
		}
	}
	for n, to := range reaches {
		if to>>n&1 != 0 {
			return false
		}
	}
	return true
}

func TestAgreesWithTryingEverything(t *testing.T) {
	for seed := range uint64(60) {
		r, s := testkit.Rand(seed), New(seed)
		for range nodes {
			s.NewNode()
		}
		edges := make([]edge, variables)
		for i := range edges {
			from := r.IntN(nodes)
			edges[i] = edge{Node(from), Node((from + 1 + r.IntN(nodes-1)) % nodes)}
			s.NewEdge(edges[i].from, edges[i].to)
		}
		some := func() Lit { return Lit(2 + r.IntN(2*variables)) }
		var clauses [][]Lit
		with := func(assumed []Lit) [][]Lit { return slices.AppendSeq(slices.Clone(clauses), slices.Chunk(assumed, 1)) }
		for range 8 {
			for range 5 {
				clauses = append(clauses, []Lit{some(), some(), some()})
				s.Add(clauses[len(clauses)-1]...)
			}
			assumed := []Lit{some(), some()}
			if s.Solve(assumed, math.MaxInt64) == Satisfiable {
				model := 0
				for i := range variables {
					if s.Holds(Lit(2*i + 2)) {
						model |= 1 << i
					}
				}
				if !satisfies(model, with(assumed), edges) || len(s.Sorted()) != nodes {
					t.Fatalf("seed %d: the model is wrong", seed)
				}
				continue
			}
			blamed := with(s.Core())
			for assignment := range 1 << variables {
				if satisfies(assignment, blamed, edges) {
					t.Fatalf("seed %d: the core %v can hold", seed, s.Core())
				}
			}
		}
	}
}

// TestPigeons takes enough conflicts to reduce the learnt clauses. With a hole for each it can be done, and with one closed it cannot.
func TestPigeons(t *testing.T) {
	const pigeons = 9
	s := New(0)
	var in [pigeons][pigeons]Lit
	for p := range in {
		for hole := range in[p] {
			in[p][hole] = s.NewLit()
			for other := range p {
				s.Add(in[p][hole].Not(), in[other][hole].Not())
			}
		}
		s.Add(in[p][:]...)
	}
	closed := s.NewLit()
	for p := range in {
		s.Add(closed.Not(), in[p][0].Not())
	}
	result := Undecided
	for result == Undecided {
		result = s.Solve([]Lit{closed}, s.Work()+1000)
	}
	if result != Unsatisfiable || !slices.Equal(s.Core(), []Lit{closed}) || s.reductions == 0 {
		t.Errorf("got %v with the core %v after %d reductions", result, s.Core(), s.reductions)
	}
	if s.Solve(nil, math.MaxInt64) != Satisfiable {
		t.Error("what was learnt under the assumption does not hold without it")
	}
}
