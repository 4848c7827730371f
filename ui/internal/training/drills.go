package training

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/practice"
	"budge/internal/practice/drill"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/widget"
)

// Drills asks for one optimal move after another: in the player's own mistakes, and in fresh drills.
type Drills struct {
	services screen.Services
	session  *practice.Drills

	question *practice.Question // nil while a drill is being made
	topic    drill.Topic        // of the fresh drill
	title    string
	handover string           // shown with the first drill after the player's own mistakes
	board    widget.BoardView // of the last question, if there has been one
	making   screen.Job
	proving  screen.Study
}

func newDrills(services screen.Services, session *practice.Drills) *Drills {
	return &Drills{services: services, session: session}
}

// OpenKind opens the drills of a kind of mistake, by its name. The puzzle may be "".
func OpenKind(services screen.Services, puzzle, kind string) screen.Reply {
	topic, err := practice.FindTopic(services.Store, puzzle, kind)
	if err != nil {
		return screen.Fail(err)
	}
	return push(newDrills(services, practice.DrillsOf(services.Services, topic)))
}

const moveTopic widget.Topic = "move"

// Update implements [screen.Screen].
func (s *Drills) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.LeaveMsg:
		s.proving.Reset()
		return nil
	case screen.EnterMsg:
		if s.question == nil {
			reply = s.next()
		}
	case drill.Drill:
		s.ask(s.session.Ask(msg))
	default:
		if s.question != nil {
			reply = s.handle(w, msg)
		}
	}
	if s.question == nil {
		return reply
	}
	s.question.Judge()
	reply = append(reply, s.proving.Of(s.services.Solver, s.question.Unproved()...)...)
	if s.question.State() == practice.Checking && !s.proving.Busy() {
		reply = append(reply, s.judgeOrWithdraw()...)
	}
	s.board.Show(w, s.question.Position())
	return reply
}

// judgeOrWithdraw settles an answer after the search has ended.
func (s *Drills) judgeOrWithdraw() screen.Reply {
	s.question.Judge()
	if s.question.State() != practice.Checking {
		return nil
	}
	return screen.Fail(s.question.Withdraw())
}

// next asks the next of the player's mistakes, or opens a lesson, or starts to make a drill.
func (s *Drills) next() screen.Reply {
	if s.question != nil {
		s.handover = ""
	}
	s.question = nil
	if q := s.session.NextMistake(); q != nil {
		s.ask(q)
		return nil
	}
	s.handover += s.session.Handover()
	s.topic = s.session.NextTopic()
	s.title = s.topic.Info().Title
	if s.session.TakeLesson() {
		return push(newLesson(s.topic))
	}
	makeDrill := s.session.Maker()
	return s.making.Start(func(ctx context.Context) tea.Msg {
		made, err := makeDrill(ctx)
		if err != nil {
			return append(screen.Reply{screen.Pop{}}, screen.Fail(err)...)
		}
		return made
	})
}

func (s *Drills) ask(q *practice.Question) {
	s.question = q
	s.title = q.Title
	s.board = widget.NewBoardView(q.Position())
}

func (s *Drills) handle(w screen.Window, msg tea.Msg) screen.Reply {
	pressed, _ := msg.(screen.KeyMsg)
	mouse, _ := msg.(screen.MouseMsg)
	goesOn := pressed.Action == keys.Choose || mouse.Clicked()
	switch state := s.question.State(); {
	case pressed.Action == keys.Next, state == practice.Right && goesOn:
		return s.next()
	case pressed.Action == keys.Review && !s.question.IsOwn:
		return push(newLesson(s.topic))
	case pressed.Action == keys.Copy:
		return screen.Reply{screen.Copy{Text: s.question.Start().Code()}}
	case state == practice.Right:
		return nil
	case pressed.Action == keys.Undo, state == practice.Wrong && goesOn:
		s.question.TakeBack()
		return nil
	case pressed.Action == keys.Hint:
		_, err := s.question.AskHint()
		return screen.Fail(err)
	case pressed.Action == keys.Type:
		return widget.AskFor(moveTopic, "Move:", "")
	}
	if typed, ok := msg.(widget.Entered); ok {
		return screen.Fail(s.question.Type(typed.Text))
	}
	return screen.Fail(s.moveOnBoard(w, msg))
}

// moveOnBoard gives a key or the mouse to the board. A slide by the keys is the answer once the
// vehicle is put down, and one by the mouse at once.
func (s *Drills) moveOnBoard(w screen.Window, msg tea.Msg) error {
	pressed, isKey := msg.(screen.KeyMsg)
	if _, forBoard := widget.InputOf(pressed); forBoard && s.question.State() == practice.Wrong {
		s.question.TakeBack()
		s.board.Show(w, s.question.Position())
	}
	m, moved, err := s.board.Update(widget.BoardLayoutFor(w, s.board.Puzzle), msg)
	if moved {
		err = s.question.Play(m)
	}
	putDown := pressed.Action == keys.Choose && !moved && s.question.State() == practice.Sliding
	if putDown || moved && !isKey && err == nil {
		s.question.Submit()
		return nil
	}
	return err
}
