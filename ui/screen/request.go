package screen

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/prose"
	"budge/internal/store"
	"budge/ui/style"
)

// A Reply is what a screen asks of the root. The root carries it out in order
// and before the next key, which a [tea.Cmd] could not promise to a fast typist.
type Reply []Request

// A Request is one thing that the root can do. A job's result that is a Request
// or a Reply is carried out; any other goes to the screen.
type Request interface{ request() }

type (
	// Push opens a screen on top of this one.
	Push struct{ Screen Screen }
	// Replace opens a screen in place of this one.
	Replace struct{ Screen Screen }
	// Pop goes back. The screen below gets the answer, unless that is nil, after its [EnterMsg].
	Pop struct{ Answer tea.Msg }
	// CloseGames removes the first screen that holds a saved game, and all above it.
	// Such a screen would be out of date if its level were opened again on top of it.
	CloseGames struct{}

	// Send gives a message to the screen that is then on top.
	Send struct{ Msg tea.Msg }

	// Say shows a note until the next key.
	Say Note
	// Notify shows something that the player must not miss, and repeats it on quitting.
	Notify struct{ Text string }
	// Ask opens a dialog.
	Ask struct{ Dialog Dialog }
	// Await does some work behind a spinner, which the player may cancel. An error is shown.
	Await struct {
		Doing string
		Work  func(ctx context.Context) (tea.Msg, error)
	}

	// Copy shows a text and tries to put it on the clipboard.
	Copy struct{ Text string }
	// Adjust changes the settings for this run and, with Keep, in their file.
	// A change that makes no sense is refused with a message.
	Adjust struct {
		Change func(*store.Settings)
		Keep   bool
		Said   string // shown if it worked
	}
)

func (Push) request()       {}
func (Replace) request()    {}
func (Pop) request()        {}
func (CloseGames) request() {}
func (Send) request()       {}
func (Say) request()        {}
func (Notify) request()     {}
func (Ask) request()        {}
func (Await) request()      {}
func (Copy) request()       {}
func (Adjust) request()     {}
func (Start) request()      {}

// Tell returns the reply that shows a plain note.
func Tell(text string) Reply { return Reply{Say{Text: text}} }

// Fail returns the reply that shows an error as a sentence. It is empty if the error is nil.
func Fail(err error) Reply {
	if err == nil {
		return nil
	}
	return Reply{Say{Text: prose.Sentence(prose.Message(err)), Tone: style.Bad}}
}

// Drill is the request to open the drills of one kind of mistake, with its lesson first if that is new to the player.
type Drill struct{ Puzzle, Kind string }

func (Drill) request() {}
