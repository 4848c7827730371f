package training

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/practice"
	"budge/internal/practice/drill"
	"budge/levels/generate"
	"budge/ui/internal/board/puzzles"
	"budge/ui/internal/screen"
	"budge/ui/internal/widget"
)

const drillsTitle = "Drills"

// A drillMenu offers the player's own mistakes, and each puzzle's kinds of mistake.
type drillMenu struct {
	widget.Menu
	services screen.Services
}

func newDrillMenu(services screen.Services) *drillMenu {
	return &drillMenu{Menu: widget.Menu{Title: []string{Title, drillsTitle}}, services: services}
}

func (m *drillMenu) Update(w screen.Window, msg tea.Msg) screen.Reply {
	if _, entered := msg.(screen.EnterMsg); entered {
		m.Entries = []widget.Entry{m.yourMistakesEntry(w)}
		for _, puzzle := range generate.Puzzles() {
			if topics := practice.Topics(puzzle); len(topics) > 0 {
				m.Entries = append(m.Entries, m.puzzleEntry(topics))
			}
		}
	}
	return m.Menu.Update(w, msg)
}

func (m *drillMenu) yourMistakesEntry(w screen.Window) widget.Entry {
	entry := widget.Entry{
		Label: "Your mistakes", About: "Fresh drills, on the kinds of mistake that you make most.", Preview: sample(practice.LastPuzzle(m.services.Store)),
		Open: func() screen.Reply { return push(Open(m.services, practice.MistakesMode, "")) },
	}
	if due := practice.DueMistakesOf(m.services.Store, "", w.Now).Due; len(due) > 0 {
		entry.Detail = fmt.Sprintf("%d due", len(due))
		entry.About = "Positions where you once lost ground, and then fresh drills."
		entry.Preview = due[0].Position
	}
	return entry
}

func (m *drillMenu) puzzleEntry(topics []drill.Topic) widget.Entry {
	preview := sample(topics[0].Puzzle)
	title := puzzles.Of(preview).About().Title
	return widget.Entry{
		Label: title, Detail: fmt.Sprintf("%d kinds", len(topics)), About: "A lesson and endless drills for each kind of mistake.", Preview: preview,
		Open: func() screen.Reply {
			return push(&kindMenu{Menu: widget.Menu{Title: []string{drillsTitle, title}}, services: m.services, topics: topics})
		},
	}
}

// A kindMenu chooses among one puzzle's kinds of mistake.
type kindMenu struct {
	widget.Menu
	services screen.Services
	topics   []drill.Topic
}

func (m *kindMenu) Update(w screen.Window, msg tea.Msg) screen.Reply {
	if _, entered := msg.(screen.EnterMsg); entered {
		m.Entries = nil
		for _, topic := range m.topics {
			m.Entries = append(m.Entries, m.entry(topic))
		}
	}
	return m.Menu.Update(w, msg)
}

func (m *kindMenu) entry(topic drill.Topic) widget.Entry {
	entry := widget.Entry{
		Label: topic.Info().Title, About: topic.Info().Meaning, Preview: topic.Lesson.Pages()[0].Position,
		Open: func() screen.Reply { return OpenKind(m.services, topic.Puzzle, string(topic.Kind)) },
	}
	switch progress := m.services.Store.DrillProgress(topic.Puzzle, string(topic.Kind)); {
	case !progress.LessonSeen:
		entry.Detail = "new"
	case progress.BestStreak > 1:
		entry.Detail = fmt.Sprintf("best %d in a row", progress.BestStreak)
	}
	return entry
}
