package ui

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/spinner"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/internal/crash"
	"budge/internal/store"
	"budge/internal/workshop"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
	"budge/ui/browse"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/training"
	"budge/ui/tty"
	"budge/ui/widget"
)

// A root is the Bubble Tea model. It alone owns the stack of screens, the dialog and the settings.
type root struct {
	services screen.Services
	start    Start
	terminal tty.Terminal
	settings store.Settings
	sheet    *style.Sheet
	keys     keys.Map

	stack   []screen.Screen
	entered screen.Screen // the one that has had EnterMsg and not LeaveMsg
	pressed screen.Screen // the one that the mouse button last went down on
	dialog  screen.Dialog
	flash   screen.Note // shown until the next key
	notices notices

	quitting    bool
	quitMessage string // said after quitting

	ctx     context.Context
	stop    context.CancelFunc
	jobs    []screen.Start // of the entered screen
	working int            // pieces of work whose results have not come back
	spinner spinner.Model

	commands        []tea.Cmd
	due             time.Time // of the tick that is on its way
	mouseOn         bool
	askedBackground bool
}

type (
	tickMsg   struct{ due time.Time }
	storeMsg  struct{}
	settleMsg struct{}
)

func newRoot(config Config, terminal tty.Terminal, start Start, now func() time.Time) *root {
	progress := store.Open(config.Dirs.State, read.Code)
	r := &root{
		services: screen.Services{Services: attempt.Services{Solver: config.Solver, Store: progress, Now: now}, Dirs: config.Dirs},
		start:    start, terminal: terminal, spinner: spinner.New(spinner.WithSpinner(spinner.Line)),
	}
	r.services.Workshop = workshop.NewLibrary(config.Dirs)
	r.ctx, r.stop = context.WithCancel(context.Background())
	r.stack = []screen.Screen{browse.NewHome(r.services)}
	r.loadSettings(config.Override)
	r.resize(terminal.Width, terminal.Height)
	return r
}

// close stops all work, saves, and returns the messages to print after the screen has closed.
// After a crash the top screen is not healthy, so it is not sent a LeaveMsg.
func (r *root) close(healthy bool) []string {
	if healthy {
		r.leave()
	}
	r.stop()
	err := r.services.Store.Close()
	messages := slices.Concat(r.notices.all, r.services.Store.Notices())
	if err := r.services.Workshop.Close(); err != nil {
		messages = append(messages, "the editor's draft was not kept: "+err.Error())
	}
	if err != nil {
		return append(messages, "progress was not saved: "+err.Error())
	}
	if r.quitMessage != "" {
		messages = append(messages, r.quitMessage)
	}
	return messages
}

func (r *root) Init() tea.Cmd {
	r.perform(r.start(r.services))
	r.do(when(r.ctx, r.services.Store.Changed(), storeMsg{}))
	r.do(when(r.ctx, time.After(settleDelay), settleMsg{}))
	return r.finish()
}

func (r *root) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		r.keyboard(msg, false)
	case tea.MouseMsg:
		r.mouse(msg)
	case tea.WindowSizeMsg:
		r.resize(msg.Width, msg.Height)
		r.send(screen.ResizeMsg{})
		if r.windowTooSmall() {
			r.send(screen.HiddenMsg{})
		}
	case doneMsg:
		r.deliver(msg)
	case tickMsg:
		r.tick(msg.due)
	case settleMsg:
		r.do(r.settleRecords)
	case storeMsg:
		r.do(when(r.ctx, r.services.Store.Changed(), storeMsg{}))

	case tty.SuspendingMsg:
		r.send(screen.HiddenMsg{})
	case tea.ResumeMsg:
		r.mouseOn = false // suspending has switched it off
	case tty.CannotSuspendMsg:
		r.flash = screen.Note{Text: "There is no shell here to bring budge back, so it stays. {quit} quits."}
	case tty.BackgroundMsg:
		r.terminal.Light = msg.Light
		r.applySettings()
		r.send(screen.ResizeMsg{})
	case tty.CopiedMsg:
		r.flash = screen.Note{Text: msg.Text + "\nThe terminal was asked to copy it, and may not have."}
		if msg.Sure {
			r.flash.Text = "Copied " + msg.Text
		}
	case tty.NoClipboardMsg:
		r.flash = screen.Note{Text: "There is no clipboard that budge can read. Use your terminal's own paste.", Tone: style.Bad}
	}
	return r, r.finish()
}

