package picture

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"budge/internal/support/atomicfile"
)

// CheckPath says why a picture could not be saved at a path, before the work of
// drawing it. A file that is in the way is [fs.ErrExist].
func CheckPath(path string, replace bool) error {
	if dir, err := os.Stat(filepath.Dir(path)); err != nil || !dir.IsDir() {
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	old, _ := os.Stat(path)
	switch {
	case old != nil && old.IsDir():
		return errors.New("this is a folder")
	case old != nil && !replace:
		return fs.ErrExist
	}
	return nil
}

// Save writes the whole file or none of it. Unless told to replace a file that
// is in the way, it fails with [fs.ErrExist].
func (f File) Save(path string, replace bool) error {
	write := atomicfile.Create
	if replace {
		write = atomicfile.Share
	}
	err := write(path, f.Data)
	if failed, ok := errors.AsType[*fs.PathError](err); ok { // it may name the temporary file
		return fmt.Errorf("it cannot be written: %w", failed.Err)
	}
	return err
}
