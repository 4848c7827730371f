// Package crash turns a panic in any goroutine into one report, which says that
// the fault is budge's own and gives the stack.
//
// A goroutine that can hand an error to its owner runs its work in [Catch]. Any
// other is started by [Go], or defers [Guard]. A test holds every goroutine to that.
package crash

import (
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// ExitCode is EX_SOFTWARE of sysexits.h: an internal error.
const ExitCode = 70

// An Error is a panic that has been recovered.
type Error struct {
	Cause string
	Stack []byte // of the goroutine that panicked
}

func (e *Error) Error() string { return "a bug in budge: " + e.Cause }

// first is the earliest panic of the process. Later ones tend to follow from it.
var first atomic.Pointer[Error]

// Catch runs work, and returns its panic as an [*Error]. The panic is also kept
// for [Report], so the caller may show it briefly and carry on.
func Catch(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = record(cause)
		}
	}()
	work()
	return nil
}

// record must be called while the panic unwinds, when its stack is still there.
func record(cause any) *Error {
	e, passedOn := cause.(*Error)
	if !passedOn {
		e = &Error{Cause: fmt.Sprint(cause), Stack: debug.Stack()}
	}
	first.CompareAndSwap(nil, e)
	return e
}

// Report writes the first panic that was caught, and reports whether there was one.
func Report(w io.Writer) bool {
	e := first.Load()
	if e == nil {
		return false
	}
	fmt.Fprintf(w, "budge: this is a bug in budge, not a fault in your input. Please report it with the lines below.\n\npanic: %s\n\n%s", e.Cause, e.Stack)
	return true
}

// Guard is deferred at the top of a goroutine that has nobody to hand an error
// to. After a panic it runs the cleanups of [BeforeExit], reports, and exits.
func Guard() {
	cause := recover()
	if cause == nil {
		return
	}
	_ = record(cause)
	cleanups.Lock() // never unlocked, so that a second panic waits here for the exit
	for _, cleanup := range slices.Backward(cleanups.list) {
		Briefly(*cleanup) // it may need a lock that the failed goroutine still holds
	}
	Report(os.Stderr)
	os.Exit(ExitCode)
}

// Go starts such a goroutine.
func Go(work func()) {
	go func() {
		defer Guard()
		work()
	}()
}

var cleanups struct {
	sync.Mutex
	list []*func()
}

// BeforeExit has [Guard] call cleanup, until forget is called. The newest cleanup runs first.
func BeforeExit(cleanup func()) (forget func()) {
	cleanups.Lock()
	defer cleanups.Unlock()
	cleanups.list = append(cleanups.list, &cleanup)
	return func() {
		cleanups.Lock()
		defer cleanups.Unlock()
		cleanups.list = slices.DeleteFunc(cleanups.list, func(other *func()) bool { return other == &cleanup })
	}
}

// Briefly runs a cleanup as [Catch] does, and waits for it for a second at most.
func Briefly(cleanup func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = Catch(cleanup) // [Report] tells of it, unless another came first
	}()
	select {
	case <-done:
	case <-time.After(time.Second):
	}
}
