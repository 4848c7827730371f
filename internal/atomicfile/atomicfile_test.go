package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestALinkStaysALink(t *testing.T) {
	dir := t.TempDir()
	for link, to := range map[string]string{"first": "second", "second": filepath.Join("new", "file"), "circle": "circle"} {
		if err := os.Symlink(to, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	for _, text := range []string{"while it dangles", "once it does not"} {
		err := Write(filepath.Join(dir, "first"), []byte(text))
		got, _ := os.ReadFile(filepath.Join(dir, "new", "file"))
		if link, _ := os.Readlink(filepath.Join(dir, "first")); err != nil || string(got) != text || link == "" {
			t.Errorf("%s: the file holds %q: %v", text, got, err)
		}
	}
	if Write(filepath.Join(dir, "circle"), nil) == nil {
		t.Error("a circle of links was replaced")
	}
}

func TestAReadOnlyFileStays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte("old"), 0o400); err != nil {
		t.Fatal(err)
	}
	err := Write(path, []byte("new"))
	if got, _ := os.ReadFile(path); !errors.Is(err, ErrReadOnly) || string(got) != "old" {
		t.Errorf("the file holds %q: %v", got, err)
	}
}

func TestOnlyAPassingErrorIsRetried(t *testing.T) {
	busy, broken := errors.New("busy"), errors.New("broken")
	results := []error{busy, busy, broken, nil}
	err := retry(func(err error) bool { return errors.Is(err, busy) }, func() error {
		next := results[0]
		results = results[1:]
		return next
	})
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
