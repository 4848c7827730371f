package workshop

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"budge/internal/atomicfile"
	"budge/internal/prose"
	"budge/internal/store"
)

// A Library writes edits to the player's packs, and keeps their undo history for as long as budge
// runs.
type Library struct {
	dirs         store.Dirs
	done, undone []Step
	draftFiles   []*DraftFile
}

// NewLibrary returns a [Library] for the packs in the levels folder, and any others that are opened.
func NewLibrary(dirs store.Dirs) *Library { return &Library{dirs: dirs} }

// A fileChange takes one file from one state to another.
type fileChange struct {
	path          string
	before, after fileState
}

// A fileState is a file's contents, which are nil if there is no file. The mode and the link's
// target are noted when a file is removed, so that undo can restore them.
type fileState struct {
	data []byte
	mode fs.FileMode
	link string
}

// ErrChanged says that an edit was refused because its file has changed since it was read.
var ErrChanged = errors.New("has changed on disk")

func changedOnDisk(path string) error {
	return fmt.Errorf("%s %w, so nothing was written", base(path), ErrChanged)
}

// Do carries out an edit: all of it, or none.
func (lib *Library) Do(e Edit) error {
	if e.ChangesNothing() {
		return nil
	}
	if err := lib.apply(e.changes); err != nil {
		return err
	}
	lib.remember(stepOf(e))
	return nil
}

// ChangesNothing reports whether the edit would leave everything as it is.
func (e Edit) ChangesNothing() bool { return !slices.ContainsFunc(e.changes, fileChange.changesFile) }

// Path returns one of the edit's files that exists now, or "".
func (e Edit) Path() string { return stepOf(e).Path() }

func (c fileChange) changesFile() bool {
	return (c.before.data == nil) != (c.after.data == nil) || !bytes.Equal(c.before.data, c.after.data)
}

func reversed(changes []fileChange) (back []fileChange) {
	for _, c := range slices.Backward(changes) {
		back = append(back, fileChange{c.path, c.after, c.before})
	}
	return back
}

// apply writes all the changes, or none. It takes the lock of the levels folder even for files
// elsewhere, so that no lock file is left beside them.
func (lib *Library) apply(changes []fileChange) error {
	work := func() error {
		for _, c := range changes {
			if err := c.check(); err != nil {
				return err
			}
		}
		for i, c := range changes {
			if err := c.write(); err != nil {
				for _, back := range reversed(changes[:i]) {
					_ = back.write() // at worst, a level is in two files
				}
				return fmt.Errorf("%s cannot be written: %w", base(c.path), prose.Cause(err))
			}
		}
		return nil
	}
	if os.MkdirAll(lib.dirs.Levels, 0o755) != nil {
		return work()
	}
	return atomicfile.Locked(lib.dirs.Levels, work)
}

func (c fileChange) check() error {
	now, err := atomicfile.Read(c.path)
	missing := errors.Is(err, fs.ErrNotExist)
	switch {
	case err != nil && !missing:
		return readError(err)
	case missing != (c.before.data == nil) || !bytes.Equal(now, c.before.data):
		return changedOnDisk(c.path)
	}
	return nil
}

func (c fileChange) write() error {
	switch {
	case c.after.data == nil:
		return atomicfile.Remove(c.path)
	case c.before.data != nil:
		return atomicfile.Share(c.path, c.after.data)
	case c.after.link != "":
		return os.Symlink(c.after.link, c.path)
	}
	err := atomicfile.Create(c.path, c.after.data)
	if err == nil && c.after.mode != 0 {
		_ = os.Chmod(c.path, c.after.mode) // not every file system has permissions
	}
	return err
}

// readError words a failure to read a file, naming the file without its folder.
func readError(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s cannot be read: %w", base(failed.Path), failed.Err)
	}
	return err
}
