package tty

import (
	"os"
	"runtime/debug"
	"sync"
)

// postponeCollection keeps the garbage collector, which would take a quarter of the time to the
// first frame, from starting until resume is called. The player's own GOGC is left alone.
func postponeCollection() (resume func()) {
	const percent = 400 // the first collection comes at 16 MB, in place of 4
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	usual := debug.SetGCPercent(percent)
	return sync.OnceFunc(func() { debug.SetGCPercent(usual) })
}
