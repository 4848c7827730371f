// Package atomicfile replaces files so that a reader, or a crash, finds the old
// contents or the new, never a mixture.
package atomicfile

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const tempSuffix = ".partial"

// ErrReadOnly is why a file that its owner may not write is not replaced, though its folder would allow that.
var ErrReadOnly = errors.New("the file is read-only")

// Write replaces the file at path with the given parts, creating its folder if
// need be. A link is followed, even to a file that does not exist yet. An
// existing file keeps its permissions and its owner, and a read-only one is left alone.
// A new file is private to its owner.
func Write(path string, parts ...[]byte) error { return write(path, 0o600, Rename, parts...) }

// write fills a temporary file, and has commit give it the name.
func write(path string, mode fs.FileMode, commit func(temp, path string) error, parts ...[]byte) (err error) {
	path, err = target(path)
	if err != nil {
		return err
	}
	old, err := replaceable(path)
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	if err := makeDir(dir, mode|mode>>2&0o111); err != nil { // whoever may read the file may enter
		return err
	}
	name := "." + rand.Text()[:16] + tempSuffix
	temp, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = temp.Close()
			_ = os.Remove(temp.Name())
		}
	}()
	if old == nil {
		copyOwner(temp.Name(), dir)
	} else {
		copyOwner(temp.Name(), path)
		_ = temp.Chmod(old.Mode()) // not every file system has permissions
	}
	for _, part := range parts {
		if _, err := temp.Write(part); err != nil {
			return err
		}
	}
	if err := errors.Join(temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return commit(temp.Name(), path)
}

// target follows links to the file that path stands for, which need not exist.
func target(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(dir); err == nil {
			dir = resolved + string(filepath.Separator)
		}
		link, _ := os.Readlink(dir + name)
		if link == "" {
			return dir + name, nil
		}
		path = link
		if !filepath.IsAbs(link) {
			path = dir + link // not Join, which would cancel a ".." against a link
		}
	}
	return "", &fs.PathError{Op: "write", Path: path, Err: errors.New("its links go round in a circle")}
}

// replaceable describes the file at path, or returns nil if there is none.
func replaceable(path string) (fs.FileInfo, error) {
	old, _ := os.Stat(path) // any other trouble stops the write itself
	switch {
	case old == nil:
		return nil, nil
	case old.IsDir():
		return nil, &fs.PathError{Op: "write", Path: path, Err: errors.New("it is a folder")}
	case !old.Mode().IsRegular():
		return nil, &fs.PathError{Op: "write", Path: path, Err: errors.New("it is not an ordinary file")}
	case old.Mode().Perm()&0o200 == 0:
		return nil, &fs.PathError{Op: "write", Path: path, Err: ErrReadOnly}
	}
	return old, nil
}

// Sweep removes from dir what interrupted writes left there more than age ago.
func Sweep(dir string, age time.Duration) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), tempSuffix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) >= age {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// shared are the permissions, before the umask, of a file that is made to be passed on.
const shared = 0o666

// Share is [Write] for a file that others may read.
func Share(path string, data []byte) error { return write(path, shared, Rename, data) }

// Create is [Share] that fails with [fs.ErrExist] rather than replace a file.
func Create(path string, data []byte) error { return write(path, shared, RenameNew, data) }

// RenameNew is [Rename] that fails with [fs.ErrExist] rather than replace a file.
func RenameNew(from, to string) error {
	if os.Link(from, to) == nil {
		return Remove(from)
	}
	if _, err := os.Lstat(to); err == nil {
		return &fs.PathError{Op: "write", Path: to, Err: fs.ErrExist}
	}
	return Rename(from, to) // the file system has no hard links
}

// Rename is [os.Rename], with patience for a file that is in use.
func Rename(from, to string) error {
	return retry(inUse, func() error { return os.Rename(from, to) })
}

// Remove is [os.Remove], with patience for a file that is in use. One that is gone already is no error.
func Remove(path string) error {
	if err := retry(inUse, func() error { return os.Remove(path) }); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Read is [os.ReadFile], with patience for a file that is being replaced.
func Read(path string) (data []byte, err error) {
	err = retry(inUse, func() error {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

// retry repeats an operation for about a second while its error is a passing one.
func retry(passing func(error) bool, operation func() error) error {
	err := operation()
	for pause := time.Millisecond; passing(err) && pause <= 45*time.Millisecond; pause += time.Millisecond {
		time.Sleep(pause)
		err = operation()
	}
	return err
}

// inUse reports the errors that Windows gives while another program has a file open.
func inUse(err error) bool {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
}

// Locked runs a read, change and write in dir while other copies of budge wait.
// It creates dir if need be. A file system without locks goes without.
func Locked(dir string, work func() error) error {
	if err := MakeDir(dir); err != nil {
		return err
	}
	ctx, stop := context.WithTimeout(context.Background(), 2*time.Second)
	defer stop()
	lock := flock.New(filepath.Join(dir, ".lock"))
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another copy of budge is holding the files")
	}
	copyOwner(lock.Path(), dir)
	return work()
}

// MakeDir makes a folder, and any above it, private to their owner as the XDG specification asks.
func MakeDir(dir string) error { return makeDir(dir, 0o700) }

func makeDir(dir string, mode fs.FileMode) error {
	parent := filepath.Dir(filepath.Clean(dir))
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return os.MkdirAll(dir, mode) // it is there, or this says what is in the way
	}
	if err := makeDir(parent, mode); err != nil {
		return err
	}
	err := os.MkdirAll(dir, mode)
	copyOwner(dir, parent)
	return err
}
