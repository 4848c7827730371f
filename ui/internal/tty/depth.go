package tty

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/xo/terminfo"

	"budge/ui/internal/canvas"
)

// Words that say what a terminal can show when they are a whole part of TERM, as "kitty" is of
// xterm-kitty. A match inside a word would be wrong: nsterm is not st.
var (
	trueColorWords  = []string{"alacritty", "contour", "direct", "foot", "ghostty", "kitty", "rio", "st", "stterm", "wezterm"}
	colors256Words  = []string{"256color", "screen", "tmux"}
	monochromeWords = []string{"m", "mono", "nc", "vt52", "vt100", "vt101", "vt102", "vt220", "vt320", "vt420"}
)

func hasWord(name string, words []string) bool {
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '.' || r == '+' })
	return slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(words, part) })
}

func depth() canvas.Depth {
	name := os.Getenv("TERM")
	colors := colorCount(name)
	forced := cmp.Or(os.Getenv("CLICOLOR_FORCE"), "0") != "0"
	switch {
	case os.Getenv("NO_COLOR") != "", !forced && (os.Getenv("CLICOLOR") == "0" || colors < 8):
		return canvas.NoColors
	case name == "" || name == "dumb": // on Windows, the library asks the system
		return depthOf(colorprofile.Env(os.Environ()))
	case inScreen() && (colors >= 256 || promisesTrueColor() || hasWord(name, colors256Words)):
		return canvas.Colors256 // it garbles true colour, and passes on the outer terminal's promise of it
	case inScreen():
		return canvas.Colors16
	case promisesTrueColor(), hasWord(name, trueColorWords):
		return canvas.TrueColor // tmux converts the colours that its own terminal lacks
	case colors >= 256, hasWord(name, colors256Words):
		return canvas.Colors256
	}
	return canvas.Colors16
}

// promisesTrueColor reads the variables that a terminal with true colour sets.
func promisesTrueColor() bool {
	promised := slices.Contains([]string{"truecolor", "24bit", "yes", "true"}, strings.ToLower(os.Getenv("COLORTERM")))
	inWindowsTerminal := os.Getenv("WT_SESSION") != ""
	return promised || inWindowsTerminal || os.Getenv("GOOGLE_CLOUD_SHELL") == "true"
}

// colorCount goes by the terminal's description, or by its name where the system has none.
func colorCount(name string) int {
	description, err := terminfo.Load(name)
	switch {
	case err == nil:
		return description.Num(terminfo.MaxColors)
	case hasWord(name, monochromeWords):
		return 0
	case name == "nsterm": // the Terminal of macOS
		return 256
	}
	return 16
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
