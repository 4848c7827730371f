package tty

import (
	"errors"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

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
		if err != nil || !errors.Is(h.crash, ErrCrash) || !strings.HasSuffix(h.crash.Error(), place) || !strings.Contains(screen.String(), "\x1b[?1049l") {
			t.Errorf("a panic in %s gives %v and %v, after %q", place, err, h.crash, screen.String())
		}
	}
}
