package widget

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"budge/internal/practice"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/ui/canvas"
	"budge/ui/screen"
)

// RatingChart draws a rating from its start over its games, between a heading and the first and last dates.
func RatingChart(w screen.Window, heading string, standing store.RatingHistory, width, height int) string {
	const axisWidth, step = 5, 50
	points := standing.FromStart()
	low, high := math.MaxInt, math.MinInt
	for _, point := range points {
		low, high = min(low, point.Points), max(high, point.Points)
	}
	low, high = max(low-step/2, 0)/step*step, (high/step+1)*step
	return w.Draw(width, height, func(c canvas.Canvas) {
		dim := canvas.In(w.Dim)
		x := c.Text(0, 0, heading+" ", dim)
		x = c.Text(x, 0, practice.ShowRating(standing.Rating), canvas.In(w.Text).Strong())
		if won := fmt.Sprintf("  won %d of %d", standing.Wins, standing.Games); x+len(won)+3 <= c.W {
			c.Text(x, 0, won, dim)
		}
		plot := c.Sub(axisWidth, 1, c.W-axisWidth, c.H-2)
		c.Sub(0, 1, axisWidth-1, 1).Right(0, strconv.Itoa(high), dim)
		c.Sub(0, plot.H, axisWidth-1, 1).Right(0, strconv.Itoa(low), dim)
		for x := range plot.W {
			part := (ratingAt(points, float64(x)/float64(max(plot.W-1, 1))) - float64(low)) / float64(high-low)
			drawRating(w, plot, x, part)
		}
		dates := c.Sub(axisWidth, c.H-1, plot.W, 1)
		first, last := points[0].Date, points[len(points)-1].Date
		if first == last {
			dates.Centre(0, prose.Count(standing.Games, "puzzle"), dim)
			return
		}
		dates.Text(0, 0, chartDate(first, w.Now), dim)
		dates.Right(0, chartDate(last, w.Now), dim)
	})
}

// ratingAt returns the rating at some part of the way from the first point to the last.
func ratingAt(points []store.RatingPoint, part float64) float64 {
	first, last := points[0], points[len(points)-1]
	game := float64(first.Game) + part*float64(last.Game-first.Game)
	i := slices.IndexFunc(points, func(p store.RatingPoint) bool { return float64(p.Game) >= game })
	if i <= 0 {
		return float64(first.Points)
	}
	before, after := points[i-1], points[i]
	between := (game - float64(before.Game)) / float64(max(after.Game-before.Game, 1))
	return float64(before.Points) + between*float64(after.Points-before.Points)
}

func drawRating(w screen.Window, plot canvas.Canvas, x int, part float64) {
	baseline := float64(plot.H)
	if !w.Outline {
		plot.Column(x, baseline*(1-part), baseline, w.Accent.Mix(w.Back, 0.25))
		return
	}
	rows := max(int(math.Round(baseline*part)), 1)
	plot.Sub(x, plot.H-rows, 1, rows).Fill('█', canvas.In(w.Accent))
}

func chartDate(date string, now time.Time) string {
	day, err := time.Parse(time.DateOnly, date)
	switch {
	case err != nil:
		return ""
	case day.Year() == now.Year():
		return day.Format("2 Jan")
	}
	return day.Format("Jan 2006")
}
