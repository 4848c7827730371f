package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"iter"
	"maps"
	"math"
	"slices"
	"time"
)

// encodeGIF animates drawings of one size, each shown for its time, in a loop. The
// colours are chosen to suit the samples. A frame holds only what has changed.
func encodeGIF(ctx context.Context, frames iter.Seq2[*Drawing, time.Duration], samples []*Drawing) ([]byte, error) {
	colors, p := newQuantizer(samples), newPainter(samples[0], 1)
	screen := image.NewPaletted(p.image.Rect, colors.palette)
	animation := gif.GIF{Config: image.Config{ColorModel: colors.palette, Width: screen.Rect.Dx(), Height: screen.Rect.Dy()}}
	for d, duration := range frames {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if patch := update(screen, p.image, p.paint(d), colors); patch != nil {
			animation.Image = append(animation.Image, patch)
			animation.Delay = append(animation.Delay, 0)
			animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		}
		animation.Delay[len(animation.Delay)-1] += int(duration / (10 * time.Millisecond))
	}
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &animation)
	return out.Bytes(), err
}

// update copies an area of a painting to the screen, and returns the pixels that changed, or nil.
func update(screen *image.Paletted, painting *image.RGBA, area image.Rectangle, colors *quantizer) *image.Paletted {
	patch, changed := image.NewPaletted(area, screen.Palette), image.Rectangle{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := painting.Pix[painting.PixOffset(area.Min.X, y):]
		shown, row := screen.Pix[screen.PixOffset(area.Min.X, y):], patch.Pix[patch.PixOffset(area.Min.X, y):]
		first, last := area.Dx(), -1
		for x := range area.Dx() {
			if index := colors.nearest(rgb(from[4*x:])); index != shown[x] {
				shown[x], row[x] = index, index
				first, last = min(first, x), x
			}
		}
		if last >= 0 {
			changed = changed.Union(image.Rect(area.Min.X+first, y, area.Min.X+last+1, y+1))
		}
	}
	if changed.Empty() {
		return nil
	}
	return patch.SubImage(changed).(*image.Paletted)
}

// An rgb is an opaque colour.
type rgb [3]uint8

// distance is squared, and weighs the channels roughly as the eye does.
func (c rgb) distance(other rgb) int {
	r, g, b := int(c[0])-int(other[0]), int(c[1])-int(other[1]), int(c[2])-int(other[2])
	return 3*r*r + 4*g*g + 2*b*b
}

// A quantizer maps colours to the palette of a GIF, whose first entry is transparent.
type quantizer struct {
	palette color.Palette
	opaque  []rgb
	found   map[uint32]uint8
}

// newQuantizer chooses a palette greedily. Each entry is the colour with the greatest
// error so far, weighted by its number of pixels in the samples. Flat areas thus get
// their exact colours, and anti-aliased edges share the rest.
func newQuantizer(samples []*Drawing) *quantizer {
	const sampleEvery = 7 // pixels, which shares no factor with a row's length
	counts, p := map[rgb]int{}, newPainter(samples[0], 1)
	for _, d := range samples {
		p.paint(d)
		for i := 0; i < len(p.image.Pix); i += 4 * sampleEvery {
			counts[rgb(p.image.Pix[i:])]++
		}
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b rgb) int { return slices.Compare(a[:], b[:]) })
	weights, errs := make([]float64, len(colors)), make([]int, len(colors))
	for i, c := range colors {
		weights[i], errs[i] = float64(counts[c]), math.MaxInt32
	}
	q := &quantizer{palette: color.Palette{color.RGBA{}}, found: map[uint32]uint8{}}
	for len(q.opaque) < min(255, len(colors)) {
		worst := 0
		for i := range colors {
			if weights[i]*float64(errs[i]) > weights[worst]*float64(errs[worst]) {
				worst = i
			}
		}
		chosen := colors[worst]
		q.opaque = append(q.opaque, chosen)
		q.palette = append(q.palette, color.RGBA{chosen[0], chosen[1], chosen[2], 0xff})
		for i, c := range colors {
			errs[i] = min(errs[i], c.distance(chosen))
		}
	}
	return q
}

// nearest returns the index in the palette of the entry that is most like a colour.
func (q *quantizer) nearest(c rgb) uint8 {
	key := uint32(c[0])<<16 | uint32(c[1])<<8 | uint32(c[2]) // maps are quicker with a number
	if q.found[key] == 0 {
		best := slices.MinFunc(q.opaque, func(a, b rgb) int { return c.distance(a) - c.distance(b) })
		q.found[key] = uint8(1 + slices.Index(q.opaque, best))
	}
	return q.found[key]
}
