package widget

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/course"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/internal/workshop"
	"budge/levels"
	"budge/ui/board"
	"budge/ui/board/gardenboard"
	"budge/ui/board/knightsboard"
	"budge/ui/board/lotboard"
	"budge/ui/canvas"
	"budge/ui/picture"
	"budge/ui/screen"
	"budge/ui/style"
)

// Content returns the part of a window that text is laid out in. In a large window that is the middle.
func Content(w screen.Window) image.Rectangle {
	const mostWidth, mostHeight = 170, 50
	width, height := min(w.Width, mostWidth), min(w.Height, mostHeight)
	return style.Rect((w.Width-width)/2, (w.Height-height)/2, width, height)
}

// Panes splits a window into the place of a list and that of the preview beside it.
func Panes(w screen.Window) (list, preview image.Rectangle) {
	c := Content(w)
	width := min(max(c.Dx()*2/5+4, 30), 52)
	return style.Rect(c.Min.X+2, c.Min.Y+1, width, c.Dy()-1), style.Rect(c.Min.X+width+3, c.Min.Y+1, c.Dx()-width-4, c.Dy()-1)
}

// Picture draws a position as large as fits a size.
func Picture(w screen.Window, p game.Position, width, height int) string {
	puzzle := PuzzleOf(p)
	view := board.Fit(puzzle, w.Look, width, height)
	size := puzzle.Size(view)
	return w.Draw(size.X, size.Y, func(c canvas.Canvas) { puzzle.Draw(c, view, board.Still(p)) })
}

// Preview puts a position, which may be nil, in the middle of an area, above a caption, which may be "".
func Preview(w screen.Window, area image.Rectangle, p game.Position, caption string) style.Pane {
	room := area.Dy()
	if caption != "" {
		room -= lipgloss.Height(caption) + 1
		caption = "\n\n" + style.Centre(caption, area.Dx())
	}
	picture := ""
	if p != nil {
		picture = Picture(w, p, area.Dx(), room)
	}
	block := style.Shift(picture, (area.Dx()-lipgloss.Width(picture))/2, 0) + caption
	return style.Pane{Area: area, Block: style.Shift(block, 0, (area.Dy()-lipgloss.Height(block))/2)}
}

// Goal returns a puzzle's goal under a heading, within a size, or "" if it has none.
func Goal(w screen.Window, puzzle board.Puzzle, width, height int) string {
	goal := puzzle.About().Goal
	if goal == nil {
		return ""
	}
	picture := Picture(w, goal, width, height-1)
	if lipgloss.Height(picture) >= height || lipgloss.Width(picture) > width {
		return ""
	}
	return w.Write(style.Dim, "Goal") + "\n" + picture
}

// Sample returns a built-in position of at least some moves, which the campaign must have, to stand for others of its puzzle.
func Sample(puzzle string, moves int) game.Position {
	campaign := course.Campaign(puzzle)
	return campaign[slices.IndexFunc(campaign, func(l levels.Level) bool { return l.Par >= moves })].Position
}

// Puzzles lists the puzzles, in the order that menus show them.
var Puzzles = []board.Puzzle{
	lotboard.New(),
	knightsboard.New(),
	gardenboard.New(),
}

// PuzzleOf returns the puzzle that a position belongs to, in that position's shape.
func PuzzleOf(p game.Position) board.Puzzle {
	i := slices.IndexFunc(Puzzles, func(b board.Puzzle) bool { return b.About().Name == p.Puzzle() })
	return Puzzles[i].ShapedAs(p)
}

// GoalLabels returns the labels of the pieces in the puzzles' goals. Those are all that a
// page without a board, such as the help, can speak of.
func GoalLabels(look *style.Look) style.Labels {
	labels := style.Labels{}
	for _, puzzle := range Puzzles {
		if goal := puzzle.About().Goal; goal != nil {
			maps.Copy(labels, puzzle.Labels(goal, look))
		}
	}
	return labels
}

// A Printer draws levels as the game does, in text that scrolls by.
type Printer struct {
	*style.Sheet
	Width, Height int // of the terminal
	ASCII         bool
}

const (
	gap       = 2
	rowHeight = 15 // at which the puzzles are of about one size
)

// Bands yields rows of boards, each as wide as fits. A level that is alone is drawn larger.
func (p Printer) Bands(all iter.Seq[levels.Level]) iter.Seq[string] {
	return func(yield func(string) bool) {
		var row []string
		var last levels.Level
		count, heading := 0, ""
		for l := range all {
			card, newPack := p.card(l, rowHeight), l.Pack != last.Pack
			if len(row) > 0 && (newPack || widthOf(row)+lipgloss.Width(card)+gap > p.Width) {
				if !yield(p.band(heading, row)) {
					return
				}
				row, heading = nil, ""
			}
			if newPack {
				heading = l.Pack
			}
			row, last = append(row, card), l
			count++
		}
		if count == 1 {
			const words, most = 8, 30
			row[0] = p.card(last, min(max(p.Height-words, rowHeight), most))
		}
		if count > 0 {
			yield(p.band(heading, row))
		}
	}
}

func widthOf(cards []string) int {
	width := gap
	for _, card := range cards {
		width += lipgloss.Width(card) + gap
	}
	return width
}

// card draws a level under its name, as large as fits a height. It is drawn taller
// than that if its pieces would otherwise have no labels, and the terminal is wide enough.
func (p Printer) card(l levels.Level, height int) string {
	puzzle, room := PuzzleOf(l.Position), p.Width-2*gap
	view := board.FitPlayable(puzzle, p.Look, room, height)
	if puzzle.Size(view).X > room {
		view = board.Fit(puzzle, p.Look, room, puzzle.Size(view).Y)
	}
	size := puzzle.Size(view)
	card := p.Strong(style.Normal, style.Clip(l.Name, size.X)) + "\n"
	card += p.Draw(size.X, size.Y, func(c canvas.Canvas) { puzzle.Draw(c, view, board.Still(l.Position)) })
	if l.Note != "" {
		card += "\n" + p.Paragraph(style.Dim, l.Note, size.X)
	}
	return card
}

func (p Printer) band(heading string, cards []string) string {
	band := ""
	for _, card := range cards {
		band = lipgloss.JoinHorizontal(lipgloss.Top, band, strings.Repeat(" ", gap), card)
	}
	if heading != "" {
		band = "\n" + style.Shift(p.Strong(style.Accent, heading), gap, 0) + "\n\n" + band
	}
	band = p.On(p.Back, style.Fit(band, p.Width, lipgloss.Height(band)+1))
	if p.ASCII {
		return canvas.ASCII(band)
	}
	return band
}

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
		return screen.Say{Text: "Exported to " + path, Tone: style.Good}, nil
	}}}
}
