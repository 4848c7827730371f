package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licencesFile is in each archive, for the work of others that is in its binary.
const licencesFile = "THIRD-PARTY-LICENSES.txt"

// goFonts is where the packages of the Go fonts are. Their licence is in a file that no rule would find.
const goFonts = "golang.org/x/image/font/gofont/"

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)([-_]\w+)?(\.txt|\.md)?$`)

// A linked package is what go list says of one.
type linked struct {
	ImportPath, Dir, Root string
	Standard              bool
	Module                struct {
		Path, Version, Dir string
		Main               bool
	}
}

// licencesOf returns the licences of all that a program links for a target. A module with none is an error.
func licencesOf(program string, target ...string) ([]byte, error) {
	list, err := goCommand(target, "list", "-deps", "-json=ImportPath,Dir,Root,Standard,Module", program).Output()
	if err != nil {
		return nil, err
	}
	works := map[string][]string{} // the files of each
	for packages := json.NewDecoder(bytes.NewReader(list)); packages.More(); {
		var p linked
		if err := packages.Decode(&p); err != nil {
			return nil, err
		}
		switch {
		case p.Standard:
			works["Go and its standard library"] = licenceFiles(p.Root, p.Root)
		case strings.HasPrefix(p.ImportPath, goFonts):
			works["The Go fonts"] = []string{filepath.Join(p.Dir, "..", "ttfs", "README")}
		case !p.Module.Main:
			name := p.Module.Path + " " + p.Module.Version
			works[name] = append(works[name], licenceFiles(p.Dir, p.Module.Dir)...)
		}
	}
	return joinLicences(works)
}

// licenceFiles finds the licences in a folder, and in those above it up to a root.
func licenceFiles(dir, root string) (paths []string) {
	for ; len(dir) >= len(root); dir = filepath.Dir(dir) {
		entries, _ := os.ReadDir(dir) // one that cannot be read has none, which is reported
		for _, entry := range entries {
			if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				paths = append(paths, filepath.Join(dir, entry.Name()))
			}
		}
	}
	return paths
}

func joinLicences(works map[string][]string) ([]byte, error) {
	text := []byte("budge includes the following works of others, under these licences.\n")
	rule := strings.Repeat("=", 80)
	for _, name := range slices.Sorted(maps.Keys(works)) {
		paths := slices.Compact(slices.Sorted(slices.Values(works[name])))
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n", rule, name, rule)
		for _, path := range paths {
			licence, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s\n", bytes.TrimRight(licence, "\r\n"))
		}
	}
	return text, nil
}
