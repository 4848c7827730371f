package training

import (
	"fmt"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/practice/drill"
	"budge/ui/internal/board"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A lesson shows a kind of mistake, a page at a time. It lies on top of that kind's drills.
type lesson struct {
	title string
	pages []drill.Page
	at    int
	board widget.BoardView
}

func newLesson(topic drill.Topic) *lesson {
	pages := topic.Lesson.Pages()
	return &lesson{title: topic.Info().Title, pages: pages, board: widget.NewBoardView(pages[0].Position)}
}

func (s *lesson) Update(w screen.Window, msg tea.Msg) screen.Reply {
	pressed, _ := msg.(screen.KeyMsg)
	mouse, _ := msg.(screen.MouseMsg)
	switch {
	case pressed.Action == keys.Left:
		s.at = max(s.at-1, 0)
	case pressed.Action == keys.Right, pressed.Action == keys.Choose, mouse.Clicked():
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
	keys.Up: "", keys.Down: "", keys.Filter: "", keys.PageUp: "", keys.PageDown: "", keys.First: "", keys.Last: "",
}

func (s *lesson) Page(w screen.Window) screen.Page {
	help, onward := w.Keys.Help, "next"
	if s.onLastPage() {
		onward = "try it"
	}
	return screen.Page{
		Title: []string{drillsTitle, s.title, "Lesson"}, Corner: fmt.Sprintf("%d of %d", s.at+1, len(s.pages)),
		Message: screen.Note{Text: s.pages[s.at].Text}, Scope: keys.Lists, Meanings: lessonMeanings,
		Keys:   []key.Binding{help(keys.Choose, onward), help(keys.Left, "previous"), help(keys.Back, "skip")},
		Puzzle: s.board.Puzzle, Position: s.board.Position(), Wake: s.board.Wake(w),
	}
}

func (s *lesson) View(w screen.Window) string {
	page, scene := s.pages[s.at], s.board.Scene(w, false)
	if atRest := scene.Before == nil; atRest {
		scene.Sketch = page.Sketch
		if page.Shown != (game.Move{}) {
			scene.Hint = page.Shown
			scene.HintStep = board.ShowPlace
		}
	}
	tone := style.Accent
	if page.Failed {
		tone = style.Bad
	}
	return boardWithPanel(w, s.board.Puzzle, scene, func(width int) string {
		return w.Card(width, lipgloss.Left, w.Strong(tone, page.Heading), widget.Labelled(w, "Left", strconv.Itoa(page.Left)))
	})
}
