package tty

import (
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
)

// Answers says whether the answer to BackgroundQuery is caught on this system.
const Answers = false

// Input returns the option that reads the keys, even if standard input is a pipe.
// The console delivers whole events, so they need no filter.
func Input(func(light bool)) (tea.ProgramOption, error) {
	if term.IsTerminal(os.Stdin.Fd()) {
		return tea.WithInput(os.Stdin), nil
	}
	return tea.WithInputTTY(), nil
}
