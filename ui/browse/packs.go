package browse

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/workshop"
	"budge/levels"
	"budge/levels/generate"
	"budge/levels/read"
	"budge/ui/editor"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// packs lists one puzzle's path, packs and random levels, and then the player's own files.
type packs struct {
	widget.Menu
	services screen.Services
	puzzle   string
	reading  screen.Job
	paths    []string // of the last entries, which are the player's files
}

// ownPacksMsg brings the entries of the player's files, once they have been read.
type ownPacksMsg []widget.Entry

// newPacks lists a puzzle's levels or, for "", the player's files alone.
func newPacks(services screen.Services, puzzle, title string) *packs {
	return &packs{Menu: widget.Menu{Title: []string{title}}, services: services, puzzle: puzzle}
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
	return slices.Concat(reply, s.press(screen.ActionOf(msg)), s.Menu.Update(w, msg))
}

// press handles the keys that create, rename and delete packs.
func (s *packs) press(action keys.Action) screen.Reply {
	switch action {
	case keys.Add:
		return s.askForName("", s.services.Workshop.MakePack)
	case keys.Undo, keys.Redo:
		return s.report(editor.UndoOrRedo(s.services.Workshop, action, ""))
	case keys.Rename, keys.Delete:
		return s.askAbout(action, s.path())
	}
	return nil
}

func (s *packs) askAbout(action keys.Action, path string) screen.Reply {
	if path == "" {
		return screen.Fail(errors.New("only your own packs can be changed: {add} makes one"))
	}
	pack, err := workshop.Open(path)
	switch {
	case err != nil:
		return screen.Fail(err)
	case action == keys.Rename:
		return s.askForName(pack.Name(), func(name string) (workshop.Edit, error) { return s.services.Workshop.RenamePack(pack, name) })
	}
	question := fmt.Sprintf("Delete the pack %s, with %s?", workshop.Quoted(pack.Name()), prose.Count(pack.Len(), "level"))
	return widget.Confirm(question, func() screen.Reply { return s.do(pack.Remove()) }, nil)
}

// askForName asks until a name gives an edit.
func (s *packs) askForName(name string, editFor func(name string) (workshop.Edit, error)) screen.Reply {
	return widget.NewPrompt("The pack's name:", name, func(name string) screen.Reply {
		edit, err := editFor(name)
		if err != nil {
			return append(s.askForName(name, editFor), screen.Fail(err)...)
		}
		return s.do(edit)
	}).Ask()
}

func (s *packs) do(edit workshop.Edit) screen.Reply {
	if edit.ChangesNothing() {
		return nil
	}
	return s.report(edit, editor.DoneText(edit), s.services.Workshop.Do(edit))
}

// report lists the files again, with the cursor on the edited one if that still exists, and tells the player the result.
func (s *packs) report(edit workshop.Edit, words string, err error) screen.Reply {
	reply := s.fill()
	if err != nil {
		return append(reply, screen.Fail(err)...)
	}
	if i := slices.Index(s.paths, edit.Path()); i >= 0 {
		s.Cursor = len(s.Entries) - len(s.paths) + i
	}
	return append(reply, screen.Say{Text: words, Tone: style.Good})
}

// fill lists the player's files by name at once, and reads them in the background.
func (s *packs) fill() screen.Reply {
	var builtIn, own []widget.Entry
	for _, pack := range levels.BuiltIn() {
		pack.Levels = course.LevelsOf(s.puzzle, pack.Levels)
		if len(pack.Levels) > 0 && !course.IsLesson(pack.Levels[0]) && !course.IsExercise(pack.Levels[0]) { // the path has those
			builtIn = append(builtIn, s.packEntry(pack))
		}
	}
	if s.puzzle != "" {
		builtIn = slices.Concat([]widget.Entry{s.pathEntry()}, builtIn, randomEntries(s.services, s.puzzle))
	}
	services, paths := s.services, s.services.Dirs.LevelFiles()
	for _, path := range paths {
		own = append(own, widget.Entry{
			Label: prose.Safe(filepath.Base(path)), About: "From your levels folder.",
			Open: func() screen.Reply { return openOwn(services, path) },
		})
	}
	s.Entries = slices.Concat(builtIn, own)
	s.paths = paths
	return s.reading.Start(func(ctx context.Context) tea.Msg {
		for i, path := range paths {
			own[i] = describeFile(ctx, services, path, own[i])
		}
		return ownPacksMsg(own)
	})
}

