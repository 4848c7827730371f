package browse

import (
	"context"
	"net/url"
	"os"
	"regexp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/internal/support/homedir"
	"budge/levels"
	"budge/ui/internal/lotreading"
	"budge/ui/internal/play"
	"budge/ui/internal/screen"
)

// A Source is levels that the player has asked for. As the result of a job, it
// goes to the root, which opens it or hands its first level to a [screen.LevelTaker].
type Source struct {
	Levels   *levels.List
	Level    int    // counted from 1, or 0 to choose from a list
	Fresh    bool   // the first level opened starts over
	Path     string // the file that the levels are from, if any
	Warnings []string
	// Unclear is the file, if budge is not sure how to read some level of it.
	Unclear *lotreading.File

	listed   bool   // even one level is shown in a list
	isChosen bool   // the player chose the reading, on the screen below the source's own
	greeting string // said when the source opens
}

// Warn keeps a warning from reading the source, to show with its levels.
func (s *Source) Warn(p *levels.Problem) {
	const enough = 10
	if len(s.Warnings) < enough {
		s.Warnings = append(s.Warnings, p.Error())
	}
}

func (s *Source) warnings() (reply screen.Reply) {
	for _, warning := range s.Warnings {
		reply = append(reply, screen.Notify{Text: "Warning: " + warning})
	}
	return reply
}

// Open shows a source's one level, the level that was asked for, or the list of them.
// An unclear file is read as the player chose before, or else asked about.
func Open(services screen.Services, source Source) screen.Reply {
	if source.Unclear != nil {
		if file, found := source.Unclear.Recall(services.Store); found {
			return openRemembered(services, source, file)
		}
	}
	switch level := source.level(0); {
	case source.isList() || level.Problem == nil:
		return show(services, source, nil)
	case source.canAsk(0):
		return push(askToPlay(services, source, max(source.Level-1, 0), 0))
	default:
		return append(source.warnings(), screen.Fail(level.Problem)...)
	}
}

func (s *Source) isList() bool { return s.listed || s.Levels.Len() > 1 }

// show opens a source that is a list or has a board. The screen on which its reading was chosen, unless it is nil, goes below.
func show(services screen.Services, source Source, choice screen.Screen) screen.Reply {
	reply, index := append(source.warnings(), screen.CloseGames{}), max(source.Level-1, 0)
	if choice != nil {
		reply = append(reply, screen.Push{Screen: choice})
		source.isChosen = true
	}
	if source.isList() {
		forList := source
		forList.Fresh = source.Fresh && source.Level == 0
		list := newLevelList(services, forList, index)
		reply = append(reply, screen.Push{Screen: list})
		switch {
		case source.Level == 0:
			return append(reply, screen.Tell(source.greeting)...)
		case source.level(index).Problem != nil:
			return append(reply, list.ask(index)...)
		}
	}
	game := play.At(services, attempt.PlaceIn(source.Levels, index), source.Fresh)
	game.Greeting = source.greeting
	return append(reply, screen.Push{Screen: game})
}

// OpenText opens what was pasted or typed: boards, a code, an id, or the path of a file.
func OpenText(text string) screen.Reply {
	const longestPath = 4096
	line := strings.TrimSpace(text)
	mayBePath := line != "" && len(line) <= longestPath && !strings.ContainsAny(line, "\r\n")
	if mayBePath {
		return openPath(pathOf(line))
	}
	return read(Source{}, func(ctx context.Context, o levels.Options) (*levels.List, *lotreading.File, error) {
		return lotreading.IndexReader(ctx, strings.NewReader(text), "pasted text", o)
	})
}

// openPath opens a file, a code or a built-in level's id.
func openPath(path string) screen.Reply { return readPath(Source{Path: path}) }

func readPath(source Source) screen.Reply {
	return read(source, func(ctx context.Context, o levels.Options) (*levels.List, *lotreading.File, error) {
		return lotreading.Index(ctx, source.Path, o)
	})
}

func read(source Source, index func(context.Context, levels.Options) (*levels.List, *lotreading.File, error)) screen.Reply {
	return screen.Reply{screen.Await{Doing: "Reading", Work: func(ctx context.Context) (tea.Msg, error) {
		var err error
		source.Levels, source.Unclear, err = index(ctx, levels.Options{Warn: source.Warn})
		return source, err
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
		if _, err := os.Stat(homedir.Expand(path)); err == nil {
			return homedir.Expand(path)
		}
	}
	return homedir.Expand(unquoted)
}
