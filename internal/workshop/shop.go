package workshop

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"budge/internal/store"
	"budge/internal/support/atomicfile"
)

// A Shop carries edits out, and remembers them for as long as budge runs.
type Shop struct {
	dirs       store.Dirs
	done, void []Edit // void are those that have been undone
	desks      []*Desk
}

// New returns a shop for the packs in the levels folder, and any others that are opened.
func New(dirs store.Dirs) *Shop { return &Shop{dirs: dirs} }

// A change takes one file from one state to another.
type change struct {
	path          string
	before, after state
}

// A state is a file's contents, which are nil if there is no file. The rest is
// noted when a file is removed, to bring it back as it was.
type state struct {
	data []byte
	mode fs.FileMode
	link string
}

// ErrChanged is the fault of an edit to a file that is no longer as it was read.
var ErrChanged = errors.New("has changed on disk")

// Do carries out an edit: all of it, or none.
func (s *Shop) Do(e Edit) error {
	if e.Idle() {
		return nil
	}
	if err := s.apply(e.changes); err != nil {
		return err
	}
	s.done = append(s.done, e)
	s.void = slices.DeleteFunc(s.void, e.overlaps)
	return nil
}

// Idle reports whether the edit would leave everything as it is.
func (e Edit) Idle() bool { return !slices.ContainsFunc(e.changes, change.matters) }

// Path returns a file of the edit's that exists now, or "".
func (e Edit) Path() string {
	for _, c := range slices.Backward(e.changes) {
		if exists(c.path) {
			return c.path
		}
	}
	return ""
}

func (c change) matters() bool {
	return (c.before.data == nil) != (c.after.data == nil) || !bytes.Equal(c.before.data, c.after.data)
}

func (e Edit) touches(path string) bool {
	return path == "" || slices.ContainsFunc(e.changes, func(c change) bool { return c.path == path })
}

func (e Edit) overlaps(other Edit) bool {
	return slices.ContainsFunc(e.changes, func(c change) bool { return other.touches(c.path) })
}

// Undo takes back the last edit of a file, or of any for "", and returns it.
func (s *Shop) Undo(path string) (Edit, error) {
	return s.travel(&s.done, &s.void, path, "there is nothing to undo", reversed)
}

// Redo makes again the last edit that was undone in a file, or in any for "", and returns it.
func (s *Shop) Redo(path string) (Edit, error) {
	return s.travel(&s.void, &s.done, path, "there is nothing to redo", slices.Clone)
}

// CanUndo reports whether a file, or any for "", has been edited.
func (s *Shop) CanUndo(path string) bool {
	return slices.ContainsFunc(s.done, func(e Edit) bool { return e.touches(path) })
}

func (s *Shop) travel(from, to *[]Edit, path, otherwise string, way func([]change) []change) (Edit, error) {
	for i, e := range slices.Backward(*from) {
		if !e.touches(path) {
			continue
		}
		for _, later := range (*from)[i+1:] {
			if later.overlaps(e) {
				return Edit{}, fmt.Errorf("that needs a step in another pack first, where you %s", later.Words)
			}
		}
		if err := s.apply(way(e.changes)); err != nil {
			return Edit{}, err
		}
		*from, *to = slices.Delete(*from, i, i+1), append(*to, e)
		return e, nil
	}
	return Edit{}, errors.New(otherwise)
}

func reversed(changes []change) (back []change) {
	for _, c := range slices.Backward(changes) {
		back = append(back, change{c.path, c.after, c.before})
	}
	return back
}

// apply works under the lock of the levels folder, wherever the files are, so as to leave nothing beside them.
func (s *Shop) apply(changes []change) error {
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
				return fmt.Errorf("%s cannot be written: %w", base(c.path), cause(err))
			}
		}
		return nil
	}
	if os.MkdirAll(s.dirs.Levels, 0o755) != nil {
		return work()
	}
	return atomicfile.Locked(s.dirs.Levels, work)
}

func (c change) check() error {
	now, err := atomicfile.Read(c.path)
	missing := errors.Is(err, fs.ErrNotExist)
	switch {
	case err != nil && !missing:
		return brief(err)
	case missing != (c.before.data == nil) || !bytes.Equal(now, c.before.data):
		return fmt.Errorf("%s %w, so nothing was written", base(c.path), ErrChanged)
	}
	return nil
}

func (c change) write() error {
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

// cause strips an error of its path, which may be a temporary file's.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// brief names a file that cannot be read without its folder.
func brief(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s cannot be read: %w", base(failed.Path), failed.Err)
	}
	return err
}
