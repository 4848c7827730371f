// Package play holds the screens on which a level is played and reviewed. They
// show an [attempt.Attempt], and leave what it means to play to that.
package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/review"
	"budge/internal/store"
	"budge/levels"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/widget"
)

// A Screen is a level being played.
type Screen struct {
	// Aside is a block for the side panel. A screen that hosts this one sets it, and shows its own result.
	Aside string
	// Greeting is a note to show when the screen opens.
	Greeting string
	// Next opens what follows a win. If it is nil, a win leads back.
	Next func() screen.Reply

	services screen.Services
	attempt  *attempt.Attempt
	board    widget.BoardView
	guide    guide
	place    course.Place // its List is nil for a level on its own
	next     course.Place // its List is nil if nothing in a list follows
	win      *win         // nil until the level is won
	watching bool         // the best line is being shown, so its end is no win

	greeted bool
	refused string // the last typed moves that could not be played

	// Par and Left are proved by separate jobs, so that a move restarts only the search for Left.
	provingPar, provingLeft screen.Study
}

// New returns the screen for an attempt.
func New(services screen.Services, a *attempt.Attempt) *Screen {
	return &Screen{services: services, attempt: a, board: widget.NewBoardView(a.Position())}
}

// At plays a level of a list, and then those after it.
func At(services screen.Services, place course.Place, fresh bool) *Screen {
	s := New(services, attempt.Open(services.Services, place.Level(), attempt.Options{Fresh: fresh}))
	s.place = place
	if next, ok := place.After(services.Store); ok {
		s.next, s.Next = next, func() screen.Reply { return screen.Replace(At(services, next, false)) }
	}
	return s
}

// Trial returns a screen on which nothing is saved or marked.
func Trial(services screen.Services, level levels.Level) *Screen {
	return New(services, attempt.Trial(services.Services, level))
}

// BestLine returns a [Trial] that plays a level's best line from its start.
func BestLine(services screen.Services, level levels.Level) *Screen {
	s := Trial(services, levels.Level{Pack: level.Name, Name: "The best line", Position: level.Position, Par: level.Par})
	s.watching, s.guide.asked = true, []keys.Action{keys.Play}
	return s
}

// Nudge returns a [Trial] that opens with the idea of a hint on a position.
func Nudge(services screen.Services, p game.Position) *Screen {
	s := Trial(services, levels.Level{Name: "Your position", Position: p})
	s.guide.asked = []keys.Action{keys.Hint}
	return s
}

// Attempt returns the game that the screen shows.
func (s *Screen) Attempt() *attempt.Attempt { return s.attempt }

func (s *Screen) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	s.attempt.ShowLeft(w.Settings.ShowLeft && !s.attempt.IsPractice())
	switch msg := msg.(type) {
	case screen.EnterMsg:
		reply = s.greet(w)
	case screen.LeaveMsg:
		s.stopGuiding()
		s.provingPar.Reset()
		s.provingLeft.Reset()
		return nil
	case screen.HiddenMsg:
		s.guide.playing = false
	case screen.KeyMsg:
		reply = s.press(w, msg)
	case screen.MouseMsg:
		reply = s.handle(w, msg)
	case screen.PasteMsg:
		reply = s.typed(msg.Text)
	case worstMistake:
		s.win.mistake = &msg
	}
	s.attempt.Refresh()
	reply = slices.Concat(reply, s.advanceGuide(w), s.followWin(), s.study())
	s.board.Show(w, s.attempt.Position())
	return reply
}

// greet shows the greeting and says if a saved game was resumed, the first time that the screen is shown.
func (s *Screen) greet(w screen.Window) screen.Reply {
	if s.greeted {
		return nil
	}
	s.greeted = true
	if w.Settings.Method && !s.watching {
		s.attempt.Hints.PreferMethod()
	}
	greeting := s.Greeting
	if s.attempt.SavedAsLevel() {
		greeting = strings.TrimSpace(greeting + "\n" + s.attempt.Greeting("Press {restart}"))
	}
	if greeting == "" {
		return nil
	}
	return screen.Tell(greeting)
}

func (s *Screen) study() screen.Reply {
	par := s.provingPar.Of(s.services.Solver, s.attempt.Level.Position)
	return append(par, s.provingLeft.Of(s.services.Solver, s.attempt.Unproved()...)...)
}

func (s *Screen) press(w screen.Window, pressed screen.KeyMsg) screen.Reply {
	if pressed.Action == keys.Method && s.attempt.Hints.WhyNoChoiceOfMethod() != nil && s.Reminder(pressed) != "" {
		pressed.Action = "" // it is no command here, so it takes its piece
	}
	if warning := s.board.Warn(pressed, s.helpFrom(pressed.Action)); warning != nil {
		return warning
	}
	switch action := pressed.Action; action {
	case keys.Hint, keys.Next, keys.Play:
		return s.request(action)
	case keys.Analyse:
		s.attempt.Analyse(!s.attempt.Analysing())
		return nil
	case keys.Method:
		return s.switchMethod()
	case keys.Faster:
		return s.changeSpeed(w, 1)
	case keys.Slower:
		return s.changeSpeed(w, -1)
	case keys.Undo:
		return s.afterPlayerStep(s.attempt.Undo())
	case keys.Redo:
		return s.afterPlayerStep(s.attempt.Redo())
	case keys.Restart:
		return s.afterPlayerStep(s.attempt.Restart())
	case keys.Type:
		return s.askForMoves()
	case keys.Count:
		return s.toggleLeft(pressed)
	case keys.Review:
		return s.review()
	case keys.Jump:
		return s.jump()
	case keys.Copy:
		return s.copyCode()
	}
	return s.handle(w, pressed)
}

