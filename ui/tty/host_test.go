package tty

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"budge/internal/crash"

	tea "github.com/charmbracelet/bubbletea"
)

// A recorder is a model that writes down its messages.
type recorder struct{ seen []string }

func (r *recorder) Init() tea.Cmd { return nil }
func (r *recorder) View() string  { return "" }

func (r *recorder) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		r.seen = append(r.seen, msg.String()) // a paste is in square brackets
	case tea.MouseMsg:
		r.seen = append(r.seen, fmt.Sprintf("mouse %d,%d", msg.X, msg.Y))
	case BackgroundMsg, CannotSuspendMsg:
		r.seen = append(r.seen, fmt.Sprintf("%T%v", msg, msg))
	}
	return r, nil
}

func newHost(guest tea.Model) *host {
	return &host{guest: guest, out: io.Discard, suspend: func() tea.Cmd { return nil }}
}

// A faulty model panics in the place that it is named for.
type faulty string

func (f faulty) reach(place string) tea.Msg {
	if string(f) == place {
		panic(place)
	}
	return place
}

func (f faulty) Init() tea.Cmd {
	f.reach("Init")
	return func() tea.Msg { return f.reach("a command") }
}

func (f faulty) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	f.reach("Update")
	if msg != "a command" {
		return f, nil
	}
	batched := func() tea.Msg { return f.reach("a batch") }
	return f, tea.Batch(batched, batched)
}

func (f faulty) View() string {
	f.reach("View")
	return "frame"
}

func TestAPanicEndsInAnErrorAndRestoresTheScreen(t *testing.T) {
	for _, place := range []string{"Init", "Update", "View", "a command", "a batch"} {
		var screen strings.Builder
		h := newHost(faulty(place))
		_, err := tea.NewProgram(h, tea.WithInput(nil), tea.WithOutput(&screen), tea.WithAltScreen()).Run()
		if err != nil || !errors.As(h.crash, new(*crash.Error)) || !strings.HasSuffix(h.crash.Error(), place) || !strings.Contains(screen.String(), "\x1b[?1049l") {
			t.Errorf("a panic in %s gives %v and %v, after %q", place, err, h.crash, screen.String())
		}
	}
}

// A counter shows how many messages it has had, and counts its views too.
type counter struct{ messages, views int }

func (c *counter) Init() tea.Cmd { return nil }

func (c *counter) Update(tea.Msg) (tea.Model, tea.Cmd) {
	c.messages++
	return c, nil
}

func (c *counter) View() string {
	c.views++
	return strconv.Itoa(c.messages)
}

func TestAFloodOfKeysSharesViewsAndEndsInTheLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c counter
		h := newHost(&c)
		var later []tea.Cmd
		for range 1000 {
			_, cmd := h.Update(tea.KeyMsg{Type: tea.KeyUp})
			if cmd != nil {
				later = append(later, cmd)
			}
		}
		for _, cmd := range later {
			h.Update(cmd())
		}
		if h.View() != "1000" || c.views != 2 {
			t.Errorf("it shows %s, after %d views", h.View(), c.views)
		}
	})
}
