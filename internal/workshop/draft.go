package workshop

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"budge/internal/atomicfile"
	"budge/internal/parallel"
	"budge/internal/prose"
)

// draftVersion is the version of the format that is written. Each has a fixture in testdata.
const draftVersion = 1

// An Unsaved is a draft from the editor, as it is stored. It need not be valid.
type Unsaved struct {
	Puzzle string `json:"puzzle"`
	Board  string `json:"board"` // as the puzzle's editor writes it
	Name   string `json:"name,omitempty"`
	Note   string `json:"note,omitempty"`
	// Origin is the level that the draft was begun from. It has a path only if saving would replace that.
	Origin Origin `json:"origin,omitzero"`
}

type storedDrafts struct {
	Version int       `json:"version"`
	Changed time.Time `json:"changed"`
	Drafts  []Unsaved `json:"drafts"` // the one last worked on first
}

// A DraftFile holds one editor's unsaved drafts. It is locked for as long as it has any, and the
// operating system releases the lock however the program ends. So a file without a lock has been
// abandoned, and two editors never share one.
type DraftFile struct {
	path string // "" if there is nowhere to keep drafts
	lock *flock.Flock

	storedDrafts // as they were last read or saved
	unwritten    atomic.Pointer[storedDrafts]
	writing      parallel.Task
	err          atomic.Pointer[error] // of the last write, or nil before the first
}

func (lib *Library) draftsDir() string { return filepath.Join(lib.dirs.State, "drafts") }

func draftFileAt(path string) *DraftFile {
	return &DraftFile{path: path, lock: flock.New(strings.TrimSuffix(path, ".json") + ".lock")}
}

// NewDraftFile returns an empty [DraftFile].
func (lib *Library) NewDraftFile() *DraftFile {
	d := draftFileAt("")
	if lib.dirs.State != "" {
		d = draftFileAt(filepath.Join(lib.draftsDir(), strings.ToLower(rand.Text()[:12])+".json"))
	}
	lib.draftFiles = append(lib.draftFiles, d)
	return d
}

// Close finishes writing all drafts and releases their locks. It returns the first error in
// writing any.
func (lib *Library) Close() (err error) {
	for _, d := range lib.draftFiles {
		d.Release()
		err = cmp.Or(err, d.Err())
	}
	return err
}

// HasDraft reports whether there is an abandoned draft.
func (lib *Library) HasDraft() bool {
	d := lib.AbandonedDraftFile(func(Unsaved) bool { return true })
	if d != nil {
		d.Release()
	}
	return d != nil
}

// AbandonedDraftFile locks and returns the newest abandoned [DraftFile] that has a wanted draft, or nil. A file
// that is damaged, or from a newer budge, is left as it is.
func (lib *Library) AbandonedDraftFile(wanted func(Unsaved) bool) *DraftFile {
	if lib.dirs.State == "" {
		return nil
	}
	var newest *DraftFile
	entries, _ := os.ReadDir(lib.draftsDir())
	for _, entry := range entries {
		d := draftFileAt(filepath.Join(lib.draftsDir(), entry.Name()))
		if filepath.Ext(d.path) != ".json" {
			continue
		}
		// It is read only under its lock, since its editor may write it once more before it ends.
		if locked, err := d.lock.TryLock(); !locked && err == nil { // an error means that the file system has no locks
			continue
		}
		if d.read() && slices.ContainsFunc(d.Drafts, wanted) && (newest == nil || d.Changed.After(newest.Changed)) {
			newest, d = d, newest
		}
		if d != nil {
			d.Release()
		}
	}
	if newest != nil {
		lib.draftFiles = append(lib.draftFiles, newest)
	}
	return newest
}

func (d *DraftFile) read() bool {
	data, err := atomicfile.Read(d.path)
	if err != nil || json.Unmarshal(data, &d.storedDrafts) != nil {
		return false
	}
	for i, draft := range d.Drafts {
		d.Drafts[i].Name, d.Drafts[i].Note = Clean(draft.Name), Clean(draft.Note)
	}
	return d.Version == draftVersion
}

// Save replaces the drafts, and writes them in the background. With none, the file is removed.
func (d *DraftFile) Save(drafts []Unsaved, now time.Time) {
	if slices.Equal(drafts, d.Drafts) {
		return
	}
	d.storedDrafts = storedDrafts{draftVersion, now.Round(time.Second), drafts}
	d.unwritten.Store(new(d.storedDrafts))
	previous := d.writing
	d.writing = parallel.Start(context.Background(), func(context.Context) {
		previous.Stop()
		if latest := d.unwritten.Swap(nil); latest != nil { // or else an earlier task has written it
			d.err.Store(new(prose.Cause(d.write(*latest))))
		}
	})
}

func (d *DraftFile) write(file storedDrafts) error {
	switch {
	case d.path == "" && len(file.Drafts) == 0:
		return nil
	case d.path == "":
		return errors.New("there is no home folder")
	case len(file.Drafts) == 0:
		return d.clear()
	}
	if err := atomicfile.MakeDir(filepath.Dir(d.path)); err != nil {
		return err
	}
	_, _ = d.lock.TryLock()
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(d.path, data, []byte("\n"))
}

func (d *DraftFile) clear() error {
	if err := atomicfile.Remove(d.path); err != nil {
		return err
	}
	_ = d.lock.Unlock()
	_ = os.Remove(d.lock.Path())
	return nil
}

// Err returns why the last write failed, if it did.
func (d *DraftFile) Err() error { return *cmp.Or(d.err.Load(), new(error)) }

// Release finishes writing and releases the lock, so that the drafts are offered again.
func (d *DraftFile) Release() {
	d.writing.Stop()
	_ = d.lock.Unlock()
}
