package widget

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/prose"
	"budge/internal/store"
	"budge/internal/workshop"
	"budge/ui/picture"
	"budge/ui/screen"
	"budge/ui/style"
)

// Export asks where a line's picture is to go, and saves it there.
func Export(w screen.Window, line picture.Line) screen.Reply {
	if len(line.Moves) == 0 {
		return screen.Fail(picture.ErrNoMoves)
	}
	return export{line, w.Theme}.ask(workshop.FileStem(line.Title) + string(picture.GIF))
}

type export struct {
	line   picture.Line
	colors style.Theme
}

func (e export) ask(path string) screen.Reply {
	return NewPrompt("Export as (.gif, .png, .svg):", path, func(path string) screen.Reply { return e.save(strings.TrimSpace(path), false) }).Ask()
}

func (e export) save(typed string, replace bool) screen.Reply {
	path, _ := filepath.Abs(store.ExpandHome(typed))
	askAgain := func(fault error) screen.Reply {
		if !errors.Is(fault, fs.ErrExist) {
			return append(e.ask(typed), screen.Fail(fault)...)
		}
		text := fmt.Sprintf("%s exists already. Overwrite it?", prose.Clip(prose.Safe(filepath.Base(path)), 60))
		return Confirm(text, func() screen.Reply { return e.save(typed, true) }, func() screen.Reply { return e.ask(typed) })
	}
	format, err := picture.FormatOf(typed)
	if err := cmp.Or(err, picture.CheckPath(path, replace)); err != nil {
		return askAgain(err)
	}
	return screen.Reply{screen.Await{Doing: "Drawing", Work: func(ctx context.Context) (tea.Msg, error) {
		file, err := picture.Moves(ctx, format, e.colors, e.line)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if err := file.Save(path, replace); err != nil {
			return askAgain(err), nil
		}
		return screen.Reply{screen.Say{Text: "Exported to " + path, Tone: style.Good}}, nil
	}}}
}
