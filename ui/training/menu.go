// Package training holds the screens of practice: rated puzzles, the drills,
// the sprint and the history. They play through the screens of package play.
package training

import (
	"cmp"
	"fmt"
	"slices"

	"budge/game/lot"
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

// menu lists the ways to practise.
type menu struct {
	widget.Menu
	services  screen.Services
	standings []store.RatingHistory // one for each rated entry; those come first
}

// NewMenu returns the menu of practice.
func NewMenu(services screen.Services) screen.Screen {
	m := &menu{services: services}
	m.Title, m.Fill = []string{Title}, m.entries
	return m
}

// Open opens one of the modes of package practice or, given the name of a kind of mistake, its drills. If
// puzzle is "", mistakes are of all puzzles, and the other modes use the puzzle that was practised last.
func Open(services screen.Services, mode, puzzle string) screen.Reply {
	switch chosen := cmp.Or(puzzle, practice.LastPuzzle(services.Store)); mode {
	case practice.RatedMode:
		return screen.Open(&Rated{services: services, session: practice.NewRated(services.Services, chosen)})
	case practice.SprintMode:
		return screen.Open(NewSprint(services, chosen))
	}
	session, err := practice.NewDrills(services.Services, puzzle, mode)
	if err != nil {
		return screen.Fail(err)
	}
	return screen.Open(&Drills{services: services, session: session})
}

func (m *menu) entries(w screen.Window) (entries []widget.Entry) {
	if puzzles := generate.Puzzles(); m.Cursor < len(puzzles) {
		m.Cursor = slices.Index(puzzles, practice.LastPuzzle(m.services.Store))
	}
	m.standings = nil
	for _, puzzle := range generate.Puzzles() {
		standing := m.services.Store.RatingHistory(puzzle)
		m.standings = append(m.standings, standing)
		entries = append(entries, m.ratedEntry(puzzle, standing))
	}
	return append(entries, widget.Entry{
		Label: drillsTitle, Detail: m.yourMistakesEntry(w).Detail, About: "Find one good move: in your own mistakes, or in fresh positions.",
		Preview: practice.Topics("")[0].Lesson().Pages()[0].Position,
		Open:    func() screen.Reply { return screen.Open(widget.NewMenu(m.drillEntries, Title, drillsTitle)) },
	}, widget.Entry{
		Label: "Sprint", Detail: "3 minutes", About: practice.SprintRules, Preview: course.Campaign(lot.Name)[1].Position,
		Open: func() screen.Reply { return screen.Open(widget.NewMenu(m.sprintEntries, Title, "Sprint")) },
	})
}

// View charts a rating with two games or more in place of the board.
func (m *menu) View(w screen.Window) string {
	if m.Cursor >= len(m.standings) || m.standings[m.Cursor].Games < 2 {
		return m.Menu.View(w)
	}
	_, area := widget.Panes(w)
	chart := widget.RatingChart(w, "Rating", m.standings[m.Cursor], area.Dx()-1, min(area.Dy()-1, area.Dx()/3))
	return style.Columns(w.Width, w.Height, m.Rows(w), style.Pane{Area: area, Block: style.Middle(chart, area.Dx(), area.Dy())})
}

func (m *menu) ratedEntry(puzzle string, standing store.RatingHistory) widget.Entry {
	entry := widget.Entry{
		Label: "Rated " + puzzle, About: "Fresh puzzles, matched to your strength.", Preview: widget.Typical(puzzle),
		Open: func() screen.Reply { return Open(m.services, practice.RatedMode, puzzle) },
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

func titleOf(puzzle string) string { return widget.PuzzleOf(widget.Typical(puzzle)).About().Title }

func (m *menu) sprintEntries(screen.Window) (entries []widget.Entry) {
	for _, puzzle := range generate.Puzzles() {
		entry := widget.Entry{
			Label: titleOf(puzzle), About: practice.SprintRules, Preview: widget.Typical(puzzle),
			Open: func() screen.Reply { return screen.Open(NewSprint(m.services, puzzle)) },
		}
		if best, ok := m.services.Store.Sprints()[puzzle]; ok {
			entry.Detail = fmt.Sprintf("best %d", best.Solved)
		}
		entries = append(entries, entry)
	}
	return entries
}

const drillsTitle = "Drills"

// drillEntries offers the player's own mistakes, and each puzzle's kinds of mistake.
func (m *menu) drillEntries(w screen.Window) []widget.Entry {
	entries := []widget.Entry{m.yourMistakesEntry(w)}
	for _, puzzle := range generate.Puzzles() {
		kinds := func(screen.Window) []widget.Entry { return m.kindEntries(puzzle) }
		entries = append(entries, widget.Entry{
			Label: titleOf(puzzle), Detail: fmt.Sprintf("%d kinds", len(practice.Topics(puzzle))),
			About: "A lesson and endless drills for each kind of mistake.", Preview: widget.Typical(puzzle),
			Open: func() screen.Reply { return screen.Open(widget.NewMenu(kinds, drillsTitle, titleOf(puzzle))) },
		})
	}
	return entries
}

func (m *menu) yourMistakesEntry(w screen.Window) widget.Entry {
	entry := widget.Entry{
		Label: "Your mistakes", About: "Fresh drills, on the kinds of mistake that you make most.", Preview: widget.Typical(practice.LastPuzzle(m.services.Store)),
		Open: func() screen.Reply { return Open(m.services, practice.MistakesMode, "") },
	}
	if due := practice.DueMistakesOf(m.services.Store, "", w.Now).Due; len(due) > 0 {
		entry.Detail = fmt.Sprintf("%d due", len(due))
		entry.About = "Positions where you once lost ground, and then fresh drills."
		entry.Preview = due[0].Position
	}
	return entry
}

func (m *menu) kindEntries(puzzle string) (entries []widget.Entry) {
	for _, topic := range practice.Topics(puzzle) {
		entry := widget.Entry{
			Label: topic.Info().Title, About: topic.Info().Meaning, Preview: topic.Lesson().Pages()[0].Position,
			Open: func() screen.Reply { return Open(m.services, string(topic.Kind), puzzle) },
		}
		switch progress := m.services.Store.DrillProgress(puzzle, string(topic.Kind)); {
		case !progress.LessonSeen:
			entry.Detail = "new"
		case progress.BestStreak > 1:
			entry.Detail = fmt.Sprintf("best %d in a row", progress.BestStreak)
		}
		entries = append(entries, entry)
	}
	return entries
}
