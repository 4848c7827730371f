package tty

import (
	"os"
	"strings"

	"github.com/charmbracelet/x/term"

	"budge/ui/internal/canvas"
)

// A Terminal is what can be known of the player's terminal without asking it.
type Terminal struct {
	Width, Height int // 0 if unknown
	Depth         canvas.Depth
	UTF8, Light   bool
	ConsoleFont   bool // the font lacks the finer blocks and most symbols
}

// Detect describes the terminal of standard output.
func Detect() Terminal {
	width, height, _ := term.GetSize(os.Stdout.Fd())
	return Terminal{Width: width, Height: height, Depth: depth(), UTF8: speaksUTF8(), Light: saysLight(), ConsoleFont: hasConsoleFont()}
}

// hasConsoleFont says whether the terminal is a system's own console, whose font has few symbols.
func hasConsoleFont() bool {
	return hasWord(os.Getenv("TERM"), []string{"linux"}) || inOldWindowsConsole()
}

// saysLight reads the background that some terminals give unasked, as in "0;15".
func saysLight() bool {
	colors := os.Getenv("COLORFGBG")
	background := colors[strings.LastIndex(colors, ";")+1:]
	return background == "7" || background == "15"
}
