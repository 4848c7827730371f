// Package play holds the screens on which a level is played and reviewed. They
// show an [attempt.Attempt], and leave what it means to play to that.
package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/review"
	"budge/internal/solution"
	"budge/internal/store"
	"budge/levels"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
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
	// Aside is a block for the side panel. A screen that hosts this one sets it, and shows its own result.
	Aside string
	// Greeting is a note to show when the screen opens.
	Greeting string

	services screen.Services
	options  Options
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
func New(services screen.Services, a *attempt.Attempt, options Options) *Screen {
	return &Screen{services: services, options: options, attempt: a, board: widget.NewBoardView(a.Position())}
}

// At plays a level of a list, and then those after it.
func At(services screen.Services, place course.Place, fresh bool) *Screen {
	s := New(services, attempt.Open(services.Services, place.Level(), attempt.Options{Fresh: fresh}), Options{})
	s.place = place
	if next, ok := place.After(services.Store); ok {
		s.next, s.options.Next = next, func() screen.Reply { return s.goTo(next) }
	}
	return s
}

func (s *Screen) goTo(place course.Place) screen.Reply {
	return screen.Reply{screen.Replace{Screen: At(s.services, place, false)}}
}

// BestLine returns a screen that plays a level's best line from its start. Nothing is saved or marked.
func BestLine(services screen.Services, level levels.Level) *Screen {
	s := New(services, attempt.Trial(services.Services, levels.Level{Pack: level.Name, Name: "The best line", Position: level.Position, Par: level.Par}), Options{})
	s.watching, s.guide.asked = true, []keys.Action{keys.Play}
	return s
}

// Nudge returns a screen that opens with the idea of a hint on a position. Nothing is saved.
func Nudge(services screen.Services, p game.Position) *Screen {
	s := New(services, attempt.Trial(services.Services, levels.Level{Name: "Your position", Position: p}), Options{})
	s.guide.asked = []keys.Action{keys.Hint}
	return s
}

// Attempt returns the game that the screen shows.
func (s *Screen) Attempt() *attempt.Attempt { return s.attempt }

// TakesPaste reports whether a pasted text is moves, which are played.
func (s *Screen) TakesPaste(text string) bool { return solution.Looks(s.attempt.Position(), text) }

