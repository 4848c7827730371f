package board

import (
	"image"
	"math"

	"budge/ui/internal/canvas"
)

// place returns a cell's column and row.
func place(cell, columns int) image.Point { return image.Pt(cell%columns, cell/columns) }

// between returns the point that is part of the way from a to b.
func between(a, b int, part float64) float64 { return float64(a) + float64(b-a)*part }

func round(x float64) int { return int(math.Round(x)) }

func abs(n int) int { return max(n, -n) }

func clamp[T int | float64](n, least, most T) T { return min(max(n, least), most) }

// within returns a rectangle of a canvas.
func within(c canvas.Canvas, r image.Rectangle) canvas.Canvas {
	return c.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

// middle returns the cell at the centre of a rectangle, or just above and left of it.
func middle(r image.Rectangle) image.Point {
	return r.Min.Add(r.Size().Sub(image.Pt(1, 1)).Div(2))
}

// nearestIn returns the point of a rectangle that is nearest to another.
func nearestIn(r image.Rectangle, to image.Point) image.Point {
	return image.Pt(clamp(to.X, r.Min.X, r.Max.X-1), clamp(to.Y, r.Min.Y, r.Max.Y-1))
}
