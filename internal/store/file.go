package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"budge/internal/atomicfile"
)

var errNewer = errors.New("the file is from a newer version of budge")

// read decodes a file, and calls accept to validate it. A damaged file is renamed out of the way.
// A damaged or missing file gives the zero value and no error, and may then be written. After an
// error, the file must not be written.
func read[File any](s *Store, f format, name string, accept func(*File) error) (File, error) {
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
	data, err = f.upgrade(data, h.Version)
	if errors.Is(err, errNewer) {
		s.notify(name, "A save from a newer budge is left untouched: %s")
		return none, err
	}
	if err == nil && json.Unmarshal(data, &file) == nil && accept(&file) == nil {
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

func write[File any](s *Store, name string, file File) error {
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(s.dir, name), data, []byte("\n"))
}

func (s *Store) remove(name string) error {
	err := atomicfile.Remove(filepath.Join(s.dir, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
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
	names := slices.DeleteFunc(s.unwrittenNames(), func(name string) bool { return !strings.HasPrefix(name, dir+"/") })
	names = append(names, s.files(dir)...)
	slices.Sort(names)
	return slices.Compact(names)
}

// The format of each kind of file. A change that older code could not read whole
// adds a migration here, which raises that kind's version, and a fixture in testdata.
var (
	gameFormat          = format{unchanged} // 2 allows lots of any size, and names for their vehicles
	recordFormat        = format{}
	dailiesFormat       = format{unchanged} // 2 lists the wins that were helped
	historyFormat       = format{}
	ratingFormat        = format{}
	ratedGamesFormat    = format{}
	mistakesFormat      = format{}
	mistakeCountsFormat = format{}
	drillsFormat        = format{}
	sprintsFormat       = format{}
	readingsFormat      = format{}
	settingsFormat      = format{}
)

// A format is the migrations of one kind of file: entry i turns version i+1 into version i+2.
type format []migration

// A migration rewrites the contents of a file for the next version. A migration of the settings
// must also raise their version line, since they are written back as text.
type migration func(old []byte) ([]byte, error)

// unchanged is the migration to a version that only allows more.
func unchanged(old []byte) ([]byte, error) { return old, nil }

// A header begins every file.
type header struct {
	Version int `json:"version"`
}

func (f format) version() int { return len(f) + 1 }

func (f format) header() header { return header{f.version()} }

// upgrade returns the contents of a file of some version as the present version would have
// them. The file on disk stays as it is until there is something new to write.
func (f format) upgrade(data []byte, version int) (_ []byte, err error) {
	switch {
	case version < 1:
		return nil, errors.New("the file has no version")
	case version > f.version():
		return nil, errNewer
	}
	for _, migrate := range f[version-1:] {
		data, err = migrate(data)
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}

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
