package cli

import (
	"runtime/debug"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"budge/solver"
)

func TestSizesOfMemory(t *testing.T) {
	for text, want := range map[string]int64{
		"500MB": 500 << 20, "500": 500 << 20, "4GB": 4 << 30, "1.5g": 3 << 29, "2 GiB": 2 << 30, "2048kb": 2 << 20, "999999999999T": 1 << 50,
		"": 0, "0": 0, "-1GB": 0, "lots": 0, "1e3": 0, "5B": 0, "100KB": 100 << 10,
	} {
		if got := parseBytes(text); got != want {
			t.Errorf("%q is %d bytes, not %d", text, got, want)
		}
	}
}

func TestTheCollectorsLimit(t *testing.T) {
	const before = 777 * megabyte
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	for name, c := range map[string]struct {
		goMemLimit, flag string
		machineCap       int64
		wantMB           int64
		wantLimit        int64
	}{
		"the default":         {"", "", 1024 * megabyte, 1024, 1024 * megabyte},
		"a small container":   {"", "", 96 * megabyte, 96, 96 * megabyte},
		"a high flag":         {"", "2GB", 1024 * megabyte, 2048, 2048 * megabyte},
		"a low flag":          {"", "10MB", 1024 * megabyte, 10, 256 * megabyte},
		"GOMEMLIMIT":          {"777MiB", "", before, 777, before},
		"GOMEMLIMIT and flag": {"777MiB", "2GB", before, 2048, before},
	} {
		t.Setenv("GOMEMLIMIT", c.goMemLimit)
		s := solver.New("")
		s.SetMemory(c.machineCap)
		debug.SetMemoryLimit(before)
		root := new(cobra.Command)
		(&app{solver: s}).memoryFlag(root)
		if c.flag != "" {
			if err := root.PersistentFlags().Set("memory", c.flag); err != nil {
				t.Fatal(err)
			}
		}
		if limit := debug.SetMemoryLimit(-1); limit != c.wantLimit || s.Memory() != c.wantMB*megabyte {
			t.Errorf("%s: the cap is %d MB, and the collector's limit %d MB", name, s.Memory()/megabyte, limit/megabyte)
		}
	}
}

func TestATinyCapIsRefused(t *testing.T) {
	root := new(cobra.Command)
	(&app{solver: solver.New("")}).memoryFlag(root)
	if err := root.PersistentFlags().Set("memory", "100KB"); err == nil || !strings.Contains(err.Error(), "1MB or more") {
		t.Errorf("got %v", err)
	}
}
