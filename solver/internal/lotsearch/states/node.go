package states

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

// total is the f of A*.
func (n node) total() int { return n.depth() + n.bound() }
