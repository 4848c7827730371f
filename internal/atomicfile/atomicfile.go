// Package atomicfile replaces files so that a reader, or a crash, finds the old
// contents or the new, never a mixture.
package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const tempSuffix = ".partial"

// Write replaces the file at path with the given parts, creating its folder if
// need be. A link is followed, and an existing file keeps its permissions.
func Write(path string, parts ...[]byte) (err error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, "."+filepath.Base(path)+".*"+tempSuffix)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = temp.Close()
			_ = os.Remove(temp.Name())
		}
	}()
	if old, err := os.Stat(path); err == nil {
		_ = temp.Chmod(old.Mode()) // not every file system has permissions
	}
	for _, part := range parts {
		if _, err := temp.Write(part); err != nil {
			return err
		}
	}
	if err := errors.Join(temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}

// Sweep removes from dir what interrupted writes left there more than age ago.
func Sweep(dir string, age time.Duration) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), tempSuffix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) >= age {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
