package store

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"budge/internal/atomicfile"
)

// version is the format of every stored file. A change that this code could not
// read whole needs a new version, a migration, and a fixture in testdata.
const version = 1

var errNewer = errors.New("the file is from a newer version of budge")

// A header begins every file.
type header struct {
	Version int `json:"version"`
}

// read decodes a file, and has accept check it. A damaged file is set aside. Like
// a missing one it gives the zero value, and may then be written. After an
// error, the file must be left alone.
func read[File any](s *Store, name string, accept func(*File) error) (File, error) {
	var file, none File
	if s.dir == "" {
		return none, nil
	}
	path := filepath.Join(s.dir, name)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return none, nil
	}
	if err != nil {
		s.notify(name, "A saved file cannot be read: %s")
		return none, err
	}
	var h header
	if json.Unmarshal(data, &h) == nil && h.Version > version {
		s.notify(name, "A save from a newer budge is left untouched: %s")
		return none, errNewer
	}
	if h.Version == version && json.Unmarshal(data, &file) == nil && accept(&file) == nil {
		return file, nil
	}
	aside := name + ".damaged-" + time.Now().Format("20060102-150405.000")
	if err := os.Rename(path, filepath.Join(s.dir, aside)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.notify(name, "A damaged save is left unused: %s")
		return none, err
	}
	s.notify(aside, "A damaged save was set aside as %s")
	return none, nil
}

func write[File any](s *Store, name string, file File) error {
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(s.dir, name), data, []byte("\n"))
}

// files lists the stored files of one folder.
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

// locked runs a read, change and write in dir while other copies of budge wait.
// A file system without locks goes without.
func locked(dir string, work func() error) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	ctx, stop := context.WithTimeout(context.Background(), 2*time.Second)
	defer stop()
	lock := flock.New(filepath.Join(dir, ".lock"))
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another copy of budge is holding the files")
	}
	return work()
}
