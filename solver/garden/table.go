package garden

import (
	"math/bits"
	"runtime"

	rules "budge/game/garden"
	"budge/internal/parallel"
)

// A Table says, for every placement of six particular petals, how many more
// moves they need than the sum of their distances from home, because they get in
// each other's way. An entry is two bits, capped at 3. A placement's index has a digit, in
// base 19, for each petal's cell.
type Table []byte

// pattern is the six petals of the table: a third of the garden.
var pattern = [6]int{1, 2, 7, 8, 9, 10}

const (
	// fives is the number of indexes for all petals of the pattern but the first.
	fives = cells * cells * cells * cells * cells

	// TableSize is the length of a [Table].
	TableSize = (cells*fives + 3) / 4
)

func (t Table) excess(index int32) int8 { return int8(t[index>>2] >> (index & 3 * 2) & 3) }

// BuildTable searches breadth-first from the goal, reporting the part done.
// Other petals and the bee are ignored: a petal may step to any cell that the
// other five leave free. The search handles 19 placements at a time, as a word
// with one bit for each cell of the first petal.
func BuildTable(progress func(done float64)) Table {
	b := &builder{
		table: make(Table, TableSize),
		seen:  make([]uint32, fives), frontier: make([]uint32, fives), next: make([]uint32, fives),
	}
	home := 0
	for i := len(pattern) - 1; i > 0; i-- {
		home = home*cells + pattern[i]
	}
	b.seen[home], b.frontier[home] = 1<<pattern[0], 1<<pattern[0]

	// A multiple of four words to a job keeps two jobs from sharing a byte of the table.
	const placements, perJob = 19 * 18 * 17 * 16 * 15 * 14, 4096
	for depth, reached := 1, 1; reached < placements; depth++ {
		found := make([]int, fives/perJob+1)
		parallel.For(len(found), func(job int) {
			n := 0
			for word := job * perJob; word < min(fives, (job+1)*perJob); word++ {
				n += b.advance(word, depth)
			}
			found[job] = n
			runtime.Gosched() // see pace.Stopped
		})
		for _, n := range found {
			reached += n
		}
		b.frontier, b.next = b.next, b.frontier
		progress(float64(reached) / placements)
	}
	return b.table
}

type builder struct {
	table                Table
	seen, frontier, next []uint32
}

// advance finds the placements of one word that are depth moves from home, and
// returns their number.
func (b *builder) advance(word, depth int) int {
	const everywhere = 1<<cells - 1
	b.next[word] = 0
	if b.seen[word] == everywhere {
		return 0
	}
	var at [5]int
	var taken uint32
	sum := 0
	for i, rest := 0, word; i < len(at); i, rest = i+1, rest/cells {
		at[i] = rest % cells
		taken |= 1 << at[i]
		sum += int(distance[pattern[i+1]][at[i]])
	}
	if bits.OnesCount32(taken) < len(at) {
		b.seen[word] = everywhere // two petals on one cell
		return 0
	}
	if sum > depth {
		return 0
	}

	var reached uint32
	for m := b.frontier[word]; m != 0; m &= m - 1 {
		reached |= around[bits.TrailingZeros32(m)]
	}
	for i, weight := 0, 1; i < len(at); i, weight = i+1, weight*cells {
		for m := around[at[i]] &^ taken; m != 0; m &= m - 1 {
			reached |= b.frontier[word+(bits.TrailingZeros32(m)-at[i])*weight]
		}
	}
	reached &^= b.seen[word] | taken
	b.next[word] = reached
	b.seen[word] |= reached | taken
	for m := reached; m != 0; m &= m - 1 {
		cell := bits.TrailingZeros32(m)
		index := word*cells + cell
		b.table[index>>2] |= byte(min(depth-sum-int(distance[pattern[0]][cell]), 3)) << (index & 3 * 2)
	}
	return bits.OnesCount32(reached)
}

// Turning the pattern by 120° and 240° splits the 18 petals into three groups
// whose moves add up. The hexagon's 12 symmetries give four such splits, all
// read from the one table.
const splits = 4

// A share is one petal's part in the table lookups, for each split.
type share struct {
	group [splits]uint8     // which of the 12 groups it is in
	index [32][splits]int32 // what it adds to the group's index, by its cell
}

var shares = func() (shares [32]share) {
	for split := range splits {
		for third := range 3 {
			turned := symmetry(2*third+split%2, split >= 2)
			for slot, weight := 0, 1; slot < len(pattern); slot, weight = slot+1, weight*cells {
				s := &shares[turned[pattern[slot]]]
				s.group[split] = uint8(3*split + third)
				for cell, image := range turned {
					s.index[image][split] = int32(cell * weight)
				}
			}
		}
	}
	return shares
}()

// symmetry returns where each cell goes when the garden is mirrored or not, and
// then turned by some sixths of a circle.
func symmetry(sixths int, mirrored bool) (image [cells]int) {
	for cell := range image {
		h := rules.Spiral(cell)
		if mirrored {
			h.Q, h.R = h.R, h.Q
		}
		for range sixths {
			h.Q, h.R = h.Q+h.R, -h.Q
		}
		image[cell] = h.Cell()
	}
	return image
}
