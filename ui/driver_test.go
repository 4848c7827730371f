package ui

import (
	"context"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"budge/internal/store"
	"budge/levels"
	"budge/solver"
	"budge/ui/internal/canvas"
)

// shared spares each test from building tables.
var shared = solver.New("")

// A driver runs the app as Bubble Tea would, but on a clock that it sets.
type driver struct {
	*app
	tb       testing.TB
	config   Config
	clock    time.Time
	messages chan tea.Msg
	running  sync.WaitGroup
	quit     bool
	sent     []string
}

func dirsIn(home string) store.Dirs {
	return store.Dirs{State: filepath.Join(home, "state"), Config: filepath.Join(home, "config"), Levels: filepath.Join(home, "levels")}
}

func motionless(s *store.Settings) { s.Animation = false }

// drive starts the app in an empty home, at 80x24 and without animation.
func drive(tb testing.TB, start Start) *driver {
	return driveIn(tb, Config{Solver: shared, Dirs: dirsIn(tb.TempDir()), Override: motionless}, start)
}

func driveIn(tb testing.TB, config Config, start Start) *driver {
	d := &driver{tb: tb, config: config, clock: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC), messages: make(chan tea.Msg, 1<<16)}
	d.app = newApp(config, terminal{width: 80, height: 24, depth: canvas.TrueColor, utf8: true, send: func(s string) { d.messages <- sentMsg(s) }}, start)
	d.now = func() time.Time { return d.clock }
	tb.Cleanup(func() {
		d.close()
		d.running.Wait()
	})
	d.run(d.Init())
	d.idle()
	return d
}

// again quits, and starts once more in the same home.
func (d *driver) again(start Start) *driver {
	d.close()
	return driveIn(d.tb, d.config, start)
}

type sentMsg string

func (d *driver) run(cmd tea.Cmd) {
	if cmd != nil {
		d.running.Go(func() {
			msg := cmd()
			if _, isTick := msg.(tickMsg); !isTick { // the test moves the clock itself
				d.messages <- msg
			}
		})
	}
}

func (d *driver) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case nil:
	case tea.BatchMsg:
		for _, cmd := range msg {
			d.run(cmd)
		}
	case tea.QuitMsg:
		d.quit = true
	case sentMsg:
		d.sent = append(d.sent, string(msg))
	default:
		_, cmd := d.Update(msg)
		d.run(cmd)
	}
	if d.crash != "" {
		d.tb.Fatalf("panic after %#v: %s", msg, d.crash)
	}
}

// idle handles messages until no lane is at work, and then draws.
func (d *driver) idle() {
	for d.working > 0 {
		d.handle(<-d.messages)
	}
	d.paint()
}

// until handles messages until a condition holds.
func (d *driver) until(what string, holds func() bool) {
	d.tb.Helper()
	ctx, stop := context.WithTimeout(context.Background(), 20*time.Second)
	defer stop()
	for !holds() {
		select {
		case msg := <-d.messages:
			d.handle(msg)
		case <-ctx.Done():
			d.tb.Fatalf("it never came to pass: %s\n%s", what, d.text())
		}
	}
}

var namedKeys = map[string]tea.KeyType{
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "enter": tea.KeyEnter, "space": tea.KeySpace,
	"esc": tea.KeyEsc, "tab": tea.KeyTab, "backspace": tea.KeyBackspace, "end": tea.KeyEnd, "home": tea.KeyHome, "pgdown": tea.KeyPgDown,
}

func keyNamed(name string) tea.KeyMsg {
	if named, ok := namedKeys[name]; ok {
		return tea.KeyMsg{Type: named}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// hit presses keys, given by name or as runs of characters.
func (d *driver) hit(names string) *driver {
	for name := range strings.FieldsSeq(names) {
		d.event(keyNamed(name))
	}
	return d
}

func (d *driver) event(msg tea.Msg) *driver {
	d.handle(msg)
	d.idle()
	return d
}

func (d *driver) pass(time time.Duration) *driver {
	d.clock = d.clock.Add(time)
	return d.event(tickMsg{d.due})
}

func (d *driver) pasteText(text string) *driver {
	return d.event(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

func (d *driver) text() string { return ansi.Strip(d.View()) }

// see fails unless the screen has every text, and none of those that start with "!".
func (d *driver) see(texts ...string) *driver {
	d.tb.Helper()
	screen := d.text()
	for _, text := range texts {
		if unwanted, ok := strings.CutPrefix(text, "!"); ok == strings.Contains(screen, unwanted) {
			d.tb.Fatalf("want %q on\n%s", text, screen)
		}
	}
	return d
}

// click presses the mouse on a text of the screen, pulls it some way, and lets go.
func (d *driver) click(text string, dx, dy int) *driver {
	d.tb.Helper()
	for y, row := range strings.Split(d.text(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			at := tea.MouseMsg{X: canvas.Width(before), Y: y, Button: tea.MouseButtonLeft}
			d.event(at)
			at.X, at.Y, at.Action = at.X+dx, at.Y+dy, tea.MouseActionMotion
			d.event(at)
			at.Action = tea.MouseActionRelease
			return d.event(at)
		}
	}
	return d.see(text)
}

func source(tb testing.TB, name string) Source {
	tb.Helper()
	list, err := levels.Index(context.Background(), name, levels.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return Source{Levels: list}
}

func playing(tb testing.TB, name string) *driver { return drive(tb, Play(source(tb, name))) }

func needsTables(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("the tables take too long to build under the race detector")
	}
	_ = shared.Cache().Build(context.Background()) // it says that there is nowhere to save them
}

// pump handles the messages that have come, without waiting for more.
func (d *driver) pump() {
	for runtime.Gosched(); len(d.messages) > 0; {
		d.handle(<-d.messages)
	}
}
