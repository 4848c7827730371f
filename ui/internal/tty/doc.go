// Package tty stands between the terminal and the root model. [Detect] says what
// the terminal can show, and [Run] runs a model on it and gives it back as it was.
//
// The model gets one [tea.KeyMsg] for each key, and one with Paste set for each
// paste, whose lines end in "\n". Alt is set only for a key that came with Alt:
// Esc is always a message of its own.
package tty

import (
	tea "github.com/charmbracelet/bubbletea"
)

type (
	// A BackgroundMsg is the terminal's answer to [AskBackground].
	BackgroundMsg struct{ Light bool }

	// A SuspendingMsg comes just before the process stops. A [tea.ResumeMsg]
	// follows when it goes on, with the mouse off. SIGSTOP gives no warning, so
	// after it the second comes alone.
	SuspendingMsg struct{}

	// A CannotSuspendMsg is Ctrl+Z where no shell could bring the game back.
	CannotSuspendMsg struct{}
)

// A request is a sequence for the terminal, which is written between two frames.
type request struct {
	sequence string
	then     tea.Msg // for the model, if not nil
}

// AskBackground asks the terminal for its background colour. A [BackgroundMsg]
// comes if it answers, and nothing waits for that.
func AskBackground() tea.Cmd {
	if console { // the answer would arrive as keys
		return nil
	}
	return func() tea.Msg { return request{sequence: "\x1b]11;?\a"} }
}
