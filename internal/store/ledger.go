package store

import (
	"slices"
	"sync/atomic"

	"budge/internal/support/atomicfile"
)

// A ledger is a file that is changed by edits, never replaced whole. Each edit is
// made to what the disk holds at that moment, so two copies of budge lose nothing
// of each other's. An edit that is made twice must have the effect of one.
type ledger[File any] struct {
	name   string
	format format
	check  func(s *Store, file *File) error
}

// versioned is any file, through its header.
type versioned interface{ setVersion(int) }

func (h *header) setVersion(version int) { h.Version = version }

type ledgerEdit[File any] struct {
	apply   func(*File)
	written atomic.Bool
}

// ledgerEdits are the edits of one file that wait to be written.
type ledgerEdits[File any] struct {
	ledger[File]
	edits []*ledgerEdit[File]
}

// edit changes the file, in the background.
func (l ledger[File]) edit(s *Store, apply func(*File)) {
	s.update(l.name, func(old change) change {
		return &ledgerEdits[File]{l, append(l.waiting(old), &ledgerEdit[File]{apply: apply})}
	})
}

func (ledger[File]) waiting(c change) []*ledgerEdit[File] {
	pending, ok := c.(*ledgerEdits[File])
	if !ok {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(pending.edits), func(e *ledgerEdit[File]) bool { return e.written.Load() })
}

// load returns the file as it will be once its edits are written.
func (l ledger[File]) load(s *Store) File {
	file, _ := l.readWith(s, l.waiting(s.unwritten()[l.name])) // a notice reports it
	return file
}

func (l ledger[File]) readWith(s *Store, edits []*ledgerEdit[File]) (File, error) {
	file, err := read(s, l.format, l.name, func(file *File) error { return l.check(s, file) })
	for _, e := range edits {
		e.apply(&file)
	}
	return file, err
}

func (c *ledgerEdits[File]) write(s *Store, name string) error {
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
