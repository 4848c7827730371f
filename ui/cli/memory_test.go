package cli

import (
	"runtime/debug"
	"testing"

	"budge/solver"
)

func TestSizesOfMemory(t *testing.T) {
	for text, want := range map[string]int64{
		"500MB": 500 << 20, "500": 500 << 20, "4GB": 4 << 30, "1.5g": 3 << 29, "2 GiB": 2 << 30, "2048kb": 2 << 20, "999999999999T": 1 << 50,
		"": 0, "0": 0, "-1GB": 0, "lots": 0, "1e3": 0, "5B": 0, "100KB": 0,
	} {
		if got, err := parseBytes(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q is %d bytes, not %d: %v", text, got, want, err)
		}
	}
}

func TestTheCollectorsLimit(t *testing.T) {
	const before = 777 * megabyte
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	for name, c := range map[string]struct {
		goMemLimit, flag string
		machineCap       int64
		wantText         string
		wantLimit        int64
	}{
		"the default":         {"", "", 1024 * megabyte, "1GB", 1024 * megabyte},
		"a small container":   {"", "", 96 * megabyte, "96MB", 96 * megabyte},
		"a high flag":         {"", "2GB", 1024 * megabyte, "2GB", 2048 * megabyte},
		"a low flag":          {"", "10MB", 1024 * megabyte, "10MB", 256 * megabyte},
		"GOMEMLIMIT":          {"777MiB", "", before, "777MB", before},
		"GOMEMLIMIT and flag": {"777MiB", "2GB", before, "2GB", before},
	} {
		t.Setenv("GOMEMLIMIT", c.goMemLimit)
		s := solver.New("")
		s.SetMemory(c.machineCap)
		debug.SetMemoryLimit(before)
		m := newMemoryCap(s)
		if c.flag != "" {
			if err := m.Set(c.flag); err != nil {
				t.Fatal(err)
			}
		}
		if limit := debug.SetMemoryLimit(-1); limit != c.wantLimit || m.String() != c.wantText {
			t.Errorf("%s: the cap is %s, and the collector's limit %d MB", name, m, limit/megabyte)
		}
	}
}
