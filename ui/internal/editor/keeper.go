package editor

import (
	"errors"
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/support/display"
	"budge/internal/workshop"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A Keeper carries out what a pack's list can do to its levels.
type Keeper struct {
	services screen.Services
	// Pack is the file as it was last read or written.
	Pack *workshop.Pack
	// At is the index of the level under the list's cursor. The list sets it, and follows it.
	At int
}

// The keeper's questions.
const (
	renameTopic widget.Topic = "rename"
	noteTopic   widget.Topic = "note"
)

// NewKeeper returns the keeper of a pack.
func NewKeeper(services screen.Services, pack *workshop.Pack) *Keeper {
	return &Keeper{services: services, Pack: pack}
}

// Update handles the pack's keys and the answers to its questions, and passes over other messages.
func (k *Keeper) Update(msg tea.Msg) screen.Reply {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		return k.reread()
	case screen.KeyMsg:
		return k.press(ActionOf(msg))
	case destination:
		return k.moveTo(msg)
	case widget.Entered:
		return k.entered(msg)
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

// reread follows what the editor, or another program, has done to the file.
func (k *Keeper) reread() screen.Reply {
	now, err := workshop.Open(k.Pack.Path)
	if err != nil || now.Same(k.Pack) {
		return screen.Fail(err)
	}
	if now.Len() == k.Pack.Len()+1 {
		k.At = k.Pack.Len()
	}
	k.Pack = now
	return nil
}

func (k *Keeper) press(action keys.Action) screen.Reply {
	shop := k.services.Workshop
	switch action {
	case keys.Add:
		return screen.Reply{screen.Push{Screen: NewFor(k.services, k.Pack)}}
	case keys.Undo:
		edit, err := shop.Undo(k.Pack.Path)
		return k.show(edit.Before, undone(edit), err)
	case keys.Redo:
		edit, err := shop.Redo(k.Pack.Path)
		return k.show(edit.After, redone(edit), err)
	}
	if k.Pack.Len() == 0 {
		return nil
	}
	switch l := k.Pack.At(k.At); action {
	case keys.Edit:
		if l.Problem != nil {
			return screen.Fail(l.Problem)
		}
		return screen.Reply{screen.Push{Screen: Open(k.services, k.Pack, k.At)}}
	case keys.Rename:
		return widget.AskFor(renameTopic, "Name:", l.Name)
	case keys.Note:
		return screen.Reply{screen.Ask{Dialog: hinted{widget.NewPrompt(noteTopic, "Note:", l.Note), "A sentence that is shown when play begins."}}}
	case keys.Duplicate:
		return k.do(k.Pack.Duplicate(k.At))
	case keys.Delete:
		return k.do(k.Pack.Delete(k.At))
	case keys.Earlier:
		return k.do(k.Pack.Shift(k.At, -1))
	case keys.Later:
		return k.do(k.Pack.Shift(k.At, 1))
	case keys.MoveTo:
		return k.askWhere()
	}
	return nil
}

func (k *Keeper) entered(answer widget.Entered) screen.Reply {
	switch {
	case answer.Topic == noteTopic:
		return k.do(k.Pack.Annotate(k.At, answer.Text))
	case answer.Topic != renameTopic:
		return nil
	case workshop.Clean(answer.Text) == "":
		return append(widget.AskFor(renameTopic, "Name:", ""), screen.Fail(errNoName)...)
	}
	return k.do(k.Pack.Rename(k.At, answer.Text))
}

func (k *Keeper) askWhere() screen.Reply {
	return askForPack("Move it to the pack:", destinations(k.services.Workshop, k.Pack.Path), 0)
}

func (k *Keeper) moveTo(to destination) screen.Reply {
	other, err := to.open(k.services.Workshop)
	if err != nil {
		return append(k.askWhere(), screen.Fail(err)...)
	}
	return k.do(k.Pack.MoveTo(k.At, other))
}

func (k *Keeper) do(edit workshop.Edit, err error) screen.Reply {
	if err == nil && edit.Idle() {
		return nil
	}
	if err == nil {
		err = k.services.Workshop.Do(edit)
	}
	return k.show(edit.After, done(edit), err)
}

// show reads the file again, and says how an edit went.
func (k *Keeper) show(at int, words string, err error) screen.Reply {
	was := k.At
	gone := k.reread()
	switch {
	case errors.Is(err, workshop.ErrChanged) && gone == nil:
		k.At = was
		return screen.Fail(fmt.Errorf("%w. The list shows it as it is now", err))
	case err != nil:
		return screen.Fail(err)
	case gone != nil: // its making or its renaming has been undone
		return screen.Reply{screen.Pop{}, screen.Say{Text: words}}
	}
	k.At = at
	return screen.Reply{screen.Say{Text: words, Tone: style.Good}}
}

func done(e workshop.Edit) string   { return display.Sentence(e.Words) + " Press {undo} to undo." }
func undone(e workshop.Edit) string { return "Undone: " + e.Words + "." }
func redone(e workshop.Edit) string { return "Done again: " + e.Words + "." }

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
