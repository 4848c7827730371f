package cli

import (
	"errors"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"

	"budge/solver"
)

const megabyte = 1 << 20

// A memoryCap is the value of --memory.
type memoryCap struct {
	solver *solver.Solver
	text   string
}

func newMemoryCap(s *solver.Solver) *memoryCap {
	m := &memoryCap{solver: s}
	_ = m.Set("1GB") // it is well formed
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
	// The collector would otherwise let garbage grow as large as the searches' tables.
	// Below 256 MB it is left alone, since the other puzzles' tables may need that much.
	debug.SetMemoryLimit(max(bytes, 256*megabyte))
	return nil
}

var sizeForm = regexp.MustCompile(`^(\d{1,12}(?:\.\d+)?) ?(?:([KMGT])(?:I?B)?)?$`)

// parseBytes reads a size such as 500MB or 1.5G. A bare number is megabytes.
func parseBytes(text string) (int64, error) {
	parts := sizeForm.FindStringSubmatch(strings.ToUpper(text))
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