const pathTitle = "The path"

func (s *packs) pathEntry() widget.Entry {
	path := course.PathOf(s.puzzle)
	next, unfinished := course.NextOnPath(s.services.Store, s.puzzle)
	detail := "finished"
	if unfinished {
		detail = fmt.Sprintf("step %d of %d", next.Index+1, path.Len())
	}
	return widget.Entry{
		Label: pathTitle, Detail: detail, Preview: path.At(next.Index).Position,
		About: "Each lesson, followed by a few levels that use it. You may open any step.",
		Open: func() screen.Reply {
			list := newLevelList(s.services, Source{Levels: path}, next.Index)
			list.isPath = true
			return screen.Open(list)
		},
	}
}

func (s *packs) packEntry(pack levels.Pack) widget.Entry {
	list := levels.ListOf(pack.Levels...)
	progress := course.ProgressIn(s.services.Store, list)
	byPar := func(a, b levels.Level) int { return a.Par - b.Par }
	about := fmt.Sprintf("%s of %d to %d moves. You have %d of their %d stars.", prose.Count(progress.Levels, "level"),
		slices.MinFunc(pack.Levels, byPar).Par, slices.MaxFunc(pack.Levels, byPar).Par, progress.Stars, 3*progress.Levels)
	return widget.Entry{
		Label: pack.Name, Progress: &progress, Preview: list.At(progress.Next).Position, About: about,
		Open: func() screen.Reply { return screen.Open(newLevelList(s.services, Source{Levels: list}, progress.Next)) },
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
		if problem.IsUnclear() {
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

// randomEntries returns the rows for a puzzle's random levels and, if it has a method, for a full shuffle.
func randomEntries(services screen.Services, puzzle string) []widget.Entry {
	menu := &widget.Menu{Title: []string{"Random puzzle"}}
	for grade, difficulty := range generate.Difficulties() {
		least, most := generate.Moves(puzzle, grade)
		menu.Entries = append(menu.Entries, widget.Entry{
			Label: difficulty + " " + puzzle, Detail: fmt.Sprintf("%d–%d moves", least, most),
			About: "The picture is only a sample: yours is made when you choose.", Preview: widget.Sample(puzzle, most),
			Open: func() screen.Reply { return playRandom(services, puzzle, grade, screen.Open) },
		})
	}
	sample := menu.Entries[0].Preview
	entries := []widget.Entry{{Label: "Random puzzle", About: "A new level, as hard as you like.", Preview: sample, Open: func() screen.Reply { return screen.Open(menu) }}}
	if !explain.HasMethod(sample) {
		return entries
	}
	shuffle := widget.Entry{
		Label: "Full shuffle", Preview: course.Shuffle(sample).Position,
		About: "Everything is mixed up. Race the method's moves, and your own best time.",
		Open: func() screen.Reply {
			return screen.Open(play.At(services, course.Place{List: levels.ListOf(course.Shuffle(sample))}, false))
		},
	}
	if best := services.Store.BestShuffle(puzzle); best.Moves > 0 {
		shuffle.Detail = fmt.Sprintf("best %d, %s", best.Moves, prose.Clock(best.Time))
	}
	return append(entries, shuffle)
}

// makeLevel generates a level behind a spinner, and hands it to open.
func makeLevel(services screen.Services, request generate.Request, name string, open func(levels.Level) screen.Reply) screen.Reply {
	return screen.Reply{screen.Await{Doing: "Making a level", Work: func(ctx context.Context) (tea.Msg, error) {
		p, err := generate.Level(ctx, services.Solver, request)
		if err != nil {
			return nil, err
		}
		return open(levels.Level{Name: name, Position: p, Par: request.Moves}), nil
	}}}
}

// playRandom shows a random level of a difficulty. Winning it leads to another, in its place.
func playRandom(services screen.Services, puzzle string, grade int, show func(screen.Screen) screen.Reply) screen.Reply {
	least, most := generate.Moves(puzzle, grade)
	request := generate.Request{Puzzle: puzzle, Moves: least + rand.IntN(most-least+1), Seed: rand.Uint64()}
	return makeLevel(services, request, fmt.Sprintf("%s %s, at random", generate.Difficulties()[grade], puzzle), func(l levels.Level) screen.Reply {
		game := play.New(services, attempt.Open(services.Services, l, attempt.Options{}))
		game.Next = func() screen.Reply { return playRandom(services, puzzle, grade, screen.Replace) }
		return show(game)
	})
}
