// Package store keeps games, records, settings and the player's levels on disk.
//
// Each level has its own small files, so a save costs the same however much has
// been played, and a damaged file loses one level at most. Writes happen in the
// background and are atomic. What could not be written is kept in memory and
// tried again with the next save, so the game plays on without a disk.
package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"budge/game"
	"budge/internal/atomicfile"
	"budge/internal/parallel"
	"budge/internal/prose"
)

// A Store is the player's progress. It is safe for concurrent use.
type Store struct {
	dir   string
	parse func(code string) (game.Position, error)
	now   func() time.Time

	wake    chan struct{}
	changed chan struct{}
	writer  parallel.Task
	writing sync.Mutex
	swept   sync.Once
	order   int64     // the ORDER of the last file of the history, or 0 before the first; guarded by writing
	stamp   time.Time // of the game written last, guarded by writing

	mu      sync.Mutex
	pending []pendingChange // one for each file, the latest last
	saveErr error
	notices []string
	told    int // how many of the notices have been handed out
}

// A change is a write that has not reached the disk.
type change interface {
	write(s *Store, name string) error
}

type pendingChange struct {
	name string // of its file
	change
}

// Open returns the store in dir, which may be "" or not exist yet. It reads
// codes with parse. Close it to finish its writes.
func Open(dir string, parse func(code string) (game.Position, error)) *Store {
	s := &Store{dir: dir, parse: parse, now: time.Now, wake: make(chan struct{}, 1), changed: make(chan struct{}, 1)}
	if dir == "" {
		s.saveErr = errNoHome
	}
	s.writer = parallel.Start(context.Background(), func(ctx context.Context) {
		for {
			select {
			case <-s.wake:
				_ = s.Flush() // [Store.SaveError] reports it
			case <-ctx.Done():
				return
			}
		}
	})
	return s
}

var errNoHome = errors.New("there is no home folder")

// Close finishes the writes, and returns why that failed if it did.
func (s *Store) Close() error {
	s.writer.Stop()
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
		return errNoHome
	}
	s.swept.Do(func() {
		for _, dir := range []string{".", gamesDir, ratedGamesDir, ratingsDir, mistakeCountsDir} {
			atomicfile.Sweep(filepath.Join(s.dir, dir), time.Hour)
		}
	})

	// With games last, a win's record is on disk before its game is removed.
	games := slices.DeleteFunc(slices.Clone(batch), func(p pendingChange) bool { return !p.isGame() })
	var saveErr error
	failed := map[string]bool{}
	for _, p := range append(slices.DeleteFunc(batch, pendingChange.isGame), games...) {
		if p.isGame() && p.change.(*gameChange).saved.Game == nil && failed[path.Join(recordsDir, path.Base(p.name))] {
			continue
		}
		if err := p.write(s, p.name); err != nil {
			saveErr, failed[p.name] = prose.Cause(err), true
			continue
		}
		s.mu.Lock()
		s.pending = slices.DeleteFunc(s.pending, func(other pendingChange) bool { return other == p }) // unless a later one has replaced it
		s.mu.Unlock()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if (saveErr == nil) != (s.saveErr == nil) {
		signal(s.changed)
	}
	s.saveErr = saveErr
	return saveErr
}

func (p pendingChange) isGame() bool { return path.Dir(p.name) == gamesDir }

// update replaces a file's pending change with what next returns, and wakes the writer. next is
// given the old change, or nil.
func (s *Store) update(name string, next func(old change) change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := next(changeOf(s.pending, name))
	s.pending = append(slices.DeleteFunc(s.pending, func(p pendingChange) bool { return p.name == name }), pendingChange{name, c})
	signal(s.wake)
}

func (s *Store) unwritten() []pendingChange {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.pending)
}

// unwrittenChange is [changeOf] for a caller that does not hold the lock.
func (s *Store) unwrittenChange(name string) change {
	s.mu.Lock()
	defer s.mu.Unlock()
	return changeOf(s.pending, name)
}

// changeOf returns the change that waits for a file, or nil.
func changeOf(pending []pendingChange, name string) change {
	if i := slices.IndexFunc(pending, func(p pendingChange) bool { return p.name == name }); i >= 0 {
		return pending[i].change
	}
	return nil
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
	notices := slices.Clone(s.notices[s.told:])
	s.told = len(s.notices)
	return notices
}

