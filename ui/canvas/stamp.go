package canvas

import (
	"slices"
	"strings"
	"sync"
)

// A Stamp is a drawing as block elements, ready to print in any colours.
type Stamp struct{ tiles []tile }

// A tile is a cell of a stamp that is not clear.
type tile struct {
	x, y       int16
	glyph      rune
	fore, back Ink
}

// A patch is the dots of one ink in a cell.
type patch struct {
	ink  Ink
	dots mask
}

// Stamp gives each cell the glyph and the two inks that get most of its dots right.
func (d Drawing) Stamp() Stamp {
	var s Stamp
	var patches []patch
	for y := range d.height {
		for x := range d.width {
			patches = d.appendPatches(patches[:0], x, y)
			if t := bestTile(patches); t.fore != 0 || t.back != 0 {
				t.x = int16(x)
				t.y = int16(y)
				s.tiles = append(s.tiles, t)
			}
		}
	}
	return s
}

func (d Drawing) appendPatches(patches []patch, x, y int) []patch {
	at := -1
	for row := range dotsPerSide {
		start := ((y*dotsPerSide+row)*d.width + x) * dotsPerSide
		for col, ink := range d.dots[start : start+dotsPerSide] {
			if at < 0 || patches[at].ink != ink {
				at = slices.IndexFunc(patches, func(p patch) bool { return p.ink == ink })
			}
			if at < 0 {
				at = len(patches)
				patches = append(patches, patch{ink: ink})
			}
			patches[at].dots |= 1 << (row*dotsPerSide + col)
		}
	}
	return patches
}

func bestTile(patches []patch) tile {
	ink, most := commonest(patches, wholeCell)
	best := tile{glyph: ' ', back: ink}
	if len(patches) == 1 {
		return best
	}
	for i, dots := range blocks {
		fore, inside := commonest(patches, dots)
		back, outside := commonest(patches, ^dots)
		if inside+outside > most {
			best, most = tile{glyph: firstBlock + rune(i), fore: fore, back: back}, inside+outside
		}
	}
	return best
}

// commonest returns the ink that most of some dots have, and how many have it.
// A tie goes to the higher ink, so that mirror images come out alike.
func commonest(patches []patch, part mask) (ink Ink, most int) {
	for _, p := range patches {
		if n := (p.dots & part).count(); n > most || n == most && p.ink > ink {
			ink, most = p.ink, n
		}
	}
	return ink, most
}

// Stamp prints a stamp, with a colour for each ink. The first is zero, for clear.
func (c Canvas) Stamp(x, y int, s Stamp, palette []Color) {
	for _, t := range s.tiles {
		c.block(x+int(t.x), y+int(t.y), t.glyph, palette[t.fore], palette[t.back])
	}
}

// Stamps memoises a drawing function: the function that it returns draws and converts each key only once.
func Stamps[Key comparable](draw func(Key) Drawing) func(Key) Stamp {
	var mu sync.Mutex
	made := map[Key]Stamp{}
	return func(key Key) Stamp {
		mu.Lock()
		defer mu.Unlock()
		s, ok := made[key]
		if !ok {
			s = draw(key).Stamp()
			made[key] = s
		}
		return s
	}
}

// Sprite draws pixel art in one colour, with a pixel for each # of the picture.
// Pixels, and the place, are measured in half cells each way.
func (c Canvas) Sprite(left, top int, picture []string, color Color) {
	stamp := spriteStamp(sprite{strings.Join(picture, "\n"), Pt(float64(left&1)/2, float64(top&1))})
	c.Stamp(left>>1, top>>1, stamp, []Color{0, color})
}

type sprite struct {
	picture string
	offset  Point
}

var spriteStamp = Stamps(func(s sprite) Drawing {
	rows, width := strings.Split(strings.ReplaceAll(s.picture, "#", "1"), "\n"), 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	art := NewDrawing(width/2+1, len(rows)/2+1)
	art.Pixels(s.offset, rows)
	return art
})
