// Package training holds the screens of practice: rated puzzles, the drills,
// the sprint, the history and the calendar. They play through the screens of package play.
package training

import (
	"cmp"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/course"
	"budge/internal/practice"
	"budge/internal/store"
	"budge/levels/generate"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// Title is the name of these screens in menus and in the title bar.
const Title = "Practice"

// A Menu lists the ways to practise.
type Menu struct {
	widget.Menu
	services  screen.Services
	standings []store.RatingHistory // one for each rated entry; those come first
}

// NewMenu returns the menu.
func NewMenu(services screen.Services) *Menu {
	return &Menu{Menu: widget.Menu{Title: []string{Title}}, services: services}
}

// Open returns the screen of one of the modes of package practice. If puzzle is "",
// mistakes are of all puzzles, and the other modes use the puzzle that was practised last.
func Open(services screen.Services, mode, puzzle string) screen.Screen {
	if mode == practice.MistakesMode {
		return newDrills(services, practice.YourMistakes(services.Services, puzzle))
	}
	puzzle = cmp.Or(puzzle, practice.LastPuzzle(services.Store))
	if mode == practice.SprintMode {
		return NewSprint(services, puzzle)
	}
	return NewRated(services, puzzle)
}

// Update implements [screen.Screen].
func (m *Menu) Update(w screen.Window, msg tea.Msg) screen.Reply {
	if _, entered := msg.(screen.EnterMsg); entered {
		if puzzles := generate.Puzzles(); m.Cursor < len(puzzles) {
			m.Cursor = slices.Index(puzzles, practice.LastPuzzle(m.services.Store))
		}
		m.Entries = nil
		m.standings = nil
		for _, puzzle := range generate.Puzzles() {
			standing := m.services.Store.RatingHistory(puzzle)
			m.standings = append(m.standings, standing)
			m.Entries = append(m.Entries, m.ratedEntry(puzzle, standing))
		}
		m.Entries = append(m.Entries, m.drillsEntry(w), m.sprintEntry())
	}
	return m.Menu.Update(w, msg)
}

// View implements [screen.Screen]. A rating with two games or more is charted in place of the board.
func (m *Menu) View(w screen.Window) string {
	if m.Cursor >= len(m.standings) || m.standings[m.Cursor].Games < 2 {
		return m.Menu.View(w)
	}
	_, area := widget.Panes(w)
	chart := widget.RatingChart(w, "Rating", m.standings[m.Cursor], area.Dx()-1, min(area.Dy()-1, area.Dx()/3))
	return style.Columns(w.Width, w.Height, m.Rows(w), style.Pane{Area: area, Block: style.Middle(chart, area.Dx(), area.Dy())})
}

func push(s screen.Screen) screen.Reply { return screen.Reply{screen.Push{Screen: s}} }

// sample returns a position that stands for a puzzle.
func sample(puzzle string) game.Position {
	campaign := course.Campaign(puzzle)
	return campaign.At(campaign.Len() / 3).Position
}

func (m *Menu) ratedEntry(puzzle string, standing store.RatingHistory) widget.Entry {
	entry := widget.Entry{
		Label: "Rated " + puzzle, About: "Fresh puzzles, matched to your strength.", Preview: sample(puzzle),
		Open: func() screen.Reply { return push(NewRated(m.services, puzzle)) },
	}
	if standing.Games > 0 {
		entry.Detail = practice.ShowRating(standing.Rating)
		entry.About += fmt.Sprintf(" You have won %d of %d.", standing.Wins, standing.Games)
	}
	if hands := m.services.Store.RatedGames(puzzle); len(hands) > 0 && hands[0].Begun() {
		entry.Detail = widget.UnfinishedMark + " " + entry.Detail
		entry.About = "Your unfinished puzzle is waiting."
	}
	return entry
}

func (m *Menu) drillsEntry(w screen.Window) widget.Entry {
	entry := widget.Entry{
		Label: drillsTitle, About: "Find one good move: in your own mistakes, or in fresh positions.",
		Preview: practice.Topics("")[0].Lesson.Pages()[0].Position,
		Open:    func() screen.Reply { return push(newDrillMenu(m.services)) },
	}
	if due := practice.DueMistakesOf(m.services.Store, "", w.Now).Due; len(due) > 0 {
		entry.Detail = fmt.Sprintf("%d due", len(due))
	}
	return entry
}

func (m *Menu) sprintEntry() widget.Entry {
	return widget.Entry{
		Label: "Sprint", Detail: "3 minutes", About: practice.SprintRules, Preview: course.Campaign(generate.Puzzles()[0]).At(1).Position,
		Open: func() screen.Reply {
			return push(&sprintMenu{Menu: widget.Menu{Title: []string{Title, "Sprint"}}, services: m.services})
		},
	}
}

// A sprintMenu chooses the puzzle of a sprint.
type sprintMenu struct {
	widget.Menu
	services screen.Services
}

func (m *sprintMenu) Update(w screen.Window, msg tea.Msg) screen.Reply {
	if _, entered := msg.(screen.EnterMsg); entered {
		m.Entries = nil
		bests := m.services.Store.Sprints()
		for _, puzzle := range generate.Puzzles() {
			entry := widget.Entry{
				Label: widget.PuzzleOf(sample(puzzle)).About().Title, About: practice.SprintRules, Preview: sample(puzzle),
				Open: func() screen.Reply { return push(NewSprint(m.services, puzzle)) },
			}
			if best, ok := bests[puzzle]; ok {
				entry.Detail = fmt.Sprintf("best %d", best.Solved)
			}
			m.Entries = append(m.Entries, entry)
		}
	}
	return m.Menu.Update(w, msg)
}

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

func (m *drillMenu) puzzleEntry(topics []practice.Topic) widget.Entry {
	preview := sample(topics[0].Puzzle)
	title := widget.PuzzleOf(preview).About().Title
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
	topics   []practice.Topic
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

func (m *kindMenu) entry(topic practice.Topic) widget.Entry {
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
