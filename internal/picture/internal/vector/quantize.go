package vector

import (
	"image/color"
	"maps"
	"math"
	"slices"
)

// An rgb is an opaque colour.
type rgb [3]uint8

// distance is squared, and weighs the channels roughly as the eye does.
func (c rgb) distance(other rgb) int {
	r, g, b := int(c[0])-int(other[0]), int(c[1])-int(other[1]), int(c[2])-int(other[2])
	return 3*r*r + 4*g*g + 2*b*b
}

// inks are the colours of a GIF. The first is transparent.
type inks struct {
	palette color.Palette
	opaque  []rgb
	found   map[uint32]uint8
	last    rgb // most pixels are like the one before
	lastInk uint8
}

// inksFor picks, again and again, the colour that is served worst for how common
// it is. Flat areas thus get their exact colours, and smooth edges share the rest.
func inksFor(samples []*Figure) *inks {
	counts := countColors(samples)
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b rgb) int { return slices.Compare(a[:], b[:]) })
	weights, misses := make([]float64, len(colors)), make([]int, len(colors))
	for i, c := range colors {
		weights[i], misses[i] = float64(counts[c]), math.MaxInt32
	}
	k := &inks{palette: color.Palette{color.RGBA{}}, found: map[uint32]uint8{}}
	for len(k.opaque) < min(255, len(colors)) {
		worst := 0
		for i := range colors {
			if weights[i]*float64(misses[i]) > weights[worst]*float64(misses[worst]) {
				worst = i
			}
		}
		ink := colors[worst]
		k.opaque = append(k.opaque, ink)
		k.palette = append(k.palette, color.RGBA{ink[0], ink[1], ink[2], 0xff})
		for i, c := range colors {
			misses[i] = min(misses[i], c.distance(ink))
		}
	}
	return k
}

func countColors(samples []*Figure) map[rgb]int {
	counts, p := map[rgb]int{}, newPainter(samples[0], 1)
	for _, f := range samples {
		p.paint(f)
		run, length := rgb(p.image.Pix), 0
		for pixel := range slices.Chunk(p.image.Pix, 4) {
			if rgb(pixel) != run {
				counts[run] += length
				run, length = rgb(pixel), 0
			}
			length++
		}
		counts[run] += length
	}
	return counts
}

// nearest returns the index in the palette of the ink that is most like a colour.
func (k *inks) nearest(c rgb) uint8 {
	if c != k.last || k.lastInk == 0 {
		k.last, k.lastInk = c, k.search(c)
	}
	return k.lastInk
}

func (k *inks) search(c rgb) uint8 {
	key := uint32(c[0])<<16 | uint32(c[1])<<8 | uint32(c[2]) // maps are quicker with a number
	ink, known := k.found[key]
	if known {
		return ink
	}
	least := math.MaxInt
	for i, other := range k.opaque {
		if distance := c.distance(other); distance < least {
			ink, least = uint8(i+1), distance
		}
	}
	k.found[key] = ink
	return ink
}
