package canvas

import "testing"

func TestShapesBecomeTheNearestBlocks(t *testing.T) {
	for want, draw := range map[string]func(Drawing){
		"▃▃ ": func(d Drawing) { d.Box(1, Pt(0, 1.25), Pt(2, 2), 0) },
		"▎  ": func(d Drawing) { d.Box(1, Pt(0, 0), Pt(0.25, 2), 0) },
		"  ▝": func(d Drawing) { d.Polygon(1, Pt(2.5, 0), Pt(3, 0), Pt(3, 1), Pt(2.5, 1)) },
		"▚▖ ": func(d Drawing) { d.Pixels(Pt(0, 0), []string{"1", " 11"}) },
		"  ▗": func(d Drawing) {
			d.Pixels(Pt(0, 1), []string{"1"})
			d.Mirror()
		},
	} {
		art, buffer := NewDrawing(3, 1), New(3, 1, Style{})
		draw(art)
		buffer.Stamp(0, 0, art.Stamp(), []Color{0, RGB(0xff0000)})
		if got := buffer.Render(NoColors); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAClearPartShowsWhatWasThere(t *testing.T) {
	red, blue, green := RGB(0xff0000), RGB(0x0000ff), RGB(0x00ff00)
	for _, c := range []struct {
		name string
		back Color
		draw func(Canvas)
		want cell
	}{
		{"the background", green, func(c Canvas) { c.Column(0, 0, 0.5, red) }, cell{'▄', Style{Fore: green, Back: red}}},
		{"the terminal's own", 0, func(c Canvas) { c.Column(0, 0, 0.5, red) }, cell{'▄', Style{Fore: red, Reverse: true}}},
		{"another half", 0, func(c Canvas) {
			c.Column(0, 0, 0.5, red)
			c.Column(0, 0.5, 1, blue)
		}, cell{'▄', Style{Fore: blue, Back: red}}},
		{"behind a letter", green, func(c Canvas) {
			c.Column(0, 0.25, 1, blue)
			c.Put(0, 0, 'a', Style{Fore: red})
		}, cell{'a', Style{Fore: red, Back: blue}}},
	} {
		buffer := New(1, 1, Style{Back: c.back})
		c.draw(buffer)
		if got := buffer.at(0, 0); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}
