package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"budge/internal/support/atomicfile"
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
