package board_test

import (
	"image"
	"testing"

	"budge/ui/board"
	"budge/ui/board/boardtest"
	"budge/ui/widget"
)

func TestArrowsReachEveryMoveAndEveryCell(t *testing.T) {
	for _, puzzle := range widget.Puzzles {
		b, ok := puzzle.(board.GapPuzzle)
		if !ok {
			continue
		}
		goal := b.About().Goal
		for gap := range b.Cells() {
			p := b.Swap(b.Swap(goal, 1, b.Cells()-1), b.Gap(goal), gap)
			for _, start := range append(b.Movable(gap), board.None) {
				picks := boardtest.Reachable(start, func(from int, step image.Point) int {
					c := board.ControlsPicking(b, from)
					_, _ = c.Key(p, board.Input{Step: step})
					var s board.Scene
					c.Mark(&s)
					return s.Cursor
				})
				for _, m := range p.Moves() {
					if !picks[m.From] {
						t.Errorf("%s: with the gap on %d, the arrows do not lead from %d to %d", b.About().Name, gap, start, m.From)
					}
				}
			}
			if cells := boardtest.Reachable(gap, func(from int, step image.Point) int {
				d, _ := board.NewSwapDraft(b, p).Point(board.Pointer{Gesture: board.Drag, Cell: from}).Key(board.Input{Step: step})
				return board.CursorOf(d)
			}); len(cells) != b.Cells() {
				t.Errorf("%s: the editor's cursor reaches only %v", b.About().Name, cells)
			}
		}
	}
}
