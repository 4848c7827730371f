// Package parallel spreads work over the cores.
//
// A panic in a worker is raised again in the caller, where it can be recovered:
// left alone it would kill the process with the terminal still in raw mode.
package parallel

import (
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
)

func cores() int { return min(runtime.GOMAXPROCS(0), runtime.NumCPU()) }

// For calls work for every i below n, in rising order, on all cores.
func For(n int, work func(i int)) {
	var next atomic.Int64
	var running sync.WaitGroup
	var failed failure
	for range min(n, cores()) {
		running.Go(func() {
			defer failed.catch()
			for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
				work(int(i))
			}
		})
	}
	running.Wait()
	failed.raise()
}

// Map applies work to every item on all cores, and yields the results in the
// items' order. It reads only a bounded distance ahead, so memory stays
// constant. If the caller stops early, work in progress is abandoned, not awaited.
func Map[In, Out any](items iter.Seq[In], work func(In) Out) iter.Seq[Out] {
	type job struct {
		in   In
		out  Out
		done chan struct{}
	}
	return func(yield func(Out) bool) {
		const window = 512
		todo, ordered := make(chan *job, window), make(chan *job, window)
		stop := make(chan struct{})
		defer close(stop)
		var failed failure
		go func() {
			defer close(todo)
			defer close(ordered)
			defer failed.catch()
			for in := range items {
				j := &job{in: in, done: make(chan struct{})}
				select {
				case ordered <- j:
					todo <- j
				case <-stop:
					return
				}
			}
		}()
		run := func(j *job) {
			defer close(j.done)
			defer failed.catch()
			select {
			case <-stop:
			default:
				j.out = work(j.in)
			}
		}
		for range cores() {
			go func() {
				for j := range todo {
					run(j)
				}
			}()
		}
		for j := range ordered {
			<-j.done
			failed.raise()
			if !yield(j.out) {
				return
			}
		}
		failed.raise()
	}
}

// A failure carries a panic from one goroutine to another.
type failure struct{ repeat atomic.Pointer[func()] }

func (f *failure) catch() {
	if cause := recover(); cause != nil {
		repeat := func() { panic(cause) }
		f.repeat.CompareAndSwap(nil, &repeat)
	}
}

func (f *failure) raise() {
	if repeat := f.repeat.Load(); repeat != nil {
		(*repeat)()
	}
}
