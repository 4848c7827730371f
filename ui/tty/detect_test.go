package tty

import (
	"testing"
)

func TestLocales(t *testing.T) {
	for locale, want := range map[string]bool{
		"en_IN": true, "hi_IN": true, "sr_RS@latin": true, "uz_UZ@cyrillic": true, "eo": true, "C.utf8": true, "de_DE.UTF-8@euro": true, "UTF-8": true,
		"": false, "C": false, "POSIX": false, "de_DE@euro": false, "en_IN.ISO-8859-1": false, "ja_JP.eucJP": false,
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
