package picture

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"budge/ui/canvas"
)

func drawn(draw func(Pen)) *Drawing {
	f := &Drawing{Width: 100, Height: 100, Back: canvas.RGB(0)}
	draw(f.Pen())
	return f
}

func TestShapesCoverTheirAreas(t *testing.T) {
	for name, c := range map[string]struct {
		draw func(Pen)
		area float64
	}{
		"circle": {func(p Pen) { p.Fill(Circle(50, 50, 40), white) }, 1600 * math.Pi},
		"box":    {func(p Pen) { p.Fill(Box(10.5, 10.5, 60, 30, 10), white) }, 1800 - 400 + 100*math.Pi},
		"turned": {func(p Pen) { p.At(90, 10).Turned(1).Scaled(2).Fill(Box(0, 0, 40, 10, 0), white) }, 1600},
		"cut":    {func(p Pen) { p.Fill(Circle(0, 100, 40), white) }, 400 * math.Pi},
		"line":   {func(p Pen) { p.Stroke(From(20, 20).Line(50, 60), white, 20) }, 1000 + 100*math.Pi},
		"corner": {func(p Pen) { p.Stroke(From(20, 20).Line(70, 20).Line(70, 70), white, 20) }, 1900 + 125*math.Pi},
		"ring":   {func(p Pen) { p.Stroke(Circle(50, 50, 30), white, 10) }, 600 * math.Pi},
	} {
		area := 0.0
		for pixel := range slices.Chunk(drawn(c.draw).Image(1).Pix, 4) {
			area += float64(pixel[0]) / 0xff
		}
		if math.Abs(area-c.area) > c.area/100 {
			t.Errorf("%s: the area is %.0f, not %.0f", name, area, c.area)
		}
	}
}

func TestOnlyWhatChangesIsRepainted(t *testing.T) {
	at := func(x float64) *Drawing {
		return drawn(func(p Pen) {
			p.Fill(Box(0, 0, 100, 30, 0), canvas.RGB(0xff0000))
			p.Fill(Box(x, 20, 20, 20, 0), white)
			p.Fill(Box(25, 0, 10, 100, 0), shadow)
		})
	}
	p := newPainter(at(10), 1)
	p.paint(at(10))
	changed := p.paint(at(40))
	if changed.Dx() > 52 || changed.Dy() > 22 || !bytes.Equal(p.image.Pix, at(40).Image(1).Pix) {
		t.Errorf("repainting %v did not give the new drawing, or was too much", changed)
	}
	if again := p.paint(at(40)); !again.Empty() {
		t.Errorf("the same drawing repainted %v", again)
	}
}

func TestWrapping(t *testing.T) {
	font := Font{Size: 10}
	width := font.Width("0000 000") + 0.1
	for text, want := range map[string][]string{
		"":                     nil,
		" 0000 000 00 ":        {"0000 000", "00"},
		"000000000":            {"0000000", "00"},
		"0000 0000 0000 0000 ": {"0000", "0000 0…"},
	} {
		if got := font.Wrap(text, width, 2); !slices.Equal(got, want) {
			t.Errorf("%q is wrapped as %q", text, got)
		}
	}
}
