package widget

import (
	"iter"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"budge/levels"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/style"
)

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
		var row string
		var last levels.Level
		count, heading := 0, ""
		for l := range all {
			card, newPack := p.card(l, rowHeight), l.Pack != last.Pack
			if row != "" && (newPack || lipgloss.Width(row)+lipgloss.Width(card)+2*gap > p.Width) {
				if !yield(p.band(heading, row)) {
					return
				}
				row, heading = "", ""
			}
			if newPack {
				heading = l.Pack
			}
			row, last = beside(row, card), l
			count++
		}
		if count == 1 {
			const words, most = 8, 30
			row = beside("", p.card(last, min(max(p.Height-words, rowHeight), most)))
		}
		if count > 0 {
			yield(p.band(heading, row))
		}
	}
}

func beside(row, card string) string {
	return lipgloss.JoinHorizontal(lipgloss.Top, row, strings.Repeat(" ", gap), card)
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

func (p Printer) band(heading, band string) string {
	if heading != "" {
		band = "\n" + style.Shift(p.Strong(style.Accent, heading), gap, 0) + "\n\n" + band
	}
	band = p.On(p.Back, style.Fit(band, p.Width, lipgloss.Height(band)+1))
	if p.ASCII {
		return canvas.ASCII(band)
	}
	return band
}
