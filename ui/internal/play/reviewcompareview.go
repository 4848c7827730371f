package play

import (
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"budge/internal/support/piecename"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// Beside each board go a heading above it, and below it the moves and two rows for the outcome.
const comparisonTextRows = 4

// layout returns how the boards are drawn, and whether two fit.
func (c *comparison) layout(w screen.Window) (view board.View, sideBySide bool) {
	const leastPanel, messageRows = 19, 1 // a message has one more row of its own
	puzzle := c.sides[0].board.Puzzle
	room := image.Pt(w.Width/2-1, w.Height-comparisonTextRows-messageRows)
	view = board.FitPlayable(puzzle, w.Look, room.X, room.Y)
	if size := puzzle.Size(view); size.X <= room.X && size.Y <= room.Y {
		return view, true
	}
	return board.FitPlayable(puzzle, w.Look, w.Width-leastPanel, w.Height-widget.CoachRows), false
}

// View implements [screen.Screen].
func (c *comparison) View(w screen.Window) string {
	view, sideBySide := c.layout(w)
	size := c.sides[0].board.Puzzle.Size(view)
	if !sideBySide {
		return c.viewOne(w, view, size)
	}
	const gutter = 12 // the most room between the boards, so that the eye can take in both
	width := min(w.Width/2, size.X+gutter)
	top := max(w.Height-widget.CoachRows-size.Y-comparisonTextRows, 0) / 2
	var panes []style.Pane
	for i := range c.sides {
		s := &c.sides[i]
		block := strings.Join([]string{
			style.Centre(w.Strong(s.tone, s.heading), width),
			s.drawn(w, view, image.Pt(width, size.Y)),
			style.Centre(s.lastMoves(w, width-2), width),
			style.Centre(s.outcome(w, width-2), width),
		}, "\n")
		panes = append(panes, style.Pane{Area: style.Rect(w.Width/2+(i-1)*width, top, width, w.Height-top), Block: block})
	}
	return style.Columns(w.Width, w.Height, panes...)
}

// viewOne shows the current side's board, and beside it the words of each side that has begun.
func (c *comparison) viewOne(w screen.Window, view board.View, size image.Point) string {
	const mostPanel = 36
	boardWidth := size.X + 2
	width := min(w.Width-boardWidth-1, mostPanel)
	left := (w.Width - boardWidth - width) / 2
	top := max(w.Height-widget.CoachRows-size.Y, 0) / 2
	var words []string
	for i := range c.sides {
		s := &c.sides[i]
		words = append(words, w.Strong(s.tone, s.heading), s.lastMoves(w, width), s.outcome(w, width), "")
		if s == c.current() {
			break
		}
	}
	return style.Columns(w.Width, w.Height,
		style.Pane{Area: style.Rect(left, top, boardWidth, size.Y), Block: c.current().drawn(w, view, image.Pt(boardWidth, size.Y))},
		style.Pane{Area: style.Rect(left+boardWidth, top+1, width, w.Height-top-1), Block: strings.Join(words, "\n")})
}

// drawn returns the board in the middle of a size. It marks the piece that has just moved and, at the end, what went wrong.
func (s *side) drawn(w screen.Window, view board.View, size image.Point) string {
	scene := s.board.Scene(w, false)
	if s.ended() {
		scene.Sketch = s.Sketch
	}
	if s.made > 0 && !scene.Position.Solved() && scene.Sketch.Waits == nil {
		scene.Cursor = s.Moves[s.made-1].To
	}
	layout := widget.BoardLayout{Puzzle: s.board.Puzzle, View: view, Area: image.Rectangle{Max: size}}
	return layout.Pane(w, func(c, _ canvas.Canvas) { s.board.Puzzle.Draw(c, view, scene) }).Block
}

// lastMoves writes the moves made so far, or as many of the last ones as fit.
func (s *side) lastMoves(w screen.Window, width int) string {
	words, cut := s.notation[:s.made], ""
	for len(words) > 1 && lipgloss.Width(cut+piecename.Plain(strings.Join(words, " "))) > width {
		words, cut = words[1:], "… "
	}
	return w.Write(style.Dim, cut+strings.Join(words, " "))
}

func (s *side) outcome(w screen.Window, width int) string {
	if !s.ended() {
		return ""
	}
	rows := strings.Split(style.Wrap(w.Spell(s.tone, s.Outcome), width), "\n")
	for i, row := range rows {
		rows[i] = w.Write(s.tone, row) // row by row, so that none is padded and each can be centred
	}
	return strings.Join(rows, "\n")
}
