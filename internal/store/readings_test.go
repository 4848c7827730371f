package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReadingsAreStoredAsInTheirFixture(t *testing.T) {
	list := Reading{Skip: 1, Columns: "row,col,length,dir,from1,top", Size: "6x7"}
	grid := Reading{Symbols: "empty=x", Player: "p", Exit: "left"}
	dir := t.TempDir()
	written := open(t, dir)
	written.SetReading([]byte("a grid"), Reading{Player: "q"})
	written.SetReading([]byte("a list"), list)
	written.SetReading([]byte("a grid"), grid)
	must(t, written.Close())

	for _, s := range []*Store{open(t, dir), open(t, fixture(t, "v3"))} {
		for content, want := range map[string]Reading{"a list": list, "a grid": grid, "a grid ": {}} {
			if got, found := s.Reading([]byte(content)); got != want || found != (want != Reading{}) {
				t.Errorf("%q: got %+v, %t, want %+v", content, got, found, want)
			}
		}
	}
}

func TestAnImpossibleReadingIsSetAside(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "readings.json"), []byte(`{"version": 1, "readings": [{"skip": -1}]}`), 0o600))
	s := open(t, dir)
	s.Reading(nil)
	if notices := s.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "set aside") {
		t.Errorf("the notices are %q", notices)
	}
}

func TestOnlyTheLatestReadingsAreKept(t *testing.T) {
	s := open(t, "")
	for n := range maxReadings + 1 {
		s.SetReading(fmt.Append(nil, n), Reading{Skip: 1})
	}
	_, hasFirst := s.Reading([]byte("0"))
	_, hasSecond := s.Reading([]byte("1"))
	if hasFirst || !hasSecond {
		t.Errorf("the first is kept: %t, the second: %t", hasFirst, hasSecond)
	}
}
