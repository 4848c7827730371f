// Package play holds the screens on which a level is played and reviewed. They
// show an [attempt.Attempt], and leave what it means to play to that.
package play

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/review"
	"budge/internal/solution"
	"budge/internal/store"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/widget"
)

// Options adapt the play screen to where its level came from.
type Options struct {
	// Next opens what follows a win. If it is nil, a win leads back.
	Next func() screen.Reply
	// HideLeft keeps Left, and all that would give it away, off the screen.
	HideLeft bool
}

// A Screen is a level being played.
type Screen struct {
	// Aside is a block for the side panel, in place of the moves played. A screen that hosts this one sets it.
	Aside string
	// Greeting is a note to show when the screen opens.
	Greeting string

	services screen.Services
	options  Options
	attempt  *attempt.Attempt
	board    widget.BoardView
	guide    guide
	sequence sequence

	greeted        bool
	refused        string // the last typed moves that could not be played
	letterReminder string // the reminder for a key that gave help, where it may have been meant for a piece

	// Par and Left are proved by separate jobs, so that a move restarts only the search for Left.
	provingPar, provingLeft screen.Study
}

// New returns the screen for an attempt.
func New(services screen.Services, a *attempt.Attempt, options Options) *Screen {
	return &Screen{services: services, options: options, attempt: a, board: widget.NewBoardView(a.Position())}
}

// Attempt returns the game that the screen shows.
func (s *Screen) Attempt() *attempt.Attempt { return s.attempt }

// TakesPaste implements [screen.PasteTaker]: pasted moves are played.
func (s *Screen) TakesPaste(text string) bool { return solution.Looks(s.attempt.Position(), text) }

const movesTopic widget.Topic = "moves"

// Update implements [screen.Screen].
func (s *Screen) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	s.attempt.ShowLeft(s.showsLeft(w))
	s.attempt.Hints.PreferMethod(w.Settings.Method)
	switch msg := msg.(type) {
	case screen.EnterMsg:
		reply = s.greet()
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
	case widget.Entered:
		reply = s.typed(msg.Text)
	}
	s.attempt.Refresh()
	s.considerJump()
	reply = slices.Concat(reply, s.advanceGuide(w), s.study())
	s.board.Show(w, s.attempt.Position())
	return reply
}

func (s *Screen) showsLeft(w screen.Window) bool { return w.Settings.ShowLeft && !s.options.HideLeft }

// greet shows the greeting and says if a saved game was resumed, the first time that the screen is shown.
func (s *Screen) greet() screen.Reply {
	if s.greeted {
		return nil
	}
	s.greeted = true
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
	par := s.provingPar.Of(s.services.Solver, s.attempt.Level().Position)
	return append(par, s.provingLeft.Of(s.services.Solver, s.attempt.Unproved()...)...)
}

func (s *Screen) press(w screen.Window, pressed screen.KeyMsg) screen.Reply {
	s.letterReminder = ""
	switch action := pressed.Action; action {
	case keys.Hint, keys.Next, keys.Play:
		s.noteLetterReminder(pressed)
		return s.request(action)
	case keys.Analyse:
		s.noteLetterReminder(pressed)
		s.attempt.Analyse(!s.attempt.Analysing())
		return nil
	case keys.Method:
		return s.switchMethod(w)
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
		return s.toggleLeft()
	case keys.Review:
		return s.review()
	case keys.Jump:
		return s.jump()
	case keys.Copy:
		return s.copyCode()
	}
	if s.attempt.Solved() && pressed.Action == keys.Choose {
		return s.moveOn()
	}
	return s.handle(w, pressed)
}

// noteLetterReminder is called before a key marks the game as helped. If the key is also
// a piece's letter, the player may have meant the piece, so a reminder about Shift is shown.
func (s *Screen) noteLetterReminder(pressed screen.KeyMsg) {
	if !s.attempt.Details().Helped && pressed.Action != keys.Hint && len(pressed.Key.Runes) == 1 {
		s.letterReminder = s.board.Reminder(pressed.Key.Runes[0])
	}
}

// handle gives a key or the mouse to the board, and plays the move that comes of it.
func (s *Screen) handle(w screen.Window, msg tea.Msg) screen.Reply {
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
	prompt := widget.NewPrompt(movesTopic, "Moves:", "")
	prompt.Earlier = s.refused
	return screen.Reply{screen.Ask{Dialog: prompt}}
}

