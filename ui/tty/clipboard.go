package tty

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

type (
	// A CopiedMsg follows [Copy]. Unless it is Sure, the text has only been
	// offered to the terminal, which never says whether it took it.
	CopiedMsg struct {
		Text string
		Sure bool
	}

	// A NoClipboardMsg follows [ReadClipboard] where the system's clipboard is out of reach or holds no text.
	NoClipboardMsg struct{}
)

// clipboardWait is how long a clipboard's helper program may take.
const clipboardWait = 2 * time.Second

// Copy puts text on the system's clipboard, or else offers it to the terminal.
func Copy(text string) tea.Cmd {
	return func() tea.Msg {
		ctx, cancel := context.WithTimeout(context.Background(), clipboardWait)
		defer cancel()
		if !clipboardIsRemote() && writeClipboard(ctx, text) == nil {
			return CopiedMsg{Text: text, Sure: true}
		}
		sequence := ansi.SetSystemClipboard(text)
		if inScreen() {
			const longestString = 256 // that every version of screen passes on
			sequence = ansi.ScreenPassthrough(sequence, longestString)
		} else if os.Getenv("TMUX") != "" {
			copyThroughTmux(text)
		}
		return request{sequence: sequence, then: CopiedMsg{Text: text}}
	}
}

// copyThroughTmux has tmux make the offer, since by default it drops a program's own.
func copyThroughTmux(text string) {
	ctx, cancel := context.WithTimeout(context.Background(), clipboardWait)
	defer cancel()
	load := exec.CommandContext(ctx, "tmux", "load-buffer", "-w", "-")
	load.Stdin = strings.NewReader(text)
	_ = load.Run() // the copy is not called sure in any case
}

// ReadClipboard is the command that gives the text on the system's clipboard as a paste, or a [NoClipboardMsg].
func ReadClipboard() tea.Msg {
	if clipboardIsRemote() {
		return NoClipboardMsg{}
	}
	ctx, cancel := context.WithTimeout(context.Background(), clipboardWait)
	defer cancel()
	if text, err := readClipboard(ctx); err == nil && text != "" {
		return pasted(text)
	}
	return NoClipboardMsg{}
}

// clipboardIsRemote says whether the player sits at another machine, with no display forwarded from it.
func clipboardIsRemote() bool {
	display := os.Getenv("DISPLAY")
	forwarded := runtime.GOOS != "darwin" && runtime.GOOS != "windows" && display != "" && !strings.HasPrefix(display, ":")
	return os.Getenv("SSH_CONNECTION") != "" && !forwarded
}

// inScreen says whether GNU screen may be the nearest terminal. tmux may call itself screen too.
func inScreen() bool {
	name := os.Getenv("TERM")
	if os.Getenv("STY") != "" {
		return !strings.HasPrefix(name, "tmux")
	}
	return strings.HasPrefix(name, "screen") && os.Getenv("TMUX") == ""
}
