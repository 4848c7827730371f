package editor

import (
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/support/display"
	"budge/internal/workshop"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A Shelf carries out what a list of packs can do to them.
type Shelf struct {
	Shop  *workshop.Shop
	asked *workshop.Pack // the one that a question is about
}

// The shelf's questions.
const (
	makeTopic   widget.Topic = "make"
	deleteTopic widget.Topic = "delete"
	packLabel                = "The pack's name:"
)

// A Shelved says that the files have changed, and where the pack concerned now is, if anywhere.
type Shelved struct {
	Changed bool
	Path    string
}

// Update handles the keys for packs and the answers to their questions. The path
// is that of the pack under the cursor, or "" if that is built in.
func (s *Shelf) Update(msg tea.Msg, path string) (screen.Reply, Shelved) {
	switch msg := msg.(type) {
	case screen.KeyMsg:
		return s.press(msg.Action, path)
	case widget.Entered:
		reply, shelved := s.do(s.named(msg))
		if !shelved.Changed && reply != nil {
			reply = append(widget.AskFor(msg.Topic, packLabel, msg.Text), reply...)
		}
		return reply, shelved
	case widget.Answered:
		if msg.Yes {
			return s.do(s.asked.Remove(), nil)
		}
	}
	return nil, Shelved{}
}

func (s *Shelf) press(action keys.Action, path string) (screen.Reply, Shelved) {
	switch action {
	case keys.Add:
		return widget.AskFor(makeTopic, packLabel, ""), Shelved{}
	case keys.Undo:
		edit, err := s.Shop.Undo("")
		return shelve(edit, undone(edit), err)
	case keys.Redo:
		edit, err := s.Shop.Redo("")
		return shelve(edit, redone(edit), err)
	case keys.Rename, keys.Delete:
		return s.askAbout(action, path), Shelved{}
	}
	return nil, Shelved{}
}

func (s *Shelf) askAbout(action keys.Action, path string) screen.Reply {
	if path == "" {
		return screen.Fail(errors.New("only your own packs can be changed: {add} makes one"))
	}
	pack, err := workshop.Open(path)
	s.asked = pack
	switch {
	case err != nil:
		return screen.Fail(err)
	case action == keys.Rename:
		return widget.AskFor(renameTopic, packLabel, pack.Name())
	}
	return ask(deleteTopic, fmt.Sprintf("Delete the pack %s, with %s?", workshop.Quoted(pack.Name()), display.Count(pack.Len(), "level")))
}

func (s *Shelf) named(answer widget.Entered) (workshop.Edit, error) {
	if answer.Topic == renameTopic {
		return s.Shop.RenamePack(s.asked, answer.Text)
	}
	pack, err := s.Shop.NewPack(answer.Text)
	if err != nil {
		return workshop.Edit{}, err
	}
	return pack.Make()
}

func (s *Shelf) do(edit workshop.Edit, err error) (screen.Reply, Shelved) {
	if err == nil && edit.Idle() {
		return nil, Shelved{}
	}
	if err == nil {
		err = s.Shop.Do(edit)
	}
	return shelve(edit, done(edit), err)
}

func shelve(edit workshop.Edit, words string, err error) (screen.Reply, Shelved) {
	if err != nil {
		return screen.Fail(err), Shelved{Changed: errors.Is(err, workshop.ErrChanged)}
	}
	return screen.Reply{screen.Say{Text: words, Tone: style.Good}}, Shelved{Changed: true, Path: edit.Path()}
}
