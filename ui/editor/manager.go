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
	Services screen.Services
	Pack     *workshop.Pack // the file as it was last read or written
	At       int            // the index of the level under the list's cursor, which the list sets before Update
	Changed  func()         // is called when Pack has changed, and At with it
}

// reread reloads the pack, which the editor or another program may have changed.
// If it has gained one level, the cursor goes to the last.
func (m *LevelManager) reread() error {
	now, err := workshop.Open(m.Pack.Path)
	if err != nil || now.Same(m.Pack) {
		return err
	}
	if now.Len() == m.Pack.Len()+1 {
		m.At = m.Pack.Len()
	}
	m.Pack = now
	m.Changed()
	return nil
}

// Update handles the pack's keys, and passes over other messages.
func (m *LevelManager) Update(msg tea.Msg) screen.Reply {
	pressed, _ := msg.(screen.KeyMsg)
	action := pressed.Action
	switch {
	case msg == screen.EnterMsg{}:
		return screen.Fail(m.reread())
	case action == keys.Add:
		return screen.Open(NewFor(m.Services, m.Pack))
	case action == keys.Undo, action == keys.Redo:
		return m.show(UndoOrRedo(m.Services.Workshop, action, m.Pack.Path))
	case action == "", m.Pack.Len() == 0:
		return nil
	}
	switch l := m.Pack.At(m.At); action {
	case keys.Edit:
		if l.Problem != nil {
			return screen.Fail(l.Problem)
		}
		return screen.Open(Open(m.Services, m.Pack, m.At))
	case keys.Rename:
		return widget.NewPrompt("Name:", l.Name, m.rename).Ask()
	case keys.Note:
		prompt := widget.NewPrompt("Note:", l.Note, func(note string) screen.Reply { return m.do(m.Pack.Annotate(m.At, note)) })
		prompt.Hint = "A sentence that is shown when play begins."
		return prompt.Ask()
	case keys.Duplicate:
		return m.do(m.Pack.Duplicate(m.At))
	case keys.Delete:
		return m.do(m.Pack.Delete(m.At))
	case keys.Earlier:
		return m.do(m.Pack.Shift(m.At, -1))
	case keys.Later:
		return m.do(m.Pack.Shift(m.At, 1))
	case keys.Up, keys.Down:
		if pressed.Far { // with Shift or Ctrl, an arrow carries the level along
			in, _ := widget.InputOf(pressed)
			return m.do(m.Pack.Shift(m.At, in.Step.Y))
		}
	case keys.MoveTo:
		return m.askWhere()
	}
	return nil
}

func (m *LevelManager) rename(name string) screen.Reply {
	if workshop.Clean(name) == "" {
		return append(widget.NewPrompt("Name:", "", m.rename).Ask(), screen.Fail(errNoName)...)
	}
	return m.do(m.Pack.Rename(m.At, name))
}

func (m *LevelManager) askWhere() screen.Reply {
	return askForPack("Move it to the pack:", destinations(m.Services.Workshop, m.Pack.Path), 0, m.moveTo)
}

func (m *LevelManager) moveTo(to destination) screen.Reply {
	other, err := to.open(m.Services.Workshop)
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
		err = m.Services.Workshop.Do(edit)
	}
	return m.show(edit, DoneText(edit), err)
}

// show reloads the pack after an edit, and tells the player the result.
func (m *LevelManager) show(edit workshop.Edit, words string, err error) screen.Reply {
	readErr := m.reread()
	switch {
	case errors.Is(err, workshop.ErrChanged) && readErr == nil:
		return screen.Fail(fmt.Errorf("%w. The list shows it as it is now", err))
	case err != nil:
		return screen.Fail(err)
	case readErr != nil: // the file is gone, since its creation or its renaming was undone
		return screen.Reply{screen.Pop{}, screen.Say{Text: words}}
	}
	m.At = edit.After
	m.Changed()
	return screen.Reply{screen.Say{Text: words, Tone: style.Good}}
}

// DoneText says what an edit did, and how to undo it.
func DoneText(e workshop.Edit) string {
	return prose.Sentence(e.Description) + " Press {undo} to undo."
}

// UndoOrRedo takes a step in the history of a file, or of all if path is "", and says what it did.
func UndoOrRedo(library *workshop.Library, action keys.Action, path string) (e workshop.Edit, words string, err error) {
	if action == keys.Redo {
		e, err = library.Redo(path)
		return e, "Done again: " + e.Description + ".", err
	}
	e, err = library.Undo(path)
	e.After = e.Before
	return e, "Undone: " + e.Description + ".", err
}

// LegendHeight is the rows that [Legend] takes.
const LegendHeight = 3

// Legend lists a pack's keys in three columns of a width.
func Legend(w screen.Window, width int) string {
	label := w.Keys.Label
	rows := make([]string, LegendHeight)
	for i, pair := range [][2]string{
		{label(keys.Edit), "edit"}, {label(keys.Rename), "rename"}, {label(keys.Note), "note"},
		{label(keys.Add), "add"}, {label(keys.Duplicate), "copy"}, {label(keys.Delete), "delete"},
		{label(keys.MoveTo), "move"}, {label(keys.Earlier) + label(keys.Later), "order"}, {label(keys.Undo), "undo"},
	} {
		rows[i/3] += style.Fit(w.Strong(style.Normal, pair[0])+" "+w.Write(style.Dim, pair[1]), min(width/3, 14), 1)
	}
	return strings.Join(rows, "\n")
}
