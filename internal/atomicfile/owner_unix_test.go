//go:build unix

package atomicfile

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestRootLeavesFilesToTheirOwner(t *testing.T) {
	const player = 12345
	home := t.TempDir()
	if os.Chown(home, player, player) != nil {
		t.Skip("only root can give a file away")
	}
	state := filepath.Join(home, "state", "budge")
	for range 2 { // it is made, and then rewritten
		if err := Locked(state, func() error { return Write(filepath.Join(state, "games", "one.json")) }); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"..", ".", ".lock", "games", "games/one.json"} {
			if info, _ := os.Stat(filepath.Join(state, name)); info.Sys().(*syscall.Stat_t).Uid != player {
				t.Errorf("%s is no longer the player's", name)
			}
		}
	}
}

func TestNewFoldersArePrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "state", "budge")
	if err := Write(filepath.Join(dir, strings.Repeat("n", 250))); err != nil {
		t.Fatal(err)
	}
	for _, made := range []string{dir, filepath.Dir(dir)} {
		if info, _ := os.Stat(made); info.Mode().Perm() != 0o700 {
			t.Errorf("%s has the mode %v", made, info.Mode())
		}
	}
}
