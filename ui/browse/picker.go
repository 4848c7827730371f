package browse

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/prose"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A picker browses folders. Bubbles' own has no mouse, and prints names as they are.
type picker struct {
	services screen.Services
	list     widget.List
	dir      string
	files    []string // the name of a folder ends in a separator
}

const separator, parentDir = string(filepath.Separator), ".." + string(filepath.Separator)

func (s *picker) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		if s.dir == "" {
			dir, _ := os.Getwd()
			reply = s.visit(cmp.Or(dir, "."))
		}
	case screen.KeyMsg:
		reply = s.press(msg)
	}
	s.setLayout(w)
	if s.list.Update(msg) {
		reply = s.open(s.files[s.list.Cursor])
		s.setLayout(w)
	}
	return reply
}

func (s *picker) setLayout(w screen.Window) {
	c := widget.Content(w)
	width := min(c.Dx()-4, 76)
	s.list.SetLayout(style.Rect((w.Width-width)/2, c.Min.Y+3, width, min(len(s.files), c.Dy()-4)), len(s.files))
}

func (s *picker) press(pressed screen.KeyMsg) screen.Reply {
	typed := func(text string) screen.Reply { return s.open(strings.TrimSpace(text)) }
	switch action := pressed.Action; {
	case action == keys.Left, pressed.Key.Type == tea.KeyBackspace:
		return s.open(parentDir)
	case action == keys.Right && len(s.files) > 0:
		return s.open(s.files[s.list.Cursor])
	case action == keys.Filter, pressed.Rune() != 0:
		return widget.NewPrompt("Path, code or id:", strings.Trim(string(pressed.Rune()), "\x00"), typed).Ask()
	}
	return nil
}

// open takes a name in this folder, any path, a code or an id.
func (s *picker) open(name string) screen.Reply {
	path := pathOf(filepath.Join(s.dir, name))
	if typed := pathOf(name); filepath.IsAbs(typed) {
		path = typed
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		return OpenText(s.services, name)
	case info.IsDir():
		return s.visit(path)
	}
	return openPath(s.services, Source{Path: path})
}

// visit lists a folder, with the cursor on the one that it came from, if that is there.
func (s *picker) visit(dir string) screen.Reply {
	files, err := filesIn(dir)
	if err != nil {
		return screen.Fail(err)
	}
	from := slices.IndexFunc(files, func(name string) bool { return name != parentDir && filepath.Join(dir, name) == s.dir })
	s.dir = dir
	s.files = files
	s.list.Cursor = max(from, 1)
	return nil
}

func filesIn(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var folders, files []string
	for _, entry := range entries {
		folder := entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err := os.Stat(filepath.Join(dir, entry.Name()))
			folder = err == nil && info.IsDir()
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case folder:
			folders = append(folders, entry.Name()+separator)
		case entry.Type()&^fs.ModeSymlink == 0: // reading a pipe or a device could hang
			files = append(files, entry.Name())
		}
	}
	return slices.Concat([]string{parentDir}, folders, files), err
}

func (s *picker) Page(w screen.Window) screen.Page {
	return screen.Page{
		Title: []string{"Open a file"}, Scope: keys.Lists, Uses: func(rune) bool { return true },
		Message: screen.Note{Text: "Any format of level file will do. You can also paste a code or a board.", Tone: style.Dim},
		Keys:    widget.ListKeys(w, "open", w.Keys.Help(keys.Filter, "type a path"), w.Keys.Help(keys.Left, "up")),
	}
}

func (s *picker) View(w screen.Window) string {
	rows := s.list.Pane(w, func(row widget.Row) string {
		name := s.files[row.Index]
		return w.Plain.Bold(strings.HasSuffix(name, separator)).Render(row.Label(w, prose.Safe(name)))
	})
	rows.Area.Min.Y -= 2
	rows.Block = "  " + w.Write(style.Dim, prose.Safe(s.dir)) + "\n\n" + rows.Block
	return style.Columns(w.Width, w.Height, rows)
}