func (s *Store) notify(name, format string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if notice := fmt.Sprintf(format, name); !slices.Contains(s.notices, notice) {
		s.notices = append(s.notices, notice)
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

// read decodes a file, and calls accept to validate it. A damaged file is renamed out of the way.
// A damaged or missing file gives the zero value and no error, and may then be written. After an
// error, the file must not be written.
func read[File any](s *Store, f format, name string, accept func(*File) bool) (File, error) {
	var file, none File
	if s.dir == "" {
		return none, nil
	}
	path := filepath.Join(s.dir, name)
	data, err := atomicfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return none, nil
	}
	if err != nil {
		s.notify(name, "A saved file cannot be read: %s")
		return none, err
	}
	var h header
	_ = json.Unmarshal(data, &h) // what is not JSON has no version
	if h.Version > f {
		s.notify(name, "A save from a newer budge is left untouched: %s")
		return none, errors.New("a file is from a newer budge")
	}
	if h.Version > 0 && json.Unmarshal(data, &file) == nil && accept(&file) {
		return file, nil
	}
	return none, s.setAside(name)
}

func (s *Store) setAside(name string) error {
	aside := name + ".damaged-" + time.Now().Format("20060102-150405.000")
	err := atomicfile.Rename(filepath.Join(s.dir, name), filepath.Join(s.dir, aside))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.notify(name, "A damaged save is left unused: %s")
		return err
	}
	s.notify(aside, "A damaged save was set aside as %s")
	return nil
}

// write stores a struct's fields after a [header]. At least one of them must be written even when it is empty.
func write[File any](s *Store, f format, name string, file File) error {
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(s.dir, name), fmt.Appendf(nil, "{\n  \"version\": %d,%s\n", f, data[1:]))
}

// files lists the stored files of one folder, by name.
func (s *Store) files(dir string) (names []string) {
	if s.dir == "" {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Join(s.dir, dir))
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".json") {
			names = append(names, dir+"/"+entry.Name())
		}
	}
	return names
}

// filesAndUnwritten lists the files that a folder will have once all is written.
func (s *Store) filesAndUnwritten(dir string) []string {
	names := s.files(dir)
	for _, p := range s.unwritten() {
		if path.Dir(p.name) == dir && !slices.Contains(names, p.name) {
			names = append(names, p.name)
		}
	}
	return names
}

// A format is the present version of one kind of file. Each version so far only allows more than the
// one before, so older files are read as they are. A new one needs a fixture in testdata.
type format int

const (
	gameFormat    format = 3 // 2 allows lots of any size and names for their vehicles, and 3 the times of a method's stages
	historyFormat format = 2 // which has those times too
	dailiesFormat format = 2 // which lists the wins that were helped
	firstFormat   format = 1 // of all the others
)

// A header begins every file.
type header struct {
	Version format `json:"version"`
}

// A sharedFile is a file that several copies of budge may change at once. A change is a function,
// which is applied under a lock to what the disk holds at that moment, so no copy overwrites
// another's work. The function may run more than once, and must be idempotent.
type sharedFile[File any] struct {
	name     string
	format   format
	possible func(s *Store, file *File) bool // or else the file is damaged
}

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
	file, _ := l.readWith(s, l.waiting(s.unwrittenChange(l.name))) // a notice reports it
	return file
}

func (l sharedFile[File]) readWith(s *Store, edits []*fileEdit[File]) (File, error) {
	file, err := read(s, l.format, l.name, func(file *File) bool { return l.possible(s, file) })
	for _, e := range edits {
		e.apply(&file)
	}
	return file, err
}

func (c *pendingEdits[File]) write(s *Store, name string) error {
	return atomicfile.Locked(s.dir, func() error {
		edits := c.waiting(c)
		file, err := c.readWith(s, edits)
		if err == nil && c.possible(s, &file) { // the proof of a par whose win is gone is not, and is dropped
			err = write(s, c.format, name, file)
		}
		for _, e := range edits {
			e.written.Store(err == nil)
		}
		return err
	})
}

// savedAt returns when a file was last written, or the zero time. A pending write counts as later than any file, and than earlier pending ones.
func (s *Store) savedAt(name string) time.Time {
	if i := slices.IndexFunc(s.unwritten(), func(p pendingChange) bool { return p.name == name }); i >= 0 {
		return s.now().Add(time.Duration(i+1) * time.Second)
	}
	if info, err := os.Stat(filepath.Join(s.dir, name)); err == nil && s.dir != "" {
		return info.ModTime()
	}
	return time.Time{}
}

func every[T any](all iter.Seq[T], holds func(T) bool) bool {
	for item := range all {
		if !holds(item) {
			return false
		}
	}
	return true
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}
