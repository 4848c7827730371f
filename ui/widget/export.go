package widget

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game/garden"
	"budge/internal/picture"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/internal/workshop"
	"budge/ui/screen"
	"budge/ui/style"
)

// A Saver asks where a line's picture is to go, and saves it there.
type Saver struct {
	line    picture.Line
	path    string
	replace bool
}

const (
	pathTopic    Topic = "export"
	replaceTopic Topic = "overwrite"
	pathLabel          = "Export as (.gif, .png, .svg):"
)

// Start asks for the file's name.
func (s *Saver) Start(line picture.Line) screen.Reply {
	if len(line.Moves) == 0 {
		return screen.Fail(picture.ErrNoMoves)
	}
	s.line = line
	return AskFor(pathTopic, pathLabel, workshop.FileStem(line.Title)+string(picture.GIF))
}

// Update takes the answers to the saver's questions, and passes over other messages.
func (s *Saver) Update(w screen.Window, msg tea.Msg) screen.Reply {
	switch msg := msg.(type) {
	case Entered:
		s.path = strings.TrimSpace(msg.Text)
		s.replace = false
		return s.draw(w)
	case Answered:
		if !msg.Yes {
			return AskFor(pathTopic, pathLabel, s.path)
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
	path := store.ExpandHome(s.path)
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
		text := fmt.Sprintf("%s exists already. Overwrite it?", prose.Clip(prose.Safe(filepath.Base(s.path)), 60))
		return screen.Reply{screen.Ask{Dialog: Confirm{Topic: replaceTopic, Text: text}}}
	}
	return append(AskFor(pathTopic, pathLabel, s.path), screen.Fail(fault)...)
}

// Palette returns a theme's colours for a picture. A theme that leaves colours
// to the terminal has none to give, so the light one stands in, like paper.
func Palette(t style.Theme) picture.Palette {
	if t.Back == 0 {
		t = style.ThemeNamed(style.Auto, true)
	}
	p := picture.Palette{
		Back: t.Back.NRGBA(), Line: t.Line.NRGBA(), Text: t.Text.NRGBA(), Dim: t.Dim.NRGBA(), Accent: t.Accent.NRGBA(), Good: t.Good.NRGBA(),
		Ground: t.Ground.NRGBA(), Kerb: t.Kerb.NRGBA(), Hero: t.Player.NRGBA(), Gold: t.Gold.NRGBA(),
		Squares: [2]color.NRGBA{t.Squares[0].NRGBA(), t.Squares[1].NRGBA()}, Black: t.Black.NRGBA(), White: t.White.NRGBA(),
	}
	for _, piece := range t.Pieces {
		p.Vehicles = append(p.Vehicles, piece.NRGBA())
	}
	for i := range garden.Cells - 1 {
		p.Petals = append(p.Petals, t.Along(i, garden.Cells-1).NRGBA())
	}
	return p
}
