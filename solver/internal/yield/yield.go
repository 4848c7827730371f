// Package yield lets a long search give way to other goroutines, and notice cancellation.
package yield

import (
	"context"
	"runtime"
)

// Stopped reports whether ctx has ended, after letting other goroutines run.
// Searches call it more than once a millisecond: with every core busy, a key
// press would otherwise wait 10 ms for the scheduler at each hop to the screen.
func Stopped(ctx context.Context) bool {
	runtime.Gosched()
	return ctx.Err() != nil
}
