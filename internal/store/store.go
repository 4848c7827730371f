// Package store keeps games, records, settings and the player's levels on disk.
//
// Each level has its own small files, so a save costs the same however much has
// been played, and a damaged file loses one level at most. Writes happen in the
// background and are atomic. What could not be written is kept in memory and
// tried again with the next save, so the game plays on without a disk.
package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"budge/game"
	"budge/internal/atomicfile"
	"budge/internal/crash"
	"budge/internal/prose"
)

// A Store is the player's progress. It is safe for concurrent use.
type Store struct {
	dir   string
	parse func(code string) (game.Position, error)
	now   func() time.Time

	wake    chan struct{}
	changed chan struct{}
	writer  sync.WaitGroup
	writing sync.Mutex
	swept   sync.Once
	history historyWriter // guarded by writing
	stamp   time.Time     // of the game written last, guarded by writing

	mu      sync.Mutex
	pending map[string]change // by file
	order   []string          // the files in pending, the latest change last
	saveErr error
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
		dir: dir, parse: parse, now: time.Now, wake: make(chan struct{}, 1), changed: make(chan struct{}, 1),
		pending: map[string]change{}, noticed: map[string]bool{},
	}
	if dir == "" {
		s.saveErr = errNoHome
	}
	wake := s.wake
	s.writer.Go(func() {
		defer crash.Guard()
		for range wake {
			_ = s.Flush() // [Store.SaveError] reports it
		}
	})
	return s
}

var errNoHome = errors.New("there is no home folder")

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
	s.mu.Lock()
	batch, names := maps.Clone(s.pending), slices.Clone(s.order)
	s.mu.Unlock()
	if len(batch) == 0 {
		return nil
	}
	if s.dir == "" {
		return errNoHome
	}
	s.swept.Do(func() {
		for _, dir := range []string{".", gamesDir, ratedGamesDir, ratingsDir, mistakeCountsDir} {
			atomicfile.Sweep(filepath.Join(s.dir, dir), time.Hour)
		}
	})

	// With games last, a win's record is on disk before its game is removed.
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(writeOrder(a), writeOrder(b)) })
	var saveErr error
	failed := map[string]bool{}
	for _, name := range names {
		c, isGame := batch[name].(*gameChange)
		if isGame && c.saved.Game == nil && failed[path.Join(recordsDir, path.Base(name))] {
			continue
		}
		err := batch[name].write(s, name)
		if err != nil && !errors.Is(err, errNewer) {
			saveErr, failed[name] = prose.Cause(err), true
			continue
		}
		s.markWritten(name, batch[name])
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if (saveErr == nil) != (s.saveErr == nil) {
		signal(s.changed)
	}
	s.saveErr = saveErr
	return saveErr
}

// writeOrder is the key by which a batch of files is sorted for writing: games come last.
func writeOrder(name string) int {
	if path.Dir(name) == gamesDir {
		return 1
	}
	return 0
}

// markWritten drops a change from what is pending, unless a later one has replaced it.
func (s *Store) markWritten(name string, c change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pending[name] == c {
		delete(s.pending, name)
		s.order = without(s.order, name)
	}
}

func without(names []string, name string) []string {
	return slices.DeleteFunc(names, func(other string) bool { return other == name })
}

// update replaces a file's pending change with what next returns, and wakes the writer. next is
// given the old change, or nil.
func (s *Store) update(name string, next func(old change) change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending[name] = next(s.pending[name])
	s.order = append(without(s.order, name), name)
	signal(s.wake)
}

func (s *Store) unwritten() map[string]change {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.pending)
}

func (s *Store) unwrittenNames() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.order)
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Changed receives when there is a new notice, or [Store.SaveError] has changed.
func (s *Store) Changed() <-chan struct{} { return s.changed }

// SaveError returns why progress is not being saved, or nil if it is.
func (s *Store) SaveError() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.saveErr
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

// fileOf returns the name of a level's file. It depends on the start position, but not on how its
// vehicles are lettered.
func fileOf(dir string, start game.Position) string { return dir + "/" + levelID(start) + ".json" }

func levelID(start game.Position) string {
	sum := sha256.Sum256([]byte(start.Key()))
	return start.Puzzle() + "-" + hex.EncodeToString(sum[:8])
}
