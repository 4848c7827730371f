package ui

import (
	"runtime/debug"
	"runtime/metrics"

	tea "github.com/charmbracelet/bubbletea"
)

// releaseMemory hands back to the system what closed screens held, such as a large pack. An idle
// game allocates nothing, so the garbage collector would not run by itself for minutes.
func releaseMemory() tea.Msg {
	const worthReleasing = 16 << 20 // the home screen needs a few megabytes
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/free:bytes"}}
	metrics.Read(heap)
	if heap[0].Value.Uint64()+heap[1].Value.Uint64() > worthReleasing {
		debug.FreeOSMemory()
	}
	return nil
}
