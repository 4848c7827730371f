package play

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/prose"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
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

func (s *Screen) scene(w screen.Window) board.Scene {
	scene := s.board.Scene(w, !s.guide.playing)
	switch ahead := s.guide.ahead; {
	case ahead != nil && s.guide.played != nil:
		scene.Sketch = ahead.Sketch
	case ahead != nil && (s.attempt.Count() > 0 || ahead.ByMethod):
		scene.Sketch = ahead.IdeaSketch
	}
	if s.attempt.Analysing() && scene.Before == nil {
		scene.Effects = s.services.Solver.Effects(s.attempt.Position())
	}
	return widget.WithHint(scene, s.attempt.Hints.Current())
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
	if !course.IsLesson(level) || s.attempt.Count() == 0 {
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
	if hint := s.attempt.Hints.Current(); hint.Given == attempt.MoveShown || hint.KnowsStage() {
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

// status returns the first panel: a card with Moves, Par and Left, and remarks on the game under it.
func (s *Screen) status(w screen.Window, width int) string {
	counts := []string{widget.Labelled(w, "Moves", strconv.Itoa(s.attempt.Count())), widget.Labelled(w, "Par", s.attempt.ParBounds().String()), ""}
	var remarks []string
	switch {
	case s.attempt.Solved():
		counts[2] = w.Strong(style.Good, "Solved")
		remarks = s.result(w, width-1)
	case s.attempt.Continuation().Trapped:
		counts[2] = w.Strong(style.Bad, "Trapped")
	case s.showsLeft(w):
		counts[2] = widget.Labelled(w, "Left", s.attempt.LeftBounds().String())
		remarks = append(s.marks(w, width-1), s.course(w, width-1))
	default:
		counts = counts[:2]
		remarks = s.marks(w, width-1)
	}
	remarks = slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" })
	card := w.Card(width, lipgloss.Left, counts...)
	if len(remarks) == 0 {
		return card
	}
	return card + "\n" + style.Shift(strings.Join(remarks, "\n"), 1, 0)
}

// marks lists how near the goal the board looks, whether the game was helped, and its take-backs.
func (s *Screen) marks(w screen.Window, width int) (lines []string) {
	if progress := s.board.Puzzle.Progress(s.attempt.Position()); progress != "" {
		lines = append(lines, w.Write(style.Normal, progress))
	}
	details := s.attempt.Details()
	if details.Helped {
		lines = append(lines, w.Write(style.Accent, "Helped"))
	}
	if s.letterReminder != "" {
		lines = append(lines, w.Paragraph(style.Normal, s.letterReminder, width))
	}
	if details.TakeBacks > 0 {
		lines = append(lines, w.Write(style.Dim, prose.Count(details.TakeBacks, "take-back")))
	}
	return lines
}

func (s *Screen) course(w screen.Window, width int) string {
	course := s.attempt.ParStatus()
	sign, tone, text := "?", style.Dim, course.String()
	switch {
	case course.State == attempt.NotBegun:
		return ""
	case course.State == attempt.OnOptimalLine:
		sign, tone = "✓", style.Good
	case course.State == attempt.OffOptimalLine:
		sign, tone = "×", style.Bad
	case course.State == attempt.OnMethod:
		if _, showsStage := s.methodAdvice(); showsStage {
			return "" // the stage says as much, and its rule needs the rows
		}
		return w.Paragraph(style.Dim, text, width)
	case s.provingPar.Busy() || s.provingLeft.Busy():
		sign, text = w.Spinner, "Proving"
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, w.Write(tone, sign+" "), w.Paragraph(tone, text, width-2))
}

func (s *Screen) result(w screen.Window, width int) []string {
	result := s.attempt.Result()
	if result.Moves == 0 || s.Aside != "" { // a screen that embeds this one shows its own result
		return nil
	}
	remark, tone := result.Remark(), style.Dim
	if result.Flawless() {
		tone = style.Good
	}
	if result.BlindPar() {
		remark = widget.BlindMark + " " + remark
	}
	lines := []string{w.Strong(style.Accent, strings.Join(strings.Split(widget.StarsOf(result.Record), ""), " "))}
	switch {
	case result.Helped > 0:
		return append(lines, w.Paragraph(style.Dim, "Helped. Win it alone to fill the stars.", width))
	case !result.StarsAreFinal():
		lines = append(lines, w.Paragraph(style.Dim, "The proof of par may add stars.", width))
	}
	if remark != "" {
		lines = append(lines, w.Paragraph(tone, remark, width))
	}
	return lines
}

// confettiProgress returns how much of the celebration of a win has passed, from 0 to 1.
func (s *Screen) confettiProgress(w screen.Window) float64 {
	if !s.attempt.Solved() {
		return 1
	}
	return s.board.Elapsed(w, 1400*time.Millisecond)
}

// drawConfetti throws scraps up from the bottom of the board. They hide no text.
func (s *Screen) drawConfetti(w screen.Window, c canvas.Canvas) {
	t := s.confettiProgress(w)
	if t >= 1 {
		return
	}
	glyphs := []rune("★•◆*·")
	r := rand.New(rand.NewPCG(1, uint64(s.attempt.Count()))) // the same scraps in every frame
	for i := range 3 * c.W / 2 {
		across, rise := r.NormFloat64()*0.36, 2.4+1.8*r.Float64()
		x := int(float64(c.W) * (0.5 + across*math.Sqrt(t)))
		y := int(float64(c.H) * (1 - rise*t + 4.2*t*t))
		if c.Blank(x-1, y) && c.Blank(x, y) && c.Blank(x+1, y) {
			c.Put(x, y, glyphs[i%len(glyphs)], canvas.In(w.Pieces[i%len(w.Pieces)]))
		}
	}
}
