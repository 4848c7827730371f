// Package parallel spreads work over the cores.
//
// A panic in a worker is raised again in the caller, with the worker's stack, so
// that the caller's guard deals with it.
package parallel

import (
	"context"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"

	"budge/internal/crash"
)

func cores() int { return min(runtime.GOMAXPROCS(0), runtime.NumCPU()) }

// For calls work for every i below n, in rising order, on all cores.
func For(n int, work func(i int)) {
	var next atomic.Int64
	var running sync.WaitGroup
	var failed failure
	for range min(n, cores()) {
		running.Go(func() {
			failed.keep(crash.Catch(func() {
				for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
					work(int(i))
				}
			}))
		})
	}
	running.Wait()
	failed.raise()
}

// Map applies work to every item on all cores, and yields the results in the
// items' order. It reads only a bounded distance ahead, so memory stays
// constant. If the caller stops early, work in progress is abandoned, not awaited.
func Map[In, Out any](items iter.Seq[In], work func(In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		const window = 512
		results, working, stop := make(chan chan Out, window), make(chan struct{}, cores()), make(chan struct{})
		defer close(stop)
		var failed failure
		feed := func() {
			for in := range items {
				result := make(chan Out, 1)
				select {
				case results <- result:
				case <-stop:
					return
				}
				working <- struct{}{}
				go func() {
					failed.keep(crash.Catch(func() { result <- work(in) }))
					close(result)
					<-working
				}()
			}
		}
		go func() {
			defer close(results)
			failed.keep(crash.Catch(feed))
		}()
		for result := range results {
			out := <-result
			failed.raise()
			if !yield(out) {
				return
			}
		}
		failed.raise()
	}
}

// A failure carries a panic from one goroutine to another.
type failure struct{ first atomic.Pointer[error] }

func (f *failure) keep(err error) {
	if err != nil {
		f.first.CompareAndSwap(nil, new(err))
	}
}

func (f *failure) raise() {
	if err := f.first.Load(); err != nil {
		panic(*err)
	}
}

// Stopped reports whether ctx has ended, after letting other goroutines run.
// Searches call it more than once a millisecond: with every core busy, a key
// press would otherwise wait 10 ms for the scheduler at each hop to the screen.
func Stopped(ctx context.Context) bool {
	runtime.Gosched()
	return ctx.Err() != nil
}

// A Task is work in the background, whose panic ends the program as [crash.Guard] does. The zero Task has ended.
type Task struct {
	cancel context.CancelFunc
	done   chan struct{}
}

// Start begins a task.
func Start(ctx context.Context, work func(context.Context)) Task {
	ctx, cancel := context.WithCancel(ctx)
	t := Task{cancel, make(chan struct{})}
	go func() {
		defer crash.Guard()
		work(ctx)
		close(t.done)
	}()
	return t
}

// Stop cancels the task's context, and waits for it to end.
func (t Task) Stop() {
	if t.cancel != nil {
		t.cancel()
		<-t.done
	}
}

// Ending returns the channel that closes when the task ends, or nil if it has ended.
func (t Task) Ending() <-chan struct{} {
	select {
	case <-t.done:
		return nil
	default:
		return t.done
	}
}

// Memo returns a function that does the work for each key only once. It is safe for concurrent use.
func Memo[Key comparable, Value any](work func(Key) Value) func(Key) Value {
	var mu sync.Mutex
	values := map[Key]Value{}
	return func(key Key) Value {
		mu.Lock()
		defer mu.Unlock()
		if _, known := values[key]; !known {
			values[key] = work(key)
		}
		return values[key]
	}
}
