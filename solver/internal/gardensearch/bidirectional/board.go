package bidirectional

import (
	"math/rand/v2"
	"sync"

	rules "budge/game/garden"
	"budge/solver/internal/gardensearch/ida"
)

const (
	cells = rules.Cells
	// edgeCount is the number of ways to move the bee: 42 pairs of cells, both ways.
	edgeCount = 84
	// Arrays of these lengths, indexed modulo them, need no bounds checks.
	steps  = 2048 // at least cells*edgeCount
	states = 2048 // at least those of [ida.PruningAutomaton]
)

// An edge is a move of the bee. The petal goes the other way.
type edge struct{ from, to uint8 }

// step numbers one petal's crossing of one edge.
func step(petal, edge uint8) uint { return (uint(petal)*edgeCount + uint(edge)) % steps }

// An automatonState is a state of [ida.Automaton], in a compact form: the moves that are
// worth trying next.
type automatonState struct {
	transitions [6]transition
	count       uint64
}

type transition struct {
	to, edge uint8
	state    uint16
}

// A board is what all searches have in common.
type board struct {
	edges     []edge
	automaton [states]automatonState
	// keys has a random number for each petal and cell. A position's hash is their sum.
	keys [cells][cells]uint64
}

var sharedBoard = sync.OnceValue(func() *board {
	b, random := new(board), rand.NewPCG(1, 2)
	var numbers [cells][cells]uint8
	for from := range uint8(cells) {
		for _, t := range ida.PruningAutomaton()[from] {
			numbers[from][t.To] = uint8(len(b.edges))
			b.edges = append(b.edges, edge{from, t.To})
		}
	}
	b.copyAutomaton(&numbers)
	for petal := range cells {
		for cell := range cells {
			b.keys[petal][cell] = random.Uint64()
		}
	}
	return b
})

// copyAutomaton copies the automaton, given the number of the edge between any two cells.
func (b *board) copyAutomaton(numbers *[cells][cells]uint8) {
	var bee [states]uint8
	for cell := range uint8(cells) {
		bee[cell] = cell
	}
	for state, transitions := range ida.PruningAutomaton() { // every further state is first reached from an earlier one
		b.automaton[state].count = uint64(len(transitions))
		for i, t := range transitions {
			bee[t.State] = t.To
			b.automaton[state].transitions[i] = transition{t.To, numbers[bee[state]][t.To], uint16(t.State)}
		}
	}
}
