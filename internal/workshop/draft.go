package workshop

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"budge/internal/support/atomicfile"
	"budge/internal/support/crash"
)

// draftVersion is the version of the format that is written. Each has a fixture in testdata.
const draftVersion = 1

// A Draft is a level in the making, which need not be valid.
type Draft struct {
	Puzzle string `json:"puzzle"`
	Board  string `json:"board"` // as the puzzle's editor writes it
	Name   string `json:"name,omitempty"`
	Note   string `json:"note,omitempty"`
	// Origin is the level that the draft was begun from. It has a path only if saving would replace that.
	Origin Origin `json:"origin,omitzero"`
}

type draftFile struct {
	Version int       `json:"version"`
	Changed time.Time `json:"changed"`
	Drafts  []Draft   `json:"drafts"`
}

// A Desk keeps one editor's unsaved drafts in a file. It holds a lock for as
// long as it has any, which the system lifts however the program ends. So a
// file without a lock has been left behind, and two editors never share one.
type Desk struct {
	path string // "" if there is nowhere to keep drafts
	lock *flock.Flock

	mu      sync.Mutex
	file    draftFile
	stale   bool // the file is behind
	writing sync.WaitGroup
	running bool
	err     error
}

func (s *Shop) draftsDir() string { return filepath.Join(s.dirs.State, "drafts") }

func deskAt(path string) *Desk {
	return &Desk{path: path, lock: flock.New(strings.TrimSuffix(path, ".json") + ".lock")}
}

// NewDesk returns a desk with nothing on it.
func (s *Shop) NewDesk() *Desk {
	d := deskAt("")
	if s.dirs.State != "" {
		d = deskAt(filepath.Join(s.draftsDir(), strings.ToLower(rand.Text()[:12])+".json"))
	}
	s.desks = append(s.desks, d)
	return d
}

// Close finishes writing the drafts and gives their desks up. It says why any could not be kept.
func (s *Shop) Close() (err error) {
	for _, d := range s.desks {
		d.Leave()
		err = cmp.Or(err, d.Err())
	}
	return err
}

// HasDraft reports whether a desk has been left behind.
func (s *Shop) HasDraft() bool {
	d := s.LeftDesk(func(Draft) bool { return true })
	if d != nil {
		d.Leave()
	}
	return d != nil
}

// LeftDesk takes over the newest desk that was left behind with a wanted draft on it, or
// returns nil. A file that is damaged, or from a newer budge, is left as it is.
func (s *Shop) LeftDesk(wanted func(Draft) bool) *Desk {
	if s.dirs.State == "" {
		return nil
	}
	var left []*Desk
	entries, _ := os.ReadDir(s.draftsDir())
	for _, entry := range entries {
		d := deskAt(filepath.Join(s.draftsDir(), entry.Name()))
		if filepath.Ext(d.path) == ".json" && d.read() && slices.ContainsFunc(d.file.Drafts, wanted) {
			left = append(left, d)
		}
	}
	slices.SortFunc(left, func(a, b *Desk) int { return b.file.Changed.Compare(a.file.Changed) })
	for _, d := range left {
		if locked, err := d.lock.TryLock(); locked || err != nil { // a file system without locks goes without
			s.desks = append(s.desks, d)
			return d
		}
	}
	return nil
}

func (d *Desk) read() bool {
	data, err := atomicfile.Read(d.path)
	if err != nil || json.Unmarshal(data, &d.file) != nil {
		return false
	}
	for i, draft := range d.file.Drafts {
		d.file.Drafts[i].Name, d.file.Drafts[i].Note = Clean(draft.Name), Clean(draft.Note)
	}
	return d.file.Version == draftVersion
}

// Drafts returns what is on the desk, the one last worked on first.
func (d *Desk) Drafts() []Draft { return d.file.Drafts }

// Changed returns when the drafts were last changed.
func (d *Desk) Changed() time.Time { return d.file.Changed }

// Keep replaces the drafts, and writes them in the background. With none, the file is removed.
func (d *Desk) Keep(drafts []Draft, now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if slices.Equal(drafts, d.file.Drafts) {
		return
	}
	d.file, d.stale = draftFile{draftVersion, now.Round(time.Second), drafts}, true
	if !d.running {
		d.running = true
		d.writing.Go(func() {
			defer crash.Guard()
			d.catchUp()
		})
	}
}

func (d *Desk) catchUp() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for d.stale {
		file := d.file
		d.stale = false
		d.mu.Unlock()
		err := d.write(file)
		d.mu.Lock()
		d.err = cause(err)
	}
	d.running = false
}

func (d *Desk) write(file draftFile) error {
	switch {
	case len(file.Drafts) == 0:
		return d.clear()
	case d.path == "":
		return errors.New("there is no home folder")
	}
	if err := os.MkdirAll(filepath.Dir(d.path), 0o755); err != nil {
		return err
	}
	_, _ = d.lock.TryLock()
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(d.path, data, []byte("\n"))
}

func (d *Desk) clear() error {
	if d.path == "" {
		return nil
	}
	if err := atomicfile.Remove(d.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	_ = d.lock.Unlock()
	_ = os.Remove(d.lock.Path())
	return nil
}

// Err returns why the last write failed, if it did.
func (d *Desk) Err() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.err
}

// Leave finishes writing and gives the desk up, so that its drafts are offered again.
func (d *Desk) Leave() {
	d.writing.Wait()
	_ = d.lock.Unlock()
}
