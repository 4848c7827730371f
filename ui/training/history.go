package training

import (
	"context"
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/course"
	"budge/internal/prose"
	"budge/internal/review"
	"budge/internal/store"
	"budge/levels/generate"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// History lists the finished games, the latest first. It reads only those on the screen.
type History struct {
	services screen.Services
	list     widget.List
	listing  screen.Job
	entries  []store.HistoryEntry
	games    map[int]store.Finished // by row; nil until the entries have come
}

// NewHistory returns the history.
func NewHistory(services screen.Services) *History { return &History{services: services} }

func (s *History) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		progress := s.services.Store
		reply = s.listing.Start(func(context.Context) tea.Msg { return progress.History() })
	case []store.HistoryEntry:
		if len(s.entries) > 0 {
			s.list.Cursor += len(msg) - len(s.entries) // new games come first, and the cursor stays on the same game
		}
		s.entries = msg
		s.games = map[int]store.Finished{}
	}
	area, _ := widget.Panes(w)
	s.list.SetLayout(area, len(s.entries))
	chosen := s.list.Update(msg)
	first, end := s.list.Visible()
	for row := first; row < end; row++ {
		if _, read := s.games[row]; !read {
			s.games[row], _ = s.services.Store.Finished(s.entries[row])
		}
	}
	if f := s.games[s.list.Cursor]; chosen && f.Game != nil {
		return screen.Open(s.choices(f))
	}
	return reply
}

// choices returns what can be done with a game.
func (s *History) choices(f store.Finished) *widget.Menu {
	name, start := prose.Safe(f.Name), f.Game.Start()
	reviewed := func() *play.Review {
		return play.NewReview(s.services, name, review.New(s.services.Solver, f.Game.Path())).ByMethod(f.ByMethod)
	}
	replace := func(next screen.Screen) screen.Reply { return screen.Reply{screen.Replace{Screen: next}} }
	return &widget.Menu{Title: []string{"History", name}, Entries: []widget.Entry{
		{Label: "Review", About: "See what each move cost, and retry the mistakes.", Preview: start,
			Open: func() screen.Reply { return replace(reviewed()) }},
		{Label: "Watch", About: "See your moves played again.", Preview: start,
			Open: func() screen.Reply { return replace(&replay{Review: reviewed().From(0), steps: f.Game.Count()}) }},
		{Label: "Play again", About: "Have another go at this puzzle.", Preview: start,
			Open: func() screen.Reply {
				return replace(play.At(s.services, course.PlaceOf(s.services.Store, f.Saved), false))
			}},
	}}
}

func (s *History) Page(w screen.Window) screen.Page {
	p := screen.Page{Title: []string{"Statistics", "History"}, Scope: keys.Lists}
	p.Message = screen.Note{Text: fmt.Sprintf("The latest %d games are kept, and every level's best.", store.HistoryLength), Tone: style.Dim}
	if len(s.entries) > 0 {
		p.Corner = fmt.Sprintf("%d of %d", s.list.Cursor+1, len(s.entries))
		p.Keys = widget.ListKeys(w, "open")
	}
	return p
}

func (s *History) View(w screen.Window) string {
	switch {
	case s.games == nil:
		return ""
	case len(s.entries) == 0:
		return style.Middle(w.Write(style.Dim, "Games that you finish are kept here."), w.Width, w.Height)
	}
	rows := s.list.Pane(w, func(row widget.Row) string {
		f := s.games[row.Index]
		if f.Game == nil {
			return w.Write(style.Dim, "This game cannot be read")
		}
		return style.Spread(row.Label(w, prose.Safe(f.Name)), overPar(w, f)+w.Write(style.Dim, fmt.Sprintf(" %6s", shortDate(f.When, w.Now))), row.Width)
	})
	f := s.games[s.list.Cursor]
	if f.Game == nil {
		return style.Columns(w.Width, w.Height, rows)
	}
	_, area := widget.Panes(w)
	return style.Columns(w.Width, w.Height, rows, widget.Preview(w, area, f.Game.Start(), caption(w, f, s.entries[s.list.Cursor].Best)))
}

// overPar is a game's result in a few cells.
func overPar(w screen.Window, f store.Finished) string {
	switch over := f.Game.Count() - f.Par; {
	case !f.Game.Position().Solved():
		return w.Write(style.Bad, "×")
	case f.Helped:
		return w.Write(style.Dim, widget.HelpedMark)
	case f.ByMethod:
		return w.Write(style.Dim, strconv.Itoa(f.Game.Count()))
	case f.Par == 0:
		return ""
	case over > 0:
		return w.Write(style.Accent, fmt.Sprintf("%+d", over))
	}
	return w.Write(style.Good, "par")
}

func shortDate(when, now time.Time) string {
	switch {
	case when.Format(time.DateOnly) == now.Format(time.DateOnly):
		return when.Format("15:04")
	case when.Year() == now.Year():
		return when.Format("2 Jan")
	}
	return when.Format("2006")
}

func caption(w screen.Window, f store.Finished, best bool) string {
	result := prose.Moves(f.Game.Count())
	if f.Par > 0 {
		result += fmt.Sprintf(", par %d", f.Par)
	}
	var marks []string
	if !f.Game.Position().Solved() {
		marks = append(marks, "given up")
	}
	if f.Helped {
		marks = append(marks, "helped")
	}
	if f.TakeBacks > 0 {
		marks = append(marks, prose.Count(f.TakeBacks, "take-back"))
	}
	if best {
		marks = append(marks, "your best")
	}
	when := fmt.Sprintf("%s, %s", f.When.Format("2 Jan 2006 15:04"), prose.Clock(f.Spent))
	return w.Write(style.Normal, result) + "\n" + w.Write(style.Dim, when) + "\n" + w.Write(style.Accent, strings.Join(marks, ", "))
}

// A replay is a review that steps forward by itself, until the player uses a key or the mouse.
type replay struct {
	*play.Review
	steps  int // still to take
	stepAt time.Time
}

func (s *replay) Update(w screen.Window, msg tea.Msg) screen.Reply {
	switch msg.(type) {
	case screen.KeyMsg, screen.MouseMsg, screen.HiddenMsg:
		s.steps = 0
	case screen.EnterMsg:
		s.stepAt = w.Now.Add(play.StepDelay(w))
	case screen.TickMsg:
		if s.steps > 0 && !w.Now.Before(s.stepAt) {
			s.steps--
			s.stepAt = w.Now.Add(play.StepDelay(w))
			return s.Review.Update(w, screen.KeyMsg{Action: keys.Right})
		}
	}
	return s.Review.Update(w, msg)
}

func (s *replay) Page(w screen.Window) screen.Page {
	p := s.Review.Page(w)
	if s.steps > 0 {
		p.Wake = screen.Soonest(p.Wake, max(s.stepAt.Sub(w.Now), time.Millisecond))
	}
	return p
}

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
	entry.Open = func() screen.Reply { return screen.Open(&Calendar{services: services, openDaily: openDaily}) }
	if streak := services.Store.UnaidedDailies().Streak(w.Now); streak > 0 {
		entry.Detail = fmt.Sprintf("streak %d", streak)
	}
	return entry
}

func noonOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 12, 0, 0, 0, time.UTC)
}

var calendarSteps = map[keys.Action]int{keys.Left: -1, keys.Right: 1, keys.Up: -7, keys.Down: 7}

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
			return screen.Open(c.openDaily(day))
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
		return screen.Open(c.openDaily(c.day))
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

func (c *Calendar) Page(w screen.Window) screen.Page {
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
