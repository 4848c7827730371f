package atomicfile

import (
	"io/fs"
	"os"
)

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
