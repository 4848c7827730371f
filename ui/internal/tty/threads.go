package tty

import (
	"os"
	"runtime"
)

// addSpareThreads lets Go run more threads than there are cores, until restore is called.
//
// Searches fill every core. With threads to spare, the system puts a key's handling ahead of them,
// which on a busy machine saves a frame. A limit from GOMAXPROCS or a container is obeyed instead,
// and keys then get through at the searches' frequent pauses.
func addSpareThreads() (restore func()) {
	limited := os.Getenv("GOMAXPROCS") != "" || runtime.GOMAXPROCS(0) < runtime.NumCPU()
	if limited {
		return func() {}
	}
	runtime.GOMAXPROCS(2*runtime.NumCPU() + 2)
	return runtime.SetDefaultGOMAXPROCS
}
