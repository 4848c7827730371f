package ida

import rules "budge/game/garden"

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
