package linemode

import (
	"fmt"
	"strconv"
	"strings"

	"budge/internal/attempt"
	"budge/internal/support/display"
)

// sayStatus prints the moves, par and Left, after a short wait for their proofs.
func (s *session) sayStatus() {
	a := s.Attempt
	s.prover.awaitProofs(a)
	a.Refresh()
	ahead := a.Continuation()
	parts := []string{"Moves " + strconv.Itoa(a.Count()), "Par " + spokenBounds(a.ParBounds())}
	switch {
	case ahead.Trapped:
		parts = append(parts[:1], "Trapped: this level has no solution")
	case s.showsLeft():
		parts = append(parts, "Left "+spokenBounds(a.LeftBounds()))
		if status := a.ParStatus(); !a.Solved() && status.State >= attempt.OnOptimalLine {
			parts = append(parts, status.String())
		}
	}
	if s.Status != nil {
		parts = append(parts, s.Status())
	}
	if details := a.Details(); !a.Solved() && details.Helped {
		parts = append(parts, "Helped")
	}
	s.Say(strings.Join(parts, ". ") + ".")
	switch {
	case a.Solved():
		s.sayResult(a.Result())
	case attempt.IsLesson(a.Level()):
		advice, _ := a.Teach() // without a line there is no idea to give
		s.Say(a.Correction(), advice.Idea)
	default:
		s.sayMethod()
	}
}

// spokenBounds words the bounds on a number of moves, so that only a proved number sounds exact.
func spokenBounds(f attempt.Bounds) string {
	switch {
	case f.Trapped, f.Proved():
		return f.String()
	case f.AtMost > 0:
		return fmt.Sprintf("between %d and %d, not proved yet", f.AtLeast, f.AtMost)
	}
	return fmt.Sprintf("at least %d, not proved yet", f.AtLeast)
}

func (s *session) sayResult(result attempt.Result) {
	sentences := []string{result.Summary()}
	switch stars := display.Count(result.Stars(), "star"); {
	case result.Moves == 0, !s.Attempt.SavedAsLevel():
	case result.Helped > 0:
		sentences = append(sentences, "Hollow stars, which do not count.")
	case result.StarsAreFinal():
		sentences = append(sentences, stars+".")
	default:
		sentences = append(sentences, "At least "+stars+": the proof of par may add more.")
	}
	if remark := result.Remark(); remark != "" {
		sentences = append(sentences, remark+".")
	}
	s.Say(strings.Join(sentences, " "), s.Attempt.StreakText())
	if s.Attempt.WonDaily() {
		s.Say("Say share for a few lines that give nothing away.")
	}
	if s.AfterWin != nil {
		s.Say(s.AfterWin())
	}
}
