// Package screen says what a screen is: what it is given, the messages that it
// gets, and the requests that it may make of the root, which alone owns the stack.
package screen

import (
	"image"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/store"
	"budge/internal/workshop"
	"budge/levels"
	"budge/ui/board"
	"budge/ui/keys"
	"budge/ui/style"
)

// A Screen is one page of the interface. Only Update changes it or reads the disk.
type Screen interface {
	// Update handles a message: one of this package's, the result of the
	// screen's own job, or the answer of its dialog.
	Update(w Window, msg tea.Msg) Reply
	// Page says what goes in the frame around the view.
	Page(w Window) Page
	// View returns a block of the window's size. The root cuts or pads any other.
	View(w Window) string
}

// Services are the shared objects that screens work with: the solver, the store, the clock and the level files.
type Services struct {
	attempt.Services
	Dirs     store.Dirs
	Workshop *workshop.Library
}

// A Window is what a screen is shown in. It is a copy: a screen that wants it changed asks the root.
type Window struct {
	*style.Sheet
	// Width and Height are the room between the title bar and the message row.
	// A message of several rows covers the bottom of it.
	Width, Height int
	Keys          keys.Map
	Settings      store.Settings
	Now           time.Time
	Spinner       string // the spinner's current frame, which changes while a job runs
}

// A Page is what a screen puts in the title bar, the message row and the footer, and how it wants keys handled.
type Page struct {
	Title   []string // a breadcrumb trail, such as Practice › History
	Corner  string   // shown at the right end of the title bar
	Message Note
	Scope   keys.Scope
	Keys    []key.Binding // for the footer, the least needed last
	Puzzle  board.Puzzle  // for help; nil if the screen is not about one
	// MethodStage is the stage of the method that the screen shows, counted from 1, or 0. The help opens with it.
	MethodStage int
	// Position is the board whose pieces the screen's words name, so that they are spelled and coloured as it draws them. It may be nil.
	Position game.Position
	// Labels takes the place of Position for a board that is not a legal position.
	Labels style.Labels
	// Meanings overrides the help text of keys that do something else on this screen. It may be nil.
	Meanings keys.Meanings

	// OwnsBack sends the back key to the screen. Otherwise that key pops it.
	OwnsBack bool
	// Uses reports whether the screen wants a character that is bound to no action. If it does
	// not want a capital, the root assumes Caps Lock and tries the small letter. It may be nil.
	Uses func(r rune) bool
	// QuitReminder returns what to print after quitting, if the quit key is also a piece's
	// letter and may have been meant as a move. It may be nil, or return "".
	QuitReminder func(letter rune) string
	// Wake is how soon the screen needs a [TickMsg]. It is 0 while nothing moves, so an idle screen has no timer.
	Wake time.Duration
	// Unsaved, unless it is "", is what quitting would lose, as a sentence.
	Unsaved string
	// HoldsGame says that the screen has a level's saved game open.
	HoldsGame bool
}

// MotionFrame is the time between frames of an animation.
const MotionFrame = 16 * time.Millisecond

// Soonest returns the shortest wait that is not 0.
func Soonest(waits ...time.Duration) (soonest time.Duration) {
	for _, wait := range waits {
		if wait > 0 && (soonest == 0 || wait < soonest) {
			soonest = wait
		}
	}
	return soonest
}

// A Note is a message to the player. In its text, {action} stands for that action's key.
type Note struct {
	Text string
	Tone style.Tone
}

// The messages that the root sends to the top screen.
type (
	// EnterMsg says that the screen has come to the top, for the first time or again.
	EnterMsg struct{}
	// LeaveMsg says that it has been covered or removed, or that budge is ending. Its jobs are stopped.
	LeaveMsg struct{}
	// ResizeMsg says that the window's size or look has changed.
	ResizeMsg struct{}
	// HiddenMsg says that the player cannot see the screen: budge is suspended, or the window is too small.
	HiddenMsg struct{}
	// TickMsg says that time has passed. It comes for [Page.Wake], and while a job runs.
	TickMsg struct{}

	// A KeyMsg is one key, and the action that it is bound to in the page's scope, if any.
	KeyMsg struct {
		Action keys.Action
		Far    bool // an arrow came with Shift or Ctrl
		Key    tea.KeyMsg
	}
	// A MouseMsg is the mouse, in the window's coordinates.
	MouseMsg struct {
		At     image.Point
		Button tea.MouseButton
		Action tea.MouseAction
	}
	// A PasteMsg is a text that a [PasteTaker] has said it takes.
	PasteMsg struct{ Text string }
	// A LevelMsg is a pasted level for a [LevelTaker].
	LevelMsg struct{ Level levels.Level }
)

// Rune returns the character of a key that is bound to no action, or 0.
func (k KeyMsg) Rune() rune {
	if k.Action != "" || k.Key.Type != tea.KeyRunes {
		return 0
	}
	return k.Key.Runes[0]
}

// Clicked reports whether the left button has just gone down.
func (m MouseMsg) Clicked() bool {
	return m.Button == tea.MouseButtonLeft && m.Action == tea.MouseActionPress
}

// Wheel returns -1 for a turn of the wheel up, 1 for one down, and otherwise 0.
func (m MouseMsg) Wheel() int {
	switch m.Button {
	case tea.MouseButtonWheelUp:
		return -1
	case tea.MouseButtonWheelDown:
		return 1
	}
	return 0
}

// A PasteTaker is a screen with its own use for some pasted texts. The root opens any other as levels.
type PasteTaker interface{ TakesPaste(text string) bool }

// A LevelTaker is a screen that gets a pasted level as a [LevelMsg], where the root would play it.
type LevelTaker interface{ TakesLevels() }

// A Dialog takes the keys and the message's row until it is done.
type Dialog interface {
	// Update returns what the dialog's owner should hear, which may be nil.
	Update(w Window, key KeyMsg) (answer tea.Msg, done bool)
	// View returns the dialog's rows: one as a rule.
	View(w Window) string
	Keys(w Window) []key.Binding
}
