package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"budge/internal/atomicfile"
	"budge/internal/plain"
)

// LevelFiles lists the files in the player's levels folder, by name.
func (d Dirs) LevelFiles() (paths []string) {
	entries, _ := os.ReadDir(d.Levels)
	for _, entry := range entries {
		path := filepath.Join(d.Levels, entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, path)
		}
	}
	return paths
}

// AddLevel adds the text of a level to the end of a pack in the levels folder,
// and returns the file's path. What the file holds already is kept, byte for byte.
func (d Dirs) AddLevel(pack, text string) (string, error) {
	if d.Levels == "" {
		return "", errHomeless
	}
	words := strings.FieldsFunc(strings.ToLower(plain.Clip(pack, 60)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "", errors.New("the pack needs a name with a letter or a digit in it")
	}
	path := filepath.Join(d.Levels, strings.Join(words, "-")+".txt")
	return path, brief(locked(d.Levels, func() error {
		old, err := os.ReadFile(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			old = []byte("pack: " + strings.TrimSpace(plain.Text(pack)) + "\n")
		case err != nil:
			return err
		case bytes.IndexByte(old, 0) >= 0:
			return fmt.Errorf("%s is not UTF-8 text, so adding to it would damage it: choose another pack", filepath.Base(path))
		}
		if text = "\n" + text; !bytes.HasSuffix(old, []byte("\n")) {
			text = "\n" + text
		}
		return atomicfile.Write(path, old, []byte(asIn(old, text)))
	}))
}

// asIn gives text the line endings of a file.
func asIn(file []byte, text string) string {
	if bytes.Contains(file, []byte("\r\n")) {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}
