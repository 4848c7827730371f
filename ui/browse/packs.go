package browse

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/course"
	"budge/internal/prose"
	"budge/internal/workshop"
	"budge/levels"
	"budge/levels/generate"
	"budge/levels/read"
	"budge/ui/board"
	"budge/ui/editor"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// packs lists one puzzle's path, lessons, packs and random levels, and then the player's own files.
type packs struct {
	widget.Menu
	services screen.Services
	puzzle   string
	reading  screen.Job
	manager  editor.PackManager
	paths    []string // of the last entries, which are the player's files
}

// ownPacksMsg brings the entries of the player's files, once they have been read.
type ownPacksMsg []widget.Entry

func newPacks(services screen.Services, puzzle board.Puzzle) *packs {
	s := &packs{services: services, puzzle: puzzle.About().Name, manager: editor.PackManager{Library: services.Workshop}}
	s.Title = []string{puzzle.About().Title}
	return s
}

// newOwnPacks lists the player's files alone.
func newOwnPacks(services screen.Services) *packs {
	s := &packs{services: services, manager: editor.PackManager{Library: services.Workshop}}
	s.Title = []string{"Your packs"}
	return s
}

// path returns the file under the cursor, or "" for a built-in pack.
func (s *packs) path() string {
	if i := s.Cursor - (len(s.Entries) - len(s.paths)); i >= 0 && i < len(s.paths) {
		return s.paths[i]
	}
	return ""
}

func (s *packs) Page(w screen.Window) screen.Page {
	p, help := s.Menu.Page(w), w.Keys.Help
	p.Scope |= keys.PackList
	if s.path() != "" {
		p.Keys = append(p.Keys[1:], help(keys.Rename, "rename"), help(keys.Delete, "delete"))
	}
	p.Keys = append(p.Keys, help(keys.Add, "new pack"))
	if len(s.Entries) == 0 {
		p.Message = screen.Note{Text: "You have no packs. Press {add} to make one.", Tone: style.Dim}
	}
	return p
}

func (s *packs) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		reply = s.fill()
	case ownPacksMsg:
		copy(s.Entries[len(s.Entries)-len(msg):], msg)
	}
	said, change := s.manager.Update(msg, s.path())
	reply = append(reply, said...)
	if change.Changed {
		reply = append(reply, s.fill()...)
	}
	if i := slices.Index(s.paths, change.Path); i >= 0 {
		s.Cursor = len(s.Entries) - len(s.paths) + i
	}
	return append(reply, s.Menu.Update(w, msg)...)
}

// fill lists the player's files by name at once, and reads them in the background.
func (s *packs) fill() screen.Reply {
	var lessons, others, own []widget.Entry
	for _, pack := range levels.BuiltIn() {
		pack.Levels = course.LevelsOf(s.puzzle, pack)
		switch {
		case len(pack.Levels) == 0:
		case course.IsLesson(pack.Levels[0]), course.IsExercise(pack.Levels[0]):
			lessons = append(lessons, s.packEntry(pack))
		default:
			others = append(others, s.packEntry(pack))
		}
	}
	services, paths := s.services, s.services.Dirs.LevelFiles()
	for _, path := range paths {
		own = append(own, widget.Entry{
			Label: prose.Safe(filepath.Base(path)), About: "From your levels folder.",
			Open: func() screen.Reply { return openOwn(services, path) },
		})
	}
	s.Entries = slices.Concat(s.pathEntry(), lessons, others, s.randomEntry(), own)
	s.paths = paths
	return s.reading.Start(func(ctx context.Context) tea.Msg {
		for i, path := range paths {
			own[i] = describeFile(ctx, services, path, own[i])
		}
		return ownPacksMsg(own)
	})
}

const pathTitle = "The path"

// pathEntry returns the row that lists the puzzle's path, if it has one.
func (s *packs) pathEntry() []widget.Entry {
	path := course.PathOf(s.puzzle)
	if path.Len() == 0 {
		return nil
	}
	next, unfinished := course.NextOnPath(s.services.Store, s.puzzle)
	detail := "finished"
	if unfinished {
		detail = fmt.Sprintf("step %d of %d", next.Index+1, path.Len())
	}
	return []widget.Entry{{
		Label: pathTitle, Detail: detail, Preview: path.At(next.Index).Position,
		About: "Each lesson, followed by a few levels that use it. Start at any step.",
		Open: func() screen.Reply {
			list := newLevelList(s.services, Source{Levels: path}, next.Index)
			list.isPath = true
			return push(list)
		},
	}}
}

// randomEntry returns the row for the puzzle's random levels, if it has a generator.
func (s *packs) randomEntry() []widget.Entry {
	if !slices.Contains(generate.Puzzles(), s.puzzle) {
		return nil
	}
	menu := newRandomMenu(s.services, s.puzzle)
	return []widget.Entry{{
		Label: "Random puzzle", About: "A new level, as hard as you like.", Preview: menu.Selected().Preview,
		Open: func() screen.Reply { return push(menu) },
	}}
}

func (s *packs) packEntry(pack levels.Pack) widget.Entry {
	list := levels.ListOf(pack.Levels...)
	progress := course.ProgressIn(s.services.Store, list)
	byPar := func(a, b levels.Level) int { return a.Par - b.Par }
	about := fmt.Sprintf("%s of %d to %d moves. You have %d of their %d stars.", prose.Count(progress.Levels, "level"),
		slices.MinFunc(pack.Levels, byPar).Par, slices.MaxFunc(pack.Levels, byPar).Par, progress.Stars, 3*progress.Levels)
	if course.IsLesson(pack.Levels[0]) {
		about = prose.Count(progress.Levels, "level") + " in which the coach teaches you the technique."
	}
	return widget.Entry{
		Label: pack.Name, Progress: &progress, Preview: list.At(progress.Next).Position, About: about,
		Open: func() screen.Reply { return push(newLevelList(s.services, Source{Levels: list}, progress.Next)) },
	}
}

// describeFile adds a file's pack, progress and first board to its entry. A large one is left until it is opened.
func describeFile(ctx context.Context, services screen.Services, path string, entry widget.Entry) widget.Entry {
	const large = 1 << 20
	if info, err := os.Stat(path); err != nil || info.Size() > large || ctx.Err() != nil {
		return entry
	}
	if pack, err := workshop.Open(path); err == nil && pack.Len() == 0 {
		entry.About = "No levels yet in " + entry.Label + ", in your levels folder."
		entry.Label = pack.Name()
		entry.Detail = "empty"
		return entry
	}
	file, err := levels.Open(ctx, path, read.Options{})
	if err != nil {
		entry.Detail, entry.About = "unreadable", err.Error()
		return entry
	}
	var source Source
	source.Take(ctx, services.Store, file)
	list := source.Levels
	if problem := list.At(0).Problem; problem != nil && list.Len() == 1 {
		entry.Detail, entry.About = "unreadable", prose.Sentence(problemText(problem))
		if problem.IsQuestion() {
			entry.Detail = "unclear"
		}
		return entry
	}
	progress := course.ProgressIn(services.Store, list)
	entry.About = fmt.Sprintf("%s from %s, in your levels folder.", prose.Count(progress.Levels, "level"), entry.Label)
	entry.Label = list.Name()
	entry.Progress = &progress
	entry.Preview = list.At(progress.Next).Position
	return entry
}
