// Package carrytest checks, by trying every case, that a method's carries are always possible.
package carrytest

import (
	"testing"

	"budge/internal/explain/internal/carry"
)

// FromAnywhere checks that a piece can be carried to a home from every unlocked cell, wherever the gap is.
func FromAnywhere(t *testing.T, board carry.Board, home int, locked carry.Set) {
	t.Helper()
	for piece := range board {
		for gap := range board {
			if piece == home || piece == gap || locked.Has(piece) || locked.Has(gap) {
				continue
			}
			if board.Nearest([]int{piece}, gap, home, locked).Path == nil {
				t.Fatalf("with %v locked and the gap on %d, a piece cannot get from %d to %d", locked.Cells(), gap, piece, home)
			}
		}
	}
}

// InAnyOrder is [FromAnywhere] for each of some homes, whichever of the others are finished.
func InAnyOrder(t *testing.T, board carry.Board, homes []int, locked carry.Set) {
	t.Helper()
	for subset := range carry.Set(1) << len(homes) {
		finished := locked
		for _, i := range subset.Cells() {
			finished = finished.With(homes[i])
		}
		for _, home := range homes {
			if !finished.Has(home) {
				FromAnywhere(t, board, home, finished)
			}
		}
	}
}
