package tty

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"budge/ui/canvas"
	"budge/ui/narrow"
)

// A Terminal is what can be known of the player's terminal without asking it.
type Terminal struct {
	Width, Height int // 0 if unknown
	Depth         canvas.Depth
	UTF8          bool // it draws our symbols, each one column wide
	Light         bool
	ConsoleFont   bool // it is a system's own console, whose font lacks the finer blocks and most symbols
}

// Detect describes the terminal of standard output.
func Detect() Terminal {
	width, height, _ := term.GetSize(os.Stdout.Fd())
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))
	ownConsole := strings.HasPrefix(os.Getenv("TERM"), "linux") || inOldWindowsConsole()
	return Terminal{Width: width, Height: height, Depth: depth(), UTF8: isUTF8Locale(locale, runtime.GOOS) && !narrow.Refused, Light: saysLight(), ConsoleFont: ownConsole}
}

// saysLight reads the background that some terminals give unasked, as in "0;15".
func saysLight() bool {
	colors := os.Getenv("COLORFGBG")
	background := colors[strings.LastIndex(colors, ";")+1:]
	return background == "7" || background == "15"
}

func depth() canvas.Depth {
	if os.Getenv("NO_COLOR") != "" || os.Getenv("CLICOLOR") == "0" { // the player's choice, which the library takes only from NO_COLOR=1
		return canvas.NoColors
	}
	return max(colorprofile.Detect(os.Stdout, os.Environ()), canvas.NoColors) // the library has lower grades, for what is no terminal
}

// isUTF8Locale reads a locale's name, which has the form language_TERRITORY.codeset@modifier.
// One with no codeset, such as en_IN, is taken for UTF-8, as nearly all in use are.
func isUTF8Locale(locale, system string) bool {
	name, modifier, _ := strings.Cut(strings.ToLower(locale), "@")
	switch {
	case strings.Contains(name, "utf-8"), strings.Contains(name, "utf8"):
		return true
	case name == "c", name == "posix", strings.Contains(name, "."), modifier == "euro":
		return false
	}
	return name != "" || system == "windows" || system == "darwin"
}
