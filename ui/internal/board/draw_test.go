package board

import (
	"fmt"
	"hash/fnv"
	"image"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"budge/game"
	"budge/game/anylot"
	"budge/game/garden"
	"budge/game/knights"
	"budge/internal/dev/testkit"
	"budge/internal/picture/lottint"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// rooms are what play gives a board in windows of 60×20, 80×24, 120×40 and 200×55.
var rooms = []image.Point{{42, 15}, {62, 19}, {102, 35}, {182, 50}}

// TestLooks pins each board. The files show it with its colours, for cat, and
// without; the other themes and the larger sizes are pinned by a sum.
func TestLooks(t *testing.T) {
	for name, code := range map[string]string{
		"lot": testkit.Lot8, "tall": "lot:cca#/x.a./x.a./.bbb/....:up", "knights": testkit.Knights7, "garden": testkit.Garden3,
	} {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			s := hintScene(testkit.Parse(t, code))
			b := Of(s.Position)
			for _, room := range rooms[:2] {
				fmt.Fprintln(&out, drawn(FitPlayable(b, colorful, room.X, room.Y), s).Render(canvas.Colors256, false))
				fmt.Fprintln(&out, textOf(drawn(FitPlayable(b, colorless, room.X, room.Y), s)))
			}
			for _, colors := range theme.All {
				sum := fnv.New32a()
				for _, room := range append(rooms[:3:3], image.Pt(10, 5), image.Pt(20, 10)) {
					fmt.Fprint(sum, drawn(Fit(b, &theme.Look{Theme: colors}, room.X, room.Y), s).Render(canvas.Colors256, false))
				}
				fmt.Fprintf(&out, "%s %08x\n", colors.Name, sum.Sum32())
			}
			golden.RequireEqual(t, out.String())
		})
	}
}

