package play

import (
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A reviewLayout is where the parts of a review are in a window. From the top, the
// panel beside the board has a heading, the chart and the list.
type reviewLayout struct {
	board      widget.BoardLayout
	panel      image.Rectangle
	hasSummary bool // the heading is the story's summary; without room for that, it is the tally
	chart      chart
	list       image.Rectangle
}

func (s *Review) layout(w screen.Window) reviewLayout {
	const leastPanel, mostPanel, mostList = 19, 70, 40
	const storyRows, leastChart, mostChart = 5, 7, 20
	height := w.Height - widget.CoachRows
	view := board.FitPlayable(s.board.Puzzle, w.Look, w.Width-leastPanel-w.Width/8, height)
	size := s.board.Puzzle.Size(view)
	boardWidth := min(size.X+3, w.Width-leastPanel)
	panel := min(w.Width-boardWidth-1, mostPanel)
	x := (w.Width - boardWidth - panel) / 2
	height = min(max(height, size.Y), w.Height)
	l := reviewLayout{
		board: widget.BoardLayout{Puzzle: s.board.Puzzle, View: view, Area: style.Rect(x, 0, boardWidth, height)},
		panel: style.Rect(x+boardWidth, 1, panel, height-1),
	}
	heading := lipgloss.Height(style.Wrap(s.review.Story().Summary, panel))
	l.hasSummary = heading+1+leastChart+storyRows <= l.panel.Dy()
	if !l.hasSummary {
		heading = lipgloss.Height(style.Wrap(s.review.Tally().String(), panel))
	}
	top := l.panel.Min.Y + heading + 1
	chartHeight := min((height-top)*3/5, height-top-storyRows, mostChart)
	l.chart = chartOf(s.review, s.at, style.Rect(l.panel.Min.X, top, panel, chartHeight))
	l.list = image.Rect(l.panel.Min.X, top+chartHeight, l.panel.Min.X+min(panel, mostList), height)
	if l.list.Dy() > storyRows {
		l.list.Min.Y++
	}
	return l
}

// View implements [screen.Screen].
func (s *Review) View(w screen.Window) string {
	l := s.layout(w)
	boardPane := l.board.Pane(w, func(c, _ canvas.Canvas) { l.board.Puzzle.Draw(c, l.board.View, s.scene(w)) })
	width := l.panel.Dx()
	panel := strings.Join([]string{
		style.Fit(s.heading(w, l), width, l.chart.area.Min.Y-l.panel.Min.Y),
		style.Fit(l.chart.view(w), width, l.list.Min.Y-l.chart.area.Min.Y),
		s.list(w, l.list.Dx(), l.list.Dy()),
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

func (s *Review) heading(w screen.Window, l reviewLayout) string {
	tally := s.review.Tally()
	text, tone := tally.String(), style.Normal
	if l.hasSummary {
		text = s.review.Story().Summary
	}
	switch {
	case tally.Pending > 0 && s.proving.Busy():
		text += " " + w.Spinner
	case tally.Trapped:
		tone = style.Bad
	case tally.Mistakes+tally.Pending == 0 && !tally.ByMethod:
		tone = style.Good
	}
	return w.In(tone).Bold(true).Render(style.Wrap(text, l.panel.Dx()))
}