func (r *root) top() screen.Screen { return r.stack[len(r.stack)-1] }

func (r *root) do(cmd tea.Cmd) { r.commands = append(r.commands, cmd) }

// send gives the top screen a message, and carries out its reply.
func (r *root) send(msg tea.Msg) {
	r.enter()
	r.perform(r.top().Update(r.window(), msg))
}

// enter sends LeaveMsg and EnterMsg if the top screen has changed. A screen that was
// pushed and covered within one reply gets neither, and so starts no work.
func (r *root) enter() {
	for r.entered != r.top() {
		r.leave()
		r.entered = r.top()
		r.perform(r.entered.Update(r.window(), screen.EnterMsg{}))
	}
}

func (r *root) leave() {
	if r.entered == nil {
		return
	}
	for _, job := range r.jobs {
		job.Stop()
	}
	r.jobs = nil
	r.entered.Update(r.window(), screen.LeaveMsg{})
	r.entered = nil
}

// window returns what the top screen is shown in: all but the title, the message's row and the footer.
func (r *root) window() screen.Window {
	return screen.Window{
		Sheet: r.sheet, Width: max(r.terminal.Width, leastWidth), Height: max(r.terminal.Height, leastHeight) - 3,
		Keys: r.keys, Settings: r.settings, Now: r.services.Now(), Spinner: r.spinner.View(),
	}
}

func (r *root) resize(width, height int) {
	if width <= 0 || height <= 0 { // the terminal does not know
		width, height = 80, 24
	}
	r.terminal.Width, r.terminal.Height = width, height
}

func (r *root) mouse(mouse tea.MouseMsg) {
	isClick := mouse.Action == tea.MouseActionPress && mouse.Button == tea.MouseButtonLeft
	if isClick && mouse.Y == r.terminal.Height-1 && !r.windowTooSmall() {
		r.pressed = nil
		r.clickFooter(mouse.X)
		return
	}
	if r.dialog != nil || r.windowTooSmall() {
		return
	}
	if mouse.Action == tea.MouseActionPress {
		r.dismiss()
		r.pressed = r.top()
	}
	if r.pressed != r.top() { // the rest of a click is not for the screen that the click opened
		return
	}
	r.send(screen.MouseMsg{At: image.Pt(mouse.X, mouse.Y-1), Button: mouse.Button, Action: mouse.Action})
}

// dismiss clears the last message, and the notices once there has been time to read them.
func (r *root) dismiss() {
	r.flash = screen.Note{}
	r.notices.dismiss(r.services.Now())
}

func (r *root) tick(due time.Time) {
	if due.Equal(r.due) {
		r.due = time.Time{}
	}
	if r.working > 0 {
		r.spinner, _ = r.spinner.Update(r.spinner.Tick()) // the root's own timer paces it
	}
	r.send(screen.TickMsg{})
}

// finish follows up whatever an event has changed, and returns the commands that have come of it.
func (r *root) finish() tea.Cmd {
	r.enter()
	r.scheduleTick()
	for _, notice := range r.services.Store.Notices() {
		r.notices.add(notice, r.services.Now())
	}
	r.syncTerminal()
	if r.quitting {
		r.do(tea.Quit)
	}
	cmd := tea.Batch(r.commands...)
	r.commands = nil
	return cmd
}

// scheduleTick sets a timer only while something moves or works.
func (r *root) scheduleTick() {
	const searchFrame = 100 * time.Millisecond // for the spinner, and the bounds as they narrow
	w := r.window()
	wait := r.top().Page(w).Wake
	if r.working > 0 {
		wait = screen.Soonest(wait, searchFrame)
	}
	due := w.Now.Add(wait)
	if wait > 0 && (r.due.IsZero() || due.Before(r.due)) {
		r.due = due
		r.do(when(r.ctx, time.After(wait), tickMsg{due}))
	}
}

// when returns the command that gives a message after an event. Unlike [tea.Tick], it ends with the game, since a screen may wait for hours.
func when[Event any](ctx context.Context, event <-chan Event, msg tea.Msg) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-event:
			return msg
		case <-ctx.Done():
			return nil
		}
	}
}

