package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/support/display"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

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
		lines = append(lines, w.Write(style.Dim, display.Count(details.TakeBacks, "take-back")))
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
