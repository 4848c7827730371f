// Package widget holds what several screens are built from: lists, dialogs,
// boards that can be played on, and the marks of progress.
package widget

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
)

// A Topic tells a screen which of its dialogs an answer is from.
type Topic string

// A Question waits for yes or no. Any key but y is no.
type Question struct {
	Topic Topic
	Text  string
}

// Answered is what a [Question] returns.
type Answered struct {
	Topic Topic
	Yes   bool
}

// Update implements [screen.Dialog].
func (q Question) Update(_ screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
	name := keys.Name(pressed.Key)
	return Answered{Topic: q.Topic, Yes: name == "y" || name == "Y"}, true
}

// View implements [screen.Dialog].
func (q Question) View(w screen.Window) string { return banner(w, q.Text+" (y/n)") }

// Keys implements [screen.Dialog].
func (Question) Keys(screen.Window) []key.Binding {
	return []key.Binding{keys.Fixed("y", "yes"), keys.Fixed("n", "no")}
}

// A KeyQuestion waits for any key but Esc.
type KeyQuestion struct {
	Topic Topic
	Text  string
}

// Pressed is what a [KeyQuestion] returns, unless it is cancelled.
type Pressed struct {
	Topic Topic
	Key   string // named as in the settings
}

// Update implements [screen.Dialog].
func (q KeyQuestion) Update(_ screen.Window, pressed screen.KeyMsg) (tea.Msg, bool) {
	if pressed.Key.Type == tea.KeyEsc {
		return nil, true
	}
	return Pressed{Topic: q.Topic, Key: keys.Name(pressed.Key)}, true
}

// View implements [screen.Dialog].
func (q KeyQuestion) View(w screen.Window) string { return banner(w, q.Text) }

// Keys implements [screen.Dialog].
func (KeyQuestion) Keys(screen.Window) []key.Binding {
	return []key.Binding{keys.Fixed("esc", "cancel")}
}

func banner(w screen.Window, text string) string {
	return style.Centre(w.In(style.Accent).Bold(true).Render(style.Wrap(text, w.Width-2)), w.Width)
}
