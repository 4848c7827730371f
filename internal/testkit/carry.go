package testkit

import "testing"

// CarriesInAnyOrder checks, by trying every case, that a method can carry a piece to each of some homes from
// every unlocked cell, wherever the gap is and whichever of the other homes are finished. A set has a bit for each cell.
func CarriesInAnyOrder[Set ~uint32](t *testing.T, cells int, homes []int, locked Set, canCarry func(piece, gap, home int, locked Set) bool) {
	t.Helper()
	for subset := range 1 << len(homes) {
		finished := locked
		for i, home := range homes {
			finished |= Set(subset>>i&1) << home
		}
		for _, home := range homes {
			for pair := range cells * cells {
				piece, gap := pair/cells, pair%cells
				isPossible := piece != home && piece != gap && finished&(1<<home|1<<piece|1<<gap) == 0
				if isPossible && !canCarry(piece, gap, home, finished) {
					t.Fatalf("with %b locked and the gap on %d, a piece cannot get from %d to %d", finished, gap, piece, home)
				}
			}
		}
	}
}
