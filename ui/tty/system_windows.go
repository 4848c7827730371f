package tty

import (
	"context"
	"io"
	"os"

	"github.com/atotto/clipboard"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/windows"
)

// A keyboard is the console. Bubble Tea reads its events only from standard
// input, so it stands in for a pipe there while the game runs.
type keyboard struct {
	pipe   *os.File
	cooked *term.State // the mode before Bubble Tea changed it
}

func openKeyboard(*output) (*keyboard, error) {
	k := new(keyboard)
	if !term.IsTerminal(os.Stdin.Fd()) {
		file, err := os.OpenFile("CONIN$", os.O_RDWR, 0)
		if err != nil {
			return nil, err
		}
		k.pipe = os.Stdin
		if err := setStdin(file); err != nil {
			return nil, err
		}
	}
	var err error
	k.cooked, err = term.GetState(os.Stdin.Fd())
	return k, err
}

// cook gives the console its echo and its lines back, when Bubble Tea has no chance to.
func (k *keyboard) cook() { _ = term.Restore(os.Stdin.Fd(), k.cooked) }

func setStdin(file *os.File) error {
	os.Stdin = file
	return windows.SetStdHandle(windows.STD_INPUT_HANDLE, windows.Handle(file.Fd()))
}

func (k *keyboard) input() io.Reader     { return os.Stdin }
func (k *keyboard) attach(func(tea.Msg)) {}
func (k *keyboard) suspend() tea.Cmd     { return nil }

func (k *keyboard) close() {
	if k.pipe != nil {
		_ = os.Stdin.Close()
		_ = setStdin(k.pipe)
	}
}

func writeClipboard(_ context.Context, text string) error { return clipboard.WriteAll(text) }

func readClipboard(context.Context) (string, error) { return clipboard.ReadAll() }

// EditLines does nothing on Windows, whose console edits and recalls lines by itself.
func EditLines(_, _ *os.File, _ string) (readLine func() (string, error), restore func()) {
	return nil, func() {}
}

var getConsoleWindow = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleWindow")

// inOldWindowsConsole says whether the console's own window is what the player sees. Under Windows
// Terminal, an editor or SSH, that window is hidden or of another class.
func inOldWindowsConsole() bool {
	handle, _, _ := getConsoleWindow.Call()
	window := windows.HWND(handle)
	var class [64]uint16
	_, err := windows.GetClassName(window, &class[0], int32(len(class)))
	return err == nil && windows.UTF16ToString(class[:]) == "ConsoleWindowClass" && windows.IsWindowVisible(window)
}

// Foreground reads a file. Windows has no jobs in the background to look out for.
type Foreground struct{ *os.File }
