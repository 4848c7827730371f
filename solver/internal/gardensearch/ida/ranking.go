package ida

// A Ranking is how a [Beam] scores positions: the lower, the more promising.
type Ranking struct {
	petal  [8]int16 // by a petal's distance from home
	excess int16    // for each move of excess in each partition; their sum ranks better than their greatest
}

var (
	// ByDistance estimates the moves left, in quarters.
	ByDistance = Ranking{petal: [8]int16{0, 4, 8, 12, 16}, excess: 1}
	// BySpread counts a petal at distance d as d(d+3), because one that is left far
	// behind is dear to fetch at the end.
	BySpread = Ranking{petal: [8]int16{0, 4, 10, 18, 28}, excess: 2}
)

// scores is more than any position scores.
const scores = 1024

func (r *Ranking) score(n *node) uint16 {
	return uint16(n.spread + r.excess*int16(n.total[0]+n.total[1]+n.total[2]+n.total[3]))
}

// moveBee is [node.moveBee] for a node of a beam.
func (r *Ranking) moveBee(n *node, to uint8, t Table) {
	home := &distance[n.pieces[to]&31]
	n.spread += r.petal[home[n.bee&31]&7] - r.petal[home[to&31]&7]
	n.moveBee(to, t)
}
