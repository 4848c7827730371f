package widget

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/muesli/termenv"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/practice"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/solver"
	"budge/ui/canvas"
	"budge/ui/screen"
	"budge/ui/style"
)

// The marks beside a level's stars.
const (
	HelpedMark     = "h"
	BlindMark      = "◆"
	UnfinishedMark = "◐"
)

// StarsOf writes a record's stars, which are all hollow for a helped win. While par is unproved,
// the stars that the proof may add are question marks.
func StarsOf(r store.Record) string {
	stars := attempt.Stars(r.UnaidedStars())
	if r.UnaidedStars() > 0 && !r.StarsAreFinal() {
		return strings.ReplaceAll(stars, "☆", "?")
	}
	return stars
}

// Badge returns a record's stars and its mark, or "" if there is no win.
func Badge(r store.Record) string {
	switch moves, helped := r.Best(); {
	case moves == 0:
		return ""
	case helped:
		return StarsOf(r) + HelpedMark
	case r.BlindPar():
		return StarsOf(r) + BlindMark
	}
	return StarsOf(r)
}

// barText returns a progress bar without colours.
func barText(width int, part float64) string {
	return progress.New(progress.WithWidth(width), progress.WithoutPercentage(), progress.WithSolidFill(""),
		progress.WithFillCharacters('━', '─'), progress.WithColorProfile(termenv.Ascii)).ViewAs(part)
}

// Bar returns a progress bar in the theme's colours.
func Bar(w screen.Window, width int, part float64, tone style.Tone) string {
	bar := barText(width, part)
	done := strings.TrimRight(bar, "─")
	return w.Write(tone, done) + w.Colored(w.Line).Render(bar[len(done):])
}

// levelsWon returns a bar and a count of the levels won, in about a width.
func levelsWon(w screen.Window, p course.Progress, width int) string {
	const countWidth = 6
	bar := Bar(w, min(max(width-countWidth, 3), 16), float64(p.Won)/float64(max(p.Levels, 1)), style.Good)
	return bar + w.Write(style.Dim, fmt.Sprintf("%*s", countWidth, fmt.Sprintf("%d/%d", p.Won, p.Levels)))
}

// Building describes the table that is being built, or returns "".
func Building(s *solver.Solver) string {
	name, done := s.Cache().Building()
	if name == "" {
		return ""
	}
	return fmt.Sprintf("Building the %s table, once only  %s %3.0f%%", name, barText(12, done), 100*done)
}

// Labelled returns a dim label followed by its value in bold, as in "Par 12".
func Labelled(w screen.Window, label, value string) string {
	return w.Write(style.Dim, label+" ") + w.Strong(style.Normal, value)
}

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
			DrawBar(w, plot.Sub(x, 0, 1, plot.H), part*float64(plot.H), w.Accent.Mix(w.Back, 0.25))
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

// DrawBar fills a canvas from the bottom up to a height in rows. Where there are no pictures, that is rounded up.
func DrawBar(w screen.Window, c canvas.Canvas, height float64, color canvas.Color) {
	if w.Outline {
		c.Sub(0, c.H-int(height+0.99), c.W, c.H).Fill('█', canvas.In(color))
		return
	}
	for x := range c.W {
		c.Column(x, float64(c.H)-height, float64(c.H), color)
	}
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
