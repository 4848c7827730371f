package browse

import (
	"context"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/prose"
	"budge/internal/store"
	"budge/levels/generate"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A calendar shows a month of daily puzzles.
type calendar struct {
	services screen.Services
	day      time.Time // under the cursor, at noon UTC
	won      store.Dailies
	unaided  store.Dailies
	recorded recordNames
	reading  screen.Job
}

// recordNames is the set of the names of all levels won. It shows which dailies were won after their day.
type recordNames map[string]bool

// calendarEntry returns the row of a menu that opens the calendar.
func calendarEntry(services screen.Services, w screen.Window) widget.Entry {
	entry := widget.Entry{Label: "Daily calendar", About: "See the days that you have won, and play the ones you missed."}
	entry.Open = func() screen.Reply { return screen.Open(&calendar{services: services, day: noonOf(services.Now())}) }
	if streak := services.Store.UnaidedDailies().Streak(w.Now); streak > 0 {
		entry.Detail = fmt.Sprintf("streak %d", streak)
	}
	return entry
}

func noonOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 12, 0, 0, 0, time.UTC)
}

var calendarSteps = map[keys.Action]int{keys.Left: -1, keys.Right: 1, keys.Up: -7, keys.Down: 7}

func (c *calendar) Update(w screen.Window, msg tea.Msg) screen.Reply {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		return c.enter()
	case recordNames:
		c.recorded = msg
	case screen.KeyMsg:
		return c.press(w, msg.Action)
	case screen.MouseMsg:
		c.turnMonth(w, msg.Wheel())
		if day, ok := c.gridIn(w).dayAt(msg.At); ok && msg.Clicked() && !day.After(noonOf(w.Now)) {
			c.day = day
			return c.press(w, keys.Choose)
		}
	}
	return nil
}

func (c *calendar) enter() screen.Reply {
	progress := c.services.Store
	c.won = progress.Dailies()
	c.unaided = progress.UnaidedDailies()
	return c.reading.Start(func(context.Context) tea.Msg {
		names := recordNames{}
		for _, r := range progress.Records() {
			names[r.Name] = true
		}
		return names
	})
}

func (c *calendar) press(w screen.Window, action keys.Action) screen.Reply {
	switch action {
	case keys.Choose:
		dailies := NewDailies(c.services, c.day)
		dailies.fromCalendar = true
		return screen.Open(dailies)
	case keys.PageUp:
		c.turnMonth(w, -1)
	case keys.PageDown:
		c.turnMonth(w, 1)
	case keys.First, keys.Last:
		c.day = noonOf(w.Now)
	default:
		c.moveTo(w, c.day.AddDate(0, 0, calendarSteps[action]))
	}
	return nil
}

func (c *calendar) turnMonth(w screen.Window, by int) {
	first := c.day.AddDate(0, 0, 1-c.day.Day()).AddDate(0, by, 0)
	days := first.AddDate(0, 1, -1).Day()
	c.moveTo(w, first.AddDate(0, 0, min(c.day.Day(), days)-1))
}

// moveTo puts the cursor on a day, but not after today.
func (c *calendar) moveTo(w screen.Window, day time.Time) {
	c.day = day
	if today := noonOf(w.Now); day.After(today) {
		c.day = today
	}
}

func (c *calendar) Page(w screen.Window) screen.Page {
	help := w.Keys.Help
	return screen.Page{
		Title: []string{"Daily", "Calendar"}, Scope: keys.Lists, Message: screen.Note{Text: c.about(), Tone: style.Dim},
		Corner: fmt.Sprintf("Streak %s, best %d", prose.Count(c.unaided.Streak(w.Now), "day"), c.unaided.BestStreak()),
		Keys:   []key.Binding{help(keys.Arrows, "move"), help(keys.Choose, "play"), w.Keys.Pair(keys.PageUp, keys.PageDown, "month")},
	}
}

// A dayResult is what became of one daily puzzle.
type dayResult int

const (
	notWon dayResult = iota
	wonLater
	wonWithHelp
	wonThatDay
)

func (c *calendar) result(day time.Time, puzzle string) dayResult {
	switch date := day.Format(time.DateOnly); {
	case c.unaided.Has(date, puzzle):
		return wonThatDay
	case c.won.Has(date, puzzle):
		return wonWithHelp
	case c.recorded[generate.DailyName(puzzle, day)]:
		return wonLater
	}
	return notWon
}

func (c *calendar) about() string {
	var won []string
	for _, puzzle := range generate.Puzzles() {
		if c.result(c.day, puzzle) != notWon {
			won = append(won, puzzle)
		}
	}
	text := c.day.Format("Monday 2 January")
	if len(won) == 0 {
		return text + ": nothing won yet."
	}
	return text + ": won " + strings.Join(won, ", ") + "."
}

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

func (c *calendar) gridIn(w screen.Window) grid {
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

func (c *calendar) View(w screen.Window) string {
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

func (c *calendar) number(w screen.Window, day time.Time) string {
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

func (c *calendar) marks(w screen.Window, day time.Time) (marks string) {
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
