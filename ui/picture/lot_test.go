package picture

import (
	"image/color"
	"testing"

	"budge/game/lot"
	"budge/internal/testkit"
	"budge/ui/style"
)

func TestEveryVehicleIsPaintedOnItsSquares(t *testing.T) {
	for _, code := range []string{
		"lot:aa...bc..d.bcxxd.bc..d..e...ffe.ggg.",
		"lot:.HH...rrr.../vvpff...bGe./..pddd..bGes/tt......b.es/AA.nnnn.b.ys/iz..kkkkkkys/iz..gggcccC./D.llqqqqq.C./DhhhhJ.waa.B/D.ou.JxwjjKB/DEouI.x..mKB/.Eo.I..#.mFF:up",
		"lot:...a/.xxa/....:left",
		"lot:x../x../.aa:down",
	} {
		p, colors := testkit.Parse(t, code), style.Themes[0]
		b := boardOf(p)
		page := &Drawing{Width: b.width, Height: b.height, Back: colors.Back}
		b.draw(page.Pen(), &colors, Scene{Position: p})
		painted := page.Image(1)

		l, left, top := lot.Of(p), kerb, kerb
		switch l.Exit {
		case lot.Left:
			left += road
		case lot.Up:
			top += road
		}
		emptySquare := color.RGBAModel.Convert(withAlpha(colors.Ground.Mix(colors.Kerb, 0.16)))
		for cell := range l.Rows * l.Cols {
			row, col := l.Place(cell)
			x, y := left+col*Unit+Unit/2, top+row*Unit+Unit/2
			if empty := painted.At(x, y) == emptySquare; empty == l.Taken().Has(cell) {
				t.Errorf("%s: row %d, column %d: painted as empty is %v", code, row, col, empty)
			}
		}
	}
}
