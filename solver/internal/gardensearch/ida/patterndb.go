package ida

import rules "budge/game/garden"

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
			turned := symmetry(2*third+partition%2, partition >= 2)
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
