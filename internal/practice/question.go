package practice

import (
	"strings"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/store"
	"budge/internal/support/display"
)

// A Question asks for an optimal move in a position where the player once made a mistake. Only the
// first answer counts, but the player may go on until one is right.
type Question struct {
	Retry *attempt.Retry

	services attempt.Services
	mistake  store.Mistake
	shown    game.Position
	answered bool
}

// Ask turns a stored mistake into a question, mirrored or rotated differently each time.
func Ask(services attempt.Services, m store.Mistake) *Question {
	shown := symmetryToShow(m)
	return &Question{Retry: attempt.NewRetry(services, shown), services: services, mistake: m, shown: shown}
}

// symmetryToShow cycles through the position's symmetries. The position as it was played comes
// last.
func symmetryToShow(m store.Mistake) game.Position {
	views := append(profileOf(m.Position.Puzzle()).Symmetries(m.Position), m.Position)
	return views[m.Asked%len(views)]
}

// From names the level in which the mistake was made.
func (q *Question) From() string { return display.Text(q.mistake.Name) }

// Judge calls [attempt.Retry.Judge], and reschedules the mistake after the first answer. Taking a
// hint counts as a wrong answer.
func (q *Question) Judge() attempt.Judgement {
	judgement := q.Retry.Judge()
	switch {
	case q.Retry.Helped(), judgement.Ruling == attempt.TakenBack:
		q.answer(false)
	case judgement.Ruling == attempt.Optimal:
		q.answer(true)
	}
	return judgement
}

func (q *Question) answer(right bool) {
	if q.answered {
		return
	}
	q.answered = true
	q.mistake.Asked++
	q.mistake.Seen = q.services.Now().Format(time.DateOnly)
	q.mistake.Right++
	if !right {
		q.mistake.Right = 0
	}
	if q.learnt() {
		q.services.Store.RetireMistake(q.mistake.Position)
	} else {
		q.services.Store.Reschedule(q.mistake)
	}
}

func (q *Question) learnt() bool { return q.mistake.Right >= len(intervals) }

// Right reports whether the first answer was right.
func (q *Question) Right() bool { return q.answered && q.mistake.Right > 0 }

// ScheduleText says, in a sentence, when an answered question will be asked again.
func (q *Question) ScheduleText() string {
	if q.learnt() {
		return "Learnt: it will not come back."
	}
	return "It comes back " + inDays(intervals[q.mistake.Right]) + "."
}

// Left returns the moves that the position needs.
func (q *Question) Left() int { return q.mistake.Left }

// Type answers with one written move.
func (q *Question) Type(text string) error {
	m, err := q.Retry.Position().ParseMove(strings.TrimSpace(text))
	if err != nil {
		return err
	}
	return q.Retry.Play(m)
}

// Praise gives the reason for the optimal move that has been found.
func (q *Question) Praise() string {
	start, found, yes := q.shown, q.Retry.Position(), "Yes. "
	if q.Retry.Helped() {
		yes = ""
	}
	for _, m := range start.Moves() {
		if next, _ := start.Apply(m); next == found {
			rest := explain.Tidy(found, q.services.Solver.Known(found).Line, q.services.Solver.Known)
			return yes + explain.Line(start, append([]game.Move{m}, rest...), true)[0].Text
		}
	}
	return yes + "That move is optimal."
}
