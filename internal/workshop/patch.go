package workshop

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"slices"

	"budge/internal/atomicfile"
)

// A patch is a fileChange as the undo history keeps it: the bytes that both states start and end
// with are left out, since the file on disk still has them.
type patch struct {
	fileChange          // whose states hold only the bytes that differ
	prefix, suffix      int
	beforeSum, afterSum [sha256.Size]byte // of the whole file
}

func patchOf(c fileChange) patch {
	before, after := c.before.data, c.after.data
	p := patch{fileChange: c, beforeSum: sha256.Sum256(before), afterSum: sha256.Sum256(after)}
	shorter := min(len(before), len(after))
	for p.prefix < shorter && before[p.prefix] == after[p.prefix] {
		p.prefix++
	}
	for p.prefix+p.suffix < shorter && before[len(before)-1-p.suffix] == after[len(after)-1-p.suffix] {
		p.suffix++
	}
	p.before.data, p.after.data = p.middle(before), p.middle(after)
	return p
}

// middle copies the part of a file that the patch changes. It keeps nil, which stands for no file.
func (p patch) middle(data []byte) []byte {
	if data == nil {
		return nil
	}
	return append([]byte{}, data[p.prefix:len(data)-p.suffix]...)
}

func (p patch) reversed() patch {
	p.before, p.after = p.after, p.before
	p.beforeSum, p.afterSum = p.afterSum, p.beforeSum
	return p
}

// expand completes the change from the file on disk, which must be as the patch expects it.
func (p patch) expand() (fileChange, error) {
	c := p.fileChange
	if c.before.data == nil || c.after.data == nil { // nothing was left out
		return c, nil
	}
	now, err := atomicfile.Read(c.path)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return c, readError(err)
	case err != nil, sha256.Sum256(now) != p.beforeSum:
		return c, changedOnDisk(c.path)
	}
	c.before.data = append([]byte{}, now...)
	c.after.data = slices.Replace(append([]byte{}, now...), p.prefix, len(now)-p.suffix, c.after.data...)
	return c, nil
}
