package training

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/practice"
	"budge/internal/review"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A Rated serves rated puzzles of one kind, one after another.
type Rated struct {
	services screen.Services
	session  *practice.Rated

	round   *practice.Round // nil until the first is dealt
	play    *play.Screen
	mistake *practice.ExplainedMistake

	dealing, preparing, coaching screen.Job
}

func (s *Rated) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	if round, dealt := msg.(*practice.Round); dealt {
		s.begin(w, round)
		msg = screen.EnterMsg{}
	}
	switch {
	case s.round == nil && msg == screen.EnterMsg{}:
		return s.deal()
	case s.round == nil:
		return nil
	}
	switch msg := msg.(type) {
	case practice.ExplainedMistake:
		s.mistake = &msg
	case screen.KeyMsg:
		reply = s.press(w, msg)
	case screen.LeaveMsg:
		return s.play.Update(w, msg)
	case screen.EnterMsg:
		reply = append(s.play.Update(w, msg), s.prepare()...)
	case screen.MouseMsg, screen.PasteMsg:
		if !s.over() {
			reply = s.play.Update(w, msg)
		}
	default:
		reply = s.play.Update(w, msg)
	}
	s.play.Aside = s.aside(w)
	return append(reply, s.coach()...)
}

func (s *Rated) over() bool { return s.round.Outcome != nil }

func (s *Rated) deal() screen.Reply {
	s.preparing.Stop()
	return screen.Try(&s.dealing, s.session.NextRound, screen.Abandon)
}

func (s *Rated) begin(w screen.Window, round *practice.Round) {
	s.coaching.Stop()
	if s.play != nil {
		s.play.Update(w, screen.LeaveMsg{})
	}
	s.round = round
	s.mistake = nil
	s.play = play.New(s.services, round.Attempt)
}

// prepare makes the puzzles that could follow. Those that are made already are kept.
func (s *Rated) prepare() screen.Reply {
	session, round := s.session, s.round
	return s.preparing.Start(func(ctx context.Context) tea.Msg {
		session.Prepare(ctx, round)
		return nil
	})
}

// coach looks for the first mistake, once the round is over.
func (s *Rated) coach() screen.Reply {
	if !s.over() || s.mistake != nil || s.coaching.Busy() {
		return nil
	}
	services, outcome := s.services.Services, s.round.Outcome
	return s.coaching.Start(func(ctx context.Context) tea.Msg {
		mistake, _ := outcome.FirstMistake(ctx, services) // without a proof there is nothing to say
		return mistake
	})
}

func (s *Rated) press(w screen.Window, pressed screen.KeyMsg) screen.Reply {
	switch action := pressed.Action; {
	case s.dealing.Busy():
		return nil
	case s.over():
		return s.pressAfterRound(pressed, *s.round.Outcome)
	case action == keys.Play:
		return widget.Confirm(strings.TrimSpace(s.play.Reminder(pressed)+" Give up this puzzle? It counts as a loss."), func() screen.Reply {
			s.round.GiveUp()
			s.round.Attempt.Hints.Drop()
			return nil
		}, nil)
	case (action == keys.Hint || action == keys.Next || action == keys.Analyse) && !s.round.Helped():
		question := strings.TrimSpace(s.play.Reminder(pressed) + " Help counts as a loss. Take it?")
		pressed.Meant = true
		return widget.Confirm(question, func() screen.Reply { return s.play.Update(w, pressed) }, nil)
	}
	return s.play.Update(w, pressed)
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
		level := s.round.Attempt.Level
		level.Name += ", unrated"
		return screen.Open(play.Trial(s.services, level))
	case keys.Play:
		return screen.Open(play.BestLine(s.services, s.round.Attempt.Level))
	}
	return nil
}

func (s *Rated) review(outcome practice.Outcome) screen.Reply {
	if outcome.Game.Count() == 0 {
		return screen.Fail(review.ErrNothingToReview)
	}
	reviewed := play.NewReview(s.services, s.round.Attempt.Level.Name, review.New(s.services.Solver, outcome.Game.Path()))
	if s.mistake != nil && s.mistake.Number > 0 {
		reviewed = reviewed.From(s.mistake.Number)
	}
	return screen.Open(reviewed)
}

