package play

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"budge/internal/review"
	"budge/ui/canvas"
	"budge/ui/screen"
)

// A chart has a bar for the moves left in each position of a review. The part of a bar that
// perfect play would not have (▒) is the moves lost so far. A mistake's cost is under its bar,
// or a cross where bars have no gaps to keep numbers apart. A line runs under each detour:
//
//	█     ▒              █▒ ▒
//	█  █  ▒  ▒           █▒▒▒▒
//	█  █  █  ▒  ▒        ███▒▒▒
//	     +2               ××
//	   ─────              ──
//
// The whole game always fits. In a long one, a bar stands for several positions.
type chart struct {
	review *review.Review
	at     int
	area   image.Rectangle

	perBar int // positions
	pitch  int // columns from one bar to the next
}

// axisWidth is the room for the numbers left of the bars.
const axisWidth = 3

func chartOf(review *review.Review, at int, area image.Rectangle) chart {
	positions, width := review.Len()+1, max(area.Dx()-axisWidth, 1)
	return chart{review: review, at: at, area: area, perBar: (positions + width - 1) / width, pitch: min(max(width/positions, 1), 4)}
}

// costliestOf returns the position after the costliest of a bar's moves.
func (c chart) costliestOf(bar int) int {
	first := bar * c.perBar
	costliest, highest := first, 0
	for n := max(first, 1); n < first+c.perBar && n <= c.review.Len(); n++ {
		if cost, _ := c.review.Cost(n); cost > highest {
			costliest, highest = n, cost
		}
	}
	return costliest
}

func (c chart) view(w screen.Window) string {
	return w.Draw(c.area.Dx(), c.area.Dy(), func(on canvas.Canvas) {
		dim := canvas.In(w.Dim)
		c.drawLegend(w, on)
		height, top := on.H-3, 1
		for n := range c.review.Len() + 1 {
			top = max(top, c.review.Known(n).AtLeast)
		}
		on.Sub(0, 1, axisWidth-1, 1).Right(0, strconv.Itoa(top), dim)
		on.Sub(0, height, axisWidth-1, 1).Right(0, "0", dim)
		for _, d := range c.review.Story().Detours {
			first, last := d.From/c.perBar, d.To/c.perBar
			on.Sub(axisWidth+first*c.pitch, height+2, (last-first)*c.pitch+c.barWidth(), 1).Fill('─', dim)
		}
		for i := range c.review.Len()/c.perBar + 1 {
			n, bar := c.costliestOf(i), on.Sub(axisWidth+i*c.pitch, 1, c.barWidth(), on.H-1)
			c.drawCost(w, bar.Row(height), n)
			if i == c.at/c.perBar { // this bar shows the position on the board
				n = c.at
				bar.Centre(height+1, "↑", canvas.In(w.Accent).Strong())
			}
			c.drawBar(w, bar.Sub(0, 0, bar.W, height), n, float64(height)/float64(top))
		}
	})
}

func (c chart) barWidth() int { return max(c.pitch-1, 1) }

func (c chart) drawLegend(w screen.Window, on canvas.Canvas) {
	dim, lost := canvas.In(w.Dim), "█"
	if w.Outline {
		lost = "▒"
	}
	x := on.Text(0, 0, "Moves left  ", dim)
	if on.W >= 29 {
		x = on.Text(x, 0, "█", canvas.In(w.Good))
		x = on.Text(x, 0, " perfect  ", dim)
		x = on.Text(x, 0, lost, canvas.In(w.Bad))
		on.Text(x, 0, " lost", dim)
	}
}

func (c chart) drawCost(w screen.Window, on canvas.Canvas, n int) {
	if n == 0 {
		return
	}
	switch cost, proved := c.review.Cost(n); {
	case !proved:
		on.Centre(0, "?", canvas.In(w.Dim))
	case !c.review.IsMistake(n):
	case c.pitch == 1:
		on.Centre(0, "×", canvas.In(w.Bad))
	default:
		on.Centre(0, fmt.Sprintf("%+d", cost)[max(2-on.W, 0):], canvas.In(w.Bad).Strong())
	}
}

func (c chart) drawBar(w screen.Window, on canvas.Canvas, n int, scale float64) {
	left, perfect := float64(c.review.Known(n).AtLeast)*scale, float64(c.review.Ideal(n))*scale
	rows := func(height float64) canvas.Canvas {
		whole := int(math.Ceil(height - 0.01))
		return on.Sub(0, on.H-whole, on.W, whole)
	}
	good, bad := w.Good, w.Bad
	if n != c.at {
		good, bad = good.Mix(w.Back, 0.3), bad.Mix(w.Back, 0.3)
	}
	switch baseline := float64(on.H); {
	case !c.review.Known(n).Exact():
		rows(left).Fill('·', canvas.In(w.Dim))
	case !c.review.Known(0).Exact(): // without par, no part of it is known to be perfect or lost
		rows(left).Fill('█', canvas.In(w.Dim))
	case w.Outline:
		rows(left).Fill('▒', canvas.In(bad))
		rows(min(perfect, left)).Fill('█', canvas.In(good))
	default:
		for x := range on.W {
			if left > perfect {
				// A cell has two colours, so the lost part takes in all of any cell that it shares.
				on.Column(x, baseline-left, baseline, bad)
				perfect = min(perfect, math.Ceil(left)-1)
			}
			on.Column(x, baseline-min(perfect, left), baseline, good)
		}
	}
}
