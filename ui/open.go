package ui

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"budge/levels"
)

// openSource shows a source's one level, the level that was asked for, or the list of them.
func (e *env) openSource(source Source) {
	for _, warning := range source.warnings {
		e.notify("Warning: " + warning)
	}
	// A game left underneath would go stale if its level were played again, and then overwrite the save.
	if i := slices.IndexFunc(e.stack, func(s screen) bool { play, ok := s.(*playScreen); return ok && !play.trial }); i >= 0 {
		e.stack = e.stack[:i]
	}
	index := max(source.Level-1, 0)
	l := source.Levels.At(index)
	if source.Levels.Len() > 1 {
		list := newBrowser(e, source)
		list.cursor, list.source.Fresh = index, source.Fresh && source.Level == 0
		if e.push(list); source.Level == 0 {
			return
		}
	}
	if l.Problem != nil {
		e.complain(l.Problem)
	} else {
		e.push(playFrom(e, source.Levels, index, source.Fresh))
	}
}

// openPath opens a file, a code or a built-in level's id.
func (e *env) openPath(source string) {
	e.read(func(ctx context.Context, o levels.Options) (*levels.List, error) { return levels.Index(ctx, source, o) })
}

// openText opens what was pasted or typed: boards, a code, or the path of a file.
func (e *env) openText(text string) {
	path := strings.Trim(strings.TrimSpace(text), `"'`)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = filepath.Join(home, path[2:])
	}
	if strings.ContainsAny(path, "\r\n") || path == "" {
		e.read(func(ctx context.Context, o levels.Options) (*levels.List, error) {
			return levels.IndexReader(ctx, strings.NewReader(text), "pasted text", o)
		})
	} else {
		e.openPath(path)
	}
}

func (e *env) read(index func(context.Context, levels.Options) (*levels.List, error)) {
	e.await("Reading", func(ctx context.Context) (func(), error) {
		var source Source
		var err error
		source.Levels, err = index(ctx, levels.Options{Warn: source.Warn})
		return func() {
			switch r, receives := e.top().(receiver); {
			case source.Levels.At(0).Problem != nil && (receives || source.Levels.Len() == 1):
				e.complain(source.Levels.At(0).Problem)
			case receives:
				r.receive(source.Levels.At(0))
			default:
				e.openSource(source)
			}
		}, err
	})
}
