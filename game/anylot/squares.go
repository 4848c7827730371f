package anylot

import (
	"iter"
	"math/bits"
)

// Squares is a set of cells.
type Squares [MaxSide * MaxSide / 64]uint64

// Has reports whether a cell is in the set.
func (s Squares) Has(cell int) bool {
	return cell >= 0 && cell < 64*len(s) && s[cell/64]>>(cell%64)&1 != 0
}

// With returns the set with a cell added.
func (s Squares) With(cell int) Squares {
	s[cell/64] |= 1 << (cell % 64)
	return s
}

// Without returns the set with a cell taken out.
func (s Squares) Without(cell int) Squares {
	s[cell/64] &^= 1 << (cell % 64)
	return s
}

// Union returns the cells that are in either set.
func (s Squares) Union(other Squares) Squares {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

// Meets reports whether the sets share a cell.
func (s Squares) Meets(other Squares) bool {
	for i := range s {
		if s[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// All yields the cells in rising order.
func (s Squares) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
