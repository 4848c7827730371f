package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"budge/internal/prose"
)

// Packs reads the packs in the levels folder, and passes over its other files.
func (lib *Library) Packs() (packs []*Pack) {
	for _, path := range lib.dirs.LevelFiles() {
		if p, err := Open(path); err == nil {
			packs = append(packs, p)
		}
	}
	return packs
}

// NewPack returns a pack for the levels folder. Its file is made by its first edit, such as [Pack.Make].
func (lib *Library) NewPack(name string) (*Pack, error) {
	if lib.dirs.Levels == "" {
		return nil, errors.New("there is no home folder to keep packs in")
	}
	name = Clean(name)
	if err := lib.checkName(name, ""); err != nil {
		return nil, err
	}
	path := lib.freePath(name)
	return &Pack{Path: path, text: splitLines([]byte(packField + ": " + name + "\n"))}, nil
}

// checkName rejects an empty name, and one that another pack has. The pack at path is not counted.
func (lib *Library) checkName(name, path string) error {
	switch {
	case name == "":
		return ErrNoName
	case slices.ContainsFunc(lib.Packs(), func(p *Pack) bool { return p.Path != path && strings.EqualFold(p.Name(), name) }):
		return fmt.Errorf("there is a pack called %s already", Quoted(name))
	}
	return nil
}

// FileStem turns a name into a file name, without an extension, that is valid on every system.
func FileStem(name string) string {
	words := strings.FieldsFunc(strings.ToLower(prose.Clip(name, 50)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	joined := strings.Join(words, "-")
	// Windows keeps these for devices, whatever the extension.
	if slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(joined, "0123456789")) {
		return joined + "-budge"
	}
	return cmp.Or(joined, "budge")
}

func (lib *Library) freePath(name string) string {
	path := filepath.Join(lib.dirs.Levels, FileStem(name)+".txt")
	for n := 2; exists(path); n++ {
		path = filepath.Join(lib.dirs.Levels, fmt.Sprintf("%s-%d.txt", FileStem(name), n))
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Make writes a new pack with no levels.
func (p *Pack) Make() (Edit, error) {
	return p.edit(Edit{Description: "made the pack " + Quoted(p.Name())}, nil, func(strategy) []line { return p.text.lines })
}

// RenamePack gives a pack another name. If its file is in the levels folder and named after the
// pack, the file is renamed too.
func (lib *Library) RenamePack(p *Pack, name string) (Edit, error) {
	name = Clean(name)
	if err := lib.checkName(name, p.Path); err != nil {
		return Edit{}, err
	}
	done := Edit{Description: fmt.Sprintf("renamed the pack %s to %s", Quoted(p.Name()), Quoted(name))}
	e, err := p.edit(done, p.entries, func(strategy) []line {
		lines := slices.Clone(p.text.lines)
		if at := p.nameLine(); at >= 0 {
			lines[at] = lines[at].revalued(name)
			return lines
		}
		return p.splice(lines, 0, 0, p.text.write(packField+": "+name), true)
	})
	old := p.state()
	if err != nil || old.link != "" || FileStem(name) == FileStem(p.Name()) || p.Path != filepath.Join(lib.dirs.Levels, FileStem(p.Name())+".txt") {
		return e, err
	}
	e.Pack.Path = lib.freePath(name)
	e.changes = []fileChange{{path: e.Pack.Path, after: fileState{data: e.Pack.data, mode: old.mode}}, {path: p.Path, before: old}}
	return e, nil
}

// Remove deletes the pack's file.
func (p *Pack) Remove() Edit {
	return Edit{Description: "deleted the pack " + Quoted(p.Name()), changes: []fileChange{{path: p.Path, before: p.state()}}}
}

func (p *Pack) state() fileState {
	s := fileState{data: p.data}
	s.link, _ = os.Readlink(p.Path)
	if info, err := os.Stat(p.Path); err == nil {
		s.mode = info.Mode().Perm()
	}
	return s
}
