package board_test

import (
	"image"
	"testing"

	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/ui/board"
	"budge/ui/widget"
)

func TestArrowsReachEveryMoveAndEveryCell(t *testing.T) {
	for _, puzzle := range widget.Puzzles {
		b, ok := puzzle.(board.GapPuzzle)
		if !ok {
			continue
		}
		goal := b.About().Goal
		cells := len(goal.Code()) - len(goal.Puzzle()) - 1
		for gap := range cells {
			var p game.Position
			switch goal := goal.(type) {
			case knights.Position:
				p = goal.Swap(1, cells-1).Swap(goal.Gap(), gap)
			case garden.Position:
				p = goal.Swap(1, cells-1).Swap(goal.Bee(), gap)
			}
			for _, start := range append(b.Movable(gap), board.None) {
				picks := board.Reachable(start, func(from int, step image.Point) int {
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
			if reached := board.Reachable(gap, func(from int, step image.Point) int { return board.Beside(b, cells, from, step) }); len(reached) != cells {
				t.Errorf("%s: the editor's cursor reaches only %v", b.About().Name, reached)
			}
		}
	}
}
