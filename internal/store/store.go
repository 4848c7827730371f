// Package store keeps games, records, settings and the player's levels on disk.
//
// Each level has its own small files, so a save costs the same however much has
// been played, and a damaged file loses one level at most. Writes happen in the
// background and are atomic. What could not be written is kept in memory and
// tried again with the next save, so the game plays on without a disk.
package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"budge/game"
	"budge/internal/atomicfile"
)

// A Store is the player's progress. It is safe for concurrent use.
type Store struct {
	dir   string
	parse func(code string) (game.Position, error)

	wake    chan struct{}
	changed chan struct{}
	writer  sync.WaitGroup
	writing sync.Mutex
	swept   sync.Once

	mu      sync.Mutex
	pending map[string]change // by file
	trouble error
	notices []string
	noticed map[string]bool
}

// A change is a write that has not reached the disk.
type change interface {
	write(s *Store, name string) error
}

// Open returns the store in dir, which may be "" or not exist yet. It reads
// codes with parse. Close it to finish its writes.
func Open(dir string, parse func(code string) (game.Position, error)) *Store {
	s := &Store{
		dir: dir, parse: parse, wake: make(chan struct{}, 1), changed: make(chan struct{}, 1),
		pending: map[string]change{}, noticed: map[string]bool{},
	}
	if dir == "" {
		s.trouble = errHomeless
	}
	wake := s.wake
	s.writer.Go(func() {
		for range wake {
			_ = s.Flush() // Trouble reports it
		}
	})
	return s
}

var errHomeless = errors.New("there is no home folder")

// Close finishes the writes, and returns why that failed if it did.
func (s *Store) Close() error {
	s.mu.Lock()
	if s.wake != nil {
		close(s.wake)
		s.wake = nil
	}
	s.mu.Unlock()
	s.writer.Wait()
	return s.Flush()
}

// Flush writes what is pending, and returns why that failed if it did.
func (s *Store) Flush() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	batch := s.unwritten()
	if len(batch) == 0 {
		return nil
	}
	if s.dir == "" {
		return errHomeless
	}
	s.swept.Do(func() { atomicfile.Sweep(filepath.Join(s.dir, gamesDir), time.Hour) })

	// In reverse, a win's record is on disk before its game is removed.
	var trouble error
	failed := map[string]bool{}
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(batch))) {
		if batch[name] == (forgetting{}) && failed[path.Join(recordsDir, path.Base(name))] {
			continue
		}
		if err := batch[name].write(s, name); err != nil && !errors.Is(err, errNewer) {
			trouble, failed[name] = brief(err), true
			continue
		}
		s.mu.Lock()
		if s.pending[name] == batch[name] {
			delete(s.pending, name)
		}
		s.mu.Unlock()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if (trouble == nil) != (s.trouble == nil) {
		signal(s.changed)
	}
	s.trouble = trouble
	return trouble
}

// brief drops the long path from an error of the system.
func brief(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

// update replaces the pending change of a file, which may be nil.
func (s *Store) update(name string, next func(old change) change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending[name] = next(s.pending[name])
	signal(s.wake)
}

func (s *Store) unwritten() map[string]change {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.pending)
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Changed receives when there is a new notice, or [Store.Trouble] has changed.
func (s *Store) Changed() <-chan struct{} { return s.changed }

// Trouble returns why progress is not being saved, or nil if it is.
func (s *Store) Trouble() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble
}

// Notices returns what the player has not yet been told about damaged or newer files.
func (s *Store) Notices() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) notify(name, format string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if notice := fmt.Sprintf(format, name); !s.noticed[notice] {
		s.noticed[notice], s.notices = true, append(s.notices, notice)
		signal(s.changed)
	}
}

// fileOf names a level's file after its start, whatever its lettering.
func fileOf(dir string, start game.Position) string {
	sum := sha256.Sum256([]byte(start.Key()))
	return dir + "/" + start.Puzzle() + "-" + hex.EncodeToString(sum[:8]) + ".json"
}
