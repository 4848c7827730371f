package tty

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// pasted returns a text as the message of a paste.
func pasted(text string) tea.KeyMsg {
	text = strings.ToValidUTF8(lineEnds.Replace(text), "")
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true}
}
