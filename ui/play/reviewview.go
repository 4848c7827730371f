package play

import (
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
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

// reviewMeanings is what the review does with keys that other screens share.
var reviewMeanings = keys.Meanings{
	keys.Up: "the moment before", keys.Down: "the next moment", keys.Left: "a move back", keys.Right: "a move forward",
	keys.Choose: "retry a mistake", keys.Hint: "retry it with a hint",
}

// Page implements [screen.Screen].
func (s *Review) Page(w screen.Window) screen.Page {
	return screen.Page{
		Title:  []string{s.name, "Review"},
		Corner: fmt.Sprintf("move %d of %d, par %s", s.at, s.review.Len(), attempt.FormatBounds(s.review.Known(0))),
		Scope:  keys.Reviewing, Puzzle: s.board.Puzzle, Position: s.board.Position(), Wake: s.board.Wake(w),
		Message: s.note(w), Keys: s.footer(w), Meanings: reviewMeanings,
	}
}

// keyPair is the footer's entry for two keys that do the same in opposite directions.
func keyPair(w screen.Window, a, b keys.Action, does string) key.Binding {
	return keys.Fixed(w.Keys.Label(a)+"/"+w.Keys.Label(b), does)
}

// footer offers the keys for mistakes only if there are some. On one, it offers what can be done with it.
func (s *Review) footer(w screen.Window) []key.Binding {
	help := w.Keys.Help
	step, back := keyPair(w, keys.Left, keys.Right, "step"), help(keys.Back, "back")
	if s.review.Tally().Mistakes == 0 {
		return []key.Binding{step, help(keys.Export, "export"), back}
	}
	jump, otherList := keyPair(w, keys.Up, keys.Down, "moments"), help(keys.AllMoves, "all moves")
	if s.listsAll {
		jump, otherList = keyPair(w, keys.Up, keys.Down, "mistakes"), help(keys.AllMoves, "story")
	}
	if !s.onMistake() || s.noteIsSummary(w) {
		return []key.Binding{jump, otherList, step, back}
	}
	compare := help(keys.Compare, "compare")
	if s.review.WouldBeHint() {
		compare = help(keys.Compare, "compare (hint)")
	}
	bindings := []key.Binding{compare, help(keys.Choose, "retry"), jump}
	if _, known := s.review.Kind(s.at); known {
		bindings = append(bindings, help(keys.Drill, "drill"))
	}
	return append(bindings, otherList)
}

// onMistake reports whether the screen is about one mistake, and not about a remark or the whole game.
func (s *Review) onMistake() bool { return s.review.IsMistake(s.at) && s.remark == "" }

// noteIsSummary reports whether the summary is shown under the board, as it is at first if the panel has no room for it.
func (s *Review) noteIsSummary(w screen.Window) bool { return s.opening && !s.layout(w).hasSummary }

// note is the message under the board.
func (s *Review) note(w screen.Window) screen.Note {
	hasMistakes := s.review.Tally().Mistakes > 0
	switch {
	case s.noteIsSummary(w):
		return screen.Note{Text: s.review.Story().Summary}
	case s.remark != "":
		return screen.Note{Text: s.remark, Tone: style.Accent}
	case s.opening && hasMistakes && !s.onMistake():
		return screen.Note{Text: "{down} goes to the first moment that mattered.", Tone: style.Dim}
	case s.at == 0:
		return screen.Note{Text: "This is the start. {right} steps forward.", Tone: style.Dim}
	}
	move := fmt.Sprintf("Move %d, %s,", s.at, s.review.MoveInSentence(s.at))
	switch cost, proved := s.review.Cost(s.at); {
	case !proved:
		return screen.Note{Text: move + " is pending: it is not proved yet.", Tone: style.Dim}
	case cost > 0 && !s.review.IsMistake(s.at):
		return screen.Note{Text: fmt.Sprintf("%s makes the way %s longer, as the method's moves often do.", move, prose.Count(cost, "move"))}
	case cost > 0:
		return screen.Note{Text: s.mistakeText(w)}
	case s.review.Known(0).Trapped:
		return screen.Note{Text: move + " made no difference: the level has no solution.", Tone: style.Dim}
	}
	return screen.Note{Text: strings.TrimSpace(move + " was optimal. " + s.explanation), Tone: style.Good}
}

// mistakeText explains the mistake on the board. It names a better move only if the text then still covers none of the board.
func (s *Review) mistakeText(w screen.Window) string {
	text := s.review.Headline(s.at) + " " + s.explanation
	whole := text + " " + s.better
	if s.namesBetter && widget.FitsUnderBoard(w, whole) {
		return whole
	}
	return text
}
