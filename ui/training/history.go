package training

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/course"
	"budge/internal/prose"
	"budge/internal/review"
	"budge/internal/store"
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
	return &widget.Menu{Title: []string{"History", name}, Entries: []widget.Entry{
		{Label: "Review", About: "See what each move cost, and retry the mistakes.", Preview: start,
			Open: func() screen.Reply { return screen.Replace(reviewed()) }},
		{Label: "Watch", About: "See your moves played again.", Preview: start,
			Open: func() screen.Reply { return screen.Replace(&replay{Review: reviewed().From(0), steps: f.Game.Count()}) }},
		{Label: "Play again", About: "Have another go at this puzzle.", Preview: start,
			Open: func() screen.Reply {
				return screen.Replace(play.At(s.services, course.PlaceOf(s.services.Store, f.Saved), false))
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
