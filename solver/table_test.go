package solver

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
)

var contents = bytes.Repeat([]byte("0123456789"), 1000)

// get reads the table as a new run of the program would, and reports whether it had to be built.
func get(t *testing.T, dir string, version int) (built bool) {
	t.Helper()
	var builds atomic.Int32
	table := &table{Dir: dir, Name: "test", Version: version, Size: len(contents), Build: func(func(float64)) []byte {
		builds.Add(1)
		return contents
	}}
	if data, err := table.Get(t.Context()); err != nil || !bytes.Equal(data, contents) {
		t.Errorf("the table is wrong: %v", err)
	}
	return builds.Load() > 0
}

func TestDamageCostsOnlyARebuild(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"truncated": func(data []byte) []byte { return data[:len(data)/2] },
		"empty":     func([]byte) []byte { return nil },
		"longer":    func(data []byte) []byte { return append(data, 0) },
		"one bit":   func(data []byte) []byte { data[5000] ^= 4; return data },
		"zeroed":    func(data []byte) []byte { return make([]byte, len(data)) },
	} {
		dir := t.TempDir()
		if !get(t, dir, 1) || get(t, dir, 1) {
			t.Fatal("a table must be built exactly once")
		}
		path := filepath.Join(dir, "test-v1.table")
		data, _ := os.ReadFile(path)
		if err := os.WriteFile(path, damage(data), 0o600); err != nil || !get(t, dir, 1) || get(t, dir, 1) {
			t.Errorf("%s: it was not rebuilt once: %v", name, err)
		}
	}
}

func TestAnotherVersionIsNotUsed(t *testing.T) {
	dir := t.TempDir()
	get(t, dir, 1)
	if err := os.Rename(filepath.Join(dir, "test-v1.table"), filepath.Join(dir, "test-v2.table")); err != nil || !get(t, dir, 2) {
		t.Errorf("version 1 passed for version 2: %v", err)
	}
}

func TestWithoutADisk(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil || !get(t, "", 1) || !get(t, filepath.Join(file, "cache"), 1) {
		t.Errorf("it was not built in memory: %v", err)
	}
}

func TestCopiesStartingTogether(t *testing.T) {
	dir := t.TempDir()
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() { get(t, dir, 1) })
	}
	all.Wait()
	if files, _ := os.ReadDir(dir); get(t, dir, 1) || len(files) != 1 {
		t.Errorf("they left %v", files)
	}
}