// helpFrom says what help an action gives, if the game would be marked for it and is not yet. Otherwise it returns "".
func (s *Screen) helpFrom(action keys.Action) string {
	marks := s.attempt.Details()
	switch {
	case marks.Helped || s.attempt.Solved():
	case action == keys.Hint:
		return givesHint
	case action == keys.Next:
		return "plays the next move, which counts as help"
	case action == keys.Play:
		return "plays the solution, which counts as help"
	case action == keys.Analyse:
		return "labels every move, which counts as help"
	case marks.LeftSeen || s.attempt.ShowsLeft() || s.attempt.IsPractice():
	case action == keys.Count:
		return "shows how many moves are left"
	case action == keys.Review && s.attempt.Daily == nil: // a daily asks
		return "opens the review, which shows how many moves are left"
	}
	return ""
}

const givesHint = "gives a hint, which counts as help"

// Reminder says how to take the piece that has a key's letter, or returns "".
func (s *Screen) Reminder(pressed screen.KeyMsg) string { return s.board.Reminder(pressed.Letter()) }

// MovingKeys returns the footer's keys for the board.
func (s *Screen) MovingKeys(w screen.Window) []key.Binding { return s.board.Keys(w) }

// handle gives a key or the mouse to the board, and plays the move that comes of it.
func (s *Screen) handle(w screen.Window, msg tea.Msg) screen.Reply {
	if s.win != nil {
		return s.pressButton(w, msg)
	}
	m, moved, err := s.board.Update(widget.BoardLayoutFor(w, s.board.Puzzle), msg)
	if !moved {
		return screen.Fail(err)
	}
	if err := s.attempt.Play(m); err != nil {
		return screen.Fail(err)
	}
	return s.afterPlayerStep(nil)
}

// afterPlayerStep stops any hint or playback once the player moves, undoes or restarts, and shows the step's error.
func (s *Screen) afterPlayerStep(err error) screen.Reply {
	s.stopGuiding()
	return screen.Fail(err)
}

func (s *Screen) askForMoves() screen.Reply {
	s.stopGuiding()
	prompt := widget.NewPrompt("Moves:", "", s.typed)
	prompt.Earlier = s.refused
	return prompt.Ask()
}

func (s *Screen) typed(text string) screen.Reply {
	_, err := s.attempt.Type(text)
	if err != nil {
		s.refused = text
		err = fmt.Errorf("%w; no move was played", err)
	}
	return s.afterPlayerStep(err)
}

func (s *Screen) toggleLeft(pressed screen.KeyMsg) screen.Reply {
	if s.attempt.IsPractice() {
		return screen.Fail(attempt.ErrLeftHidden)
	}
	if s.attempt.Daily != nil {
		return screen.Tell(s.attempt.Daily.ToggleLeft())
	}
	adjust := screen.Adjust{Change: func(settings *store.Settings) { settings.ShowLeft = !settings.ShowLeft }}
	if s.attempt.ShowsLeft() {
		adjust.Said = "Left is hidden, and {count} shows it again. " + s.Reminder(pressed)
	}
	return screen.Reply{adjust}
}

func (s *Screen) review() screen.Reply {
	switch {
	case s.attempt.Solved():
	case s.attempt.IsPractice():
		return screen.Fail(attempt.ErrLeftHidden)
	case s.attempt.Daily != nil && s.attempt.Count() > 0 && !s.attempt.Details().LeftSeen:
		return widget.Confirm("The review shows Left, and the text that you share will say so. Open it?", s.openReview, nil)
	}
	return s.openReview()
}

func (s *Screen) openReview() screen.Reply {
	r, err := review.Of(s.services.Solver, s.attempt)
	if err != nil {
		return screen.Fail(err)
	}
	return screen.Open(NewReview(s.services, s.attempt.Level.Name, r).ByMethod(s.attempt.ByMethod()))
}

// copyCode copies the position's code. After a win it copies the start's code or, for a daily puzzle, the result to share.
func (s *Screen) copyCode() screen.Reply {
	if s.attempt.Daily.CanShare() {
		return screen.Reply{screen.Copy{Text: s.attempt.Daily.Share()}}
	}
	p := s.attempt.Position()
	if p.Solved() {
		p = s.attempt.Level.Position
	}
	return screen.Reply{screen.Copy{Text: p.Code()}}
}