func TestBoardsFitTheirRoomAndGrowWithIt(t *testing.T) {
	for _, look := range []*theme.Look{colorful, colorless} {
		for _, b := range All {
			var last image.Point
			for _, room := range rooms {
				size := b.Size(FitPlayable(b, look, room.X, room.Y))
				if size.X > room.X || size.Y > room.Y || size.X <= last.X {
					t.Errorf("%s is %v in a room of %v, after %v", b.About().Name, size, room, last)
				}
				last = size
			}
		}
		for exit := range anylot.Exit(4) {
			for _, c := range []struct {
				side int
				room image.Point
				fit  func(Puzzle, *theme.Look, int, int) View
			}{{12, rooms[0], FitPlayable}, {16, rooms[1], FitPlayable}, {16, image.Pt(42, 17), FitPlayable}, {16, image.Pt(26, 14), Fit}} {
				b := lotBoard{c.side, c.side, exit}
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
		p := crowdedLot(t, r, 3+r.IntN(14), 3+r.IntN(14))
		l, b := anylot.Of(p), Of(p)
		for _, look := range []*theme.Look{colorful, colorless} {
			for _, room := range rooms[:3] {
				v := FitPlayable(b, look, room.X, room.Y)
				read := make([]string, len(l.Vehicles))
				for y, row := range strings.Split(textOf(drawn(v, Still(p))), "\n") {
					for x, glyph := range []rune(row) {
						if i := vehicleAt(l, b.Locate(v, image.Pt(x, y)).Cell); i != None && anylot.IsName(string(glyph)) {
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
		start := crowdedLot(t, r, 12+r.IntN(5), 12+r.IntN(5))
		before, l := anylot.Of(start), anylot.Of(testkit.Wander(r, start, 10))
		for _, colors := range theme.All {
			tints := lottint.Of(l, len(colors.Pieces))
			if fmt.Sprint(tints[1:]) != fmt.Sprint(lottint.Of(before, len(colors.Pieces))[1:]) {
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
	l := anylot.Of(testkit.Parse(t, "lot:..../xx../..../aa.."))
	for range 4 {
		l = l.Turned()
		p := positionOf(t, l)
		won, err := p.Apply(l.Slide(l.Vehicles[0], l.ToExit()))
		if err != nil {
			t.Fatal(err)
		}
		v := FitPlayable(Of(p), colorless, 60, 19)
		travelled := func(part float64) int {
			d := newLotPainter(canvas.New(0, 0, canvas.Style{}), v, anylot.Of(won))
			d.setInMotion(Scene{Position: won, Before: p, Part: part})
			way := d.bodyOf(d.cars[0]).Min.Sub(d.area(squaresOf(l.Vehicles[0])).Min)
			return (way.X + way.Y) * l.Exit.Sign()
		}
		if travelled(0) != 0 || travelled(0.5) <= 0 || travelled(1) <= travelled(0.5) {
			t.Errorf("%s: the car travels %d, %d and %d", l.Exit, travelled(0), travelled(0.5), travelled(1))
		}
		if text := textOf(drawn(v, Still(won))); strings.Count(text, "X") != strings.Count(text, "EXIT") {
			t.Errorf("%s: the car is still there:\n%s", l.Exit, text)
		}
	}
}

func TestASketchKeepsThePiecesColors(t *testing.T) {
	for _, c := range []struct {
		code   string
		colors []canvas.Color
	}{
		{testkit.Lot8, append([]canvas.Color{colorful.Hero}, colorful.Pieces[:7]...)},
		{"garden:asbcdefghijklmnopqr", colorful.Ramp},
	} {
		s := hintScene(testkit.Parse(t, c.code))
		sheet, seen := drawn(FitPlayable(Of(s.Position), colorful, 60, 19), s), map[canvas.Color]bool{}
		for cell := range sheet.W * sheet.H {
			seen[sheet.Back(cell%sheet.W, cell/sheet.W)] = true
		}
		for _, color := range c.colors {
			if !seen[color] {
				t.Errorf("%s: a hint loses %06x", c.code, color&0xffffff)
			}
		}
	}
}

func TestKnightsDifferInTheText(t *testing.T) {
	p := knights.Goal().Swap(0, knights.Cells-1)
	for _, look := range []*theme.Look{colorful, colorless} {
		for scale := range (knightsBoard{}).largest() + 1 {
			v := View{look, scale}
			if textOf(drawn(v, Still(p))) == textOf(drawn(v, Still(knights.Goal()))) {
				t.Errorf("at scale %d, exchanging a black knight and a white one changes only colours", scale)
			}
		}
	}
	text := textOf(drawn(View{colorless, Compact}, Still(p)))
	if !strings.Contains(text, "W!b") || !strings.Contains(text, "B!w") || strings.Count(text, "!") != 2 {
		t.Errorf("the two wrong knights are not marked:\n%s", text)
	}
}

func TestPetalsPointHome(t *testing.T) {
	p := garden.Goal().Swap(7, 13).Swap(10, 16).Swap(8, 14)
	for _, look := range []*theme.Look{colorful, colorless} {
		text := textOf(drawn(View{look, Compact}, Still(p)))
		for _, want := range []string{"H↑", "N↓", "K→", "←Q", "I↗", "↙O", "h", "n", "k", "q", "i", "o"} {
			if !strings.Contains(text, want) {
				t.Errorf("want %q in\n%s", want, text)
			}
		}
		if strings.ContainsAny(text, "cdfgjlmprs") {
			t.Errorf("a cell with its own petal says what it wants:\n%s", text)
		}
	}
}

func TestProgress(t *testing.T) {
	for want, p := range map[string]game.Position{
		"2 wrong": knights.Goal().Swap(0, 24), "1 wrong": knights.Goal().Swap(0, 12),
		"16 of 18 home": garden.Goal().Swap(1, 2), "17 of 18 home": garden.Goal().Swap(0, 1), "": testkit.Parse(t, testkit.Lot8),
	} {
		if got := Of(p).Progress(p); got != want {
			t.Errorf("%s: got %q, want %q", p.Code(), got, want)
		}
	}
}

func TestASCIIHasAStandInForEveryGlyph(t *testing.T) {
	r := testkit.Rand(7)
	for _, p := range append(testkit.Positions(r, 12), crowdedLot(t, r, 5, 7), crowdedLot(t, r, 7, 5)) {
		for scale := range Of(p).largest() + 1 {
			if text := drawn(View{colorless, scale}, hintScene(p)).Render(canvas.NoColors, true); strings.Contains(text, "?") {
				t.Errorf("%s at scale %d:\n%s", p.Code(), scale, text)
			}
		}
	}
}

func TestTheMouseFindsEveryKnightAndPetal(t *testing.T) {
	for _, look := range []*theme.Look{colorful, colorless} {
		for scale := Compact; scale <= (knightsBoard{}).largest(); scale++ {
			v := View{look, scale}
			for cell := range knights.Cells {
				area := knightsLayoutOf(v).square(cell)
				for _, at := range []image.Point{area.Min, area.Max.Sub(image.Pt(1, 1))} {
					if got := (knightsBoard{}).Locate(v, at).Cell; got != cell {
						t.Errorf("knights at scale %d: %v is on %d, not %d", scale, at, got, cell)
					}
				}
			}
		}
	}
	for scale, c := range combs {
		for cell := range garden.Cells {
			if got := (gardenBoard{}).Locate(View{colorful, Scale(scale)}, c.corner(cell).Add(c.size.Div(2))).Cell; got != cell {
				t.Errorf("garden at scale %d: the middle of %d is on %d", scale, cell, got)
			}
		}
	}
}
