package atomicfile

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Locked runs a read, change and write in dir while other copies of budge wait.
// It creates dir if need be. A file system without locks goes without.
func Locked(dir string, work func() error) error {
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
