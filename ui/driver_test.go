package ui

import (
	"context"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"budge/internal/prose"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/read"
	"budge/solver"
	"budge/ui/browse"
	"budge/ui/canvas"
	"budge/ui/tty"
)

// shared spares each test from building tables.
var shared = solver.New("")

// A driver runs the root model as Bubble Tea would, but on a clock that it sets.
type driver struct {
	*root
	tb       testing.TB
	config   Config
	clock    atomic.Pointer[time.Time] // jobs read it too
	messages chan tea.Msg
	running  sync.WaitGroup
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
	d := &driver{tb: tb, config: config, messages: make(chan tea.Msg, 1<<16)}
	d.setClock(time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC))
	d.root = newRoot(config, tty.Terminal{Width: 80, Height: 24, Depth: canvas.TrueColor, UTF8: true}, start, d.now)
	tb.Cleanup(func() {
		d.close(true)
		d.running.Wait()
	})
	d.run(d.Init())
	d.idle()
	return d
}

// again quits, and starts once more in the same home.
func (d *driver) again(start Start) *driver {
	d.close(true)
	return driveIn(d.tb, d.config, start)
}

func (d *driver) now() time.Time         { return *d.clock.Load() }
func (d *driver) setClock(now time.Time) { d.clock.Store(&now) }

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
	default:
		_, cmd := d.Update(msg)
		d.run(cmd)
	}
}

// idle handles messages until no job is at work.
func (d *driver) idle() {
	for d.working > 0 {
		d.handle(<-d.messages)
	}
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
	"shift+up": tea.KeyShiftUp, "shift+down": tea.KeyShiftDown, "shift+left": tea.KeyShiftLeft, "shift+right": tea.KeyShiftRight,
}

func keyNamed(name string) tea.KeyMsg {
	if name == "space" {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune(" ")}
	}
	if named, ok := namedKeys[name]; ok {
		return tea.KeyMsg{Type: named}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// hit presses keys, given by name or as runs of characters.
func (d *driver) hit(names string) *driver {
	for name := range strings.FieldsSeq(names) {
		if _, named := namedKeys[name]; named {
			d.event(keyNamed(name))
			continue
		}
		for _, r := range name {
			d.event(keyNamed(string(r)))
		}
	}
	return d
}

func (d *driver) event(msg tea.Msg) *driver {
	d.handle(msg)
	d.idle()
	return d
}

func (d *driver) pass(time time.Duration) *driver {
	d.setClock(d.now().Add(time))
	return d.event(tickMsg{d.due})
}

func (d *driver) pasteText(text string) *driver {
	return d.event(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

func (d *driver) text() string {
	text := ansi.Strip(d.View())
	if prose.Unmarked(text) != text {
		d.tb.Errorf("a piece's name reached the screen without being spelled by the sheet:\n%s", text)
	}
	return text
}

// see fails unless the screen has every text, and none of those that start with "!".
func (d *driver) see(texts ...string) *driver {
	d.tb.Helper()
	screen := d.text()
	unwrapped := strings.Join(strings.Fields(screen), " ")
	for _, text := range texts {
		unwanted, ok := strings.CutPrefix(text, "!")
		if ok == (strings.Contains(screen, unwanted) || strings.Contains(unwrapped, unwanted)) {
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
			at := tea.MouseMsg{X: ansi.StringWidth(before), Y: y, Button: tea.MouseButtonLeft}
			d.event(at)
			at.X, at.Y, at.Action = at.X+dx, at.Y+dy, tea.MouseActionMotion
			d.event(at)
			at.Action = tea.MouseActionRelease
			return d.event(at)
		}
	}
	return d.see(text)
}

func source(tb testing.TB, name string) browse.Source {
	tb.Helper()
	file, err := levels.Open(context.Background(), name, read.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return browse.Source{Levels: file.Levels}
}

func playing(tb testing.TB, name string) *driver { return drive(tb, source(tb, name).Open) }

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

// open starts on a level without waiting for its analysis.
func (d *driver) open(name string) {
	d.perform(source(d.tb, name).Open(d.services))
	d.handle(tickMsg{})
}

// editing starts in the editor, on a copy of a level.
func editing(l levels.Level) Start { return browse.Source{Levels: levels.ListOf(l)}.Edit }
