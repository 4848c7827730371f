package play

import (
	"fmt"
	"image"
	"strings"

	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A reviewLayout is where the parts of a review are in a window.
type reviewLayout struct {
	board widget.BoardLayout
	panel image.Rectangle
	chart chart
}

func (s *Review) layout(w screen.Window) reviewLayout {
	const leastPanel, mostPanel = 19, 70
	height := w.Height - widget.CoachRows
	view := board.FitPlayable(s.board.Puzzle, w.Look, w.Width-leastPanel-w.Width/8, height)
	size := s.board.Puzzle.Size(view)
	boardWidth := min(size.X+4, w.Width-leastPanel)
	panel := min(w.Width-boardWidth-1, mostPanel)
	x := (w.Width - boardWidth - panel) / 2
	height = min(max(height, size.Y), w.Height)
	l := reviewLayout{
		board: widget.BoardLayout{Puzzle: s.board.Puzzle, View: view, Area: style.Rect(x, 0, boardWidth, height)},
		panel: style.Rect(x+boardWidth, 1, panel, height-1),
	}
	top := l.panel.Min.Y + summaryRows(panel) + 1
	l.chart = chartOf(s.review, s.at, style.Rect(l.panel.Min.X, top, panel, min((height-top)*3/5, 20)))
	return l
}

// summaryRows is as many as the summary can need, so that the chart stays put while proofs come in.
func summaryRows(width int) int {
	if width < 40 {
		return 2
	}
	return 1
}

// View implements [screen.Screen].
func (s *Review) View(w screen.Window) string {
	l := s.layout(w)
	boardPane := l.board.Pane(w, func(c, _ canvas.Canvas) { l.board.Puzzle.Draw(c, l.board.View, s.scene(w)) })
	width := l.panel.Dx()
	panel := strings.Join([]string{
		style.Fit(s.summary(w, width), width, summaryRows(width)+1),
		l.chart.view(w),
		"",
		s.moveList(w, min(width, 34), l.panel.Max.Y-l.chart.area.Max.Y-1),
	}, "\n")
	return style.Columns(w.Width, w.Height, boardPane, style.Pane{Area: l.panel, Block: panel})
}

func (s *Review) scene(w screen.Window) board.Scene {
	if s.retry != nil {
		return widget.WithHint(s.board.Scene(w, !s.retry.Found()), s.retry.Hint())
	}
	scene := s.board.Scene(w, false)
	if s.at > 0 && !scene.Position.Solved() {
		scene.Cursor = s.review.Move(s.at).To
	}
	return scene
}

func (s *Review) summary(w screen.Window, width int) string {
	tally := s.review.Tally()
	text, tone := tally.String(), style.Normal
	switch {
	case tally.Pending > 0 && s.proving.Busy():
		text += " " + w.Spinner
	case tally.Trapped:
		tone = style.Bad
	case tally.Mistakes+tally.Pending == 0:
		tone = style.Good
	}
	return w.In(tone).Bold(true).Render(style.Wrap(text, width))
}

// moveList lists the moves around the one on the board.
func (s *Review) moveList(w screen.Window, width, height int) string {
	var lines []string
	first := max(min(s.at-height/2, s.review.Len()-height+1), 1)
	for n := first; n <= s.review.Len() && n < first+height; n++ {
		verdict := w.Write(style.Good, "✓")
		switch cost, proved := s.review.Cost(n); {
		case !proved:
			verdict = w.Write(style.Dim, "pending")
		case cost > 0:
			verdict = w.Write(style.Bad, fmt.Sprintf("cost %d", cost))
		}
		if better := s.better[n]; better != "" {
			verdict += w.Write(style.Dim, " best ") + w.Write(style.Good, better)
		}
		row := widget.Row{Selected: n == s.at}
		text := w.Write(style.Dim, fmt.Sprintf("%2d ", n)) + row.Label(w, fmt.Sprintf("%-5s ", s.review.Notation(n))) + verdict
		lines = append(lines, widget.Highlight(w, text, width, row.Selected))
	}
	return strings.Join(lines, "\n")
}
