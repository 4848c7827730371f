// Package screen says what a screen is: what it is given, the messages that it
// gets, and the requests that it may make of the root, which alone owns the stack.
package screen

import (
	"context"
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/internal/workshop"
	"budge/levels"
	"budge/solver"
	"budge/ui/board"
	"budge/ui/keys"
	"budge/ui/style"
)

// A Screen is one page of the interface. Only Update changes it or reads the disk.
type Screen interface {
	// Update handles a message: one of this package's, or the result of the screen's own job.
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
	Back    string        // what the footer says of the back key, if not "back"
	Puzzle  board.Puzzle  // for help; nil if the screen is not about one
	// MethodStage is the stage of the method that the screen shows, counted from 1, or 0. The help has it next to the keys.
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
	// TakesPaste reports whether the screen has its own use for a pasted text. The root opens any other as levels. It may be nil.
	TakesPaste func(text string) bool
	// TakesLevels has a pasted level sent as a [LevelMsg], where the root would play it.
	TakesLevels bool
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
		Meant  bool // it was clicked in the footer or confirmed, so it is no slip of the finger
	}
	// A MouseMsg is the mouse, in the window's coordinates.
	MouseMsg struct {
		At     image.Point
		Button tea.MouseButton
		Action tea.MouseAction
	}
	// A PasteMsg is a text that the page has said it takes.
	PasteMsg struct{ Text string }
	// A LevelMsg is a pasted level, for a page that takes levels.
	LevelMsg struct{ Level levels.Level }
)

// Rune returns the character of a key that is bound to no action, or 0.
func (k KeyMsg) Rune() rune {
	if k.Action != "" {
		return 0
	}
	return k.Letter()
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

// A Dialog takes the keys and the message's row until it is done.
type Dialog interface {
	// Update returns its owner's reply to an answer. The top screen then gets a [TickMsg], to follow it up.
	Update(w Window, key KeyMsg) (reply Reply, done bool)
	// View returns the dialog's rows: one as a rule.
	View(w Window) string
	Keys(w Window) []key.Binding
}

// IsOnward reports whether a message is the choosing key or a click.
func IsOnward(msg tea.Msg) bool {
	mouse, _ := msg.(MouseMsg)
	return ActionOf(msg) == keys.Choose || mouse.Clicked()
}

// ActionOf returns the action of a message that is a key, and otherwise "".
func ActionOf(msg tea.Msg) keys.Action {
	pressed, _ := msg.(KeyMsg)
	return pressed.Action
}

// Letter returns the character of a key, whatever it is bound to, or 0.
func (k KeyMsg) Letter() rune {
	if k.Key.Type != tea.KeyRunes {
		return 0
	}
	return k.Key.Runes[0]
}

// A Reply is what a screen asks of the root. The root carries it out in order
// and before the next key, which a [tea.Cmd] could not promise to a fast typist.
type Reply []Request

// A Request is one thing that the root can do. A job's result that is
// a [Reply] is carried out, and any other goes to the screen.
type Request interface{ request() }

type (
	// Push opens a screen on top of this one.
	Push struct{ Screen Screen }
	// Pop goes back.
	Pop struct{}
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

	// Drill opens the drills of one kind of mistake, with its lesson first if that is new to the player.
	Drill struct{ Puzzle, Kind string }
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
func (Pop) request()        {}
func (CloseGames) request() {}
func (Send) request()       {}
func (Say) request()        {}
func (Notify) request()     {}
func (Ask) request()        {}
func (Await) request()      {}
func (Copy) request()       {}
func (Drill) request()      {}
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

// Open returns the reply that pushes a screen.
func Open(s Screen) Reply { return Reply{Push{s}} }

// Replace returns the reply that opens a screen in place of this one.
func Replace(s Screen) Reply { return Reply{Pop{}, Push{s}} }

// Abandon returns the reply that goes back, and shows why.
func Abandon(err error) Reply { return append(Reply{Pop{}}, Fail(err)...) }

// A Job runs one piece of work at a time in the background. Starting another
// cancels the last, whose result is dropped. So does leaving the screen.
type Job struct {
	current context.Context // nil, or ended, while the job is idle
	cancel  context.CancelFunc
}

// Start is the request to run a job's work. The work must not touch the screen:
// its result comes back as a message, unless that is nil.
type Start struct {
	Context context.Context // it ends when the result is no longer wanted
	Stop    context.CancelFunc
	Work    func(ctx context.Context) tea.Msg
}

// Start cancels the job's work, and returns the request that starts the new.
func (j *Job) Start(work func(ctx context.Context) tea.Msg) Reply {
	j.Stop()
	j.current, j.cancel = context.WithCancel(context.Background())
	return Reply{Start{Context: j.current, Stop: j.cancel, Work: work}}
}

// Try is [Job.Start] for work that can fail. An error is answered by failed, such as [Fail] or [Abandon].
func Try[Result any](j *Job, work func(ctx context.Context) (Result, error), failed func(error) Reply) Reply {
	return j.Start(func(ctx context.Context) tea.Msg {
		result, err := work(ctx)
		if err != nil {
			return failed(err)
		}
		return result
	})
}

// Stop cancels the job's work.
func (j *Job) Stop() {
	if j.cancel != nil {
		j.cancel()
	}
}

// Busy reports whether a result is still to come.
func (j *Job) Busy() bool { return j.current != nil && j.current.Err() == nil }

// A Study is a background job that proves how far positions are from the goal. Its results are read from [solver.Solver.Known].
type Study struct {
	job   Job
	asked []game.Position
}

// Of starts proving the positions, one after another. It does nothing if the same ones
// are being proved or were tried already, so that a search that ran out of memory is
// not repeated. Call it after every message, with the positions that are still unproved.
func (s *Study) Of(prover *solver.Solver, positions ...game.Position) Reply {
	positions = prover.Unproved(positions...)
	if len(positions) == 0 {
		s.Reset()
		return nil
	}
	if slices.Equal(positions, prover.Unproved(s.asked...)) {
		return nil
	}
	s.asked = positions
	return Try(&s.job, func(ctx context.Context) (TickMsg, error) { return TickMsg{}, prover.Study(ctx, positions...) }, Fail)
}

// Reset stops the study and forgets what it has tried. Call it on [LeaveMsg].
func (s *Study) Reset() {
	s.job.Stop()
	s.asked = nil
}

// Busy reports whether a search is running.
func (s *Study) Busy() bool { return s.job.Busy() }
