package widget

import (
	"image"
	"testing"

	"budge/game"
	"budge/internal/testkit"
	"budge/ui/board"
	"budge/ui/board/boardtest"
	"budge/ui/canvas"
)

func TestAnUntouchedDraftIsItsLevel(t *testing.T) {
	r := testkit.Rand(9)
	for _, p := range append(testkit.Positions(r, 9), boardtest.CrowdedLot(t, r, 16, 9), boardtest.NamedLot(t, "Red", "AB", "a")) {
		if got, err := PuzzleOf(p).Draft(p).Position(); err != nil || got != p {
			t.Errorf("%s comes back as %v, %v", p.Code(), got, err)
		}
	}
}

// TestAnyKeysLeaveADraftThatCanBeDrawnAndKept presses keys at random.
func TestAnyKeysLeaveADraftThatCanBeDrawnAndKept(t *testing.T) {
	r, presses := testkit.Rand(10), []rune("→←↓↑→←↓↑⇒⇐⇓⇑  ccttwxodze+-")
	for _, start := range append([]game.Position{boardtest.CrowdedLot(t, r, 16, 16), boardtest.CrowdedLot(t, r, 3, 3)}, testkit.Positions(r, 9)...) {
		d := PuzzleOf(start).Draft(start)
		for range 400 {
			before, text := d, d.Text()
			d, _ = boardtest.Edit(t, d, string(presses[r.IntN(len(presses))]))
			b := d.Puzzle()
			v := board.FitPlayable(b, boardtest.Colorful, 42, 15)
			if size := b.Size(v); r.IntN(4) == 0 {
				at := b.Locate(v, image.Pt(r.IntN(size.X), r.IntN(size.Y)))
				at.Gesture = board.Gesture(r.IntN(3))
				d = d.Point(at)
				d.Draw(canvas.New(size.X, size.Y, canvas.Style{}), v)
			}
			if read, err := b.ParseDraft(d.Text()); err != nil || read.Text() != d.Text() || before.Text() != text {
				t.Fatalf("%q, after %q: %v", d.Text(), text, err)
			}
		}
	}
}

func TestNoPuzzleReadsADamagedDraft(t *testing.T) {
	for _, b := range Puzzles {
		for _, junk := range []string{
			"", "4x5", "4x5 up #,0,0", "2x5 right x,0,0,2,across", "4x5 right x,0,0,2,down", "4x5 out x,0,0,2,across", "4x5 right x,0,4,2,across",
			"4x5 right x,0,0,1,across", "4x5 right x,0,0,2,across x,1,0,2,across", "4x5 right x,0,0,2,across #,9,9", "4x5 right x,-1,0,2,across",
		} {
			if _, err := b.ParseDraft(junk); err == nil {
				t.Errorf("%s reads %q", b.About().Name, junk)
			}
		}
	}
}
