package tty

import (
	"strings"
	"testing"

	"budge/ui/internal/canvas"
)

func TestDepth(t *testing.T) {
	for environment, want := range map[string]canvas.Depth{
		"TERM=xterm":          canvas.Colors16,
		"TERM=linux":          canvas.Colors16,
		"TERM=xterm-256color": canvas.Colors256,
		"TERM=xterm-256color COLORTERM=truecolor": canvas.TrueColor,
		"TERM=nsterm":          canvas.Colors256,
		"TERM=nsterm-256color": canvas.Colors256,
		"TERM=nsterm-16color":  canvas.Colors16,
		"TERM=mostly-unknown":  canvas.Colors16,
		"TERM=st-256color":     canvas.TrueColor,
		"TERM=xterm-direct":    canvas.TrueColor,
		"TERM=xterm-kitty":     canvas.TrueColor,

		"TERM=tmux-256color TMUX=1":                             canvas.Colors256,
		"TERM=tmux-256color TMUX=1 COLORTERM=truecolor":         canvas.TrueColor,
		"TERM=screen-256color TMUX=1 COLORTERM=truecolor":       canvas.TrueColor,
		"TERM=tmux-256color TMUX=1 STY=1 COLORTERM=24bit":       canvas.TrueColor,
		"TERM=screen.xterm-256color STY=1 COLORTERM=truecolor":  canvas.Colors256,
		"TERM=screen-256color STY=1 TMUX=1 COLORTERM=truecolor": canvas.Colors256,
		"TERM=xterm-256color STY=1 COLORTERM=truecolor":         canvas.Colors256,
		"TERM=screen COLORTERM=truecolor":                       canvas.Colors256,
		"TERM=screen STY=1 WT_SESSION=1":                        canvas.Colors256,

		"TERM=xterm-256color NO_COLOR=yes":                canvas.NoColors,
		"TERM=xterm-256color NO_COLOR=1 CLICOLOR_FORCE=1": canvas.NoColors,
		"TERM=xterm-256color CLICOLOR=0":                  canvas.NoColors,
		"TERM=xterm-256color CLICOLOR=0 CLICOLOR_FORCE=1": canvas.Colors256,
		"TERM=vt100":                     canvas.NoColors,
		"TERM=vt220 COLORTERM=truecolor": canvas.NoColors,
		"TERM=xterm-mono":                canvas.NoColors,
		"TERM=linux-m":                   canvas.NoColors,
		"TERM=undescribed-mono":          canvas.NoColors,
		"TERM=vt100 CLICOLOR_FORCE=1":    canvas.Colors16,
	} {
		t.Run(environment, func(t *testing.T) {
			for _, name := range []string{"COLORTERM", "TMUX", "STY", "WT_SESSION", "GOOGLE_CLOUD_SHELL", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"} {
				t.Setenv(name, "")
			}
			for setting := range strings.FieldsSeq(environment) {
				name, value, _ := strings.Cut(setting, "=")
				t.Setenv(name, value)
			}
			if got := Detect().Depth; got != want {
				t.Errorf("got depth %d, want %d", got, want)
			}
		})
	}
}

func TestLocales(t *testing.T) {
	for locale, want := range map[string]bool{
		"en_IN": true, "hi_IN": true, "sr_RS@latin": true, "uz_UZ@cyrillic": true, "eo": true, "C.utf8": true, "de_DE.UTF-8@euro": true, "UTF-8": true,
		"": false, "C": false, "POSIX": false, "en_US": false, "de_DE@euro": false, "en_IN.ISO-8859-1": false, "ja_JP.eucJP": false, "english": false,
	} {
		if got := isUTF8Locale(locale, "linux"); got != want {
			t.Errorf("%q: got %v", locale, got)
		}
	}
	if !isUTF8Locale("en_US", "darwin") || !isUTF8Locale("", "windows") || isUTF8Locale("C", "darwin") {
		t.Error("macOS and Windows use UTF-8 unless the locale says otherwise")
	}
}

func TestTheLinuxConsoleHasAConsoleFont(t *testing.T) {
	for name, want := range map[string]bool{"linux": true, "linux-16color": true, "xterm-256color": inOldWindowsConsole()} {
		t.Setenv("TERM", name)
		if got := Detect().ConsoleFont; got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
