package ui

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/plain"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// A picker browses folders. Bubbles' own has no mouse, and prints names as they are.
type picker struct {
	menu
	dir   string
	files []file
}

type file struct {
	name   string
	folder bool
}

const parentDir = ".."

func newPicker(e *env) *picker {
	s := &picker{}
	s.menu = menu{env: e, rows: func() int { return len(s.files) }, choose: func(i int) { s.open(s.files[i].name) }}
	dir, _ := os.Getwd()
	s.visit(cmp.Or(dir, "."))
	return s
}

func (s *picker) visit(dir string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		s.complain(err)
		return
	}
	var folders, files []file
	for _, entry := range entries {
		folder := entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err := os.Stat(filepath.Join(dir, entry.Name()))
			folder = err == nil && info.IsDir()
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case folder:
			folders = append(folders, file{entry.Name(), true})
		case entry.Type()&^fs.ModeSymlink == 0: // reading a pipe or a device could hang
			files = append(files, file{entry.Name(), false})
		}
	}
	from := s.dir
	s.dir, s.files = dir, slices.Concat([]file{{parentDir, true}}, folders, files)
	s.moveTo(max(slices.IndexFunc(s.files, func(f file) bool { return filepath.Join(dir, f.name) == from && f.name != parentDir }), 1))
}

// open takes a name in this folder, any path, a code or an id.
func (s *picker) open(name string) {
	path := name
	if !filepath.IsAbs(path) {
		path = filepath.Join(s.dir, name)
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		s.openText(name)
	case info.IsDir():
		s.visit(path)
	default:
		s.openPath(path)
	}
}

func (s *picker) press(action keys.Action, key tea.KeyMsg) bool {
	switch {
	case action == keys.Left, action == "" && key.Type == tea.KeyBackspace:
		s.open(parentDir)
	case action == keys.Right:
		return s.menu.press(keys.Choose, key)
	case action == keys.Filter:
		s.askPath("")
	case action == "" && key.Type == tea.KeyRunes:
		s.askPath(string(key.Runes))
	default:
		return s.menu.press(action, key)
	}
	return true
}

func (s *picker) askPath(begun string) {
	s.prompt("Path, code or id:", begun, func(text string) error {
		s.open(strings.TrimSpace(text))
		return nil
	})
}

func (s *picker) page() page {
	return page{
		title: []string{"Open a file"}, scope: keys.Lists,
		message: line{"Any format of level file will do. You can also paste a code or a board.", s.look.Dim},
		keys:    s.listKeys("open", s.keys.Help(keys.Filter, "type a path"), s.keys.Help(keys.Left, "up")),
	}
}

func (s *picker) draw(c canvas.Canvas) {
	c = c.Middle(min(c.W-4, 76), c.H)
	c.Text(2, 1, plain.Text(s.dir), theme.In(s.look.Dim))
	rows := min(len(s.files), c.H-4)
	s.drawRows(c.Sub(0, 3, c.W, rows), func(c canvas.Canvas, i int, style canvas.Style) {
		name := plain.Text(s.files[i].name)
		if s.files[i].folder {
			name, style.Bold = fmt.Sprintf("%s%c", name, filepath.Separator), true
		}
		c.Text(0, 0, name, style)
	})
}
