package editor

import (
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/prose"
	"budge/internal/workshop"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A PackManager handles the keys that create, rename and delete packs in a list of packs.
type PackManager struct {
	Library *workshop.Library
	asked   *workshop.Pack // the one that a question is about
}

// The topics of the questions about a pack.
const (
	makeTopic   widget.Topic = "make"
	deleteTopic widget.Topic = "delete"
	packLabel                = "The pack's name:"
)

// A PackChange says whether the files have changed, and gives the changed pack's path if it still exists.
type PackChange struct {
	Changed bool
	Path    string
}

// Update handles the keys for packs and the answers to their questions. The path
// is that of the pack under the cursor, or "" if that is built in.
func (m *PackManager) Update(msg tea.Msg, path string) (screen.Reply, PackChange) {
	switch msg := msg.(type) {
	case screen.KeyMsg:
		return m.press(msg.Action, path)
	case widget.Entered:
		reply, change := m.do(m.editForName(msg))
		if !change.Changed && reply != nil {
			reply = append(widget.AskFor(msg.Topic, packLabel, msg.Text), reply...)
		}
		return reply, change
	case widget.Answered:
		if msg.Yes {
			return m.do(m.asked.Remove(), nil)
		}
	}
	return nil, PackChange{}
}

func (m *PackManager) press(action keys.Action, path string) (screen.Reply, PackChange) {
	switch action {
	case keys.Add:
		return widget.AskFor(makeTopic, packLabel, ""), PackChange{}
	case keys.Undo:
		step, err := m.Library.Undo("")
		return reportEdit(step.Path(), undoneText(step), err)
	case keys.Redo:
		step, err := m.Library.Redo("")
		return reportEdit(step.Path(), redoneText(step), err)
	case keys.Rename, keys.Delete:
		return m.askAbout(action, path), PackChange{}
	}
	return nil, PackChange{}
}

func (m *PackManager) askAbout(action keys.Action, path string) screen.Reply {
	if path == "" {
		return screen.Fail(errors.New("only your own packs can be changed: {add} makes one"))
	}
	pack, err := workshop.Open(path)
	m.asked = pack
	switch {
	case err != nil:
		return screen.Fail(err)
	case action == keys.Rename:
		return widget.AskFor(renameTopic, packLabel, pack.Name())
	}
	return ask(deleteTopic, fmt.Sprintf("Delete the pack %s, with %s?", workshop.Quoted(pack.Name()), prose.Count(pack.Len(), "level")))
}

func (m *PackManager) editForName(answer widget.Entered) (workshop.Edit, error) {
	if answer.Topic == renameTopic {
		return m.Library.RenamePack(m.asked, answer.Text)
	}
	pack, err := m.Library.NewPack(answer.Text)
	if err != nil {
		return workshop.Edit{}, err
	}
	return pack.Make()
}

func (m *PackManager) do(edit workshop.Edit, err error) (screen.Reply, PackChange) {
	if err == nil && edit.ChangesNothing() {
		return nil, PackChange{}
	}
	if err == nil {
		err = m.Library.Do(edit)
	}
	return reportEdit(edit.Path(), doneText(edit), err)
}

func reportEdit(path, words string, err error) (screen.Reply, PackChange) {
	if err != nil {
		return screen.Fail(err), PackChange{Changed: errors.Is(err, workshop.ErrChanged)}
	}
	return screen.Reply{screen.Say{Text: words, Tone: style.Good}}, PackChange{Changed: true, Path: path}
}
