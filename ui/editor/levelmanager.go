package editor

import (
	"errors"
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/prose"
	"budge/internal/workshop"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A LevelManager handles the keys that change a pack from its list of levels: add, rename, reorder, delete and so on.
type LevelManager struct {
	services screen.Services
	// Pack is the file as it was last read or written.
	Pack *workshop.Pack
	// At is the index of the level under the list's cursor. The list sets it before Update, and reads it after.
	At int
}

// The topics of the questions about a level.
const (
	renameTopic widget.Topic = "rename"
	noteTopic   widget.Topic = "note"
)

// NewLevelManager returns the manager of a pack's levels.
func NewLevelManager(services screen.Services, pack *workshop.Pack) *LevelManager {
	return &LevelManager{services: services, Pack: pack}
}

// Update handles the pack's keys and the answers to its questions, and passes over other messages.
func (m *LevelManager) Update(msg tea.Msg) screen.Reply {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		return m.reread()
	case screen.KeyMsg:
		return m.press(ActionOf(msg))
	case destination:
		return m.moveTo(msg)
	case widget.Entered:
		return m.entered(msg)
	}
	return nil
}

// ActionOf returns a key's action in a pack's list, where an arrow with Shift or Ctrl carries the level along.
func ActionOf(pressed screen.KeyMsg) keys.Action {
	switch {
	case pressed.Far && pressed.Action == keys.Up:
		return keys.Earlier
	case pressed.Far && pressed.Action == keys.Down:
		return keys.Later
	}
	return pressed.Action
}

// reread reloads the pack, which the editor or another program may have changed.
// If it has gained one level, the cursor goes to the last.
func (m *LevelManager) reread() screen.Reply {
	now, err := workshop.Open(m.Pack.Path)
	if err != nil || now.Same(m.Pack) {
		return screen.Fail(err)
	}
	if now.Len() == m.Pack.Len()+1 {
		m.At = m.Pack.Len()
	}
	m.Pack = now
	return nil
}

func (m *LevelManager) press(action keys.Action) screen.Reply {
	library := m.services.Workshop
	switch action {
	case keys.Add:
		return screen.Reply{screen.Push{Screen: NewFor(m.services, m.Pack)}}
	case keys.Undo:
		edit, err := library.Undo(m.Pack.Path)
		return m.show(edit.Before, undoneText(edit), err)
	case keys.Redo:
		edit, err := library.Redo(m.Pack.Path)
		return m.show(edit.After, redoneText(edit), err)
	}
	if m.Pack.Len() == 0 {
		return nil
	}
	switch l := m.Pack.At(m.At); action {
	case keys.Edit:
		if l.Problem != nil {
			return screen.Fail(l.Problem)
		}
		return screen.Reply{screen.Push{Screen: Open(m.services, m.Pack, m.At)}}
	case keys.Rename:
		return widget.AskFor(renameTopic, "Name:", l.Name)
	case keys.Note:
		return screen.Reply{screen.Ask{Dialog: promptWithHint{widget.NewPrompt(noteTopic, "Note:", l.Note), "A sentence that is shown when play begins."}}}
	case keys.Duplicate:
		return m.do(m.Pack.Duplicate(m.At))
	case keys.Delete:
		return m.do(m.Pack.Delete(m.At))
	case keys.Earlier:
		return m.do(m.Pack.Shift(m.At, -1))
	case keys.Later:
		return m.do(m.Pack.Shift(m.At, 1))
	case keys.MoveTo:
		return m.askWhere()
	}
	return nil
}

func (m *LevelManager) entered(answer widget.Entered) screen.Reply {
	switch {
	case answer.Topic == noteTopic:
		return m.do(m.Pack.Annotate(m.At, answer.Text))
	case answer.Topic != renameTopic:
		return nil
	case workshop.Clean(answer.Text) == "":
		return append(widget.AskFor(renameTopic, "Name:", ""), screen.Fail(errNoName)...)
	}
	return m.do(m.Pack.Rename(m.At, answer.Text))
}

func (m *LevelManager) askWhere() screen.Reply {
	return askForPack("Move it to the pack:", destinations(m.services.Workshop, m.Pack.Path), 0)
}

func (m *LevelManager) moveTo(to destination) screen.Reply {
	other, err := to.open(m.services.Workshop)
	if err != nil {
		return append(m.askWhere(), screen.Fail(err)...)
	}
	return m.do(m.Pack.MoveTo(m.At, other))
}

func (m *LevelManager) do(edit workshop.Edit, err error) screen.Reply {
	if err == nil && edit.ChangesNothing() {
		return nil
	}
	if err == nil {
		err = m.services.Workshop.Do(edit)
	}
	return m.show(edit.After, doneText(edit), err)
}

// show reloads the pack after an edit, and tells the player the result.
func (m *LevelManager) show(at int, words string, err error) screen.Reply {
	was := m.At
	readErr := m.reread()
	switch {
	case errors.Is(err, workshop.ErrChanged) && readErr == nil:
		m.At = was
		return screen.Fail(fmt.Errorf("%w. The list shows it as it is now", err))
	case err != nil:
		return screen.Fail(err)
	case readErr != nil: // the file is gone, since its creation or its renaming was undone
		return screen.Reply{screen.Pop{}, screen.Say{Text: words}}
	}
	m.At = at
	return screen.Reply{screen.Say{Text: words, Tone: style.Good}}
}

func doneText(e workshop.Edit) string {
	return prose.Sentence(e.Description) + " Press {undo} to undo."
}
func undoneText(e workshop.Step) string { return "Undone: " + e.Description + "." }
func redoneText(e workshop.Step) string { return "Done again: " + e.Description + "." }

// LegendHeight is the rows that [Legend] takes.
const LegendHeight = 3

// Legend lists a pack's keys in three columns of a width.
func Legend(w screen.Window, width int) string {
	label := w.Keys.Label
	var legend strings.Builder
	for i, pair := range [][2]string{
		{label(keys.Edit), "edit"}, {label(keys.Rename), "rename"}, {label(keys.Note), "note"},
		{label(keys.Add), "add"}, {label(keys.Duplicate), "copy"}, {label(keys.Delete), "delete"},
		{label(keys.MoveTo), "move"}, {label(keys.Earlier) + label(keys.Later), "order"}, {label(keys.Undo), "undo"},
	} {
		if i > 0 && i%3 == 0 {
			legend.WriteString("\n")
		}
		legend.WriteString(style.Fit(w.Strong(style.Normal, pair[0])+" "+w.Write(style.Dim, pair[1]), min(width/3, 14), 1))
	}
	return legend.String()
}
