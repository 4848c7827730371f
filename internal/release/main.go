// Release builds an archive of budge for each platform, and their checksums.
// Run it from the top of the repository:
//
//	go run ./internal/release
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func main() {
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	if err := release(*out); err != nil {
		log.Fatal(err)
	}
}

func release(out string) error {
	stage, err := os.MkdirTemp("", "budge-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	said, err := goCommand(nil, "run", "-buildvcs=true", ".", "--version").Output() // so the archives' names cannot disagree with the program
	if err := errors.Join(err, os.MkdirAll(out, 0o755)); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name := fmt.Sprintf("budge-%s-%s-%s", strings.Fields(string(said))[1], system, arch)
			file, archive, err := build(filepath.Join(stage, name), name, system, arch)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if err := os.WriteFile(filepath.Join(out, file), archive, 0o644); err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), file)
		}
	}
	fmt.Print(sums.String())
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

func goCommand(env []string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env = slices.Concat(os.Environ(), []string{"CGO_ENABLED=0"}, env)
	cmd.Stderr = os.Stderr
	return cmd
}

// build returns the name and the contents of one platform's archive.
func build(root, name, system, arch string) (file string, archive []byte, err error) {
	dir, binary, pack, suffix := filepath.Join(root, name), "budge", packTar, ".tar.gz"
	if system == "windows" {
		binary, pack, suffix = "budge.exe", packZip, ".zip"
	}
	target := []string{"GOOS=" + system, "GOARCH=" + arch}
	if err := goCommand(target, "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, binary), ".").Run(); err != nil {
		return "", nil, err
	}
	licences, err := licencesOf(".", target...)
	if err != nil {
		return "", nil, err
	}
	err = errors.Join(os.WriteFile(filepath.Join(dir, licencesFile), licences, 0o644), os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")))
	for _, page := range []string{"README.md", "LICENSE"} {
		text, unread := os.ReadFile(page)
		err = errors.Join(err, unread, os.WriteFile(filepath.Join(dir, page), text, 0o644))
	}
	var packed bytes.Buffer
	err = errors.Join(err, pack(&packed, os.DirFS(root)))
	return name + suffix, packed.Bytes(), err
}

func packTar(out *bytes.Buffer, files fs.FS) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func packZip(out *bytes.Buffer, files fs.FS) error {
	archive := zip.NewWriter(out)
	return errors.Join(archive.AddFS(files), archive.Close())
}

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
