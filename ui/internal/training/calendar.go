package training

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/store"
	"budge/internal/support/display"
	"budge/levels/generate"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// OpenDaily returns the screen that offers a day's puzzles.
type OpenDaily func(day time.Time) screen.Screen

// A Calendar shows a month of daily puzzles.
type Calendar struct {
	services  screen.Services
	openDaily OpenDaily
	day       time.Time // under the cursor, at noon UTC
	won       store.Dailies
	unaided   store.Dailies
	recorded  recordNames
	reading   screen.Job
}

// recordNames is the set of the names of all levels won. It shows which dailies were won after their day.
type recordNames map[string]bool

// CalendarEntry returns the row of a menu that opens the calendar.
func CalendarEntry(services screen.Services, w screen.Window, openDaily OpenDaily) widget.Entry {
	entry := widget.Entry{Label: "Daily calendar", About: "See the days that you have won, and play the ones you missed."}
	entry.Open = func() screen.Reply { return push(&Calendar{services: services, openDaily: openDaily}) }
	if streak := services.Store.UnaidedDailies().Streak(w.Now); streak > 0 {
		entry.Detail = fmt.Sprintf("streak %d", streak)
	}
	return entry
}

func noonOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 12, 0, 0, 0, time.UTC)
}

var calendarSteps = map[keys.Action]int{keys.Left: -1, keys.Right: 1, keys.Up: -7, keys.Down: 7}

// Update implements [screen.Screen].
func (c *Calendar) Update(w screen.Window, msg tea.Msg) screen.Reply {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		return c.enter(w)
	case recordNames:
		c.recorded = msg
	case screen.KeyMsg:
		return c.press(w, msg.Action)
	case screen.MouseMsg:
		c.turnMonth(w, msg.Wheel())
		if day, ok := c.gridIn(w).dayAt(msg.At); ok && msg.Clicked() && !day.After(noonOf(w.Now)) {
			c.day = day
			return push(c.openDaily(day))
		}
	}
	return nil
}

func (c *Calendar) enter(w screen.Window) screen.Reply {
	if c.day.IsZero() {
		c.day = noonOf(w.Now)
	}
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

func (c *Calendar) press(w screen.Window, action keys.Action) screen.Reply {
	switch action {
	case keys.Choose:
		return push(c.openDaily(c.day))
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

func (c *Calendar) turnMonth(w screen.Window, by int) {
	first := c.day.AddDate(0, 0, 1-c.day.Day()).AddDate(0, by, 0)
	days := first.AddDate(0, 1, -1).Day()
	c.moveTo(w, first.AddDate(0, 0, min(c.day.Day(), days)-1))
}

// moveTo puts the cursor on a day, but not after today.
func (c *Calendar) moveTo(w screen.Window, day time.Time) {
	c.day = day
	if today := noonOf(w.Now); day.After(today) {
		c.day = today
	}
}

// Page implements [screen.Screen].
func (c *Calendar) Page(w screen.Window) screen.Page {
	help := w.Keys.Help
	months := keys.Fixed(w.Keys.Label(keys.PageUp)+"/"+w.Keys.Label(keys.PageDown), "month")
	return screen.Page{
		Title: []string{"Daily", "Calendar"}, Scope: keys.Lists, Message: screen.Note{Text: c.about(), Tone: style.Dim},
		Corner: fmt.Sprintf("Streak %s, best %d", display.Count(c.unaided.Streak(w.Now), "day"), c.unaided.BestStreak()),
		Keys:   []key.Binding{help(keys.Arrows, "move"), help(keys.Choose, "play"), help(keys.Back, "back"), months},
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

func (c *Calendar) result(day time.Time, puzzle string) dayResult {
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

func (c *Calendar) about() string {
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
