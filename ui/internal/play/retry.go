package play

import (
	"errors"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A retry is the player's attempt to find a better move than a mistake, with the judgement of their latest try.
type retry struct {
	*attempt.Retry
	judgement attempt.Judgement
}

// startRetry goes back to just before this mistake, or the next.
func (s *Review) startRetry(withHint bool) screen.Reply {
	if err := s.goToMistake(); err != nil {
		return screen.Fail(err)
	}
	s.retry = &retry{Retry: s.review.Retry(s.at)}
	s.board = widget.NewBoardView(s.retry.Position())
	if withHint {
		return s.reveal()
	}
	return nil
}

// pressInRetry handles a key during a retry. It does not take the keys that move through the review.
func (s *Review) pressInRetry(w screen.Window, pressed screen.KeyMsg) (reply screen.Reply, taken bool) {
	_, forBoard := widget.InputOf(pressed)
	switch action := pressed.Action; {
	case action == keys.Back:
		s.goTo(s.at)
		return nil, true
	case action == keys.Choose && s.retry.CanPlayOn():
		return append(screen.Fail(s.retry.PlayOn()), screen.Pop{}), true
	case action == keys.Choose && s.retry.Found():
		return screen.Fail(s.seek(1)), true
	case s.retry.Found():
		return nil, action == keys.Hint
	case action == keys.Hint:
		return s.reveal(), true
	case action == keys.Compare, action == keys.Drill:
		pressed.Action = "" // here the letter is more likely meant for a piece, and the board says how to type that
		return s.try(s.layout(w).board, pressed), true
	case forBoard || action == "":
		return s.try(s.layout(w).board, pressed), true
	}
	return nil, false
}

func (s *Review) try(layout widget.BoardLayout, msg tea.Msg) screen.Reply {
	m, moved, err := s.board.Update(layout, msg)
	if !moved {
		return screen.Fail(err)
	}
	return screen.Fail(s.retry.Play(m))
}

func (s *Review) reveal() screen.Reply {
	if _, err := s.retry.AskHint(); !errors.Is(err, attempt.ErrNoLineYet) {
		return screen.Fail(err)
	}
	return nil
}

func (s *Review) judge() screen.Reply {
	s.retry.judgement = s.retry.Judge()
	switch judgement := s.retry.judgement; {
	case judgement.Ruling == attempt.TakenBack:
		return screen.Reply{screen.Say{Text: judgement.Rejection(), Tone: style.Bad}}
	case judgement.Ruling == attempt.Checking && !s.proving.Busy():
		s.retry.judgement = attempt.Judgement{}
		return screen.Fail(s.retry.Withdraw())
	}
	return nil
}

func (s *Review) retryNote(w screen.Window) screen.Note {
	switch judgement := s.retry.judgement; {
	case s.retry.CanPlayOn():
		return screen.Note{Text: fmt.Sprintf("Yes: %s is optimal. {choose} plays on from here.", judgement.Notation), Tone: style.Good}
	case s.retry.Found():
		return screen.Note{Text: fmt.Sprintf("Yes: %s is optimal.", judgement.Notation), Tone: style.Good}
	case s.retry.Hint().Given != attempt.NoHint:
		return HintNote(s.retry.Hint())
	case judgement.Ruling == attempt.Halfway:
		return screen.Note{Text: "That is the way: slide on.", Tone: style.Good}
	case judgement.Ruling == attempt.Checking:
		return screen.Note{Text: "Checking that move " + w.Spinner, Tone: style.Dim}
	}
	return screen.Note{Text: fmt.Sprintf("You played %s here. Find a better move.", s.review.MoveInSentence(s.at)), Tone: style.Accent}
}

func (s *Review) retryKeys(w screen.Window) []key.Binding {
	help := w.Keys.Help
	switch {
	case s.retry.CanPlayOn():
		return []key.Binding{help(keys.Choose, "play on"), help(keys.Mistake, "next mistake"), help(keys.Back, "review")}
	case s.retry.Found():
		return []key.Binding{help(keys.Choose, "next mistake"), help(keys.Back, "review")}
	}
	return []key.Binding{help(keys.Arrows, "move"), help(keys.Choose, "pick"), help(keys.Hint, HintLabel(s.retry.Hint())), help(keys.Back, "review")}
}
