//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"budge/internal/testkit"
)

func TestADraftSurvivesEachEnd(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			s := play(t, "edit").send("w").see("Trapped")
			s.until("the draft", func() bool {
				drafts, _ := filepath.Glob(s.cmd.Dir + "/state/budge/drafts/*.json")
				return len(drafts) > 0 || signal != syscall.SIGKILL
			})
			s.kill(signal)
			s.until("the exit", s.hasExited).again("edit").see("Go on with this unsaved draft").send("y").see("Trapped", "not saved", "save")
		})
	}
}

func TestEditingALevelOfAFile(t *testing.T) {
	const before = "# mine\nname: One\n" + testkit.Garden3 + "\n\nname: Two\nlot:............xx......................\n"
	home := t.TempDir()
	path := filepath.Join(home, "my-pack.txt")
	must(t, os.WriteFile(path, []byte(before), 0o600))
	run(t, home, "exec budge edit my-pack.txt --level 2").see("Par 1").send("\x1b[A", "w", "s", enter).see("Saved in").send("q").ends(0)
	if after, _ := os.ReadFile(path); string(after) != strings.Replace(before, "......xx", "#.....xx", 1) {
		t.Errorf("the file has become\n%s", after)
	}
}

func TestShowDrawsOnATerminal(t *testing.T) {
	run(t, t.TempDir(), "exec budge show lot-1").ends(0).see("First gear", "EXIT")
}
