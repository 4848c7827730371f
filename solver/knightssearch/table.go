// Package knightssearch searches the knights puzzle: with a table of every position,
// or without one for positions near the goal.
package knightssearch

import (
	"encoding/binary"
	"math/bits"
	"runtime"
	"sync"

	"budge/game"
	"budge/game/knights"
	"budge/internal/parallel"
)

// A Table holds one bit for each of the 67,603,900 positions: bit 1 of its
// distance. A jump changes the colour of the gap's square, so a neighbour is
// always one move closer or one move farther, and those two distances differ
// in that bit.
type Table []byte

const (
	colourings = 2_704_156 // ways to place 12 black knights on 24 squares
	words      = (colourings + 63) / 64

	// TableSize is the length of a [Table].
	TableSize = knights.Cells * words * 8
)

// colouringOf returns the black knights, as bits, with the gap's square left out.
func colouringOf(blacks uint32, gap int) uint32 {
	below := uint32(1)<<(gap&31) - 1
	return blacks&below | blacks>>1&^below
}

// afterJump returns a colouring once the knight on a square has jumped into its gap.
func afterJump(colouring uint32, gap, from int) uint32 {
	below := uint32(1)<<(gap&31) - 1
	blacks := colouring&below | colouring&^below<<1
	colour := blacks >> (from & 31) & 1
	return colouringOf(blacks^colour<<(from&31)^colour<<(gap&31), from)
}

// A ranking numbers the colourings in rising order, from their two halves.
type ranking struct{ high, low [1 << 12]uint32 }

var ranks = sync.OnceValue(func() *ranking {
	var r ranking
	var withCount [13]uint32
	for half := range r.low {
		n := bits.OnesCount(uint(half))
		r.low[half] = withCount[n]
		withCount[n]++
	}
	for half := 1; half < len(r.high); half++ {
		r.high[half] = r.high[half-1] + withCount[12-bits.OnesCount(uint(half-1))]
	}
	return &r
})

func (r *ranking) of(colouring uint32) uint32 {
	return r.high[colouring>>12&0xfff] + r.low[colouring&0xfff]
}

// BuildTable searches breadth-first from the goal, reporting the part done.
func BuildTable(progress func(done float64)) []byte {
	rank := ranks()
	unrank := make([]uint32, 0, colourings)
	for c := range uint32(1 << 24) {
		if bits.OnesCount32(c) == 12 {
			unrank = append(unrank, c)
		}
	}

	// Each square of the gap has its own bit sets, so workers share nothing that
	// they write, and a set fits in a core's cache.
	table := make(Table, TableSize)
	seen, frontier := new([knights.Cells][words]uint64), new([knights.Cells][words]uint64)
	r := rank.of(colouringOf(knights.Goal().Blacks(), knights.Centre))
	seen[knights.Centre][r/64], frontier[knights.Centre][r/64] = 1<<(r%64), 1<<(r%64)

	const all = knights.Cells * colourings
	for depth, reached := 1, 1; reached < all; depth++ {
		var found [knights.Cells]int
		parallel.For(knights.Cells, func(gap int) {
			if (gap+depth)%2 != knights.Centre%2 {
				return // the gap is on the other colour at this depth
			}
			next := &frontier[gap]
			clear(next[:])
			for _, from := range knights.Reach[gap] {
				expand(&frontier[from], next, from, gap, rank, unrank)
			}
			for i := range next {
				next[i] &^= seen[gap][i]
				seen[gap][i] |= next[i]
				found[gap] += bits.OnesCount64(next[i])
				if depth&2 != 0 {
					word := table[(gap*words+i)*8:]
					binary.LittleEndian.PutUint64(word, binary.LittleEndian.Uint64(word)|next[i])
				}
			}
		})
		for _, n := range found {
			reached += n
		}
		progress(float64(reached) / all)
	}
	return table
}

// expand adds to next every position of frontier with its gap moved.
func expand(frontier, next *[words]uint64, gap, newGap int, rank *ranking, unrank []uint32) {
	for i, word := range frontier {
		if i%4096 == 0 {
			runtime.Gosched() // see [parallel.Stopped]
		}
		for ; word != 0; word &= word - 1 {
			r := rank.of(afterJump(unrank[i*64+bits.TrailingZeros64(word)], gap, newGap))
			next[r/64] |= 1 << (r % 64)
		}
	}
}

func (t Table) bit(p knights.Position) int {
	r := int(ranks().of(colouringOf(p.Blacks(), p.Gap())))
	return int(t[p.Gap()*words*8+r/8] >> (r % 8) & 1)
}

// Line returns an optimal line from p.
func (t Table) Line(p knights.Position) []game.Move {
	line := make([]game.Move, 0, maxMoves)
	left := t.bit(p)<<1 | parity(p) // the distance, modulo 4
	for !p.Solved() && len(line) < maxMoves {
		left = (left + 3) % 4
		for _, from := range knights.Reach[p.Gap()] {
			if next := p.Swap(from, p.Gap()); t.bit(next) == left>>1 {
				line, p = append(line, game.Move{From: from, To: p.Gap()}), next
				break
			}
		}
	}
	return line
}

// maxMoves is the distance of the hardest positions.
const maxMoves = 39

// parity returns the distance modulo 2, which the colour of the gap's square decides.
func parity(p knights.Position) int { return (p.Gap() + knights.Centre) % 2 }

// Near looks for an optimal line of at most limit moves, by iterative deepening
// and without a table. It also returns the number of moves proved necessary;
// the line is nil if that is over the limit. Limits up to 14 take milliseconds.
func Near(p knights.Position, limit int) (line []game.Move, atLeast int) {
	atLeast = p.CountWrong() // each of which must jump at least once
	atLeast += (atLeast + parity(p)) % 2
	for ; atLeast <= limit; atLeast += 2 {
		line = make([]game.Move, atLeast)
		if reaches(p, line, -1) {
			return line, atLeast
		}
	}
	return nil, atLeast
}

// reaches fills line with moves that end at the goal, if there are any.
func reaches(p knights.Position, line []game.Move, cameFrom int) bool {
	if len(line) == 0 {
		return p.Solved()
	}
	for _, from := range knights.Reach[p.Gap()] {
		if next := p.Swap(from, p.Gap()); from != cameFrom && next.CountWrong() < len(line) && reaches(next, line[1:], p.Gap()) {
			line[0] = game.Move{From: from, To: p.Gap()}
			return true
		}
	}
	return false
}
