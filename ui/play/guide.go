package play

import (
	"errors"
	"fmt"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/review"
	"budge/internal/store"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
)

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

// methodAdvice returns the method's advice that is on the screen, or else the zero value.
func (s *Screen) methodAdvice() attempt.Advice {
	if hint := s.attempt.Hints.Current(); hint.ByMethod {
		return hint.Advice
	}
	if ahead := s.guide.ahead; ahead != nil && ahead.ByMethod {
		return *ahead
	}
	return attempt.Advice{}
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
