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
	// A link is to a file of the project, to a heading, or to both.
	link    = regexp.MustCompile(`(?:\]\(|src=")([^)":#]*)(?:#([^)"]+))?[)"]`)
	heading = regexp.MustCompile(`(?m)^#+ (.+)$`)
	// punctuation is what an anchor leaves out of its heading.
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// TestDocs follows each page from the top. A block with a file's name is saved
// under it, and must be good levels or good settings. A console block's commands
// must print what it shows, where a line of three dots stands for any more.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			text, err := os.ReadFile(page)
			must(t, err)
			for _, match := range link.FindAllStringSubmatch(string(text), -1) {
				checkLink(t, page, match[1], match[2])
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

func TestReadmeListsEveryPage(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	must(t, err)
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range pages {
		endOfCell := "](docs/" + filepath.Base(page) + ") |"
		if rows := strings.Count(string(readme), endOfCell); rows != 1 {
			t.Errorf("the README's table has %d rows for %s", rows, filepath.Base(page))
		}
	}
}

// checkLink checks a link on a page. An empty file is the page itself, and an empty anchor is the file's top.
func checkLink(t *testing.T, page, file, anchor string) {
	t.Helper()
	target := page
	if file != "" {
		target = filepath.Join(filepath.Dir(page), file)
	}
	if anchor == "" {
		_, err := os.Stat(target)
		must(t, err)
		return
	}
	text, err := os.ReadFile(target)
	must(t, err)
	for _, match := range heading.FindAllStringSubmatch(string(text), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		if strings.ReplaceAll(words, " ", "-") == anchor {
			return
		}
	}
	t.Errorf("%s has no heading for #%s", filepath.Base(target), anchor)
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
