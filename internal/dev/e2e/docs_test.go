//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"budge/internal/store"
	"budge/ui"
)

var (
	block = regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```$")
	link  = regexp.MustCompile(`(?:\]\(|src=")([^)":#]+)[)"#]`)
)

// TestDocs follows each page from the top. A block with a file's name is saved
// under it, and must be good levels or good settings. A console block's commands
// must print what it shows, where a line of three dots stands for any more.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../../docs/*.md")
	for _, page := range append(pages, "../../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			text, err := os.ReadFile(page)
			must(t, err)
			for _, match := range link.FindAllStringSubmatch(string(text), -1) {
				_, err := os.Stat(filepath.Join(filepath.Dir(page), match[1]))
				must(t, err)
			}
			home := t.TempDir()
			for _, match := range block.FindAllStringSubmatch(string(text), -1) {
				switch kind, name, body := match[1], match[2], match[3]; {
				case kind == "console":
					follow(t, home, body)
				case name != "":
					must(t, os.WriteFile(filepath.Join(home, name), []byte(body), 0o600))
					if kind == "toml" {
						_, err = store.SettingsFile{Dir: home, Check: ui.CheckSettings}.Load()
					} else if !strings.HasPrefix(name, "bad") {
						err = shell(home, "budge check "+name+" | grep '0 errors, 0 warnings'").Run()
					}
					must(t, err)
				}
			}
		})
	}
}

func follow(t *testing.T, home, console string) {
	t.Helper()
	for _, step := range strings.Split("\n"+console, "\n$ ")[1:] {
		line, want, _ := strings.Cut(strings.TrimSpace(step), "\n")
		output, _ := shell(home, line).CombinedOutput()
		got := strings.TrimSpace(string(output))
		if start, open := strings.CutSuffix(want, "\n..."); got != want && (!open || !strings.HasPrefix(got, start)) {
			t.Errorf("%s prints\n%s\nbut the page shows\n%s", line, got, want)
		}
	}
}