// What the keys do during a round, and once it is over.
var (
	roundMeanings = keys.Meanings{
		keys.Undo: "undo, which counts as a move", keys.Restart: "restart, which undoes them all",
		keys.Hint: "hint, which loses", keys.Next: "next optimal move, which loses", keys.Analyse: "label the moves, which loses",
		keys.Play: "give up",
	}.Without(keys.Faster, keys.Slower, keys.Count, keys.Review, keys.Method, keys.Jump)
	outcomeMeanings = keys.Meanings{keys.Restart: "try again, unrated", keys.Play: "show a solution"}.
			Without(keys.Type, keys.Undo, keys.Redo, keys.Hint, keys.Next, keys.Faster, keys.Slower, keys.Count, keys.Analyse, keys.Method, keys.Jump)
)

func (s *Rated) Page(w screen.Window) screen.Page {
	help := w.Keys.Help
	if s.round == nil {
		return screen.Page{Title: []string{Title}, Scope: keys.Playing, Message: s.making(w)}
	}
	p := s.play.Page(s.windowForBoard(w))
	p.Corner = "Rating " + practice.ShowRating(s.round.Rating())
	switch {
	case s.dealing.Busy():
		p.Message = s.making(w)
	case s.over():
		p.Message = s.account(w, *s.round.Outcome)
	case s.round.Helped():
	case s.round.OutOfReach():
		p.Message = screen.Note{Text: "The limit is out of reach. Finish the puzzle anyway, or give up with {play}.", Tone: style.Bad}
	case !s.round.Attempt.Game().Begun():
		p.Message = screen.Note{Text: s.round.Goal()}
	}
	if s.over() {
		p.Meanings = outcomeMeanings
		p.Keys = []key.Binding{
			help(keys.Choose, "next puzzle"), help(keys.Review, "review"), help(keys.Play, "solution"), help(keys.Restart, "try again"),
		}
	} else {
		p.Meanings, p.Back = roundMeanings, "later"
		p.Keys = append(s.play.MovingKeys(w), help(keys.Play, "give up"), help(keys.Undo, "undo"), help(keys.Hint, play.HintLabel(s.round.Attempt.Hints.Current())))
	}
	return p
}

func (s *Rated) making(w screen.Window) screen.Note {
	return screen.Note{Text: cmp.Or(widget.Building(s.services.Solver), "Making a puzzle "+w.Spinner), Tone: style.Dim}
}

// account says how the round ended. It names a better move only if the text then still covers none of the board.
func (s *Rated) account(w screen.Window, outcome practice.Outcome) screen.Note {
	note := screen.Note{Text: outcome.Reason()}
	switch {
	case s.mistake != nil && s.mistake.Wrong != "":
		note.Text += " " + s.mistake.Wrong
		if whole := note.Text + " " + s.mistake.Better; widget.FitsUnderBoard(w, whole) {
			note.Text = whole
		}
	case outcome.Won():
		note.Tone = style.Good
	}
	return note
}

// windowForBoard turns animation off after a lost round, so that finishing the puzzle throws no confetti.
func (s *Rated) windowForBoard(w screen.Window) screen.Window {
	if s.over() && !s.round.Outcome.Won() {
		w.Settings.Animation = false
	}
	return w
}

func (s *Rated) View(w screen.Window) string {
	if s.round == nil {
		return ""
	}
	return s.play.View(s.windowForBoard(w))
}

// panelWidth is what the narrowest side panel holds.
const panelWidth = 14

// aside returns how much of the limit is used, or the result.
func (s *Rated) aside(w screen.Window) string {
	outcome := s.round.Outcome
	if outcome == nil {
		return s.limitUsed(w)
	}
	tone := style.Bad
	if outcome.Won() {
		tone = style.Good
	}
	lines := []string{
		w.Strong(tone, outcome.Headline()),
		widget.Labelled(w, "Rating", practice.ShowRating(outcome.After)),
		widget.Labelled(w, "Puzzle", fmt.Sprintf("~%d", outcome.RoundDifficulty())),
	}
	if outcome.WinStreak > 1 {
		lines = append(lines, w.Write(style.Accent, fmt.Sprintf("%d in a row", outcome.WinStreak)))
	}
	return strings.Join(lines, "\n")
}

func (s *Rated) limitUsed(w screen.Window) string {
	cost, limit, tone := s.round.Cost(), s.round.Limit(), style.Good
	switch {
	case s.round.Helped():
		return w.Paragraph(style.Bad, "With help, this is a loss.", panelWidth)
	case cost >= limit, s.round.OutOfReach():
		tone = style.Bad
	case cost >= s.round.Attempt.Par():
		tone = style.Accent
	}
	return widget.Labelled(w, "Used", fmt.Sprintf("%d of %d", cost, limit)) + "\n" + widget.Bar(w, panelWidth, float64(cost)/float64(limit), tone)
}
