package solver

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"budge/internal/atomicfile"
	"budge/internal/crash"
)

// This file builds a search table on first need and caches it on disk.
//
// A file is the table followed by its CRC-32C, and its name carries the
// table's version. Any trouble with the file costs only a rebuild.

// A table is one lazily built table. It is safe for concurrent use.
type table struct {
	Dir     string // "" keeps the table in memory only
	Name    string
	Version int // raise it whenever the table's contents change
	Size    int
	Build   func(progress func(done float64)) []byte

	loading  sync.Once
	starting sync.Once
	data     atomic.Pointer[[]byte]
	progress atomic.Pointer[float64] // nil unless building
	finished chan struct{}
	failed   error // of the build
	unsaved  error
}

// Path returns where the table is cached, or "" if it is not.
func (t *table) Path() string {
	if t.Dir == "" {
		return ""
	}
	return filepath.Join(t.Dir, fmt.Sprintf("%s-v%d.table", t.Name, t.Version))
}

// Peek returns the table if it is in memory, or nil.
func (t *table) Peek() []byte {
	if data := t.data.Load(); data != nil {
		return *data
	}
	return nil
}

// Get returns the table, building it if need be. If ctx ends first, the build
// carries on in the background for whoever asks next.
func (t *table) Get(ctx context.Context) ([]byte, error) {
	if data := t.Load(); data != nil {
		return data, nil
	}
	t.starting.Do(func() {
		t.finished = make(chan struct{})
		go func() {
			defer close(t.finished)
			t.failed = crash.Catch(t.build)
		}()
	})
	select {
	case <-t.finished:
		return t.Peek(), t.failed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (t *table) build() {
	defer t.progress.Store(nil)
	t.progress.Store(new(float64))
	data := t.Build(func(done float64) { t.progress.Store(&done) })
	// Saving comes first, or a command could answer and exit halfway through it.
	t.unsaved = errors.New("there is no cache folder: set HOME or XDG_CACHE_HOME")
	if t.Dir != "" {
		atomicfile.Sweep(t.Dir, time.Minute)
		t.unsaved = atomicfile.Write(t.Path(), data, binary.LittleEndian.AppendUint32(nil, t.checksum(data)))
	}
	t.data.Store(&data)
}

// Load returns the table if it is in memory or intact on disk, or nil.
func (t *table) Load() []byte {
	t.loading.Do(func() {
		file, _ := os.ReadFile(t.Path())
		if len(file) == t.Size+crc32.Size && binary.LittleEndian.Uint32(file[t.Size:]) == t.checksum(file[:t.Size]) {
			t.data.Store(new(file[:t.Size]))
		}
	})
	return t.Peek()
}

// checksum covers the name and the version too, so a renamed file does not pass.
func (t *table) checksum(data []byte) uint32 {
	castagnoli := crc32.MakeTable(crc32.Castagnoli)
	return crc32.Update(crc32.Checksum([]byte(filepath.Base(t.Path())), castagnoli), castagnoli, data)
}

// A Cache is a solver's tables, which are built on first need and kept on disk.
type Cache []*table

// Describe reads every table, and returns a line on the file of each.
func (c Cache) Describe() (lines []string) {
	for _, t := range c {
		state := "not built"
		if info, err := os.Stat(t.Path()); err == nil && info.Size() > 0 {
			state = fmt.Sprintf("%.1f MB", float64(info.Size())/1e6)
			if t.Load() == nil {
				state += ", damaged: it will be rebuilt"
			}
		}
		lines = append(lines, fmt.Sprintf("%-8s %s", t.Name, state))
	}
	return lines
}

// Build builds the tables that are missing or damaged. One that cannot be saved
// is an error, but still serves from memory.
func (c Cache) Build(ctx context.Context) (err error) {
	for _, t := range c {
		if _, err := t.Get(ctx); err != nil {
			return err
		}
		err = cmp.Or(err, t.unsaved)
	}
	return err
}

// Clear removes every version of the tables from the disk.
func (c Cache) Clear() (err error) {
	for _, t := range c {
		atomicfile.Sweep(t.Dir, 0)
		names, _ := fs.Glob(os.DirFS(t.Dir), t.Name+"-v*.table") // with no folder, there are none
		for _, name := range names {
			err = errors.Join(err, os.Remove(filepath.Join(t.Dir, name)))
		}
	}
	return err
}

// Building returns the name of a table that is being built and the part done,
// from 0 to 1. The name is "" if there is none.
func (c Cache) Building() (name string, done float64) {
	for _, t := range c {
		if done := t.progress.Load(); done != nil {
			return t.Name, *done
		}
	}
	return "", 0
}
