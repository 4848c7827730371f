//go:build unix

package tty

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	_ "github.com/atotto/clipboard" // so that its init is over before PATH comes back
)

// A clipboardTool is a pair of commands that write and read the clipboard.
type clipboardTool struct{ copy, paste string }

// clipboardTools lists the tools that may work here, best first.
func clipboardTools() []clipboardTool {
	if runtime.GOOS == "darwin" {
		return []clipboardTool{{"pbcopy", "pbpaste"}}
	}
	var tools []clipboardTool
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		tools = append(tools, clipboardTool{"wl-copy", "wl-paste --no-newline"})
	}
	return append(tools,
		clipboardTool{"xclip -in -selection clipboard", "xclip -out -selection clipboard"},
		clipboardTool{"xsel --input --clipboard", "xsel --output --clipboard"},
		clipboardTool{"termux-clipboard-set", "termux-clipboard-get"},
		clipboardTool{"clip.exe", "powershell.exe -NoProfile Get-Clipboard"}, // on WSL
	)
}

var errNoClipboard = errors.New("no clipboard tool works")

func writeClipboard(ctx context.Context, text string) error {
	for _, tool := range clipboardTools() {
		cmd := detached(ctx, tool.copy)
		cmd.Stdin = strings.NewReader(text)
		if cmd.Run() == nil {
			return nil
		}
	}
	return errNoClipboard
}

func readClipboard(ctx context.Context) (string, error) {
	for _, tool := range clipboardTools() {
		text, err := detached(ctx, tool.paste).Output()
		if err != nil {
			continue
		}
		return strings.TrimSuffix(string(text), "\r\n"), nil // PowerShell ends its output with a line break
	}
	return "", errNoClipboard
}

// detached returns a command that runs in a session of its own.
//
// xclip, xsel and wl-copy leave a child behind, which holds the text and answers every paste on the
// desktop. In our process group it would be stopped by Ctrl+Z, and killed when our terminal closes.
func detached(ctx context.Context, command string) *exec.Cmd {
	words := strings.Fields(command)
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd
}
