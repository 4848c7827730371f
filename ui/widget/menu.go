package widget

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/course"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
)

// An Entry is a row of a [Menu].
type Entry struct {
	Label    string
	Detail   string           // at the end of the row
	Progress *course.Progress // in place of the detail
	About    string
	Preview  game.Position
	Open     func() screen.Reply
}

// A Menu is a short list with a preview beside it.
type Menu struct {
	List
	Title   []string
	Corner  string
	Entries []Entry
	Fill    func(w screen.Window) []Entry // if it is set, it makes the entries whenever the menu comes to the top
}

// NewMenu returns a menu that a function fills.
func NewMenu(fill func(w screen.Window) []Entry, title ...string) *Menu {
	return &Menu{Title: title, Fill: fill}
}

// Selected returns the entry under the cursor.
func (m *Menu) Selected() Entry {
	if m.Cursor >= len(m.Entries) {
		return Entry{}
	}
	return m.Entries[m.Cursor]
}

func (m *Menu) Update(w screen.Window, msg tea.Msg) screen.Reply {
	if msg == (screen.EnterMsg{}) && m.Fill != nil {
		m.Entries = m.Fill(w)
	}
	area, _ := Panes(w)
	height := min(area.Dy(), 2*len(m.Entries)-1)
	return m.UpdateIn(style.Rect(area.Min.X, area.Min.Y+(area.Dy()-height)/2, area.Dx(), height), msg)
}

// UpdateIn is Update for a menu whose rows have a place of their own.
func (m *Menu) UpdateIn(area image.Rectangle, msg tea.Msg) screen.Reply {
	m.SetLayout(area, len(m.Entries))
	if m.List.Update(msg) {
		return m.Selected().Open()
	}
	return nil
}

func (m *Menu) Page(w screen.Window) screen.Page {
	return screen.Page{
		Title: m.Title, Corner: m.Corner, Scope: keys.Lists, Keys: ListKeys(w, "open"),
		Message: screen.Note{Text: m.Selected().About, Tone: style.Dim},
	}
}

func (m *Menu) View(w screen.Window) string {
	_, preview := Panes(w)
	return style.Columns(w.Width, w.Height, m.Rows(w), Preview(w, preview, m.Selected().Preview, ""))
}

// Rows returns the entries in their place.
func (m *Menu) Rows(w screen.Window) style.Pane {
	widest := 0
	for _, entry := range m.Entries {
		if entry.Progress != nil {
			widest = max(widest, lipgloss.Width(entry.Label))
		}
	}
	return m.Pane(w, func(row Row) string {
		entry := m.Entries[row.Index]
		label := row.Label(w, entry.Label)
		if entry.Progress != nil {
			return style.Spread(label, levelsWon(w, *entry.Progress, row.Width-widest-1), row.Width)
		}
		detail := style.Clip(entry.Detail, row.Width-lipgloss.Width(label)-1)
		return style.Spread(label, w.Write(style.Dim, detail), row.Width)
	})
}
