package training

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/ui/internal/keys"
	"budge/ui/internal/play"
	"budge/ui/internal/screen"
)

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
