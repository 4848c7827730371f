package browse

import (
	tea "github.com/charmbracelet/bubbletea"

	"budge/levels"
	"budge/ui/editor"
	"budge/ui/pages"
	"budge/ui/screen"
	"budge/ui/widget"
)

// more is the menu of what the home screen leaves out: files, the editor, statistics and settings.
type more struct {
	widget.Menu
	services screen.Services
}

const draftWaits = "a draft waits"

// moreEntry returns the home screen's row for the menu.
func moreEntry(services screen.Services) widget.Entry {
	entry := widget.Entry{
		Label: "More", Detail: "files, settings", About: "Open a file, build a level, see your statistics or change the settings.",
		Open: func() screen.Reply {
			return push(&more{Menu: widget.Menu{Title: []string{"More"}}, services: services})
		},
	}
	if services.Workshop.HasDraft() {
		entry.Detail = draftWaits
	}
	return entry
}

// Update implements [screen.Screen].
func (s *more) Update(w screen.Window, msg tea.Msg) screen.Reply {
	if msg == (screen.EnterMsg{}) {
		s.Entries = withSamples(s.entries())
	}
	return s.Menu.Update(w, msg)
}

func (s *more) entries() []widget.Entry {
	services := s.services
	entries := []widget.Entry{{
		Label: "Open a file", About: "Pick a level file. A pasted code or board opens at once.",
		Open: func() screen.Reply { return push(&picker{services: services}) },
	}}
	hasPacks := len(services.Dirs.LevelFiles()) > 0 || services.Workshop.CanUndo("") // a deleted pack can be brought back
	if hasPacks {
		entries = append(entries, widget.Entry{
			Label: "Your packs", About: "Play the levels in your levels folder, and keep them in shape.",
			Open: func() screen.Reply { return push(newOwnPacks(services)) },
		})
	}
	return append(entries, s.editorEntry(), widget.Entry{
		Label: "Statistics", About: "Your wins, your streak, your ratings and your past games.",
		Open: func() screen.Reply { return push(pages.NewStats(services)) },
	}, widget.Entry{
		Label: "Settings", About: "Theme, animation, mouse and keys.",
		Open: func() screen.Reply { return push(pages.NewSettings()) },
	})
}

func (s *more) editorEntry() widget.Entry {
	entry := widget.Entry{
		Label: "Level editor", About: "Build a level, and see its par as you go.",
		Open: func() screen.Reply { return push(editor.New(s.services, levels.Level{})) },
	}
	if s.services.Workshop.HasDraft() {
		entry.Detail = draftWaits
		entry.About = "Go on with the level that you had not saved."
	}
	return entry
}
