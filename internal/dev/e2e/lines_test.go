//go:build unix

package e2e

import (
	"strings"
	"syscall"
	"testing"

	"budge/internal/dev/testkit"
)

const ctrlC, ctrlD = "\x03", "\x04"

// wroteOnlyLines checks that nothing was styled or redrawn.
func (s *session) wroteOnlyLines() {
	s.tb.Helper()
	if strings.ContainsAny(strings.ReplaceAll(s.output(), "\r\n", ""), "\x1b\r\b") {
		s.tb.Errorf("it wrote %q", s.output())
	}
}

func TestLineModeOnATerminal(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"exec budge play --plain ", "TERM=dumb exec budge play ", "TERM=dumb exec budge "} {
		s := run(t, t.TempDir(), command+testkit.Lot8).see("red car x, row 3, columns 2 to 3", "Moves 0")
		s.send("zz", enter).see(`"zz"`).send("a+1", enter).see("Moves 1", "Left 7")
		s.send("help\rhint\rboard\rline\r", strings.Repeat("next\r", 7)).see("Solved")
		s.send("review", enter, ctrlD).ends(0).wroteOnlyLines()
	}
}

func TestAGameCrossesBetweenTheModes(t *testing.T) {
	t.Parallel()
	plain := "play --plain " + testkit.Garden3

	s := play(t, testkit.Garden3).send("J").see("Moves 1").send("q").ends(0)
	s.again(plain).see("Moves 1").send("i b", enter).see("Solved").send(ctrlD).ends(0).wroteOnlyLines()
	s.again("stats --json").see(`"solved":1,"perfect":1`)

	s = run(t, t.TempDir(), `printf 'hint\nj\n' | budge `+plain).ends(0)
	s.again(testkit.Garden3).see("Moves 1").send("IB").see("Solved", "Helped")
}

func TestLineModeKeepsTheGameHoweverItEnds(t *testing.T) {
	t.Parallel()
	for _, end := range []func(*session){
		func(s *session) { s.send(ctrlC) },
		func(s *session) { s.kill(syscall.SIGTERM) },
		func(s *session) { s.kill(syscall.SIGHUP) },
	} {
		s := run(t, t.TempDir(), "exec budge play --plain "+testkit.Garden3).see("Moves 0").send("j", enter).see("Moves 1")
		end(s)
		s.until("the exit", s.hasExited).again(testkit.Garden3).see("Moves 1")
	}
}

func TestWithNoTerminalPlayNamesLineMode(t *testing.T) {
	run(t, t.TempDir(), "budge play lot-1 >/dev/null").ends(2).see("--plain")
}
