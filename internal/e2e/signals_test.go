//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"budge/internal/testkit"
)

const ctrlZ = "\x1a"

// inShell starts a game as a job of an interactive shell, and returns its process id too.
func inShell(t *testing.T, launcher string) (*session, int) {
	t.Helper()
	_, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("job control is tried with bash")
	}
	home := t.TempDir()
	must(t, os.WriteFile(home+"/game", []byte("echo $$ >pid; exec budge "+testkit.Garden3), 0o600))
	s := run(t, home, "PS1='ready>' HISTFILE= exec bash --norc --noediting -i").see("ready>")
	s.send(launcher, enter).see("Moves 0").holdsTerminal(true)
	text, err := os.ReadFile(home + "/pid")
	must(t, err)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	must(t, err)
	return s, pid
}

func TestSuspendingAndResuming(t *testing.T) {
	for name, launcher := range map[string]string{"alone": "sh game", "under a script": "sh -c 'sh game; :'"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, _ := inShell(t, launcher)
			for i, move := range []string{"J", "I"} {
				s.send(ctrlZ).holdsTerminal(false).stopped(i+1).resize(100-i, 30)
				s.send("fg", enter).holdsTerminal(true).send(move).see("Moves " + strconv.Itoa(i+1))
			}
			s.send("q").holdsTerminal(false).send("exit", enter).ends(0)
		})
	}
}

// stopped waits until the shell has reported so many stops.
func (s *session) stopped(times int) *session {
	s.tb.Helper()
	return s.until("the stop", func() bool { return strings.Count(s.output(), "Stopped") >= times })
}

func TestAStopFromOutside(t *testing.T) {
	t.Parallel()
	s, pid := inShell(t, "sh game")
	must(t, syscall.Kill(pid, syscall.SIGTSTP))
	s.holdsTerminal(false).stopped(1).send("fg", enter).holdsTerminal(true).send("J").see("Moves 1")

	must(t, syscall.Kill(pid, syscall.SIGSTOP))
	s.stopped(2)
	from := len(s.output())
	s.send("fg", enter).shown(from, "Moves").holdsTerminal(true).send("I").see("Moves 2")
	s.send("q").holdsTerminal(false).send("exit", enter).ends(0)
}

func TestAStoppedGameInTheBackground(t *testing.T) {
	t.Parallel()
	s, pid := inShell(t, "sh game")
	s.send(ctrlZ).stopped(1).send("set -b; bg", enter).stopped(2).holdsTerminal(false)
	s.send("fg", enter).holdsTerminal(true).send("J").see("Moves 1")
	s.send(ctrlZ).stopped(3).send("kill %1", enter)
	s.until("the end", func() bool { return syscall.Kill(pid, 0) != nil }).holdsTerminal(false)
}

func TestWithNoShellTheGameGoesOn(t *testing.T) {
	t.Parallel()
	s := play(t, testkit.Garden3).send(ctrlZ, "J").see("Moves 1")
	must(t, syscall.Kill(s.cmd.Process.Pid, syscall.SIGTSTP))
	time.Sleep(50 * time.Millisecond)
	s.send("I").see("Moves 2").kill(syscall.SIGTERM)
	s.ends(0)
}

func TestTheGameAndTheTerminalSurviveEachEnd(t *testing.T) {
	for signal, code := range map[syscall.Signal]int{syscall.SIGTERM: 0, syscall.SIGINT: 0, syscall.SIGHUP: 1, syscall.SIGQUIT: 1} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			s := play(t, testkit.Lot8).send(":a+1 f-1 g-1", enter, "u").see("Moves 2")
			s.kill(signal)
			s.ends(code).again("").see("Continue").send(enter).see("Moves 2").send("r").see("Moves 3")
		})
	}
}
