package play

import (
	"fmt"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/practice"
	"budge/solver"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// Asking is the screen on which one optimal move is to be found. A retry and the drills each
// embed it, and add what follows the answer.
type Asking struct {
	Question *practice.Question
	Prompt   string // shown until the player moves or asks for a hint

	solver  *solver.Solver
	board   widget.BoardView
	proving screen.Study
}

// Ask returns the screen for a question.
func Ask(s *solver.Solver, q *practice.Question, prompt string) *Asking {
	return &Asking{Question: q, Prompt: prompt, solver: s, board: widget.NewBoardView(q.Position())}
}

// GoesOn reports whether a message asks for what follows a right answer.
func (s *Asking) GoesOn(msg tea.Msg) bool {
	return s.Question.State == practice.Right && screen.IsOnward(msg)
}

func (s *Asking) Update(w screen.Window, msg tea.Msg) screen.Reply {
	if _, left := msg.(screen.LeaveMsg); left {
		s.proving.Reset()
		return nil
	}
	reply := s.handle(w, msg)
	reply = append(reply, s.proving.Of(s.solver, s.Question.Unproved()...)...)
	s.Question.Judge()
	if s.Question.State == practice.Checking && !s.proving.Busy() {
		reply = append(reply, screen.Fail(s.Question.Withdraw())...)
	}
	s.board.Show(w, s.Question.Position())
	return reply
}

func (s *Asking) handle(w screen.Window, msg tea.Msg) screen.Reply {
	pressed, isKey := msg.(screen.KeyMsg)
	if isKey {
		if warning := s.board.Warn(pressed, s.helpFrom(pressed.Action)); warning != nil {
			return warning
		}
	}
	switch state := s.Question.State; {
	case pressed.Action == keys.Copy:
		return screen.Reply{screen.Copy{Text: s.Question.Start.Code()}}
	case state == practice.Right:
		return nil
	case pressed.Action == keys.Undo, state == practice.Wrong && screen.IsOnward(msg):
		s.Question.TakeBack()
		return nil
	case pressed.Action == keys.Hint:
		_, err := s.Question.AskHint()
		return screen.Fail(err)
	case pressed.Action == keys.Type:
		return widget.NewPrompt("Move:", "", func(text string) screen.Reply { return screen.Fail(s.Question.Type(text)) }).Ask()
	case state == practice.Sliding && pressed.Action == keys.Choose:
		s.Question.Submit()
		return nil
	}
	return screen.Fail(s.moveOnBoard(w, msg))
}

func (s *Asking) helpFrom(action keys.Action) string {
	if action != keys.Hint || s.Question.Hint().Given != attempt.NoHint || s.Question.State == practice.Right {
		return ""
	}
	return givesHint
}

// moveOnBoard gives a key or the mouse to the board. A slide by the keys is the answer once the
// vehicle is put down, and one by the mouse at once.
func (s *Asking) moveOnBoard(w screen.Window, msg tea.Msg) error {
	pressed, isKey := msg.(screen.KeyMsg)
	if _, forBoard := widget.InputOf(pressed); forBoard && s.Question.State == practice.Wrong {
		s.Question.TakeBack()
		s.board.Show(w, s.Question.Position())
	}
	m, moved, err := s.board.Update(widget.BoardLayoutFor(w, s.board.Puzzle), msg)
	if moved {
		err = s.Question.Play(m)
	}
	if moved && !isKey && err == nil {
		s.Question.Submit()
		return nil
	}
	return err
}

// Page has no title.
func (s *Asking) Page(w screen.Window) screen.Page {
	return screen.Page{
		Scope: keys.Playing, Message: s.message(w), Keys: s.footer(w),
		Puzzle: s.board.Puzzle, Position: s.board.Position(), Uses: s.board.Uses, Wake: s.board.Wake(w),
		Meanings: keys.Meanings{keys.Type: "type a move", keys.Undo: "take the move back"}.
			Without(keys.Next, keys.Review, keys.Redo, keys.Restart, keys.Play, keys.Faster, keys.Slower, keys.Count, keys.Analyse, keys.Method, keys.Jump),
	}
}

func (s *Asking) footer(w screen.Window) []key.Binding {
	help := w.Keys.Help
	hint := help(keys.Hint, HintLabel(s.Question.Hint()))
	switch s.Question.State {
	case practice.Right:
		return []key.Binding{help(keys.Choose, "next")}
	case practice.Wrong:
		return []key.Binding{help(keys.Choose, "try again"), hint}
	case practice.Sliding:
		return []key.Binding{help(keys.Arrows, "slide"), help(keys.Choose, "answer"), help(keys.Undo, "take back")}
	}
	return append(s.board.Keys(w), hint)
}

func (s *Asking) message(w screen.Window) screen.Note {
	q := s.Question
	switch {
	case q.State == practice.Right:
		return screen.Note{Text: q.Feedback, Tone: style.Good}
	case q.State == practice.Wrong:
		return screen.Note{Text: q.Feedback, Tone: style.Bad}
	case q.State == practice.Checking:
		return screen.Note{Text: "Checking that move " + w.Spinner, Tone: style.Dim}
	case q.State == practice.Sliding:
		return screen.Note{Text: "Slide it to where it should stop, and press {choose}.", Tone: style.Accent}
	case q.Hint().Given != attempt.NoHint:
		return HintNote(q.Hint())
	}
	return screen.Note{Text: s.Prompt, Tone: style.Accent}
}

func (s *Asking) View(w screen.Window) string {
	state := s.Question.State
	scene := widget.WithHint(s.board.Scene(w, state == practice.Asking || state == practice.Sliding), s.Question.Hint())
	return widget.BoardWithPanel(w, s.board.Puzzle, scene, func(width int) string { return s.status(w, width) })
}

func (s *Asking) status(w screen.Window, width int) string {
	q := s.Question
	left, verdict := strconv.Itoa(q.Left), w.Write(style.Dim, "Find 1 move")
	switch q.State {
	case practice.Right:
		left, verdict = strconv.Itoa(q.LeftAfter), w.Write(style.Good, "1 closer")
	case practice.Wrong:
		left, verdict = strconv.Itoa(q.LeftAfter), w.Write(style.Bad, "It was "+left)
		if q.LeftAfter == q.Left {
			verdict = w.Write(style.Bad, "No closer")
		}
	}
	card := w.Card(width, lipgloss.Left, widget.Labelled(w, "Left", left), verdict)
	switch {
	case q.State == practice.Right:
		return card + "\n" + style.Shift(w.Paragraph(style.Normal, q.Afterword, width-1), 1, 0)
	case q.IsOwn && q.Source != "":
		return card + "\n" + style.Shift(w.Paragraph(style.Dim, "From "+q.Source, width-1), 1, 0)
	}
	return card
}

// A retry asks for a better move than one of a review's mistakes.
type retry struct {
	*Asking
	of *Review
}

// A retriedMsg tells a review that the better move has been found.
type retriedMsg struct{}

// startRetry goes back to just before this mistake, or the next.
func (s *Review) startRetry(withHint bool) screen.Reply {
	if err := s.goToMistake(); err != nil {
		return screen.Fail(err)
	}
	q := practice.NewQuestion(s.services.Services, s.review.Positions[s.at-1], s.review.Known(s.at-1).AtLeast)
	prompt := fmt.Sprintf("You played %s here. Find a better move.", s.review.MoveInSentence(s.at))
	reply := screen.Open(&retry{Ask(s.services.Solver, q, prompt), s})
	if withHint {
		reply = append(reply, screen.Send{Msg: screen.KeyMsg{Action: keys.Hint}})
	}
	return reply
}

func (s *retry) Update(w screen.Window, msg tea.Msg) screen.Reply {
	switch r := s.of.review; {
	case s.GoesOn(msg) && r.Attempt != nil:
		return append(screen.Fail(r.Attempt.PlayInstead(s.of.at, s.Question.Answer())), screen.Pop{}, screen.Pop{})
	case s.GoesOn(msg):
		return screen.Reply{screen.Pop{}, screen.Send{Msg: retriedMsg{}}}
	}
	reply := s.Asking.Update(w, msg)
	if s.Question.Revealed() {
		s.of.review.MarkHelped()
	}
	return reply
}

func (s *retry) Page(w screen.Window) screen.Page {
	p := s.Asking.Page(w)
	p.Title = []string{s.of.name, "Review", fmt.Sprint("Move ", s.of.at)}
	if s.Question.State == practice.Right && s.of.review.Attempt != nil {
		p.Keys[0] = w.Keys.Help(keys.Choose, "play on from here")
	}
	return p
}
