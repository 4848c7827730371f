package main

import (
	"strings"
	"testing"
)

func TestTheLicencesAreThoseOfWhatIsLinked(t *testing.T) {
	text, err := licencesOf("budge")
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{"Go and its standard library", "The Go Authors", "Bigelow & Holmes", "github.com/charmbracelet/bubbletea", "Apache License"} {
		if !strings.Contains(string(text), part) {
			t.Errorf("%q is missing", part)
		}
	}
	if strings.Contains(string(text), "github.com/creack/pty") {
		t.Error("a module that only tests link is there")
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	empty := t.TempDir()
	_, err := joinLicences(map[string][]string{"example v1": licenceFiles(empty, empty)})
	if err == nil || !strings.Contains(err.Error(), "example v1") {
		t.Errorf("got %v", err)
	}
}