func (s *Screen) typed(text string) screen.Reply {
	_, err := s.attempt.Type(text)
	if err != nil {
		s.refused = text
		err = fmt.Errorf("%w; no move was played", err)
	}
	return s.afterPlayerStep(err)
}

func (s *Screen) toggleLeft() screen.Reply {
	if s.options.HideLeft {
		return screen.Fail(attempt.ErrLeftHidden)
	}
	return screen.Reply{screen.Adjust{Change: func(settings *store.Settings) { settings.ShowLeft = !settings.ShowLeft }}}
}

func (s *Screen) review() screen.Reply {
	if s.options.HideLeft && !s.attempt.Solved() {
		return screen.Fail(attempt.ErrLeftHidden)
	}
	r, err := review.Of(s.services.Solver, s.attempt)
	if err != nil {
		return screen.Fail(err)
	}
	return screen.Reply{screen.Push{Screen: NewReview(s.services, s.attempt.Level().Name, r)}}
}

// copyCode copies the position's code. After a win it copies the start's code or, for a daily puzzle, the result to share.
func (s *Screen) copyCode() screen.Reply {
	if s.attempt.WonDaily() {
		return screen.Reply{screen.Copy{Text: s.attempt.Share()}}
	}
	p := s.attempt.Position()
	if p.Solved() {
		p = s.attempt.Level().Position
	}
	return screen.Reply{screen.Copy{Text: p.Code()}}
}

func (s *Screen) moveOn() screen.Reply {
	if s.options.Next == nil {
		return screen.Reply{screen.Pop{}}
	}
	return s.options.Next()
}

// A sequence is where a level is in its list or path, and what follows it. Its zero value is for a level on its own.
type sequence struct {
	place course.Place
	next  course.Place // its List is nil if nothing follows

	jump           course.Place // its List is nil unless a jump is on offer
	jumpConsidered bool         // for the present win
}

// At plays a level of a list, and then those after it.
func At(services screen.Services, place course.Place, fresh bool) *Screen {
	var options Options
	next, hasNext := place.After(services.Store)
	if hasNext {
		options.Next = func() screen.Reply { return goTo(services, next) }
	}
	s := New(services, attempt.Open(services.Services, place.Level(), attempt.Options{Fresh: fresh}), options)
	s.sequence = sequence{place: place, next: next}
	return s
}

func goTo(services screen.Services, place course.Place) screen.Reply {
	return screen.Reply{screen.Replace{Screen: At(services, place, false)}}
}

// considerJump looks once after each win for a jump to offer, since that reads the player's records.
func (s *Screen) considerJump() {
	switch {
	case !s.attempt.Solved():
		s.sequence.jump = course.Place{}
		s.sequence.jumpConsidered = false
	case !s.sequence.jumpConsidered:
		s.sequence.jump, _ = s.sequence.place.Jump(s.services.Store, s.attempt.Result().Flawless())
		s.sequence.jumpConsidered = s.attempt.Result().StarsAreFinal()
	}
}

func (q sequence) offersJump() bool { return q.jump.List != nil }

func (s *Screen) jump() screen.Reply {
	if !s.sequence.offersJump() {
		return nil
	}
	return goTo(s.services, s.sequence.jump)
}

// pathTitle returns the level's place on its path, for the title bar, or "" off the path.
func (q sequence) pathTitle() string {
	if !q.place.OnPath {
		return ""
	}
	kind := "Step"
	if course.IsLesson(q.place.Level()) {
		kind = "Lesson, step"
	}
	return fmt.Sprintf("%s %d of %d", kind, q.place.Index+1, q.place.List.Len())
}

// onwardText says where the player can go after a win, or returns "".
func (s *Screen) onwardText() string {
	q := s.sequence
	switch {
	case q.offersJump():
		return "Too easy? {jump} jumps ahead to " + q.jump.Describe() + ", and {choose} goes on."
	case q.next.OnPath:
		return "{choose} opens " + q.next.Describe() + "."
	case s.options.Next != nil:
		return "{choose} opens the next level."
	case q.place.OnPath:
		return "That is the end of this puzzle's path. Its packs have more levels."
	}
	return ""
}
