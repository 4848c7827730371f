package training

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/practice"
	"budge/levels"
	"budge/ui/internal/keys"
	"budge/ui/internal/play"
	"budge/ui/internal/screen"
)

const (
	// levelsAhead is how many puzzles are kept ready.
	levelsAhead = 3
	// afterWin is how long a solved puzzle stays on the screen, with the clock stopped.
	// Keys are ignored meanwhile, so that one that is held too long makes no move in the next puzzle.
	afterWin = 450 * time.Millisecond
	// afterEnd is how long "Time is up" shows. It swallows the keys that were meant for the board.
	afterEnd = time.Second
	// keyRepeatDelay is the longest that a keyboard waits before it repeats a held key. The skip
	// key must rest that long to count again, so that holding it skips one puzzle.
	keyRepeatDelay = 700 * time.Millisecond
)

// A Sprint is the race against the clock.
type Sprint struct {
	services screen.Services
	puzzle   string
	sprint   *practice.Sprint

	ready  []levels.Level
	made   int
	making screen.Job

	play      *play.Screen // nil before the first puzzle
	paused    bool
	started   bool
	doneAt    time.Time // when the puzzle on the board was solved or skipped
	endedAt   time.Time
	skipKeyAt time.Time // when the skip key last came
}

// NewSprint returns a sprint at a puzzle, which waits for a key to start.
func NewSprint(services screen.Services, puzzle string) *Sprint {
	return &Sprint{services: services, puzzle: puzzle, sprint: practice.NewSprint(services.Services, puzzle), paused: true}
}

// TakesPaste implements [screen.PasteTaker].
func (s *Sprint) TakesPaste(text string) bool { return s.play != nil && s.play.TakesPaste(text) }

// clockRuns reports whether an unsolved board is on the screen.
func (s *Sprint) clockRuns() bool { return s.showsBoard() && s.doneAt.IsZero() }

func (s *Sprint) showsBoard() bool { return s.play != nil && !s.paused && !s.sprint.Over() }

// Update implements [screen.Screen].
func (s *Sprint) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	s.sprint.Clock.Tick(w.Now)
	switch msg := msg.(type) {
	case levels.Level:
		s.ready = append(s.ready, msg)
		s.made++
	case screen.LeaveMsg, screen.HiddenMsg:
		s.paused = true
		s.sprint.Clock.Run(false, w.Now)
		if s.play != nil {
			s.play.Update(w, screen.LeaveMsg{})
		}
		return nil
	case screen.KeyMsg:
		reply = s.press(w, msg)
	case screen.TickMsg:
		if s.play != nil {
			reply = s.play.Update(w, msg)
		}
	default:
		if s.clockRuns() {
			reply = s.play.Update(w, msg)
		}
	}
	reply = append(reply, s.advance(w)...)
	if !s.endedAt.IsZero() && w.Now.Sub(s.endedAt) >= afterEnd {
		return s.showResults()
	}
	s.sprint.Clock.Run(s.clockRuns(), w.Now)
	if s.play != nil {
		s.play.Aside = s.aside(w)
	}
	return append(reply, s.makeAhead()...)
}

func (s *Sprint) press(w screen.Window, pressed screen.KeyMsg) screen.Reply {
	held := false
	if pressed.Action == keys.Next {
		held = w.Now.Sub(s.skipKeyAt) < keyRepeatDelay
		s.skipKeyAt = w.Now
	}
	switch action := pressed.Action; {
	case s.sprint.Over(), held:
	case s.paused && action == keys.Back:
		return s.showResults()
	case s.paused:
		s.paused = action != keys.Choose && action != keys.Play
		s.started = s.started || !s.paused
	case action == keys.Play, action == keys.Back:
		s.paused = true
	case !s.clockRuns():
	case action == keys.Next:
		s.sprint.Skip()
		s.doneAt = w.Now.Add(-afterWin)
	case action == keys.Hint, action == keys.Analyse, action == keys.Review, action == keys.Count:
		return screen.Fail(practice.ErrNoHelp)
	default:
		return s.play.Update(w, pressed)
	}
	return nil
}

func (s *Sprint) showResults() screen.Reply {
	return screen.Reply{screen.Replace{Screen: newSprintResults(s.services, s.puzzle, s.sprint)}}
}

// advance notes a win or the end, and brings on the next puzzle when it is time.
func (s *Sprint) advance(w screen.Window) screen.Reply {
	if s.sprint.Over() && s.endedAt.IsZero() {
		s.endedAt = w.Now
	}
	if s.clockRuns() && s.play.Attempt().Solved() {
		s.doneAt = w.Now
	}
	showingWin := w.Settings.Animation && w.Now.Sub(s.doneAt).Abs() < afterWin
	needsPuzzle := !s.paused && !s.sprint.Over() && !s.clockRuns() && !showingWin
	if !needsPuzzle || len(s.ready) == 0 {
		return nil
	}
	if s.play != nil {
		s.play.Update(w, screen.LeaveMsg{})
	}
	s.play = play.New(s.services, s.sprint.Begin(s.ready[0]), play.Options{HideLeft: true})
	s.ready = s.ready[1:]
	s.doneAt = time.Time{}
	return s.play.Update(w, screen.EnterMsg{})
}

func (s *Sprint) makeAhead() screen.Reply {
	if s.making.Busy() || len(s.ready) >= levelsAhead || s.sprint.Over() {
		return nil
	}
	sprint, n := s.sprint, s.made
	return s.making.Start(func(ctx context.Context) tea.Msg {
		level, err := sprint.Level(ctx, n)
		if err != nil {
			return append(screen.Reply{screen.Pop{}}, screen.Fail(err)...)
		}
		return level
	})
}
