package lotpicture

import (
	"image/color"
	"testing"

	"budge/game/anylot"
	"budge/internal/dev/testkit"
	"budge/internal/picture/internal/art"
	"budge/internal/picture/internal/picturetest"
	"budge/internal/picture/internal/vector"
)

func TestEveryVehicleIsPaintedOnItsSquares(t *testing.T) {
	for _, code := range []string{
		"lot:aa...bc..d.bcxxd.bc..d..e...ffe.ggg.",
		"lot:.HH...rrr.../vvpff...bGe./..pddd..bGes/tt......b.es/AA.nnnn.b.ys/iz..kkkkkkys/iz..gggcccC./D.llqqqqq.C./DhhhhJ.waa.B/D.ou.JxwjjKB/DEouI.x..mKB/.Eo.I..#.mFF:up",
		"lot:...a/.xxa/....:left",
		"lot:x../x../.aa:down",
	} {
		p, colors := testkit.Parse(t, code), picturetest.Palette()
		page := &vector.Drawing{Back: colors.Back}
		page.Width, page.Height = Board{}.Size(p)
		Board{}.Draw(page.Pen(), &colors, art.Scene{Position: p})
		painted := page.Image(1)

		l, left, top := anylot.Of(p), kerb, kerb
		switch l.Exit {
		case anylot.Left:
			left += road
		case anylot.Up:
			top += road
		}
		emptySquare := color.RGBAModel.Convert(art.Mix(colors.Ground, colors.Kerb, 0.16))
		for cell := range l.Rows * l.Cols {
			row, col := l.Place(cell)
			x, y := left+col*art.Unit+art.Unit/2, top+row*art.Unit+art.Unit/2
			if empty := painted.At(x, y) == emptySquare; empty == l.Taken().Has(cell) {
				t.Errorf("%s: row %d, column %d: painted as empty is %v", code, row, col, empty)
			}
		}
	}
}
