package play

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/attempt"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// View implements [screen.Screen].
func (s *Screen) View(w screen.Window) string {
	layout := widget.BoardLayoutFor(w, s.board.Puzzle)
	boardPane := layout.Pane(w, func(onBoard, onArea canvas.Canvas) {
		layout.Puzzle.Draw(onBoard, layout.View, s.scene(w))
		s.drawConfetti(w, onArea)
	})
	status := func(width int) string { return s.status(w, width) }
	aside := func(size image.Point) string { return s.aside(w, size) }
	return layout.Compose(w, layout.Puzzle.About().Aim, boardPane, status, aside)
}

var boardEffects = map[attempt.Effect]board.Effect{
	attempt.Pending: board.Pending, attempt.Closer: board.Closer, attempt.SameDistance: board.NoChange, attempt.Farther: board.Farther,
}

func (s *Screen) scene(w screen.Window) board.Scene {
	scene := s.board.Scene(w, !s.guide.playing)
	switch ahead := s.guide.ahead; {
	case ahead != nil && s.guide.played != nil:
		scene.Sketch = ahead.Sketch
	case ahead != nil && (s.attempt.Count() > 0 || ahead.ByMethod):
		scene.Sketch = ahead.IdeaSketch
	}
	if s.attempt.Analysing() && scene.Before == nil {
		scene.Effects = map[game.Move]board.Effect{}
		for m, effect := range s.attempt.Effects() {
			scene.Effects[m] = boardEffects[effect]
		}
	}
	return widget.WithHint(scene, s.attempt.Hint())
}

// aside returns the second panel: the coach's stage, the goal, and the moves played in what room is left.
func (s *Screen) aside(w screen.Window, size image.Point) string {
	var blocks []string
	add := func(block string) {
		if block != "" {
			blocks = append(blocks, block)
			size.Y -= lipgloss.Height(block) + 1
		}
	}
	add(s.Aside)
	if advice, ok := s.methodAdvice(); ok {
		add(s.methodBlock(w, advice, size.X, size.Y))
	} else {
		add(s.stageBlock(w, size.X))
		add(s.lessonNote(w, size))
	}
	add(widget.Goal(w, s.board.Puzzle, size.X, min(size.Y, max(size.Y/2, 6))))
	if s.Aside == "" {
		add(s.movesPlayed(w, size.Y))
	}
	return strings.Join(blocks, "\n\n")
}

// lessonNote shows a lesson's note in the panel, if it fits. After the first move the coach's words replace it under the board.
func (s *Screen) lessonNote(w screen.Window, size image.Point) string {
	level := s.attempt.Level()
	if !attempt.IsLesson(level) || s.attempt.Count() == 0 {
		return ""
	}
	note := w.Write(style.Dim, "The lesson") + "\n" + w.Paragraph(style.Normal, s.levelNote(), size.X)
	if lipgloss.Height(note) > size.Y {
		return ""
	}
	return note
}

// stageBlock says which stage of its plan the coach is in, while it is speaking.
func (s *Screen) stageBlock(w screen.Window, width int) string {
	advice := s.guide.played
	if hint := s.attempt.Hint(); hint.Given == attempt.MoveShown || hint.KnowsStage() {
		advice = &hint.Advice
	}
	if advice == nil || advice.Stage.Title == "" {
		return ""
	}
	stage := advice.Stage
	moves := stage.Last - stage.First + 1
	heading := "The plan"
	if stage.Of > 1 {
		heading = fmt.Sprintf("Stage %d of %d", stage.Number, stage.Of)
	}
	return lipgloss.JoinVertical(lipgloss.Left,
		w.Write(style.Dim, heading),
		w.Paragraph(style.Normal, stage.Title, width),
		widget.Bar(w, min(width, 14), float64(advice.InStage)/float64(moves), style.Accent),
	)
}

// movesPlayed lists the latest moves.
func (s *Screen) movesPlayed(w screen.Window, height int) string {
	positions, moves := s.attempt.Recent(height - 1)
	if height < 3 || len(moves) == 0 {
		return ""
	}
	earlier := s.attempt.Count() - len(moves)
	var numbers, words []string
	for i, m := range moves {
		numbers = append(numbers, strconv.Itoa(earlier+i+1))
		words = append(words, positions[i].Notation(m))
	}
	last := len(words) - 1
	words[last] = w.Strong(style.Normal, words[last])
	column := w.In(style.Dim).Align(lipgloss.Right).PaddingRight(1).Render(strings.Join(numbers, "\n"))
	return w.Write(style.Dim, "Played") + "\n" + lipgloss.JoinHorizontal(lipgloss.Top, column, strings.Join(words, "\n"))
}