// perform carries out a screen's reply.
func (r *root) perform(reply screen.Reply) {
	for _, request := range reply {
		switch request := request.(type) {
		case screen.Push:
			r.stack = append(r.stack, request.Screen)
		case screen.Pop:
			r.stack = slices.Delete(r.stack, max(len(r.stack)-1, 1), len(r.stack)) // unlike reslicing, this frees the screen
		case screen.CloseGames:
			if i := slices.IndexFunc(r.stack, func(s screen.Screen) bool { return s.Page(r.window()).HoldsGame }); i > 0 {
				r.stack = slices.Delete(r.stack, i, len(r.stack))
			}
		case screen.Send:
			r.send(request.Msg)
		case screen.Say:
			r.flash = screen.Note(request)
		case screen.Notify:
			r.notices.add(request.Text, r.services.Now())
		case screen.Ask:
			r.dialog = request.Dialog
		case screen.Await:
			r.await(request)
		case screen.Start:
			r.jobs = append(slices.DeleteFunc(r.jobs, func(old screen.Start) bool { return old.Context.Err() != nil }), request)
			r.launch(request)
		case screen.Drill:
			r.perform(training.Open(r.services, request.Kind, request.Puzzle))
		case screen.Copy:
			r.flash = screen.Note{Text: request.Text}
			r.do(tty.Copy(request.Text))
		case screen.Adjust:
			r.adjust(request)
		}
	}
}

// A doneMsg brings the result of some work to the interface's goroutine.
type doneMsg struct {
	job    screen.Start
	result tea.Msg
}

func (r *root) launch(job screen.Start) {
	r.working++
	r.do(func() tea.Msg {
		defer context.AfterFunc(r.ctx, job.Stop)()
		var result tea.Msg
		if bug := crash.Catch(func() { result = job.Work(job.Context) }); bug != nil {
			result = screen.Fail(fmt.Errorf("%w; the details come when you quit", bug))
		}
		return doneMsg{job, result}
	})
}

// deliver hands on a job's result, unless the job has been stopped in the meantime.
func (r *root) deliver(done doneMsg) {
	r.working--
	if done.job.Context.Err() != nil {
		return
	}
	done.job.Stop()
	if busy, ok := r.dialog.(*busyDialog); ok && !busy.job.Busy() {
		r.dialog = nil
	}
	switch result := done.result.(type) {
	case nil:
	case screen.Reply:
		r.perform(result)
	case browse.Source:
		r.openSource(result)
	default:
		r.send(result)
	}
}

func (r *root) openSource(source browse.Source) {
	if !r.top().Page(r.window()).TakesLevels {
		r.perform(source.Open(r.services))
		return
	}
	r.perform(browse.WithLevel(r.services, source, 0, func(l levels.Level) screen.Reply {
		return screen.Reply{screen.Send{Msg: screen.LevelMsg{Level: l}}}
	}))
}

// A busyDialog shows that the player is waiting for something, and lets them give up.
type busyDialog struct {
	doing  string
	solver *solver.Solver
	job    screen.Job
}

func (r *root) await(request screen.Await) {
	busy := &busyDialog{doing: request.Doing, solver: r.services.Solver}
	r.dialog = busy
	r.launch(screen.Try(&busy.job, request.Work, screen.Fail)[0].(screen.Start)) // it is the dialog's job, and outlives a change of screen
}

func (d *busyDialog) Update(_ screen.Window, pressed screen.KeyMsg) (screen.Reply, bool) {
	if pressed.Action == keys.Back {
		d.job.Stop()
	}
	return nil, !d.job.Busy()
}

func (d *busyDialog) View(w screen.Window) string {
	return style.Centre(w.Write(style.Accent, cmp.Or(widget.Building(d.solver), d.doing+" "+w.Spinner)), w.Width)
}

func (d *busyDialog) Keys(w screen.Window) []key.Binding {
	return []key.Binding{w.Keys.Help(keys.Back, "cancel"), w.Keys.Help(keys.Quit, "quit")}
}

// The pars of levels that were won, and left, before their proofs came are looked for late and for a while only, since nobody is waiting for them.
const settleDelay, settlePatience = 2 * time.Second, 10 * time.Second

func (r *root) settleRecords() tea.Msg {
	attempt.ProveMissingPars(r.ctx, r.services.Services, settlePatience)
	return nil
}
