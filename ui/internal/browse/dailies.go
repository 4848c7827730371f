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
	previews     []game.Position
	making       screen.Job
	fromCalendar bool // it was opened from the calendar, so it has no entry for that
}

// previewMsg brings the next preview. It is nil if that could not be made, which choosing it reports.
type previewMsg struct{ position game.Position }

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
	case previewMsg:
		s.previews = append(s.previews, msg.position)
		reply = s.fill(w)
	}
	return append(reply, s.Menu.Update(w, msg)...)
}

// fill lists the puzzles, and starts on the first preview that is missing.
func (s *Dailies) fill(w screen.Window) screen.Reply {
	won, puzzles := s.services.Store.Dailies()[s.date.Format(time.DateOnly)], generatedPuzzles()
	s.Entries = nil
	for i, about := range puzzles {
		entry := widget.Entry{
			Label: about.Title, Detail: fmt.Sprintf("par %d", generate.Daily(about.Name, s.date).Moves),
			About: "Win any of them on its day to keep your streak.",
			Open:  func() screen.Reply { return PlayDaily(s.services, about.Name, s.date) },
		}
		wonThatDay := slices.Contains(won, about.Name)
		if wonThatDay {
			entry.Detail = "✓ won, " + entry.Detail
		}
		if i < len(s.previews) {
			entry.Preview = s.previews[i]
		}
		everWon := entry.Preview != nil && s.services.Store.Record(entry.Preview).Stars() > 0
		if everWon && !wonThatDay {
			entry.Detail = "won another day"
		}
		s.Entries = append(s.Entries, entry)
	}
	if !s.fromCalendar {
		s.Entries = append(s.Entries, training.CalendarEntry(s.services, w, dayOfCalendar(s.services)))
	}
	if len(s.previews) == len(puzzles) {
		return nil
	}
	request, prover := generate.Daily(puzzles[len(s.previews)].Name, s.date), s.services.Solver
	return s.making.Start(func(ctx context.Context) tea.Msg {
		p, _ := generate.Level(ctx, prover, request)
		return previewMsg{p}
	})
}

// PlayDaily opens a date's puzzle.
func PlayDaily(services screen.Services, puzzle string, date time.Time) screen.Reply {
	return levelRequest{request: generate.Daily(puzzle, date), name: generate.DailyName(puzzle, date), opening: attempt.Options{Daily: date}}.open(services)
}
