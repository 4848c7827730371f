package board

import (
	"image"
	"testing"

	"budge/game"
	"budge/internal/dev/testkit"
	"budge/ui/internal/canvas"
)

// reachable returns the cells that the arrows lead to from one, given what one press does.
func reachable(from int, press func(from int, step image.Point) int) map[int]bool {
	seen := map[int]bool{from: true}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range steps {
			if to := press(queue[0], step); !seen[to] {
				seen[to], queue = true, append(queue, to)
			}
		}
	}
	return seen
}

func TestArrowsReachEveryMoveAndEveryCell(t *testing.T) {
	for _, puzzle := range All {
		b, ok := puzzle.(gapPuzzle)
		if !ok {
			continue
		}
		goal := b.About().Goal
		for gap := range b.cells() {
			p := b.swap(b.swap(goal, 1, b.cells()-1), b.gap(goal), gap)
			for _, start := range append(b.around(gap), None) {
				picks := reachable(start, func(from int, step image.Point) int {
					c := gapControls{b, from}
					_, _ = c.Key(p, Input{Step: step})
					return c.picked
				})
				for _, m := range p.Moves() {
					if !picks[m.From] {
						t.Errorf("%s: with the gap on %d, the arrows do not lead from %d to %d", b.About().Name, gap, start, m.From)
					}
				}
			}
			if cells := reachable(gap, func(from int, step image.Point) int {
				d, _ := swapDraft{b, p, from, None}.Key(Input{Step: step})
				return d.(swapDraft).cursor
			}); len(cells) != b.cells() {
				t.Errorf("%s: the editor's cursor reaches only %v", b.About().Name, cells)
			}
		}
	}
}

// TestColorIsNeverTheOnlyCue draws without colour, where each of these must look different.
func TestColorIsNeverTheOnlyCue(t *testing.T) {
	for _, p := range testkit.Positions(testkit.Rand(3), 20) {
		for scale := Compact; scale <= Of(p).largest(); scale++ {
			v, m := View{colorless, scale}, p.Moves()[0]
			next, _ := p.Apply(m)
			seen := map[string]int{}
			for i, s := range []Scene{
				Still(p), Still(next), {Position: p, Cursor: m.From}, {Position: p, Cursor: m.From, Held: true, Playable: true},
				{Position: p, Cursor: None, Hint: m, HintStep: ShowPiece}, {Position: p, Cursor: None, Hint: m, HintStep: ShowPlace},
				{Position: p, Cursor: None, Playable: true, Effects: map[game.Move]Effect{m: Closer}},
				{Position: p, Cursor: None, Playable: true, Effects: map[game.Move]Effect{m: Farther}},
			} {
				text := drawn(v, s).Render(canvas.NoColors, true)
				if other, ok := seen[text]; ok {
					t.Errorf("%s at scale %d: scenes %d and %d look the same", p.Puzzle(), scale, other, i)
				}
				seen[text] = i
			}
		}
	}
}
