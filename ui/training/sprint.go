package training

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/practice"
	"budge/internal/review"
	"budge/levels"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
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

// clockRuns reports whether an unsolved board is on the screen.
func (s *Sprint) clockRuns() bool { return s.showsBoard() && s.doneAt.IsZero() }

func (s *Sprint) showsBoard() bool { return s.play != nil && !s.paused && !s.sprint.Over() }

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
		} else if s.paused && screen.IsOnward(msg) {
			s.paused, s.started = false, true
		}
	}
	reply = append(reply, s.advance(w)...)
	if !s.endedAt.IsZero() && w.Now.Sub(s.endedAt) >= afterEnd {
		return screen.Replace(s.results())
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
		return screen.Replace(s.results())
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
	s.play = play.New(s.services, s.sprint.Begin(s.ready[0]))
	s.ready = s.ready[1:]
	s.doneAt = time.Time{}
	return s.play.Update(w, screen.EnterMsg{})
}

func (s *Sprint) makeAhead() screen.Reply {
	if s.making.Busy() || len(s.ready) >= levelsAhead || s.sprint.Over() {
		return nil
	}
	sprint, n := s.sprint, s.made
	return screen.Try(&s.making, func(ctx context.Context) (levels.Level, error) { return sprint.Level(ctx, n) }, screen.Abandon)
}

var sprintMeanings = keys.Meanings{keys.Next: "skip, which costs ten seconds", keys.Play: "pause or go on"}.
	Without(keys.Hint, keys.Faster, keys.Slower, keys.Count, keys.Analyse, keys.Review, keys.Method, keys.Jump)

func (s *Sprint) Page(w screen.Window) screen.Page {
	const clockFrame = 200 * time.Millisecond
	help := w.Keys.Help
	p := screen.Page{Title: []string{Title, "Sprint"}, Scope: keys.Playing, Puzzle: widget.PuzzleOf(widget.Typical(s.puzzle))}
	switch {
	case s.showsBoard():
		p = s.play.Page(w)
		p.Corner = s.sprint.Clock.String()
		p.Wake = screen.Soonest(p.Wake, clockFrame)
		p.Keys, p.Back = append([]key.Binding{help(keys.Next, "skip"), help(keys.Undo, "undo")}, s.play.MovingKeys(w)...), "pause"
		if !s.clockRuns() {
			p.Message = screen.Note{}
		}
	case s.sprint.Over():
		p.Wake = clockFrame
	case s.started:
		p.Keys, p.Back = []key.Binding{help(keys.Choose, "go on")}, "end the sprint"
	default:
		p.Keys = []key.Binding{help(keys.Choose, "start")}
	}
	p.Meanings = sprintMeanings
	p.OwnsBack = s.started
	if s.started && !s.sprint.Over() {
		p.Unsaved = "This will end the sprint."
	}
	return p
}

func (s *Sprint) View(w screen.Window) string {
	if s.showsBoard() {
		return s.play.View(w)
	}
	const cardWidth = 50
	return style.Middle(w.Card(min(cardWidth, w.Width), lipgloss.Center, s.card(w)...), w.Width, w.Height)
}

// card returns the text that is shown in place of the board: before the start, in a pause and at the end.
func (s *Sprint) card(w screen.Window) []string {
	switch {
	case s.sprint.Over():
		tone := style.Normal
		if s.sprint.Solved > s.sprint.Best {
			tone = style.Good
		}
		return []string{"", w.Strong(style.Accent, "Time is up"), "", w.Write(tone, s.sprint.Summary()), ""}
	case s.started && s.paused:
		return []string{"", w.Strong(style.Accent, "Paused"), "", widget.Labelled(w, "Time", s.sprint.Clock.String()) + "   " + s.score(w), ""}
	}
	lines := []string{
		"", w.Strong(style.Accent, titleOf(s.puzzle)+" in three minutes"), "",
		"Each puzzle is a move longer than the last.", "Any solution counts, however long.",
		"Skipping one costs ten seconds.", "",
	}
	if best := s.sprint.Best; best > 0 {
		lines = append(lines, widget.Labelled(w, "Your best is", strconv.Itoa(best)), "")
	}
	return append(lines, w.Write(style.Dim, w.Keys.Expand("Press {choose} to start.")), "")
}

func (s *Sprint) score(w screen.Window) string {
	return widget.Labelled(w, "Score", strconv.Itoa(s.sprint.Solved))
}

// aside returns the clock and the score.
func (s *Sprint) aside(w screen.Window) string {
	const lastStretch = 20 * time.Second
	left, tone := s.sprint.Clock.Left(), style.Accent
	if left <= lastStretch {
		tone = style.Bad
	}
	score := s.score(w)
	if best := s.sprint.Best; best > 0 {
		score += "\n" + w.Write(style.Dim, fmt.Sprintf("Best %d", best))
	}
	return strings.Join([]string{
		w.Strong(tone, s.sprint.Clock.String()), widget.Bar(w, panelWidth, float64(left)/float64(practice.SprintTime), tone), score,
	}, "\n")
}

// sprintResults is the end of a sprint: its score, and each of its puzzles to look at again.
type sprintResults struct {
	widget.Menu
	sprint *practice.Sprint
}

func (s *Sprint) results() *sprintResults {
	entries := []widget.Entry{{Label: "Another sprint", Preview: widget.Typical(s.puzzle), Open: func() screen.Reply {
		return screen.Replace(NewSprint(s.services, s.puzzle))
	}}}
	for _, p := range s.sprint.Levels {
		entries = append(entries, sprintEntry(s.services, p))
	}
	return &sprintResults{widget.Menu{Title: []string{Title, "Sprint"}, Entries: entries}, s.sprint}
}

// sprintEntry opens a puzzle's review or, if no move was made in it, the puzzle itself.
func sprintEntry(services screen.Services, p practice.SprintLevel) widget.Entry {
	level := p.Attempt.Level
	entry := widget.Entry{Label: p.Label(), Detail: p.Result(), Preview: level.Position}
	if p.Attempt.Count() == 0 {
		entry.About = "Try it without the clock, and with hints."
		entry.Open = func() screen.Reply { return screen.Open(play.Trial(services, level)) }
		return entry
	}
	entry.About = "See what each move cost."
	entry.Open = func() screen.Reply {
		return screen.Open(play.NewReview(services, level.Name, review.New(services.Solver, p.Attempt.Game().Path())))
	}
	return entry
}

func (s *sprintResults) Page(w screen.Window) screen.Page {
	p := s.Menu.Page(w)
	p.Message = screen.Note{Text: s.sprint.Summary() + " " + s.Selected().About}
	if s.sprint.Solved > s.sprint.Best {
		p.Message.Tone = style.Good
	}
	return p
}
