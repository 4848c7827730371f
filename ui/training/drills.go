package training

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/practice"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// Drills asks for one optimal move after another: in the player's own mistakes, and in fresh drills.
type Drills struct {
	services screen.Services
	session  *practice.Drills

	asking   *play.Asking   // the last question, if there has been one
	isAsking bool           // false while the next is being made
	topic    practice.Topic // of the fresh drill
	title    string
	handover string // shown with the first drill after the player's own mistakes
	making   screen.Job
}

func (s *Drills) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	_, entered := msg.(screen.EnterMsg)
	made, isMade := msg.(practice.Drill)
	pressed, _ := msg.(screen.KeyMsg)
	switch {
	case isMade:
		s.ask(s.session.Ask(made), strings.TrimSpace(s.handover+"\nFind a move on a shortest line. Beware of the trap."))
	case !s.isAsking && entered, s.isAsking && (pressed.Action == keys.Next || s.asking.GoesOn(msg)):
		reply, msg = s.next(), screen.TickMsg{}
	case s.isAsking && pressed.Action == keys.Review && !s.asking.Question.IsOwn:
		return screen.Open(newLesson(s.topic))
	}
	if !s.isAsking {
		return reply
	}
	return append(reply, s.asking.Update(w, msg)...)
}

// next asks the next of the player's mistakes, or opens a lesson, or starts to make a drill.
func (s *Drills) next() screen.Reply {
	if s.isAsking {
		s.handover = ""
	}
	s.isAsking = false
	if q := s.session.NextMistake(); q != nil {
		s.ask(q, "You once lost ground here. Find a move on a shortest line.")
		return nil
	}
	s.handover += s.session.Handover()
	s.topic = s.session.NextTopic()
	s.title = s.topic.Info().Title
	if s.session.TakeLesson() {
		return screen.Open(newLesson(s.topic))
	}
	return screen.Try(&s.making, s.session.Maker(), screen.Abandon)
}

func (s *Drills) ask(q *practice.Question, prompt string) {
	s.asking, s.isAsking, s.title = play.Ask(s.services.Solver, q, prompt), true, q.Title
}

func (s *Drills) Page(w screen.Window) screen.Page {
	help := w.Keys.Help
	p := screen.Page{Scope: keys.Playing, Message: screen.Note{Text: "Making a drill " + w.Spinner, Tone: style.Dim}}
	if s.isAsking {
		p = s.asking.Page(w)
		p.Meanings[keys.Next], p.Meanings[keys.Review] = "skip it", "the lesson, in a fresh drill"
		if s.asking.Question.State == practice.Asking {
			p.Keys = append(p.Keys, help(keys.Next, "skip"))
		}
		if !s.asking.Question.IsOwn {
			p.Keys = append(p.Keys, help(keys.Review, "lesson"))
		}
	}
	p.Title, p.Corner = []string{drillsTitle, s.title}, s.session.Score()
	return p
}

// View keeps the last drill while the next is being made.
func (s *Drills) View(w screen.Window) string {
	if s.asking == nil {
		return ""
	}
	return s.asking.View(w)
}

// A lesson shows a kind of mistake, a page at a time. It lies on top of that kind's drills.
type lesson struct {
	title string
	pages []practice.Page
	at    int
	board widget.BoardView
}

func newLesson(topic practice.Topic) *lesson {
	pages := topic.Lesson().Pages()
	return &lesson{title: topic.Info().Title, pages: pages, board: widget.NewBoardView(pages[0].Position)}
}

func (s *lesson) Update(w screen.Window, msg tea.Msg) screen.Reply {
	switch action := screen.ActionOf(msg); {
	case action == keys.Left:
		s.at = max(s.at-1, 0)
	case action == keys.Right, screen.IsOnward(msg):
		if s.onLastPage() {
			return screen.Reply{screen.Pop{}}
		}
		s.at++
	}
	s.board.Show(w, s.pages[s.at].Position)
	return nil
}

func (s *lesson) onLastPage() bool { return s.at == len(s.pages)-1 }

var lessonMeanings = keys.Meanings{
	keys.Left: "the page before", keys.Right: "the next page", keys.Choose: "the next page", keys.Back: "skip the lesson",
}.Without(keys.Up, keys.Down, keys.Filter, keys.PageUp, keys.PageDown, keys.First, keys.Last)

func (s *lesson) Page(w screen.Window) screen.Page {
	help, onward := w.Keys.Help, "next"
	if s.onLastPage() {
		onward = "try it"
	}
	return screen.Page{
		Title: []string{drillsTitle, s.title, "Lesson"}, Corner: fmt.Sprintf("%d of %d", s.at+1, len(s.pages)),
		Message: screen.Note{Text: s.pages[s.at].Text}, Scope: keys.Lists, Meanings: lessonMeanings,
		Keys: []key.Binding{help(keys.Choose, onward), help(keys.Left, "previous")}, Back: "skip",
		Puzzle: s.board.Puzzle, Position: s.board.Position(), Wake: s.board.Wake(w),
	}
}

func (s *lesson) View(w screen.Window) string {
	page, scene := s.pages[s.at], s.board.Scene(w, false)
	if atRest := scene.Before == nil; atRest {
		scene.Sketch, scene.Hint = page.Sketch, page.Shown
	}
	tone := style.Accent
	if page.Failed {
		tone = style.Bad
	}
	return widget.BoardWithPanel(w, s.board.Puzzle, scene, func(width int) string {
		return w.Card(width, lipgloss.Left, w.Strong(tone, page.Heading), widget.Labelled(w, "Left", strconv.Itoa(page.Left)))
	})
}
