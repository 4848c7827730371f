package states

import (
	"cmp"
	"slices"

	"budge/solver/internal/memory"
)

// A node is the word that a search keeps with a state. It packs the state's parent, its
// depth (g), a lower bound on its heuristic (h), and whether it is closed.
type node uint64

const closed node = 1 << 63

func newNode(parent uint32, depth, bound int) node {
	return node(depth)<<40 | node(bound)<<32 | node(parent)
}
func (n node) parent() uint32 { return uint32(n) }
func (n node) bound() int     { return int(uint8(n >> 32)) }
func (n node) depth() int     { return int(n &^ closed >> 40) }

// bestFirst is what the best-first searches share: the visited states and the open list.
// The start must not be at the goal.
type bestFirst struct {
	*Space
	found     Bounds
	heuristic *Heuristic
	states    stateTable
	open      bucketQueue
}

func newBestFirst(sp *Space, account *memory.Account) bestFirst {
	return bestFirst{Space: sp, heuristic: NewHeuristic(sp), states: newStateTable(sp, account), open: bucketQueue{account: account}}
}

// States returns the number of states met so far.
func (t *bestFirst) States() int { return int(t.states.count) }

// run visits the next few states in the queue, unless the search is over.
// It visits fewer if their bounds are slow to compute, so that it always returns soon.
func (t *bestFirst) run(states int, visit func(n uint32) error) (Bounds, error) {
	const choicesPerState = 40
	limit := t.heuristic.choices + choicesPerState*states
	for ; states > 0 && t.heuristic.choices < limit && t.found.Line == nil && !t.found.Trapped; states-- {
		if err := cmp.Or(t.states.makeRoom(), t.open.charge()); err != nil {
			return t.found, err
		}
		if t.states.count == 0 {
			t.pushRoot()
		}
		n, ok := t.open.pop()
		if !ok {
			t.found.Trapped = true
			break
		}
		if err := visit(n); err != nil {
			return t.found, err
		}
	}
	return t.found, nil
}

// pushRoot queues the start, unless the relaxed problem has no solution, which means that
// the player is trapped. If it has one at the start, it has one in every reachable state.
func (t *bestFirst) pushRoot() {
	t.states.add(t.pack(&t.Start))
	t.heuristic.Load(&t.Start)
	if t.heuristic.Within(MaxHeuristic) {
		t.open.push(0, 0)
	}
}

// load makes a state the heuristic's, and returns it.
func (t *bestFirst) load(k key) (s State) {
	t.unpack(k, &s)
	t.heuristic.Load(&s)
	return s
}

func (t *bestFirst) lineTo(n uint32) (line []Slide) {
	for n != 0 {
		parent := node(*t.states.word(n)).parent()
		line = append(line, t.slideBetween(t.states.key(parent), t.states.key(n)))
		n = parent
	}
	slices.Reverse(line)
	return line
}
