package browse

import (
	"context"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/course"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/read"
	"budge/ui/play"
	"budge/ui/screen"
)

// A Source is levels that the player has asked for. As the result of a job, it
// goes to the root, which opens it or hands its first level to a page that takes levels.
type Source struct {
	Levels *levels.List
	Level  int          // counted from 1, or 0 to choose from a list
	Fresh  bool         // the first level opened starts over
	Path   string       // the file that the levels are from, if any
	File   *levels.File // nil for levels that were not read from a text

	// Remembered says that the file is read as the player chose before.
	Remembered bool
	asked      *read.Problem // the question that they answered then, if it still arises
	listed     bool          // even one level is shown in a list
}

// Take makes a file the source's. It is read as the player last chose, if they did, except in what its flags say.
func (s *Source) Take(ctx context.Context, progress *store.Store, file *levels.File) {
	s.File, s.Levels = file, file.Levels
	stored, found := progress.Reading(file.Content)
	if !found || file.Content == nil {
		return
	}
	var chosen read.Reading
	for i, value := range []string{strconv.Itoa(stored.Skip), stored.Columns, stored.Symbols, stored.Size, stored.Player, stored.Exit} {
		if value != "" && chosen.Set(read.Flags[i], value) != nil {
			return
		}
	}
	recalled, err := file.ReadAs(ctx, chosen.With(file.Reading))
	if err == nil && recalled.Levels.At(0).Problem.IsUnclear() { // the choice leaves open what an earlier budge took for granted
		recalled, err = file.ReadAs(ctx, recalled.Unclear().Candidates[0].Reading)
	}
	if err == nil && (recalled.Levels.Len() > 1 || recalled.Levels.At(0).Problem == nil) {
		s.File, s.Levels, s.Remembered, s.asked = recalled, recalled.Levels, true, file.Unclear()
	}
}

func (s Source) warnings() (reply screen.Reply) {
	for i := 0; s.File != nil && i < len(s.File.Warnings); i++ {
		reply = append(reply, screen.Notify{Text: "Warning: " + s.File.Warnings[i].Error()})
	}
	return reply
}

// index returns that of the level to open. An unclear file may have more levels than were found.
func (s Source) index() int { return max(min(s.Level, s.Levels.Len())-1, 0) }

// CanAsk reports whether a level's problem is one that the player can settle by choosing a board.
// It is not once the levels have been edited, since they then differ from the file's text.
func (s Source) CanAsk(problem *read.Problem) bool {
	return problem.IsUnclear() && s.File != nil && s.File.Content != nil && s.File.Levels == s.Levels
}

// Open shows a source's one level, the level that was asked for, or the list of them. The question
// about an unclear file stays below them, so that going back leads to it.
func (s Source) Open(services screen.Services) screen.Reply {
	shown := func(source Source) screen.Reply { return show(services, source, "") }
	switch first := s.Levels.At(0); {
	case s.asked != nil:
		again := s
		again.Fresh = false
		reply := screen.Reply{screen.CloseGames{}, screen.Push{Screen: ask(services, again, s.asked, shown)}}
		return append(reply, show(services, s, "The file is read as you chose before. Go back with {back} to change that.")...)
	case s.isList() || first.Problem == nil:
		return shown(s)
	case s.CanAsk(first.Problem):
		return screen.Reply{screen.CloseGames{}, screen.Push{Screen: ask(services, s, first.Problem, shown)}}
	default:
		return append(s.warnings(), screen.Fail(first.Problem)...)
	}
}

func (s Source) isList() bool { return s.listed || s.Levels.Len() > 1 }

