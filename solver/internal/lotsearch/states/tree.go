package states

import (
	"cmp"
	"slices"

	"budge/solver/internal/memory"
)

// A node is the word that a search keeps with a state: where it came from, the
// moves so far, and a number that its bound is known to reach.
type node uint64

const closed node = 1 << 63

func newNode(parent uint32, depth, bound int) node {
	return node(depth)<<40 | node(bound)<<32 | node(parent)
}
func (n node) parent() uint32 { return uint32(n) }
func (n node) bound() int     { return int(uint8(n >> 32)) }
func (n node) depth() int     { return int(n &^ closed >> 40) }

// A tree is what the best-first searches share. Its root is a start that is not at the goal.
type tree struct {
	*Yard
	found   Finding
	bounder *Bounder
	states  set
	open    queue
}

func newTree(y *Yard, account *memory.Account) tree {
	return tree{Yard: y, bounder: NewBounder(y), states: newSet(y, account), open: queue{account: account}}
}

// States returns the number of states met so far.
func (t *tree) States() int { return int(t.states.count) }

// grow visits the next few states in the queue, unless the search is over.
// It visits fewer if their bounds are dear, so that it always returns soon.
func (t *tree) grow(states int, visit func(n uint32) error) (Finding, error) {
	const choicesPerState = 40
	limit := t.bounder.choices + choicesPerState*states
	for ; states > 0 && t.bounder.choices < limit && t.found.Line == nil && !t.found.Trapped; states-- {
		if err := cmp.Or(t.states.makeRoom(), t.open.settle()); err != nil {
			return t.found, err
		}
		if t.states.count == 0 {
			t.plant()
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

// plant queues the start, unless the bound shows it to be trapped. If it does not, every state has a bound.
func (t *tree) plant() {
	t.states.add(t.pack(&t.Start))
	t.bounder.Load(&t.Start)
	if t.bounder.Within(MostBound) {
		t.open.push(0, 0)
	}
}

// load makes a state the bounder's, and returns it.
func (t *tree) load(k key) (s State) {
	t.unpack(k, &s)
	t.bounder.Load(&s)
	return s
}

func (t *tree) lineTo(n uint32) (line []Slide) {
	for n != 0 {
		parent := node(*t.states.word(n)).parent()
		line = append(line, t.slideBetween(t.states.key(parent), t.states.key(n)))
		n = parent
	}
	slices.Reverse(line)
	return line
}
