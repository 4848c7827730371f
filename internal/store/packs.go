package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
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
// Nothing is written unless readsBack accepts the whole new file.
func (d Dirs) AddLevel(pack, text string, readsBack func(file []byte) bool) (string, error) {
	if d.Levels == "" {
		return "", errHomeless
	}
	words := strings.FieldsFunc(strings.ToLower(plain.Clip(pack, 60)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "", errors.New("the pack needs a name with a letter or a digit in it")
	}
	path := filepath.Join(d.Levels, strings.Join(words, "-")+".txt")
	return path, brief(atomicfile.Locked(d.Levels, func() error {
		old, err := atomicfile.Read(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			old = []byte("pack: " + strings.TrimSpace(plain.Text(pack)) + "\n")
		case err != nil:
			return err
		}
		if text = "\n" + text; !bytes.HasSuffix(old, []byte("\n")) {
			text = "\n" + text
		}
		whole := slices.Concat(old, []byte(asIn(old, text)))
		if bytes.IndexByte(whole, 0) >= 0 || !readsBack(whole) { // UTF-16 has zeros, and cannot be added to
			return fmt.Errorf("%s would not read back with the level added: choose another pack", filepath.Base(path))
		}
		return atomicfile.Write(path, whole)
	}))
}

// asIn gives text the line endings of a file.
func asIn(file []byte, text string) string {
	if bytes.Contains(file, []byte("\r\n")) {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}