// show opens a source that is a list or has a board.
func show(services screen.Services, source Source, greeting string) screen.Reply {
	reply, index := append(source.warnings(), screen.CloseGames{}), source.index()
	if source.isList() {
		forList := source
		forList.Fresh = source.Fresh && source.Level == 0
		list := newLevelList(services, forList, index)
		reply = append(reply, screen.Push{Screen: list})
		switch {
		case source.Level == 0:
			return append(reply, screen.Tell(greeting)...)
		case source.Levels.At(index).Problem != nil:
			return append(reply, list.open(index)...)
		}
	}
	if problem := source.Levels.At(index).Problem; problem != nil {
		return screen.Fail(problem)
	}
	game := play.At(services, course.PlaceIn(source.Levels, index), source.Fresh)
	game.Greeting = greeting
	return append(reply, screen.Push{Screen: game})
}

// WithLevel hands a source's level to use, once the player has settled any question about it.
func WithLevel(services screen.Services, source Source, index int, use func(levels.Level) screen.Reply) screen.Reply {
	return settle(services, source, index, func(settled Source, index int) screen.Reply { return use(settled.Levels.At(index)) })
}

// settle asks any question about a source's level, and then hands the source on as it is read, if that level is good.
func settle(services screen.Services, source Source, index int, use func(settled Source, index int) screen.Reply) screen.Reply {
	index = min(index, source.Levels.Len()-1)
	switch problem := source.Levels.At(index).Problem; {
	case source.CanAsk(problem):
		return screen.Open(ask(services, source, problem, func(chosen Source) screen.Reply {
			return append(screen.Reply{screen.Pop{}}, settle(services, chosen, index, use)...)
		}))
	case problem != nil:
		return screen.Fail(problem)
	}
	return use(source, index)
}

// OpenText opens what was pasted or typed: boards, a code, an id, or the path of a file.
func OpenText(services screen.Services, text string) screen.Reply {
	const longestPath = 4096
	line := strings.TrimSpace(text)
	mayBePath := line != "" && len(line) <= longestPath && !strings.ContainsAny(line, "\r\n")
	if mayBePath {
		return openPath(services, Source{Path: pathOf(line)})
	}
	return await(services, Source{}, func(ctx context.Context) (*levels.File, error) {
		return levels.OpenText(ctx, strings.NewReader(text), "pasted text", read.Reading{})
	})
}

// openPath opens the file, the code or the built-in level that is a source's path.
func openPath(services screen.Services, source Source) screen.Reply {
	return await(services, source, func(ctx context.Context) (*levels.File, error) {
		return levels.Open(ctx, source.Path, read.Options{})
	})
}

func await(services screen.Services, source Source, open func(context.Context) (*levels.File, error)) screen.Reply {
	return screen.Reply{screen.Await{Doing: "Reading", Work: func(ctx context.Context) (tea.Msg, error) {
		file, err := open(ctx)
		if err != nil {
			return nil, err
		}
		source.Take(ctx, services.Store, file)
		return source, nil
	}}}
}

var escaped = regexp.MustCompile(`\\(.)`)

// pathOf undoes what terminals do to a dropped file's path: quotes, backslashes
// before spaces, or a file URL. The first spelling that names a file is taken.
func pathOf(text string) string {
	unquoted := strings.Trim(text, `"'`)
	spellings := []string{text, unquoted, escaped.ReplaceAllString(unquoted, "$1"), strings.ReplaceAll(unquoted, `'\''`, `'`)}
	if link, err := url.Parse(unquoted); err == nil && link.Scheme == "file" {
		spellings = append(spellings, link.Path, strings.TrimPrefix(link.Path, "/"))
	}
	for _, path := range spellings {
		if _, err := os.Stat(store.ExpandHome(path)); err == nil {
			return store.ExpandHome(path)
		}
	}
	return store.ExpandHome(unquoted)
}

// remember stores how a file is to be read from now on.
func remember(progress *store.Store, file *levels.File, r read.Reading) {
	skip, _ := strconv.Atoi(r.Get("skip"))
	progress.SetReading(file.Content, store.Reading{
		Skip: skip, Columns: r.Get("columns"), Symbols: r.Get("symbols"), Size: r.Get("size"), Player: r.Get("player"), Exit: r.Get("exit"),
	})
}
