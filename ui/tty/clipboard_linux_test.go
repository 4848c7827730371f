package tty

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// fakeXclip returns a PATH whose xclip, like the real one, leaves a child behind. It writes the child's id to a file.
func fakeXclip(t *testing.T) (path, pidFile string) {
	dir := t.TempDir()
	pidFile = filepath.Join(dir, "pid")
	script := fmt.Sprintf("#!/bin/sh\ncat >/dev/null\nsleep 10 &\necho $! >'%s'\n", pidFile)
	if err := os.WriteFile(filepath.Join(dir, "xclip"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	return dir + ":/usr/bin:/bin", pidFile
}

func TestTheClipboardsOwnerLeavesOurSession(t *testing.T) {
	path, pidFile := fakeXclip(t)
	t.Setenv("PATH", path)
	t.Setenv("WAYLAND_DISPLAY", "")
	if err := writeClipboard(t.Context(), "text"); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(pidFile)
	child, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = syscall.Kill(child, syscall.SIGKILL) }()
	ours, _ := unix.Getsid(0)
	if theirs, err := unix.Getsid(child); err != nil || theirs == ours {
		t.Errorf("the child is in session %d, and we are in %d: %v", theirs, ours, err)
	}
}

func TestWindowsClipboardIsGivenUTF16(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(dir+"/clip.exe", []byte("#!/bin/sh\n/bin/cat >'"+dir+"/got'\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	err := writeClipboard(t.Context(), "★a")
	if got, _ := os.ReadFile(dir + "/got"); string(got) != "\xff\xfe\x05\x26a\x00" {
		t.Errorf("got %q, %v", got, err)
	}
}
