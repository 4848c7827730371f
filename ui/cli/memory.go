package cli

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"

	"budge/solver"
)

const megabyte = 1 << 20

// A memoryCap is the value of --memory.
type memoryCap struct {
	solver *solver.Solver
	text   string
	// leastForRuntime is the lowest limit that the garbage collector is given. The other
	// puzzles' tables may need 256 MB, however low the cap on searches is.
	leastForRuntime int64
}

// newMemoryCap starts at the solver's own cap, which fits the machine.
func newMemoryCap(s *solver.Solver) *memoryCap {
	bytes := s.Memory()
	m := &memoryCap{solver: s, text: formatBytes(bytes), leastForRuntime: min(bytes, 256*megabyte)}
	m.limitRuntime(bytes)
	return m
}

func (m *memoryCap) Type() string   { return "amount" }
func (m *memoryCap) String() string { return m.text }

func (m *memoryCap) Set(text string) error {
	bytes, err := parseBytes(text)
	if err != nil {
		return err
	}
	m.text = text
	m.solver.SetMemory(bytes)
	m.limitRuntime(bytes)
	return nil
}

// limitRuntime keeps garbage from growing as large as the searches' tables, unless
// the user has given the garbage collector a limit of their own.
func (m *memoryCap) limitRuntime(bytes int64) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(max(bytes, m.leastForRuntime))
	}
}

func formatBytes(bytes int64) string {
	const gigabyte = 1024 * megabyte
	if bytes >= gigabyte && bytes%gigabyte == 0 {
		return fmt.Sprintf("%dGB", bytes/gigabyte)
	}
	return fmt.Sprintf("%dMB", bytes/megabyte)
}

var sizeForm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d{1,12}(?:\.\d+)?) ?(?:([KMGT])(?:I?B)?)?$`)
})

// parseBytes reads a size such as 500MB or 1.5G. A bare number is megabytes.
func parseBytes(text string) (int64, error) {
	parts := sizeForm().FindStringSubmatch(strings.ToUpper(text))
	if parts == nil {
		return 0, errors.New("it takes a size such as 500MB or 4GB")
	}
	bytes, _ := strconv.ParseFloat(parts[1], 64)
	if parts[2] == "" {
		parts[2] = "M"
	}
	bytes *= float64(int64(1024) << (10 * strings.Index("KMGT", parts[2])))
	if bytes < megabyte {
		return 0, errors.New("it takes a size of 1MB or more")
	}
	return int64(min(bytes, 1<<50)), nil
}
