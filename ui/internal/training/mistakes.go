package training

import (
	"fmt"
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/practice"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/play"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// Mistakes asks for the best move in each position that is due.
type Mistakes struct {
	services screen.Services
	quiz     *practice.Quiz

	question  *practice.Question // nil once all are answered
	judgement attempt.Judgement
	praise    string // for the move that was found
	summary   string
	board     widget.BoardView
	proving   screen.Study
}

// NewMistakes returns the mistakes that are due at a puzzle, or for "" at all of them.
func NewMistakes(services screen.Services, puzzle string) *Mistakes {
	s := &Mistakes{services: services, quiz: practice.NewQuiz(services.Services, puzzle)}
	s.next()
	return s
}

func (s *Mistakes) next() {
	s.question = s.quiz.Next()
	s.judgement = attempt.Judgement{}
	s.praise = ""
	if s.question == nil {
		s.summary = s.quiz.Summary()
		return
	}
	s.board = widget.NewBoardView(s.question.Retry.Position())
}

const moveTopic widget.Topic = "move"

// Update implements [screen.Screen].
func (s *Mistakes) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	pressed, _ := msg.(screen.KeyMsg)
	switch {
	case msg == screen.LeaveMsg{}:
		s.proving.Reset()
		return nil
	case s.question == nil && pressed.Action == keys.Choose:
		return screen.Reply{screen.Pop{}}
	case s.question == nil:
	case pressed.Action == keys.Next:
		s.next()
	case !s.question.Retry.Found():
		reply = s.answer(w, msg, pressed.Action)
	case pressed.Action == keys.Choose:
		s.next()
	}
	if s.question == nil {
		return nil
	}
	reply = append(reply, s.proving.Of(s.services.Solver, s.question.Retry.Unproved()...)...)
	s.board.Show(w, s.question.Retry.Position())
	reply = append(reply, s.judge()...)
	s.board.Show(w, s.question.Retry.Position())
	return reply
}

func (s *Mistakes) answer(w screen.Window, msg tea.Msg, action keys.Action) screen.Reply {
	retry := s.question.Retry
	if typed, ok := msg.(widget.Entered); ok {
		return screen.Fail(s.question.Type(typed.Text))
	}
	switch action {
	case keys.Hint:
		_, err := retry.AskHint()
		return screen.Fail(err)
	case keys.Type:
		return widget.AskFor(moveTopic, "Move:", "")
	case keys.Copy:
		return screen.Reply{screen.Copy{Text: retry.Position().Code()}}
	}
	m, moved, err := s.board.Update(widget.BoardLayoutFor(w, s.board.Puzzle), msg)
	if !moved {
		return screen.Fail(err)
	}
	return screen.Fail(retry.Play(m))
}

func (s *Mistakes) judge() screen.Reply {
	s.judgement = s.question.Judge()
	switch {
	case s.judgement.Ruling == attempt.TakenBack:
		return screen.Reply{screen.Say{Text: s.judgement.Rejection(), Tone: style.Bad}}
	case s.judgement.Ruling == attempt.Checking && !s.proving.Busy():
		s.judgement = attempt.Judgement{}
		return screen.Fail(s.question.Retry.Withdraw())
	case s.judgement.Ruling == attempt.Optimal && s.praise == "":
		s.praise = s.question.Praise()
	}
	return nil
}

// mistakesMeanings leaves out the keys that are for a whole game.
var mistakesMeanings = keys.Meanings{
	keys.Type: "type a move", keys.Undo: "", keys.Redo: "", keys.Restart: "", keys.Next: "skip it", keys.Play: "",
	keys.Faster: "", keys.Slower: "", keys.Count: "", keys.Analyse: "", keys.Review: "",
}

// Page implements [screen.Screen].
func (s *Mistakes) Page(w screen.Window) screen.Page {
	help := w.Keys.Help
	p := screen.Page{Title: []string{Title, "Your mistakes"}, Scope: keys.Playing, Meanings: mistakesMeanings, Keys: []key.Binding{help(keys.Choose, "done")}}
	if s.question == nil {
		return p
	}
	p.Corner = s.quiz.Progress()
	p.Message = s.message(w)
	p.Puzzle = s.board.Puzzle
	p.Position = s.board.Position()
	p.Uses = s.board.Uses
	p.Wake = s.board.Wake(w)
	p.Keys = []key.Binding{
		help(keys.Arrows, "move"), help(keys.Choose, "pick"), help(keys.Hint, play.HintLabel(s.question.Retry.Hint())), help(keys.Back, "back"), help(keys.Next, "skip"),
	}
	if s.question.Retry.Found() {
		p.Keys = []key.Binding{help(keys.Choose, "next"), help(keys.Back, "back")}
	}
	return p
}

func (s *Mistakes) message(w screen.Window) screen.Note {
	switch hint := s.question.Retry.Hint(); {
	case s.praise != "":
		return screen.Note{Text: s.praise, Tone: style.Good}
	case hint.Given != attempt.NoHint:
		return play.HintNote(hint)
	case s.judgement.Ruling == attempt.Halfway:
		return screen.Note{Text: "That is the way: slide on.", Tone: style.Good}
	case s.judgement.Ruling == attempt.Checking:
		return screen.Note{Text: "Checking that move " + w.Spinner, Tone: style.Dim}
	}
	return screen.Note{Text: "You once lost ground here. Find a move on a shortest line.", Tone: style.Accent}
}

// View implements [screen.Screen].
func (s *Mistakes) View(w screen.Window) string {
	if s.question == nil {
		width := min(w.Width, 56)
		card := w.Card(width, lipgloss.Center, "", w.Strong(style.Accent, "That is all for today"), "", style.Wrap(s.summary, width-6), "")
		return style.Middle(card, w.Width, w.Height)
	}
	layout := widget.BoardLayoutFor(w, s.board.Puzzle)
	boardPane := layout.Pane(w, func(onBoard, _ canvas.Canvas) {
		layout.Puzzle.Draw(onBoard, layout.View, widget.WithHint(s.board.Scene(w, !s.question.Retry.Found()), s.question.Retry.Hint()))
	})
	goal := func(size image.Point) string {
		return widget.Goal(w, s.board.Puzzle, size.X, min(size.Y, max(size.Y/2, 6)))
	}
	return layout.Compose(w, s.board.Puzzle.About().Aim, boardPane, func(width int) string { return s.status(w, width) }, goal)
}

func (s *Mistakes) status(w screen.Window, width int) string {
	card := w.Card(width, lipgloss.Left, widget.Labelled(w, "Left", fmt.Sprint(s.question.Left())), w.Write(style.Dim, "Find 1 move"))
	remark := w.Paragraph(style.Dim, "From "+s.question.From(), width-1)
	if s.question.Retry.Found() {
		remark = w.Paragraph(style.Normal, s.question.ScheduleText(), width-1)
	}
	return card + "\n" + style.Shift(remark, 1, 0)
}
