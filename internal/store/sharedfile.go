package store

import (
	"slices"
	"sync/atomic"

	"budge/internal/support/atomicfile"
)

// A sharedFile is a file that several copies of budge may change at once. A change is a function,
// which is applied under a lock to what the disk holds at that moment, so no copy overwrites
// another's work. The function may run more than once, and must be idempotent.
type sharedFile[File any] struct {
	name   string
	format format
	check  func(s *Store, file *File) error
}

// versioned is implemented by every file type, through its embedded header.
type versioned interface{ setVersion(int) }

func (h *header) setVersion(version int) { h.Version = version }

type fileEdit[File any] struct {
	apply   func(*File)
	written atomic.Bool
}

// pendingEdits are the edits of one file that wait to be written.
type pendingEdits[File any] struct {
	sharedFile[File]
	edits []*fileEdit[File]
}

// edit changes the file, in the background.
func (l sharedFile[File]) edit(s *Store, apply func(*File)) {
	s.update(l.name, func(old change) change {
		return &pendingEdits[File]{l, append(l.waiting(old), &fileEdit[File]{apply: apply})}
	})
}

func (sharedFile[File]) waiting(c change) []*fileEdit[File] {
	pending, ok := c.(*pendingEdits[File])
	if !ok {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(pending.edits), func(e *fileEdit[File]) bool { return e.written.Load() })
}

// load returns the file as it will be once its edits are written.
func (l sharedFile[File]) load(s *Store) File {
	file, _ := l.readWith(s, l.waiting(s.unwritten()[l.name])) // a notice reports it
	return file
}

func (l sharedFile[File]) readWith(s *Store, edits []*fileEdit[File]) (File, error) {
	file, err := read(s, l.format, l.name, func(file *File) error { return l.check(s, file) })
	for _, e := range edits {
		e.apply(&file)
	}
	return file, err
}

func (c *pendingEdits[File]) write(s *Store, name string) error {
	return atomicfile.Locked(s.dir, func() error {
		edits := c.waiting(c)
		file, err := c.readWith(s, edits)
		if err != nil {
			return err
		}
		any(&file).(versioned).setVersion(c.format.version())
		if err := write(s, name, file); err != nil {
			return err
		}
		for _, e := range edits {
			e.written.Store(true)
		}
		return nil
	})
}
