package export

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/picture"
	"budge/internal/support/display"
	"budge/internal/support/homedir"
	"budge/internal/workshop"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A Saver asks where a line's picture is to go, and saves it there.
type Saver struct {
	line    picture.Line
	path    string
	replace bool
}

const (
	pathTopic    widget.Topic = "export"
	replaceTopic widget.Topic = "overwrite"
	pathLabel                 = "Export as (.gif, .png, .svg):"
)

// Start asks for the file's name.
func (s *Saver) Start(line picture.Line) screen.Reply {
	if len(line.Moves) == 0 {
		return screen.Fail(picture.ErrNoMoves)
	}
	s.line = line
	return widget.AskFor(pathTopic, pathLabel, workshop.FileStem(line.Title)+string(picture.GIF))
}

// Update takes the answers to the saver's questions, and passes over other messages.
func (s *Saver) Update(w screen.Window, msg tea.Msg) screen.Reply {
	switch msg := msg.(type) {
	case widget.Entered:
		s.path = strings.TrimSpace(msg.Text)
		s.replace = false
		return s.draw(w)
	case widget.Answered:
		if !msg.Yes {
			return widget.AskFor(pathTopic, pathLabel, s.path)
		}
		s.replace = true
		return s.draw(w)
	case picture.File:
		if err := msg.Save(s.fullPath(), s.replace); err != nil {
			return s.askAgain(err)
		}
		return screen.Reply{screen.Say{Text: "Exported to " + s.fullPath(), Tone: style.Good}}
	}
	return nil
}

func (s *Saver) fullPath() string {
	path := homedir.Expand(s.path)
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

func (s *Saver) draw(w screen.Window) screen.Reply {
	format, err := picture.FormatOf(s.path)
	if err == nil {
		err = picture.CheckPath(s.fullPath(), s.replace)
	}
	if err != nil {
		return s.askAgain(err)
	}
	line, colors := s.line, Palette(w.Theme)
	return screen.Reply{screen.Await{Doing: "Drawing", Work: func(ctx context.Context) (tea.Msg, error) {
		return picture.Moves(ctx, format, colors, line)
	}}}
}

func (s *Saver) askAgain(fault error) screen.Reply {
	if errors.Is(fault, fs.ErrExist) {
		text := fmt.Sprintf("%s exists already. Overwrite it?", display.Clip(display.Text(filepath.Base(s.path)), 60))
		return screen.Reply{screen.Ask{Dialog: widget.Question{Topic: replaceTopic, Text: text}}}
	}
	return append(widget.AskFor(pathTopic, pathLabel, s.path), screen.Fail(fault)...)
}
