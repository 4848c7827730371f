package browse

import (
	"context"
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/attempt"
	"budge/levels"
	"budge/levels/generate"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/widget"
)

// Dailies offers a date's puzzles, and makes them in the background for its previews.
type Dailies struct {
	widget.Menu
	services     screen.Services
	date         time.Time
	followsToday bool // it was opened on today's puzzles, so it turns to the next day's at midnight
	previews     []game.Position
	making       screen.Job
	fromCalendar bool // it was opened from the calendar, so it has no entry for that
}

// previewMsg brings the next preview. It is nil if that could not be made, which choosing it reports.
type previewMsg struct{ position game.Position }

// NewDailies returns the screen for a date.
func NewDailies(services screen.Services, date time.Time) *Dailies {
	return &Dailies{services: services, date: date, followsToday: attempt.SameDay(date, services.Now())}
}

func (s *Dailies) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	preview, isPreview := msg.(previewMsg)
	switch {
	case msg == screen.LeaveMsg{}:
	case s.followsToday && !attempt.SameDay(s.date, w.Now):
		s.date = w.Now
		s.previews = nil
		reply = s.fill(w)
	case isPreview:
		s.previews = append(s.previews, preview.position)
		reply = s.fill(w)
	case msg == screen.EnterMsg{}:
		reply = s.fill(w)
	}
	return append(reply, s.Menu.Update(w, msg)...)
}

func (s *Dailies) Page(w screen.Window) screen.Page {
	p := s.Menu.Page(w)
	p.Title = []string{"Daily puzzles", s.date.Format("Monday 2 January 2006")}
	if s.followsToday {
		year, month, day := s.date.Date()
		midnight := time.Date(year, month, day+1, 0, 0, 0, 0, w.Now.Location())
		p.Wake = max(midnight.Sub(w.Now), time.Second)
	}
	return p
}

// fill lists the puzzles, and starts on the first preview that is missing.
func (s *Dailies) fill(w screen.Window) screen.Reply {
	puzzles := widget.Puzzles
	s.Entries = nil
	for i, puzzle := range puzzles {
		about := puzzle.About()
		entry := widget.Entry{
			Label: about.Title, About: "Your first finished game counts. Win any of them without help to keep your streak.",
			Open: func() screen.Reply { return PlayDaily(s.services, about.Name, s.date) },
		}
		if !s.followsToday {
			entry.About = "Only today's puzzles extend your streak."
		}
		if i < len(s.previews) {
			entry.Preview = s.previews[i]
		}
		entry.Detail = s.detail(about.Name, entry.Preview)
		s.Entries = append(s.Entries, entry)
	}
	if !s.fromCalendar {
		s.Entries = append(s.Entries, calendarEntry(s.services, w))
	}
	if len(s.previews) == len(puzzles) {
		return nil
	}
	request, prover := generate.Daily(puzzles[len(s.previews)].About().Name, s.date), s.services.Solver
	return s.making.Start(func(ctx context.Context) tea.Msg {
		p, _ := generate.Level(ctx, prover, request)
		return previewMsg{p}
	})
}

// detail says how a puzzle has been won, and gives its par. The position is nil until it has been made.
func (s *Dailies) detail(puzzle string, position game.Position) string {
	progress, date := s.services.Store, s.date.Format(time.DateOnly)
	par := fmt.Sprintf("par %d", generate.Daily(puzzle, s.date).Moves)
	switch {
	case progress.UnaidedDailies().Has(date, puzzle):
		return "✓ won, " + par
	case progress.Dailies().Has(date, puzzle):
		return "helped, " + par
	case position != nil && progress.Record(position).Won():
		return "won another day"
	}
	return par
}

// PlayDaily opens a date's puzzle.
func PlayDaily(services screen.Services, puzzle string, date time.Time) screen.Reply {
	return makeLevel(services, generate.Daily(puzzle, date), generate.DailyName(puzzle, date), func(l levels.Level) screen.Reply {
		return screen.Open(play.New(services, attempt.Open(services.Services, l, attempt.Options{Daily: date})))
	})
}
