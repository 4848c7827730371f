package workshop

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"budge/internal/atomicfile"
	"budge/internal/prose"
	"budge/internal/store"
)

// A Library writes edits to the player's packs, and keeps their undo history for as long as budge
// runs.
type Library struct {
	dirs         store.Dirs
	done, undone []Edit
	draftFiles   []*DraftFile
}

// NewLibrary returns a [Library] for the packs in the levels folder, and any others that are opened.
func NewLibrary(dirs store.Dirs) *Library { return &Library{dirs: dirs} }

// A fileChange takes one file from one state to another.
type fileChange struct {
	path          string
	before, after fileState
}

// A fileState is a file's contents, which are nil if there is no file. The mode and the link's
// target are noted when a file is removed, so that undo can restore them.
type fileState struct {
	data []byte
	mode fs.FileMode
	link string
}

// ErrChanged says that an edit was refused because its file has changed since it was read.
var ErrChanged = errors.New("has changed on disk")

// Do carries out an edit: all of it, or none.
func (lib *Library) Do(e Edit) error {
	if e.ChangesNothing() {
		return nil
	}
	if err := lib.apply(e.changes); err != nil {
		return err
	}
	lib.remember(e)
	return nil
}

// ChangesNothing reports whether the edit would leave everything as it is.
func (e Edit) ChangesNothing() bool { return !slices.ContainsFunc(e.changes, fileChange.changesFile) }

func (c fileChange) changesFile() bool {
	return (c.before.data == nil) != (c.after.data == nil) || !bytes.Equal(c.before.data, c.after.data)
}

func reversed(changes []fileChange) (back []fileChange) {
	for _, c := range slices.Backward(changes) {
		back = append(back, fileChange{c.path, c.after, c.before})
	}
	return back
}

// apply writes all the changes, or none. It takes the lock of the levels folder even for files
// elsewhere, so that no lock file is left beside them.
func (lib *Library) apply(changes []fileChange) error {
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
				return fmt.Errorf("%s cannot be written: %w", base(c.path), prose.Cause(err))
			}
		}
		return nil
	}
	if atomicfile.MakeDir(lib.dirs.Levels) != nil {
		return work()
	}
	return atomicfile.Locked(lib.dirs.Levels, work)
}

func (c fileChange) check() error {
	now, err := atomicfile.Read(c.path)
	missing := errors.Is(err, fs.ErrNotExist)
	switch {
	case err != nil && !missing:
		return readError(c.path, err)
	case missing != (c.before.data == nil) || !bytes.Equal(now, c.before.data):
		return fmt.Errorf("%s %w, so nothing was written", base(c.path), ErrChanged)
	}
	return nil
}

