package novelty

import "budge/solver/internal/lotsearch/states"

// A node is an expanded state.
type node struct {
	state  states.State
	slide  states.Slide // from the parent
	depth  uint16
	parent uint32
}

const (
	nodeBytes = 64
	// maxNodes holds a run to 64 MB. A queue entry could name four times as many.
	maxNodes = 1 << 20
)

// An entry of the queue is a node's number and a slide from it, in 22 and 10 bits.
// Most entries never leave the queue, so their states are never built.
func entryOf(n uint32, slide states.Slide) uint32 {
	return n<<10 | uint32(slide.Vehicle)<<4 | uint32(slide.To)
}

func splitEntry(entry uint32) (n uint32, slide states.Slide) {
	return entry >> 10, states.Slide{Vehicle: uint8(entry >> 4 & 63), To: uint8(entry & 15)}
}
