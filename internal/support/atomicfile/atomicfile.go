// Package atomicfile replaces files so that a reader, or a crash, finds the old
// contents or the new, never a mixture.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const tempSuffix = ".partial"

// ErrReadOnly is why a file that its owner may not write is not replaced, though its folder would allow that.
var ErrReadOnly = errors.New("the file is read-only")

// Write replaces the file at path with the given parts, creating its folder if
// need be. A link is followed, even to a file that does not exist yet. An
// existing file keeps its permissions, and a read-only one is left alone.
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
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	name := "." + filepath.Base(path) + "." + rand.Text()[:10] + tempSuffix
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
	if old != nil {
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
		link, isLink := readLink(dir + name)
		if !isLink {
			return dir + name, nil
		}
		path = link
		if !filepath.IsAbs(link) {
			path = dir + link // not Join, which would cancel a ".." against a link
		}
	}
	return "", &fs.PathError{Op: "write", Path: path, Err: errors.New("its links go round in a circle")}
}

func readLink(path string) (string, bool) {
	link, err := os.Readlink(path)
	return link, err == nil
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