func (c fileChange) write() error {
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

// readError words a failure to read a file, naming the file without its folder.
func readError(path string, err error) error {
	return fmt.Errorf("%s cannot be read: %w", base(path), prose.Cause(err))
}

// maxHistoryBytes bounds the undo history, which holds whole files: thousands of edits of a usual pack, and 32 of the largest.
const maxHistoryBytes = 64 << 20

// Path returns one of the edit's files that exists now, or "".
func (e Edit) Path() string {
	for _, c := range slices.Backward(e.changes) {
		if exists(c.path) {
			return c.path
		}
	}
	return ""
}

func (e Edit) touches(path string) bool {
	return path == "" || slices.ContainsFunc(e.changes, func(c fileChange) bool { return c.path == path })
}

func (e Edit) overlaps(other Edit) bool {
	return slices.ContainsFunc(e.changes, func(c fileChange) bool { return other.touches(c.path) })
}

// remember adds an edit to the history, and forgets the oldest if that has grown too large.
func (lib *Library) remember(e Edit) {
	e.Pack = nil // it is several times the size of its file
	lib.done = append(lib.done, e)
	lib.undone = slices.DeleteFunc(lib.undone, e.overlaps)
	size := 0
	for i, edit := range slices.Backward(lib.done) {
		for _, c := range edit.changes {
			size += len(c.before.data) + len(c.after.data)
		}
		if size > maxHistoryBytes {
			lib.done = slices.Delete(lib.done, 0, i+1)
			return
		}
	}
}

// Undo takes back the last edit of a file, or of any file if path is "", and returns it.
func (lib *Library) Undo(path string) (Edit, error) {
	return lib.undoOrRedo(&lib.done, &lib.undone, path, "there is nothing to undo", reversed)
}

// Redo repeats the last edit that was undone in a file, or in any file if path is "", and returns it.
func (lib *Library) Redo(path string) (Edit, error) {
	return lib.undoOrRedo(&lib.undone, &lib.done, path, "there is nothing to redo", slices.Clone)
}

// CanUndo reports whether there is an edit to undo.
func (lib *Library) CanUndo() bool { return len(lib.done) > 0 }

// undoOrRedo applies the last edit of path on one stack, in a direction, and moves it to the other
// stack. It refuses if a later edit on that stack touches one of the same files.
func (lib *Library) undoOrRedo(from, to *[]Edit, path, nothingToDo string, direction func([]fileChange) []fileChange) (Edit, error) {
	for i, e := range slices.Backward(*from) {
		if !e.touches(path) {
			continue
		}
		if j := slices.IndexFunc((*from)[i+1:], e.overlaps); j >= 0 {
			return Edit{}, fmt.Errorf("that needs a step in another pack first, where you %s", (*from)[i+1+j].Description)
		}
		if err := lib.apply(direction(e.changes)); err != nil {
			return Edit{}, err
		}
		*from, *to = slices.Delete(*from, i, i+1), append(*to, e)
		return e, nil
	}
	return Edit{}, errors.New(nothingToDo)
}

// Packs reads the packs in the levels folder, and passes over its other files.
func (lib *Library) Packs() (packs []*Pack) {
	for _, path := range lib.dirs.LevelFiles() {
		if p, err := Open(path); err == nil {
			packs = append(packs, p)
		}
	}
	return packs
}

// NewPack returns a pack for the levels folder. Its file is made by its first edit.
func (lib *Library) NewPack(name string) (*Pack, error) {
	if lib.dirs.Levels == "" {
		return nil, errors.New("there is no home folder to keep packs in")
	}
	name = Clean(name)
	if err := lib.checkName(name, ""); err != nil {
		return nil, err
	}
	return &Pack{Path: lib.freePath(name), text: splitLines([]byte(packField + ": " + name + "\n"))}, nil
}

// checkName rejects an empty name, and one that another pack has. The pack at path is not counted.
func (lib *Library) checkName(name, path string) error {
	switch {
	case name == "":
		return ErrNoName
	case slices.ContainsFunc(lib.Packs(), func(p *Pack) bool { return p.Path != path && strings.EqualFold(p.Name(), name) }):
		return fmt.Errorf("there is a pack called %s already", Quoted(name))
	}
	return nil
}

// FileStem turns a name into a file name, without an extension, that is valid on every system.
func FileStem(name string) string {
	words := strings.FieldsFunc(strings.ToLower(prose.Clip(name, 50)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	joined := strings.Join(words, "-")
	// Windows keeps these for devices, whatever the extension.
	if slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(joined, "0123456789")) {
		return joined + "-budge"
	}
	return cmp.Or(joined, "budge")
}

func (lib *Library) freePath(name string) string {
	path := filepath.Join(lib.dirs.Levels, FileStem(name)+".txt")
	for n := 2; exists(path); n++ {
		path = filepath.Join(lib.dirs.Levels, fmt.Sprintf("%s-%d.txt", FileStem(name), n))
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// MakePack makes a pack with no levels.
func (lib *Library) MakePack(name string) (Edit, error) {
	p, err := lib.NewPack(name)
	if err != nil {
		return Edit{}, err
	}
	return p.edit(Edit{Description: "made the pack " + Quoted(p.Name())}, nil, func(strategy) []line { return p.text.lines })
}

// RenamePack gives a pack another name. If its file is in the levels folder and named after the
// pack, the file is renamed too.
func (lib *Library) RenamePack(p *Pack, name string) (Edit, error) {
	name = Clean(name)
	if err := lib.checkName(name, p.Path); err != nil {
		return Edit{}, err
	}
	done := Edit{Description: fmt.Sprintf("renamed the pack %s to %s", Quoted(p.Name()), Quoted(name))}
	e, err := p.edit(done, p.entries, func(strategy) []line {
		lines := slices.Clone(p.text.lines)
		if at := p.nameLine(); at >= 0 {
			lines[at] = lines[at].revalued(name)
			return lines
		}
		return p.splice(lines, 0, 0, p.text.write(packField+": "+name), true)
	})
	old := p.state()
	if err != nil || old.link != "" || FileStem(name) == FileStem(p.Name()) || p.Path != filepath.Join(lib.dirs.Levels, FileStem(p.Name())+".txt") {
		return e, err
	}
	e.Pack.Path = lib.freePath(name)
	e.changes = []fileChange{{path: e.Pack.Path, after: fileState{data: e.Pack.data, mode: old.mode}}, {path: p.Path, before: old}}
	return e, nil
}

// Remove deletes the pack's file.
func (p *Pack) Remove() Edit {
	return Edit{Description: "deleted the pack " + Quoted(p.Name()), changes: []fileChange{{path: p.Path, before: p.state()}}}
}

func (p *Pack) state() fileState {
	s := fileState{data: p.data}
	s.link, _ = os.Readlink(p.Path)
	if info, err := os.Stat(p.Path); err == nil {
		s.mode = info.Mode().Perm()
	}
	return s
}
