package training

import (
	"fmt"
	"image"
	"strings"
	"time"

	"budge/levels/generate"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A grid is where a month's days are in a window. Each has its number above a mark for each puzzle.
type grid struct {
	first  time.Time // the Monday on or before the month's first day
	month  time.Month
	weeks  int
	corner image.Point
	cell   image.Point
}

const (
	mostWeeks = 6
	// headRows are the month's name and the weekdays above the grid. The legend is one row below it.
	headRows = 2
)

func (c *Calendar) gridIn(w screen.Window) grid {
	first := c.day.AddDate(0, 0, 1-c.day.Day())
	g := grid{first: first.AddDate(0, 0, -int(first.Weekday()+6)%7), month: first.Month()}
	g.weeks = (int(first.AddDate(0, 1, 0).Sub(g.first).Hours()/24) + 6) / 7
	g.cell = image.Pt(min(w.Width/7, 10), min(max((w.Height-headRows-1)/mostWeeks, 2), 3))
	top := max(w.Height-headRows-1-g.weeks*g.cell.Y, 0) / 2
	g.corner = image.Pt((w.Width-7*g.cell.X)/2, top+headRows)
	return g
}

func (g grid) dayAt(at image.Point) (time.Time, bool) {
	if !at.In(style.Rect(g.corner.X, g.corner.Y, 7*g.cell.X, g.weeks*g.cell.Y)) {
		return time.Time{}, false
	}
	at = at.Sub(g.corner)
	day := g.first.AddDate(0, 0, at.Y/g.cell.Y*7+at.X/g.cell.X)
	return day, day.Month() == g.month
}

// View implements [screen.Screen].
func (c *Calendar) View(w screen.Window) string {
	g := c.gridIn(w)
	rows := make([]string, headRows+g.weeks*g.cell.Y)
	rows[0] = style.Centre(w.Strong(style.Normal, c.day.Format("January 2006")), 7*g.cell.X)
	for i := range 7 * g.weeks {
		day, top := g.first.AddDate(0, 0, i), headRows+i/7*g.cell.Y
		if i < 7 {
			rows[1] += style.Centre(w.Write(style.Dim, day.Format("Mon")), g.cell.X)
		}
		var number, marks string
		if day.Month() == g.month {
			number, marks = c.number(w, day), c.marks(w, day)
		}
		rows[top] += style.Fit(style.Centre(number, g.cell.X), g.cell.X, 1)
		rows[top+1] += style.Fit(style.Centre(marks, g.cell.X), g.cell.X, 1)
	}
	legend := mark(w, wonThatDay) + w.Write(style.Dim, " won that day   ") +
		mark(w, wonWithHelp) + w.Write(style.Dim, " helped   ") +
		mark(w, wonLater) + w.Write(style.Dim, " won another day")
	rows = append(rows, style.Centre(legend, 7*g.cell.X))
	return style.Shift(strings.Join(rows, "\n"), g.corner.X, g.corner.Y-headRows)
}

func (c *Calendar) number(w screen.Window, day time.Time) string {
	text := fmt.Sprintf(" %2d  ", day.Day())
	switch {
	case day.Equal(c.day):
		return w.Tag(w.Accent).Render(text)
	case day.After(noonOf(w.Now)):
		return w.Write(style.Dim, text)
	case len(c.unaided[day.Format(time.DateOnly)]) > 0:
		return w.Strong(style.Good, text)
	}
	return w.Write(style.Normal, text)
}

func (c *Calendar) marks(w screen.Window, day time.Time) (marks string) {
	if day.After(noonOf(w.Now)) {
		return ""
	}
	for _, puzzle := range generate.Puzzles() {
		marks += mark(w, c.result(day, puzzle))
	}
	return marks
}

func mark(w screen.Window, result dayResult) string {
	switch result {
	case wonThatDay:
		return w.Write(style.Good, "★")
	case wonWithHelp:
		return w.Write(style.Normal, widget.HelpedMark)
	case wonLater:
		return w.Write(style.Accent, "+")
	}
	return w.Colored(w.Line).Render("·")
}
