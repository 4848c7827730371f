package solver

import (
	"cmp"
	"context"
	"errors"
	"os"

	"budge/solver/internal/table"
)

// A Cache is a solver's tables, which are built on first need and kept on disk.
type Cache struct{ tables table.Registry }

// A TableFile describes one table on disk.
type TableFile struct {
	Name   string
	Bytes  int64 // zero if there is no file
	Intact bool  // the file is there and passes its checksum
}

// Files reads and describes every table.
func (c *Cache) Files() []TableFile {
	files := make([]TableFile, len(c.tables.All()))
	for i, t := range c.tables.All() {
		files[i] = TableFile{Name: t.Name}
		if info, err := os.Stat(t.Path()); err == nil {
			files[i].Bytes, files[i].Intact = info.Size(), t.Load() != nil
		}
	}
	return files
}

// Build builds the tables that are missing or damaged. One that cannot be saved
// is an error, but still serves from memory.
func (c *Cache) Build(ctx context.Context) error {
	var err error
	for _, t := range c.tables.All() {
		err = cmp.Or(err, t.Store(ctx))
	}
	return err
}

// Clear removes the tables from the disk.
func (c *Cache) Clear() error {
	var err error
	for _, t := range c.tables.All() {
		err = errors.Join(err, t.Clear())
	}
	return err
}

// Building returns the name of a table that is being built and the part done,
// from 0 to 1. The name is "" if there is none.
func (c *Cache) Building() (name string, done float64) {
	for _, t := range c.tables.All() {
		if done, ok := t.Progress(); ok {
			return t.Name, done
		}
	}
	return "", 0
}
