package vector

import (
	"bytes"
	"context"
	"image"
	"image/gif"
	"iter"
	"time"
)

// GIF animates drawings of one size, each shown for its time, in a loop. The
// colours are chosen to suit the samples. A frame holds only what has changed.
func GIF(ctx context.Context, frames iter.Seq2[*Drawing, time.Duration], samples []*Drawing) ([]byte, error) {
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
