//go:build unix

package e2e

import (
	"strings"
	"syscall"
	"testing"

	"budge/internal/testkit"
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

func TestLinesAreEditedAndRecalled(t *testing.T) {
	t.Parallel()
	s := run(t, t.TempDir(), "exec budge play --plain "+testkit.Lot8).see("Say help")
	s.send("a1", left, "+", right, " f-", esc, "[15~1", enter).see("> a+1 f-1", "Moves 2")
	s.send("undo", enter).see("Moves 1").send(up, enter).see("Took back a+1")
	s.send("\x1bOA\x1bOA", "\x1bOB", "\x1b[1~\x1b[3~\x1b[3~re", enter).see("> redo")
	s.send("q", enter).ends(0)
}

func TestLinesTypedBeforeTheStartAreRead(t *testing.T) {
	t.Parallel()
	s := run(t, t.TempDir(), "read go; exec budge play --plain "+testkit.Lot8)
	s.send(enter, "a+1", enter, ctrlD).see("Moves 1").ends(0)
}

func TestSuspendingLineMode(t *testing.T) {
	t.Parallel()
	// Unlike bash, dash does not put the terminal's mode back when a job stops.
	s := run(t, t.TempDir(), "PS1='ready>' exec sh -i").see("ready>")
	s.send("budge play --plain "+testkit.Lot8, enter).see("Say help").send("a+").see("> a+")
	s.send(ctrlZ).stopped(1).holdsTerminal(false)
	from := len(s.output())
	s.send("fg", enter).shown(from, "> a+").send("2", left, "\x1b[3~1", enter).see("Car a slid right by 1")
	s.send("q", enter).holdsTerminal(false).send("exit", enter).ends(0)
}

func TestAGameCrossesBetweenTheModes(t *testing.T) {
	t.Parallel()
	plain := "play --plain " + testkit.Garden3

	s := play(t, testkit.Garden3).send("J").see("Moves 1").send("q").ends(0)
	s.again(plain).see("Moves 1").send("i b", enter).see("Solved").send(ctrlD).ends(0).wroteOnlyLines()
	s.again("stats --json").see(`"solved":1,"perfect":1`)

	s = run(t, t.TempDir(), `printf 'hint\nj\n' | budge `+plain).ends(0)
	s.again(testkit.Garden3).see("Moves 1").send("IB").see("Solved with help")
}

func TestLineModeKeepsTheGameHoweverItEnds(t *testing.T) {
	t.Parallel()
	for _, end := range []func(*session){
		func(s *session) { s.send(ctrlC) },
		func(s *session) { s.kill(syscall.SIGTERM) },
		func(s *session) { s.kill(syscall.SIGHUP) },
		func(s *session) { s.kill(syscall.SIGQUIT) },
	} {
		s := run(t, t.TempDir(), "exec budge play --plain "+testkit.Garden3).see("Moves 0").send("j", enter).see("Moves 1")
		end(s)
		s.ends(130).again(testkit.Garden3).see("Moves 1")
	}
}

func TestWithNoTerminalPlayNamesLineMode(t *testing.T) {
	run(t, t.TempDir(), "budge play lot-1 >/dev/null").ends(2).see("--plain")
}

func TestKillEndsSuspendedLineMode(t *testing.T) {
	t.Parallel()
	for _, terminal := range []string{"xterm", "dumb"} {
		s := run(t, t.TempDir(), "PS1='ready>' exec bash --norc -i").see("ready>")
		s.send("TERM="+terminal+" budge play --plain "+testkit.Lot8, enter).see("Say help").send(ctrlZ).see("Stopped")
		s.send("kill %1; while kill -0 $(jobs -p) 2>/dev/null; do sleep 0.05; done; echo $((6*7))gone", enter).see("42gone")
	}
}

func TestWideCharactersAreRubbedOutWhole(t *testing.T) {
	t.Parallel()
	s := run(t, t.TempDir(), "exec budge play --plain "+testkit.Lot8).see("Say help")
	s.send("日本語\x7f\x7f\x7f", "ａ＋１", enter).see("> a+1\n", "Moves 1")
}

func TestALineThatATerminalCutsPlaysNothing(t *testing.T) {
	t.Parallel()
	s := run(t, t.TempDir(), "exec budge play --plain "+testkit.Garden3).see("Say help")
	s.send(strings.Repeat("j ", 2100), enter).see("nothing was played").send("j", enter).see("Moves 1.")
}
