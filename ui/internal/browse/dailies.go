package browse

import (
	"context"
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/attempt"
	"budge/levels/generate"
	"budge/ui/internal/screen"
	"budge/ui/internal/training"
	"budge/ui/internal/widget"
)

// Dailies offers a date's puzzles, and makes them in the background for its previews.
type Dailies struct {
	widget.Menu
	services     screen.Services
	date         time.Time
	made         []game.Position
	making       screen.Job
	fromCalendar bool // and so it does not lead there
}

// madeMsg brings the next preview. It is nil if that could not be made, which choosing it reports.
type madeMsg struct{ position game.Position }

// NewDailies returns the screen for a date.
func NewDailies(services screen.Services, date time.Time) *Dailies {
	s := &Dailies{services: services, date: date}
	s.Title = []string{"Daily puzzles", date.Format("Monday 2 January 2006")}
	return s
}

func dayOfCalendar(services screen.Services) training.OpenDaily {
	return func(day time.Time) screen.Screen {
		s := NewDailies(services, day)
		s.fromCalendar = true
		return s
	}
}

// Update implements [screen.Screen].
func (s *Dailies) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		reply = s.fill(w)
	case madeMsg:
		s.made = append(s.made, msg.position)
		reply = s.fill(w)
	}
	return append(reply, s.Menu.Update(w, msg)...)
}

// fill lists the puzzles, and starts on the first preview that is missing.
func (s *Dailies) fill(w screen.Window) screen.Reply {
	won, puzzles := s.services.Store.Dailies()[s.date.Format(time.DateOnly)], generated()
	s.Entries = nil
	for i, about := range puzzles {
		entry := widget.Entry{
			Label: about.Title, Detail: fmt.Sprintf("par %d", generate.Daily(about.Name, s.date).Moves),
			About: "Win any of them on its day to keep your streak.",
			Open:  func() screen.Reply { return PlayDaily(s.services, about.Name, s.date) },
		}
		if slices.Contains(won, about.Name) {
			entry.Detail = "✓ won, " + entry.Detail
		}
		if i < len(s.made) {
			entry.Preview = s.made[i]
		}
		if entry.Preview != nil && !slices.Contains(won, about.Name) && s.services.Store.Record(entry.Preview).Stars() > 0 {
			entry.Detail = "won another day"
		}
		s.Entries = append(s.Entries, entry)
	}
	if !s.fromCalendar {
		s.Entries = append(s.Entries, training.CalendarEntry(s.services, w, dayOfCalendar(s.services)))
	}
	if len(s.made) == len(puzzles) {
		return nil
	}
	request, prover := generate.Daily(puzzles[len(s.made)].Name, s.date), s.services.Solver
	return s.making.Start(func(ctx context.Context) tea.Msg {
		p, _ := generate.Level(ctx, prover, request)
		return madeMsg{p}
	})
}

// PlayDaily opens a date's puzzle.
func PlayDaily(services screen.Services, puzzle string, date time.Time) screen.Reply {
	return made{request: generate.Daily(puzzle, date), name: generate.DailyName(puzzle, date), opening: attempt.Options{Daily: date}}.open(services)
}
