package training

import (
	"budge/internal/attempt"
	"budge/internal/practice"
	"budge/ui/internal/play"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// sprintResults is the end of a sprint: its score, and each of its puzzles to look at again.
type sprintResults struct {
	widget.Menu
	sprint *practice.Sprint
}

func newSprintResults(services screen.Services, puzzle string, sprint *practice.Sprint) *sprintResults {
	s := &sprintResults{sprint: sprint}
	s.Title = []string{Title, "Sprint"}
	s.Entries = []widget.Entry{{Label: "Another sprint", Preview: sample(puzzle), Open: func() screen.Reply {
		return screen.Reply{screen.Replace{Screen: NewSprint(services, puzzle)}}
	}}}
	for _, p := range sprint.Puzzles() {
		s.Entries = append(s.Entries, sprintEntry(services, p))
	}
	return s
}

// sprintEntry opens a puzzle's review or, if no move was made in it, the puzzle itself.
func sprintEntry(services screen.Services, p practice.SprintPuzzle) widget.Entry {
	level := p.Attempt.Level()
	entry := widget.Entry{Label: p.Label(), Detail: p.Result(), Preview: level.Position}
	if p.Attempt.Count() == 0 {
		entry.About = "Try it without the clock, and with hints."
		entry.Open = func() screen.Reply {
			return push(play.New(services, attempt.Trial(services.Services, level), play.Options{}))
		}
		return entry
	}
	entry.About = "See what each move cost."
	entry.Open = func() screen.Reply {
		return push(play.NewReview(services, level.Name, attempt.NewReview(services.Services, p.Attempt.Saved().Game)))
	}
	return entry
}

// Page implements [screen.Screen].
func (s *sprintResults) Page(w screen.Window) screen.Page {
	p := s.Menu.Page(w)
	p.Message = screen.Note{Text: s.sprint.Summary() + " " + s.Selected().About}
	if s.sprint.Solved() > s.sprint.Best() {
		p.Message.Tone = style.Good
	}
	return p
}
