package tty

import (
	"cmp"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"
	"github.com/xo/terminfo"

	"budge/ui/internal/canvas"
)

// A Terminal is what can be known of the player's terminal without asking it.
type Terminal struct {
	Width, Height int // 0 if unknown
	Depth         canvas.Depth
	UTF8, Light   bool
}

// Detect describes the terminal of standard output.
func Detect() Terminal {
	width, height, _ := term.GetSize(os.Stdout.Fd())
	return Terminal{Width: width, Height: height, Depth: depth(), UTF8: speaksUTF8(), Light: saysLight()}
}

func depth() canvas.Depth {
	name := os.Getenv("TERM")
	forced := cmp.Or(os.Getenv("CLICOLOR_FORCE"), "0") != "0"
	if os.Getenv("NO_COLOR") != "" || !forced && (os.Getenv("CLICOLOR") == "0" || isMonochrome(name)) {
		return canvas.NoColors
	}
	found := depthOf(colorprofile.Env(os.Environ()))
	promise := os.Getenv("COLORTERM")
	switch {
	case inScreen(): // it garbles true colour, and passes on the outer terminal's promise of it
		return min(found, canvas.Colors256)
	case found == canvas.Colors256 && (promise == "truecolor" || promise == "24bit"):
		return canvas.TrueColor // this is tmux, which converts the colours that its terminal lacks
	}
	return found
}

func depthOf(profile colorprofile.Profile) canvas.Depth {
	switch profile {
	case colorprofile.TrueColor:
		return canvas.TrueColor
	case colorprofile.ANSI256:
		return canvas.Colors256
	case colorprofile.ANSI:
		return canvas.Colors16
	}
	return canvas.NoColors
}

// inScreen says whether GNU screen may be the nearest terminal. tmux may call itself screen too.
func inScreen() bool {
	name := os.Getenv("TERM")
	if os.Getenv("STY") != "" {
		return !strings.HasPrefix(name, "tmux")
	}
	return strings.HasPrefix(name, "screen") && os.Getenv("TMUX") == ""
}

var monochromeName = regexp.MustCompile(`^vt[1-4]\d\d|^vt52$|-(m|mono|nc)(-|$)`)

// isMonochrome goes by the terminal's description, or by its name where the system has none.
func isMonochrome(name string) bool {
	description, err := terminfo.Load(name)
	if err != nil {
		return monochromeName.MatchString(name)
	}
	return description.Num(terminfo.MaxColors) < 8
}

func speaksUTF8() bool {
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	if locale == "" {
		return runtime.GOOS == "windows" || runtime.GOOS == "darwin" // elsewhere no locale means C
	}
	return strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
}

// saysLight reads the background that some terminals give unasked, as in "0;15".
func saysLight() bool {
	colors := os.Getenv("COLORFGBG")
	background := colors[strings.LastIndex(colors, ";")+1:]
	return background == "7" || background == "15"
}
