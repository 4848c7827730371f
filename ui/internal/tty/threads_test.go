package tty

import (
	"runtime"
	"testing"
)

func TestALimitOnCoresIsObeyed(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	threadsWith := func(variable string, limit int) int {
		t.Setenv("GOMAXPROCS", variable)
		runtime.GOMAXPROCS(limit)
		defer addSpareThreads()()
		return runtime.GOMAXPROCS(0)
	}
	cores := runtime.NumCPU()
	if got := threadsWith("1", 1); got != 1 {
		t.Errorf("GOMAXPROCS=1 becomes %d", got)
	}
	if cores > 1 && threadsWith("", cores-1) != cores-1 {
		t.Error("a container's limit, which the runtime applies, is passed")
	}
	if got := threadsWith("", cores); got <= cores {
		t.Errorf("with no limit, %d cores get %d threads", cores, got)
	}
}
