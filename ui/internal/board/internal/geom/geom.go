// Package geom has the small arithmetic that the drawings of all boards share.
package geom

import (
	"image"
	"math"
)

// ColRow returns the column and row of a cell, in a grid whose cells are numbered row by row.
func ColRow(cell, columns int) image.Point { return image.Pt(cell%columns, cell/columns) }

// Lerp interpolates linearly: it returns a when part is 0, and b when part is 1.
func Lerp(a, b int, part float64) float64 { return float64(a) + float64(b-a)*part }

// Round returns the nearest integer.
func Round(x float64) int { return int(math.Round(x)) }

// Abs returns the absolute value.
func Abs(n int) int { return max(n, -n) }

// Clamp limits n to the range from least to most.
func Clamp[T int | float64](n, least, most T) T { return min(max(n, least), most) }

// Middle returns the cell at the centre of a rectangle, or just above and left of it.
func Middle(r image.Rectangle) image.Point {
	return r.Min.Add(r.Size().Sub(image.Pt(1, 1)).Div(2))
}

// NearestIn returns the point of a rectangle that is nearest to another point.
func NearestIn(r image.Rectangle, to image.Point) image.Point {
	return image.Pt(Clamp(to.X, r.Min.X, r.Max.X-1), Clamp(to.Y, r.Min.Y, r.Max.Y-1))
}