func (s *Screen) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	s.attempt.ShowLeft(w.Settings.ShowLeft && !s.options.HideLeft)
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
	case marks.LeftSeen || s.attempt.ShowsLeft() || s.options.HideLeft:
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
	if s.options.HideLeft {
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
	case s.options.HideLeft:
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

// A guide is the state of playback, of the next-move key and of a lesson's commentary. Its zero value is idle.
type guide struct {
	// asked queues the keys for help that were pressed before the solver had found a line.
	asked   []keys.Action
	playing bool
	stepAt  time.Time
	// played is the move that the coach has just made, for its caption.
	played *attempt.Advice
	// ahead is what the coach would do next. It is known during playback, in a lesson, and
	// for the rest of a task that a hint of the method has set.
	ahead *attempt.Advice
	// correction is what a lesson says of a mistake, in place of what is ahead.
	correction string
}

// stepDelays is the time between the moves of playback, at each speed from 1 up.
var stepDelays = [...]time.Duration{4 * time.Second, 2 * time.Second, 800 * time.Millisecond, 250 * time.Millisecond, 70 * time.Millisecond}

// Speeds is the number of speeds of playback.
const Speeds = len(stepDelays)

// StepDelay returns the time between the moves of playback.
func StepDelay(w screen.Window) time.Duration { return stepDelays[w.Settings.Speed-1] }

func (s *Screen) stopGuiding() {
	s.guide = guide{}
	s.attempt.Hints.Drop()
}

func (s *Screen) request(action keys.Action) screen.Reply {
	switch {
	case s.attempt.Solved() && action == keys.Play && s.watching:
		s.guide.asked = []keys.Action{keys.Play}
		return screen.Fail(s.attempt.Restart())
	case s.attempt.Solved() && action == keys.Play:
		return screen.Open(BestLine(s.services, s.attempt.Level))
	case s.attempt.Solved():
		return screen.Fail(game.ErrSolved)
	case action == keys.Play && s.guide.playing:
		s.guide.playing = false
	default:
		s.guide.asked = append(s.guide.asked, action)
	}
	return nil
}

func (s *Screen) changeSpeed(w screen.Window, by int) screen.Reply {
	speed := min(max(w.Settings.Speed+by, 1), Speeds)
	s.guide.stepAt = w.Now.Add(stepDelays[speed-1])
	adjust := screen.Adjust{Change: func(settings *store.Settings) { settings.Speed = speed }}
	if !s.guide.playing {
		adjust.Said = fmt.Sprintf("Playback speed %d of %d.", speed, Speeds)
	}
	return screen.Reply{adjust}
}

// advanceGuide answers the requests that it can, and plays the next move of playback when it is due.
func (s *Screen) advanceGuide(w screen.Window) screen.Reply {
	err := s.answerRequests(w)
	if errors.Is(err, attempt.ErrNoLineYet) {
		if reply := s.study(); s.provingPar.Busy() || s.provingLeft.Busy() {
			return reply
		}
		err = attempt.ErrGaveUp
	}
	if err != nil || s.attempt.Solved() {
		s.stopGuiding()
		return screen.Fail(err)
	}
	s.guide.ahead = nil
	s.guide.correction = ""
	if s.guide.played == nil {
		s.guide.correction = review.Correction(s.services.Solver, s.attempt)
	}
	if s.guide.correction != "" {
		return nil
	}
	if s.guide.played != nil || course.IsLesson(s.attempt.Level) {
		if advice, err := s.attempt.Hints.Teach(); err == nil {
			s.guide.ahead = &advice
		}
	} else if advice, ok := s.attempt.Hints.TaskUnderWay(); ok {
		s.guide.ahead = &advice
	}
	return nil
}

func (s *Screen) answerRequests(w screen.Window) error {
	for len(s.guide.asked) > 0 && !s.attempt.Solved() {
		if err := s.answer(w, s.guide.asked[0]); err != nil {
			return err
		}
		s.guide.asked = s.guide.asked[1:]
	}
	if !s.guide.playing || w.Now.Before(s.guide.stepAt) || s.attempt.Solved() {
		return nil
	}
	s.guide.stepAt = w.Now.Add(StepDelay(w))
	return s.playNext()
}

func (s *Screen) answer(w screen.Window, action keys.Action) error {
	s.guide.playing = action == keys.Play && !s.guide.playing
	switch action {
	case keys.Play:
		s.guide.stepAt = w.Now
		if s.watching && s.attempt.Count() == 0 { // the start is shown first
			s.guide.stepAt = w.Now.Add(comparisonPace(w))
		}
		return nil
	case keys.Next:
		return s.playNext()
	}
	s.guide.played = nil
	_, err := s.attempt.Hints.Ask()
	return err
}

func (s *Screen) playNext() error {
	advice, err := s.attempt.Hints.Next()
	if err == nil {
		s.guide.played = &advice
	}
	return err
}

// wake returns how soon the guide has something to do, or 0.
func (g guide) wake(now time.Time) time.Duration {
	switch {
	case len(g.asked) > 0:
		return screen.MotionFrame
	case g.playing:
		return max(g.stepAt.Sub(now), time.Millisecond)
	}
	return 0
}

// switchMethod makes this game's hints follow the method, or the shortest line again.
func (s *Screen) switchMethod() screen.Reply {
	if err := s.attempt.Hints.SwitchMethod(); err != nil {
		return screen.Fail(err)
	}
	s.stopGuiding()
	if !s.attempt.Hints.FollowsMethod() {
		return screen.Tell("Hints follow the shortest line.")
	}
	return screen.Tell("Hints follow the method: " + explain.MethodOutline(s.attempt.Position()) + ". Press {hint} for the first step, or {method} to go back.")
}

// methodOffer returns the offer of the method, for a moment when nothing else is said. That
// the goal is far is said only at the start, and after that the footer has the key.
func (s *Screen) methodOffer() string {
	offer := s.attempt.Hints.MethodOffer()
	if offer == attempt.GoalIsFar && s.attempt.Count() > 0 {
		return ""
	}
	return offer.Words("Press {method}")
}

// methodKeys returns the footer's key for the method, where it is on offer or in use.
func (s *Screen) methodKeys(w screen.Window) []key.Binding {
	switch {
	case s.attempt.Hints.MethodOffer() != attempt.NoOffer:
		return []key.Binding{w.Keys.Help(keys.Method, "method")}
	case s.attempt.Hints.FollowsMethod() && s.attempt.Hints.WhyNoChoiceOfMethod() == nil:
		return []key.Binding{w.Keys.Help(keys.Method, "method off")}
	}
	return nil
}

// methodAdvice returns the method's advice that is on the screen, if there is any.
func (s *Screen) methodAdvice() (attempt.Advice, bool) {
	if hint := s.attempt.Hints.Current(); hint.ByMethod {
		return hint.Advice, true
	}
	if ahead := s.guide.ahead; ahead != nil && ahead.ByMethod {
		return *ahead, true
	}
	return attempt.Advice{}, false
}

// methodBlock says which stage the method is in, with the stage's rule. A rule that
// does not fit is left to the help, and the block says so.
func (s *Screen) methodBlock(w screen.Window, advice attempt.Advice, width, height int) string {
	stage := explain.MethodStages(s.attempt.Position().Puzzle())[advice.Stage.Number-1]
	heading := w.Write(style.Dim, fmt.Sprintf("Stage %d of %d", advice.Stage.Number, advice.Stage.Of)) + "\n" + w.Strong(style.Normal, stage.Title)
	block := heading + "\n" + w.Paragraph(style.Normal, stage.Rule, width)
	if lipgloss.Height(block) > height {
		return heading + "\n" + w.Paragraph(style.Accent, w.Keys.Expand("Its rule is in the help, under the keys"), width)
	}
	return block
}
