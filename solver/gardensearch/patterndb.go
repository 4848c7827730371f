package gardensearch

import (
	"cmp"
	"math/bits"
	"runtime"
	"slices"

	"budge/game/garden"
)

// A Table is an additive pattern database (Korf and Felner, 2002). For every placement of
// the six petals of the pattern, it holds their excess: how many more moves they need than
// the sum of their distances from home, because they get in each other's way. An entry has
// two bits, and is capped at 3. A placement's index has one digit, in base 19, for each
// petal's cell.
type Table []byte

// pattern is the home cells of the table's six petals, a third of the garden:
//
//	  . 7 8
//	 . . 1 9
//	. . . 2 10
//	 . . . .
//	  . . .
var pattern = [6]int{1, 2, 7, 8, 9, 10}

const (
	// wordCount is the number of indexes for all petals of the pattern but the first.
	wordCount = cells * cells * cells * cells * cells

	// TableSize is the length of a [Table].
	TableSize = (cells*wordCount + 3) / 4
)

func (t Table) excess(index int32) int8 { return int8(t[index>>2] >> (index & 3 * 2) & 3) }

// Turning the pattern by 120° and 240° partitions the 18 petals into three groups whose
// moves add up. The hexagon's 12 symmetries give four such partitions, all read from the
// one table.
const partitions = 4

// A petalIndex says how one petal enters the table lookups, for each partition.
type petalIndex struct {
	group [partitions]uint8     // which of the 12 groups it is in
	index [32][partitions]int32 // what it adds to the group's index, by its cell
}

var petalIndexes = func() (petalIndexes [32]petalIndex) {
	for partition := range partitions {
		for third := range 3 {
			turned := garden.Symmetry(2*third+partition%2, partition >= 2)
			for slot, weight := 0, 1; slot < len(pattern); slot, weight = slot+1, weight*cells {
				s := &petalIndexes[turned[pattern[slot]]]
				s.group[partition] = uint8(3*partition + third)
				for cell, image := range turned {
					s.index[image][partition] = int32(cell * weight)
				}
			}
		}
	}
	return petalIndexes
}()

const (
	mostExcess = 3
	everywhere = 1<<cells - 1
)

// BuildTable makes the table, reporting the part done. Other petals and the bee
// are ignored: a petal may step to any cell that the other five leave free.
//
// A step wastes nothing if it brings its petal nearer home, one move if it leaves
// it as far away, and two if it takes it farther. So a placement has an excess of
// at most e if some step that wastes w leads to one with at most e-w. There is a
// pass for each e, which takes the placements nearest home first. It handles 19
// at a time, as a word with one bit for each cell of the first petal.
func BuildTable(progress func(done float64)) []byte {
	b := newBuilder()
	last := len(pattern) - 1
	for b.excess = range mostExcess {
		b.within[b.excess] = make([]uint32, wordCount)
		for i, cell := range b.nearestFirst[last] {
			b.at[last] = cell
			b.place(last-1, cell*weights[last], 1<<cell)
			progress(float64(b.excess*cells+i+1) / (mostExcess * cells))
		}
	}
	return b.table
}

// weights has, for each petal but the first, the value of its digit in a word's number.
var weights = [len(pattern)]int{0, 1, cells, cells * cells, cells * cells * cells, wordCount / cells}

type builder struct {
	table  Table
	within [mostExcess][]uint32 // the placements that have at most each excess
	excess int                  // of this pass
	at     [len(pattern)]int    // the cells of the word in hand

	nearestFirst [len(pattern)][]int
	steps        [len(pattern)][cells][3]uint32 // where a petal can go from a cell, by the waste
}

func newBuilder() *builder {
	b := &builder{table: make(Table, TableSize)}
	for i, petal := range pattern {
		away := &distance[petal]
		for cell := range cells {
			b.nearestFirst[i] = append(b.nearestFirst[i], cell)
			for _, to := range neighbours[cell] {
				b.steps[i][cell][1+away[to]-away[cell]] |= 1 << to
			}
		}
		slices.SortFunc(b.nearestFirst[i], func(x, y int) int { return cmp.Compare(away[x], away[y]) })
	}
	return b
}

// place puts petal i, and those before it, on every free cell.
func (b *builder) place(i, word int, taken uint32) {
	if i == 0 {
		b.fill(word, everywhere&^taken)
		return
	}
	if i == 3 {
		runtime.Gosched() // see parallel.Stopped
	}
	for _, cell := range b.nearestFirst[i] {
		if taken&(1<<cell) == 0 {
			b.at[i] = cell
			b.place(i-1, word+cell*weights[i], taken|1<<cell)
		}
	}
}

// fill works out one word of this pass. The placements that it leaves out have
// more excess, which it counts in the table.
func (b *builder) fill(word int, free uint32) {
	var found uint32
	if b.excess > 0 {
		found = b.within[b.excess-1][word]
	} else if slices.Equal(b.at[1:], pattern[1:]) {
		found = 1 << pattern[0]
	}
	for waste := 0; waste <= b.excess && found != free; waste++ {
		found |= b.byOthers(word, waste, free) & free
	}
	if found != free {
		found = b.byFirst(word, found, free)
	}
	b.within[b.excess][word] = found
	for m := free &^ found; m != 0; m &= m - 1 {
		index := word*cells + bits.TrailingZeros32(m)
		b.table[index>>2] += 1 << (index & 3 * 2)
	}
}

// byOthers returns the word's placements that are within this pass's excess by
// a step, with the given waste, of any petal but the first.
func (b *builder) byOthers(word, waste int, free uint32) (found uint32) {
	after := b.within[b.excess-waste]
	for i := 1; i < len(pattern); i++ {
		for m := b.steps[i][b.at[i]][waste] & free; m != 0; m &= m - 1 {
			found |= after[word+(bits.TrailingZeros32(m)-b.at[i])*weights[i]]
		}
	}
	return found
}

// byFirst adds those that are within it by a step of the first petal.
func (b *builder) byFirst(word int, found, free uint32) uint32 {
	var after [mostExcess]uint32 // by the waste
	for waste := 1; waste <= b.excess; waste++ {
		after[waste] = b.within[b.excess-waste][word]
	}
	for before := ^found; found != before; {
		before = found
		for m := free &^ found; m != 0; m &= m - 1 {
			steps := &b.steps[0][bits.TrailingZeros32(m)]
			if steps[0]&found|steps[1]&after[1]|steps[2]&after[2] != 0 {
				found |= m & -m
			}
		}
	}
	return found
}
