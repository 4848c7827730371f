package training

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/internal/practice"
	"budge/ui/internal/keys"
	"budge/ui/internal/play"
	"budge/ui/internal/screen"
	"budge/ui/internal/widget"
)

// A Rated serves rated puzzles of one kind, one after another.
type Rated struct {
	services screen.Services
	session  *practice.Rated

	round    *practice.Round // nil until the first is dealt
	play     *play.Screen
	prepared bool
	mistake  *practice.ExplainedMistake
	held     screen.KeyMsg // the key for help, while the player is asked whether they meant it

	dealing, preparing, coaching screen.Job
}

type (
	dealtMsg    struct{ round *practice.Round }
	preparedMsg struct{}
)

const (
	helpTopic   widget.Topic = "help"
	giveUpTopic widget.Topic = "give up"
)

// NewRated returns rated practice at a puzzle.
func NewRated(services screen.Services, puzzle string) *Rated {
	return &Rated{services: services, session: practice.NewRated(services.Services, puzzle)}
}

// TakesPaste implements [screen.PasteTaker].
func (s *Rated) TakesPaste(text string) bool { return s.play != nil && s.play.TakesPaste(text) }

// Update implements [screen.Screen].
func (s *Rated) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case dealtMsg:
		reply = s.begin(w, msg.round)
	case preparedMsg:
		s.prepared = true
	case practice.ExplainedMistake:
		s.mistake = &msg
	case widget.Answered:
		reply = s.answered(w, msg)
	case screen.KeyMsg:
		reply = s.press(w, msg)
	case screen.LeaveMsg:
		return s.forward(w, msg)
	case screen.EnterMsg:
		if s.round == nil {
			return s.deal()
		}
		reply = s.forward(w, msg)
	case screen.MouseMsg, screen.PasteMsg:
		if !s.over() {
			reply = s.forward(w, msg)
		}
	default:
		reply = s.forward(w, msg)
	}
	if s.round == nil {
		return reply
	}
	s.play.Aside = s.aside(w)
	return slices.Concat(reply, s.prepare(), s.coach())
}

func (s *Rated) over() bool {
	if s.round == nil {
		return false
	}
	_, over := s.round.Outcome()
	return over
}

func (s *Rated) forward(w screen.Window, msg tea.Msg) screen.Reply {
	if s.play == nil {
		return nil
	}
	return s.play.Update(w, msg)
}

func (s *Rated) deal() screen.Reply {
	s.preparing.Stop()
	session := s.session
	return s.dealing.Start(func(ctx context.Context) tea.Msg {
		round, err := session.NextRound(ctx)
		if err != nil {
			return append(screen.Reply{screen.Pop{}}, screen.Fail(err)...)
		}
		return dealtMsg{round}
	})
}

func (s *Rated) begin(w screen.Window, round *practice.Round) screen.Reply {
	s.coaching.Stop()
	s.forward(w, screen.LeaveMsg{})
	s.round = round
	s.prepared = false
	s.mistake = nil
	s.play = play.New(s.services, round.Attempt, play.Options{HideLeft: true})
	return s.forward(w, screen.EnterMsg{})
}

func (s *Rated) prepare() screen.Reply {
	if s.prepared || s.preparing.Busy() || s.dealing.Busy() {
		return nil
	}
	session, round := s.session, s.round
	return s.preparing.Start(func(ctx context.Context) tea.Msg {
		session.Prepare(ctx, round)
		return preparedMsg{}
	})
}

// coach looks for the first mistake, once the round is over.
func (s *Rated) coach() screen.Reply {
	outcome, over := s.round.Outcome()
	if !over || s.mistake != nil || s.coaching.Busy() {
		return nil
	}
	services := s.services.Services
	return s.coaching.Start(func(ctx context.Context) tea.Msg {
		mistake, _ := outcome.FirstMistake(ctx, services) // without a proof there is nothing to say
		return mistake
	})
}

func (s *Rated) press(w screen.Window, pressed screen.KeyMsg) screen.Reply {
	if s.round == nil || s.dealing.Busy() {
		return nil
	}
	if outcome, over := s.round.Outcome(); over {
		return s.pressAfterRound(pressed, outcome)
	}
	switch pressed.Action {
	case keys.Play:
		return ask(giveUpTopic, "Give up this puzzle? It counts as a loss.")
	case keys.Hint, keys.Next, keys.Analyse:
		if !s.round.Helped() {
			s.held = pressed
			return ask(helpTopic, "Help counts as a loss. Take it?")
		}
	}
	return s.forward(w, pressed)
}

func ask(topic widget.Topic, text string) screen.Reply {
	return screen.Reply{screen.Ask{Dialog: widget.Question{Topic: topic, Text: text}}}
}

func (s *Rated) answered(w screen.Window, answer widget.Answered) screen.Reply {
	switch {
	case !answer.Yes:
		return nil
	case answer.Topic == helpTopic:
		return s.forward(w, s.held)
	}
	s.round.GiveUp()
	s.round.Attempt.DropHint()
	return nil
}

// pressAfterRound handles a key once the round is over.
func (s *Rated) pressAfterRound(pressed screen.KeyMsg, outcome practice.Outcome) screen.Reply {
	switch pressed.Action {
	case keys.Choose:
		return s.deal()
	case keys.Review:
		return s.review(outcome)
	case keys.Copy:
		return screen.Reply{screen.Copy{Text: outcome.Game.Start().Code()}}
	case keys.Restart:
		return push(s.trial())
	case keys.Play:
		return push(s.trial().Playing())
	}
	return nil
}

// trial returns a screen on which to play the round's puzzle again, unrated.
func (s *Rated) trial() *play.Screen {
	level := s.round.Attempt.Level()
	level.Name += ", unrated"
	return play.New(s.services, attempt.Trial(s.services.Services, level), play.Options{})
}

func (s *Rated) review(outcome practice.Outcome) screen.Reply {
	if outcome.Game.Count() == 0 {
		return screen.Fail(attempt.ErrNothingToReview)
	}
	review := play.NewReview(s.services, s.round.Attempt.Level().Name, attempt.NewReview(s.services.Services, outcome.Game))
	if s.mistake != nil && s.mistake.Number > 0 {
		review = review.From(s.mistake.Number)
	}
	return push(review)
}
