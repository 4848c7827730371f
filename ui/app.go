package ui

import (
	"context"
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/store"
	"budge/levels"
	"budge/ui/internal/keys"
	"budge/ui/internal/tty"
)

// An app is the Bubble Tea model. It hands events to the top screen.
type app struct {
	*env
	stop    context.CancelFunc
	entered screen
	due     time.Time // of the tick that is on its way
	read    int       // the notices that have been on the screen
	mouse   bool
	asked   bool // for the terminal's background
	crash   string
	footer  footer
}

type (
	tickMsg       struct{ due time.Time }
	storeMsg      struct{}
	backgroundMsg struct{ light bool }
)

func newApp(config Config, t terminal, start Start) *app {
	e := &env{solver: config.Solver, dirs: config.Dirs, now: time.Now, terminal: t}
	e.store = store.Open(config.Dirs.State, levels.ParseCode)
	a := &app{env: e}
	e.ctx, a.stop = context.WithCancel(context.Background())
	e.loadSettings(config.Override)
	a.resize(t.width, t.height)
	e.push(newHome(e))
	start.open(e)
	return a
}

// close ends the work in hand, and returns what the player should still be told.
func (a *app) close() []string {
	a.stop()
	err := a.store.Close()
	messages := slices.Concat(a.notices, a.store.Notices())
	if err != nil {
		messages = append(messages, "progress was not saved: "+err.Error())
	}
	return messages
}

func (a *app) Init() tea.Cmd {
	_, cmd := a.Update(storeMsg{})
	return cmd
}

func (a *app) Update(msg tea.Msg) (model tea.Model, cmd tea.Cmd) {
	defer func() {
		if cause := recover(); cause != nil {
			a.crash = fmt.Sprint(cause)
		}
		if a.crash != "" {
			model, cmd = a, tea.Quit
		}
	}()
	switch msg := msg.(type) {
	case tea.KeyMsg:
		a.keyboard(msg)
	case tea.MouseMsg:
		if a.dialog == nil && !a.cramped() {
			if msg.Action == tea.MouseActionPress {
				a.dismiss()
			}
			a.top().point(msg)
		}
	case tea.WindowSizeMsg:
		a.resize(msg.Width, msg.Height)
	case tea.ResumeMsg:
		a.mouse = false // suspending has switched it off
	case backgroundMsg:
		a.terminal.light = msg.light
		a.apply()
	case finishedMsg:
		if a.working--; msg.run == msg.lane.run {
			if msg.lane.stop(); msg.then != nil {
				msg.then()
			}
		}
	case tickMsg:
		if msg.due.Equal(a.due) {
			a.due = time.Time{}
		}
	case storeMsg:
		a.do(a.awaitStore)
	}
	a.settle()
	cmd, a.commands = tea.Batch(a.commands...), nil
	return a, cmd
}

func (a *app) awaitStore() tea.Msg {
	select {
	case <-a.store.Changed():
		return storeMsg{}
	case <-a.ctx.Done():
		return nil
	}
}

func (a *app) resize(width, height int) {
	if width <= 0 || height <= 0 { // the terminal does not know
		width, height = 80, 24
	}
	a.terminal.width, a.terminal.height = width, height
}

// settle follows up whatever an event has changed.
func (a *app) settle() {
	a.changeScreens()
	wait := a.top().advance()
	if a.working > 0 { // for the spinners, and the bounds as they narrow
		wait = soonest(wait, searchFrame)
	}
	if due := a.now().Add(wait); wait > 0 && (a.due.IsZero() || due.Before(a.due)) {
		a.due = due
		a.do(tea.Tick(wait, func(time.Time) tea.Msg { return tickMsg{due} }))
	}
	for _, notice := range a.store.Notices() {
		a.notify(notice)
	}
	if a.mouse != a.settings.Mouse {
		a.mouse = a.settings.Mouse
		a.do(map[bool]tea.Cmd{true: tea.EnableMouseCellMotion, false: tea.DisableMouse}[a.mouse])
	}
	if !a.asked && a.wantsBackground() {
		a.asked = true
		a.send(tty.BackgroundQuery)
	}
}

func (a *app) changeScreens() {
	for a.entered != a.top() {
		if a.entered != nil {
			a.entered.leave()
		}
		a.entered = a.top()
		a.entered.enter()
	}
}

// keyboard undoes the ways in which Bubble Tea runs fast keys together.
func (a *app) keyboard(msg tea.KeyMsg) {
	switch {
	case msg.Paste:
		a.dismiss()
		a.paste(msg)
	case msg.Alt: // no binding has Alt, so this was Esc and then a key
		a.press(tea.KeyMsg{Type: tea.KeyEsc})
		msg.Alt = false
		a.keyboard(msg)
	case msg.Type == tea.KeyRunes:
		for _, r := range msg.Runes {
			a.press(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
		}
	case msg.Type == tea.KeyCtrlJ: // Enter, if it was typed before the terminal was raw
		a.press(tea.KeyMsg{Type: tea.KeyEnter})
	default:
		a.press(msg)
	}
}

// dismiss clears the last message, and the notices once there has been time to read them.
func (a *app) dismiss() {
	if a.flash = (line{}); a.now().Sub(a.noticed) > 3*time.Second {
		a.read = len(a.notices)
	}
}

func (a *app) press(key tea.KeyMsg) {
	a.changeScreens()
	defer a.top().advance()
	a.dismiss()
	action := a.keys.Action(key, a.top().page().scope)
	switch _, asking := a.dialog.(*question); {
	case key.Type == tea.KeyCtrlC && asking:
		a.do(tea.Quit)
	case key.Type == tea.KeyCtrlC:
		a.quit()
	case key.Type == tea.KeyCtrlZ:
		a.do(tea.Suspend)
	case a.dialog != nil:
		if !a.dialog.press(action, key) {
			a.act(action)
		}
	case !a.top().press(action, key):
		a.act(action)
	}
}

// act carries out the actions that are the same on every screen.
func (a *app) act(action keys.Action) {
	switch action {
	case keys.Quit:
		a.quit()
	case keys.Back:
		a.pop()
	case keys.Help:
		a.push(newHelp(a.env, a.top().page()))
	}
}

// A keeper is a screen with work that leaving would lose.
type keeper interface{ unsaved() bool }

func (a *app) quit() {
	if slices.ContainsFunc(a.stack, func(s screen) bool { k, ok := s.(keeper); return ok && k.unsaved() }) {
		a.ask("The level is not saved. Quit anyway?", func() { a.do(tea.Quit) })
	} else {
		a.do(tea.Quit)
	}
}

// A receiver is a screen with a use of its own for a pasted level.
type receiver interface{ receive(l levels.Level) }

// paste opens a pasted code, board or path. A paste never plays moves by itself.
func (a *app) paste(msg tea.KeyMsg) {
	if _, typing := a.dialog.(*prompt); typing {
		a.dialog.press("", msg)
	} else if a.dialog == nil {
		a.openText(string(msg.Runes))
	}
}
