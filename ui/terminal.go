package ui

import (
	"cmp"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"budge/ui/internal/canvas"
	"budge/ui/internal/tty"
)

// A terminal is what is known of the player's terminal.
type terminal struct {
	width, height int
	depth         canvas.Depth
	utf8          bool
	light         bool
	// send writes a request that is not part of a frame.
	send func(sequence string)
}

func detect(screen *tty.Screen) terminal {
	t := terminal{utf8: speaksUTF8(), send: func(sequence string) { _, _ = screen.WriteString(sequence) }}
	t.width, t.height, _ = term.GetSize(os.Stdout.Fd())
	t.depth = map[colorprofile.Profile]canvas.Depth{
		colorprofile.ANSI: canvas.Colors16, colorprofile.ANSI256: canvas.Colors256, colorprofile.TrueColor: canvas.TrueColor,
	}[colorprofile.Env(os.Environ())]
	switch promise := os.Getenv("COLORTERM"); {
	case os.Getenv("NO_COLOR") != "":
		t.depth = canvas.NoColors
	case t.depth == canvas.Colors256 && (promise == "truecolor" || promise == "24bit"):
		t.depth = canvas.TrueColor // also inside tmux, which converts colours that its terminal lacks
	}
	// Some terminals say what their background is without being asked, as in "0;15".
	colors := os.Getenv("COLORFGBG")
	back, _ := strconv.Atoi(colors[strings.LastIndex(colors, ";")+1:])
	t.light = back == 7 || back == 15
	return t
}

func speaksUTF8() bool {
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	if locale == "" {
		return runtime.GOOS == "windows" || runtime.GOOS == "darwin" // elsewhere no locale means C
	}
	return strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
}
