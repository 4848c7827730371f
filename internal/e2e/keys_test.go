//go:build unix

package e2e

import (
	"encoding/base64"
	"os"
	"regexp"
	"strings"
	"testing"

	"budge/internal/testkit"
)

const ctrlV = "\x16"

func TestKeysWithAltAndUnknownKeysDoNothing(t *testing.T) {
	t.Parallel()
	const altLeft, altB, rxvtAltLeft, keypadHome = "\x1b[1;3D", "\x1bb", "\x1b\x1b[D", "\x1bOH"
	s := play(t, testkit.Garden3).send(altLeft, altB, rxvtAltLeft, keypadHome, "\x1bn", "J").see("Moves 1")
	s.send("IB").see("Solved", "Perfect")
}

func TestEscTwiceGoesBackTwice(t *testing.T) {
	t.Parallel()
	play(t, testkit.Garden3).send("J?").see("scroll").send(esc, esc).see("Continue")
}

func TestNothingIsPlayedBehindATooSmallWindow(t *testing.T) {
	t.Parallel()
	s := play(t, testkit.Garden3).see("Par 3").resize(40, 10).see("too small").send("nJ", paste("garden-1"), "q").ends(0)
	s.again(testkit.Garden3).see("Moves 0").send("JIB").see("Perfect")
}

func TestCapsLockAndAnotherAlphabet(t *testing.T) {
	t.Parallel()
	play(t, testkit.Lot8).send(":a+1", enter).see("Moves 1").send("U").see("Moves 0").send("г").see("layout")
}

func TestADroppedPathOpens(t *testing.T) {
	t.Parallel()
	s := play(t, "")
	must(t, os.WriteFile(s.cmd.Dir+"/my levels (1).txt", []byte(testkit.Garden3), 0o600))
	s.send(paste(s.cmd.Dir + `/my\ levels\ \(1\).txt `)).see("Par 3")
}

func TestAHugePasteOpens(t *testing.T) {
	t.Parallel()
	play(t, "").send(paste(strings.Repeat("# "+strings.Repeat("no hint ", 4000)+"\r\r", 100)+testkit.Garden3)).see("Par 3", "Moves 0")
}

func TestALongLineOfMovesIsPlayedWhole(t *testing.T) {
	t.Parallel()
	const round, backspace = "a+1 f-1 a-1 f+1 ", "\x7f"
	s := play(t, testkit.Lot8).send(":", paste(strings.Repeat(round, 100)), strings.Repeat(round, 100), "g-1 f-2").see("g-1 f-2")
	s.send(backspace, "1", enter).see("Moves 802")
}

// withClipboard starts a game where the system's clipboard is a file in its home, behind a stand-in for its helper.
func withClipboard(t *testing.T, environment string) *session {
	t.Helper()
	home := t.TempDir()
	for name, script := range map[string]string{
		"xclip":   `case $1 in -in) cat >clipboard ;; *) cat clipboard ;; esac`,
		"pbcopy":  "cat >clipboard",
		"pbpaste": "cat clipboard",
	} {
		must(t, os.WriteFile(home+"/"+name, []byte("#!/bin/sh\n"+script+"\n"), 0o700))
	}
	return run(t, home, environment+" PATH=$HOME:$PATH exec budge "+testkit.Garden3).see("Moves 0")
}

func TestTheSystemsClipboard(t *testing.T) {
	s := withClipboard(t, "").send(ctrlV).see("no clipboard").send("y").see("Copied " + testkit.Garden3)
	copied, err := os.ReadFile(s.cmd.Dir + "/clipboard")
	if err != nil || string(copied) != testkit.Garden3 {
		t.Fatalf("the clipboard has %q, %v", copied, err)
	}
	must(t, os.WriteFile(s.cmd.Dir+"/clipboard", []byte("j i b\n"), 0o600))
	s.send(":", ctrlV).see("j i b").send(enter).see("Solved")
}

func TestACopyThatIsOnlyOfferedIsNotClaimed(t *testing.T) {
	offer := "\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(testkit.Garden3)) + "\a"
	for environment, want := range map[string]string{
		"SSH_CONNECTION=far":                   offer,
		"SSH_CONNECTION=far STY=1 TERM=screen": "\x1bP" + offer + "\x1b\\",
	} {
		s := withClipboard(t, environment).send("y").see("may not have")
		if !strings.Contains(s.output(), want) || strings.Contains(s.output(), "Copied") {
			t.Errorf("with %s it shows\n%s", environment, s.text())
		}
	}
}

func TestColoursFitTheTerminal(t *testing.T) {
	t.Parallel()
	anyColour := regexp.MustCompile(`\x1b\[([\d;]*;)?([349]\d|10\d)[;m]`)
	for environment, want := range map[string]string{
		"COLORTERM=truecolor TERM=xterm-256color":              "8;2;",
		"COLORTERM=truecolor TERM=screen.xterm-256color STY=1": "8;5;",
		"CLICOLOR=0":   "",
		"NO_COLOR=yes": "",
	} {
		output := run(t, t.TempDir(), environment+" exec budge lot-5").see("Moves 0").send("h?").see("scroll").output()
		tooRich := want != "8;2;" && strings.Contains(output, "8;2;") || want == "" && anyColour.MatchString(output)
		if tooRich || !strings.Contains(output, want) {
			t.Errorf("with %s it wrote %.400q", environment, output)
		}
	}
}
