package lotboard

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"budge/game/lot"
	"budge/internal/testkit"
	"budge/ui/board"
	"budge/ui/board/boardtest"
	"budge/ui/canvas"
	"budge/ui/picture"
	"budge/ui/style"
)

func TestLargeLotsFitSmallWindows(t *testing.T) {
	for _, look := range []*style.Look{boardtest.Colorful, boardtest.Colorless} {
		for exit := range lot.Exit(4) {
			for _, c := range []struct {
				side int
				room image.Point
				fit  func(board.Puzzle, *style.Look, int, int) board.View
			}{{12, boardtest.Rooms[0], board.FitPlayable}, {16, boardtest.Rooms[1], board.FitPlayable}, {16, image.Pt(42, 17), board.FitPlayable}, {16, image.Pt(26, 14), board.Fit}} {
				b := puzzle{c.side, c.side, exit}
				if size := b.Size(c.fit(b, look, c.room.X, c.room.Y)); size.X > c.room.X || size.Y > c.room.Y {
					t.Errorf("%v is %v in a room of %v", b, size, c.room)
				}
			}
		}
	}
}

// TestEveryVehicleIsFoundByItsLabel reads the drawing as a player would, and clicks on what it reads.
func TestEveryVehicleIsFoundByItsLabel(t *testing.T) {
	r := testkit.Rand(5)
	for range 12 {
		p := boardtest.CrowdedLot(t, r, 3+r.IntN(14), 3+r.IntN(14))
		l, b := lot.Of(p), Of(p)
		for _, look := range []*style.Look{boardtest.Colorful, boardtest.Colorless} {
			for _, room := range boardtest.Rooms[:3] {
				v := board.FitPlayable(b, look, room.X, room.Y)
				read := make([]string, len(l.Vehicles))
				for y, row := range strings.Split(boardtest.TextOf(drawn(v, board.Still(p))), "\n") {
					for x, glyph := range []rune(row) {
						if i := l.At(b.Locate(v, image.Pt(x, y)).Cell); i != board.None && lot.IsName(string(glyph)) {
							read[i] += string(glyph)
						}
					}
				}
				if want := labelsOf(l); fmt.Sprint(read) != fmt.Sprint(want) {
					t.Fatalf("%s at scale %d: read %q, want %q", p.Code(), v.Scale, read, want)
				}
			}
		}
	}
}

func TestVehiclesThatTouchDifferInColor(t *testing.T) {
	r := testkit.Rand(6)
	for range 20 {
		start := boardtest.CrowdedLot(t, r, 12+r.IntN(5), 12+r.IntN(5))
		before, l := lot.Of(start), lot.Of(testkit.Wander(r, start, 10))
		for _, colors := range style.Themes {
			tints := picture.Tints(l, len(colors.Pieces))
			if fmt.Sprint(tints[1:]) != fmt.Sprint(picture.Tints(before, len(colors.Pieces))[1:]) {
				t.Fatalf("%s: moves change the colours", start.Code())
			}
			for i := 1; i < len(l.Vehicles); i++ {
				for j := 1; j < i; j++ {
					if tints[i] == tints[j] && squaresOf(l.Vehicles[i]).Inset(-1).Overlaps(squaresOf(l.Vehicles[j])) {
						t.Fatalf("%s: %s and %s are alike in %s", start.Code(), l.Vehicles[i].Name, l.Vehicles[j].Name, colors.Name)
					}
				}
			}
		}
	}
}

func TestTheRedCarDrivesOutByEachExit(t *testing.T) {
	l := lot.Of(testkit.Parse(t, "lot:..../xx../..../aa.."))
	for range 4 {
		l = l.Turned()
		p := boardtest.PositionOf(t, l)
		won, err := p.Apply(l.Slide(l.Vehicles[0], l.ToExit()))
		if err != nil {
			t.Fatal(err)
		}
		v := board.FitPlayable(Of(p), boardtest.Colorless, 60, 19)
		travelled := func(part float64) int {
			d := newPainter(canvas.New(0, 0, canvas.Style{}), v, lot.Of(won))
			d.setShifts(board.Scene{Position: won, Before: p, Part: part})
			way := d.bodyOf(d.cars[0]).Min.Sub(d.area(squaresOf(l.Vehicles[0])).Min)
			return (way.X + way.Y) * l.Exit.Sign()
		}
		if travelled(0) != 0 || travelled(0.5) <= 0 || travelled(1) <= travelled(0.5) {
			t.Errorf("%s: the car travels %d, %d and %d", l.Exit, travelled(0), travelled(0.5), travelled(1))
		}
		if text := boardtest.TextOf(drawn(v, board.Still(won))); strings.Count(text, "X") != strings.Count(text, "EXIT") {
			t.Errorf("%s: the car is still there:\n%s", l.Exit, text)
		}
	}
}

func drawn(v board.View, s board.Scene) canvas.Canvas {
	return boardtest.Draw(Of(s.Position), v, s)
}

func TestLooks(t *testing.T) {
	t.Run("lot", func(t *testing.T) { boardtest.CheckLooks(t, New(), testkit.Lot8) })
	t.Run("tall", func(t *testing.T) { boardtest.CheckLooks(t, New(), "lot:cca#/x.a./x.a./.bbb/....:up") })
}

func TestTheKerbIsWholeWhereverVehiclesTouchIt(t *testing.T) {
	r := testkit.Rand(5)
	for side := 5; side <= 10; side++ {
		p := boardtest.CrowdedLot(t, r, side, side+1)
		shape, look := shapeOf(lot.Of(p)), boardtest.Colorful
		for scale := board.Compact; scale <= shape.MaxScale(); scale++ {
			v := board.View{Look: look, Scale: scale}
			c, l := boardtest.Draw(shape, v, board.Still(p)), shape.layout(v)
			for x := l.grid.Min.X; x < l.grid.Max.X; x++ {
				for _, y := range []int{max(l.grid.Min.Y-1, 0), min(l.grid.Max.Y, l.size.Y-1)} {
					isExit := shape.exit.Vertical() && !image.Pt(x, y).In(l.grid)
					isLabel := l.square.Y == 1 && !c.Blank(x, y) // a square of one row has no other place for it
					if style := c.StyleAt(x, y); style.Fore != look.Kerb && style.Back != look.Kerb && !isExit && !isLabel {
						t.Fatalf("%s at scale %d: no kerb at %d,%d\n%s", p.Code(), scale, x, y, boardtest.TextOf(c))
					}
				}
			}
		}
	}
}

func TestTheKerbIsWholeInOutline(t *testing.T) {
	p := testkit.Parse(t, testkit.Lot8)
	v := board.FitPlayable(New(), boardtest.Colorless, boardtest.Rooms[1].X, boardtest.Rooms[1].Y)
	rows := strings.Split(boardtest.TextOf(boardtest.Draw(New(), v, board.Still(p))), "\n")
	wall := strings.Repeat("═", New().(puzzle).layout(v).grid.Dx())
	if !strings.Contains(rows[0], wall) || !strings.Contains(rows[len(rows)-1], wall) {
		t.Errorf("the kerb has gaps:\n%s", strings.Join(rows, "\n"))
	}
}
