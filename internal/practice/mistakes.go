package practice

import (
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/plain"
	"budge/internal/store"
)

// intervals are the days until a mistake comes back, by its right answers in a row. One more right answer, and it is learnt.
var intervals = [...]int{1, 3, 7}

// daysUntil returns the days until a mistake is asked, or 0 or less if it is due.
func daysUntil(m store.Mistake, now time.Time) int {
	seen, _ := time.Parse(time.DateOnly, m.Seen)
	today, _ := time.Parse(time.DateOnly, now.Format(time.DateOnly))
	since := int(today.Sub(seen).Hours() / 24)
	if since < -1 {
		return 0 // a change of time zone explains one day, and beyond that a clock was wrong
	}
	return intervals[min(m.Right, len(intervals)-1)] - since
}

// A Revision is the mistakes that are due today, and what waits after them.
type Revision struct {
	Due     []store.Mistake // the oldest first
	Waiting int             // those for later days
	NextIn  int             // the days until the first of those
}

// RevisionOf sorts the player's mistakes, at one puzzle or for "" at all of them.
func RevisionOf(s *store.Store, puzzle string, now time.Time) (r Revision) {
	for _, m := range s.Mistakes() {
		days := daysUntil(m, now)
		switch {
		case puzzle != "" && m.Position.Puzzle() != puzzle:
		case days <= 0:
			r.Due = append(r.Due, m)
		case r.Waiting == 0:
			r.Waiting, r.NextIn = 1, days
		default:
			r.Waiting, r.NextIn = r.Waiting+1, min(r.NextIn, days)
		}
	}
	return r
}

// Outlook says when there will be more to ask, in a sentence.
func (r Revision) Outlook() string {
	if r.Waiting == 0 {
		return "When a move loses ground, its position comes back here the next day."
	}
	return "The next comes back " + inDays(r.NextIn) + "."
}

func inDays(days int) string {
	if days == 1 {
		return "tomorrow"
	}
	return "in " + plain.Count(days, "day")
}

// A Question asks for an optimal move in a position where the player once lost ground.
// Only the first answer counts, but the player may go on until one is right.
type Question struct {
	Retry *attempt.Retry

	services attempt.Services
	mistake  store.Mistake
	answered bool
}

// Ask puts a mistake to the player, mirrored or turned another way each time.
func Ask(services attempt.Services, m store.Mistake) *Question {
	return &Question{Retry: attempt.NewRetry(services, viewOf(m)), services: services, mistake: m}
}

// viewOf ends its round of the views with the position as it was played.
func viewOf(m store.Mistake) game.Position {
	views := append(kinds[m.Position.Puzzle()].views(m.Position), m.Position)
	return views[m.Asked%len(views)]
}

// From names the level in which the mistake was made.
func (q *Question) From() string { return plain.Text(q.mistake.Name) }

// Judge is [attempt.Retry.Judge], and schedules the mistake by the first answer. A hint makes that wrong.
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

// Fate says what becomes of a question that has been answered, in a sentence.
func (q *Question) Fate() string {
	if q.learnt() {
		return "Learnt: it will not come back."
	}
	return "It comes back " + inDays(intervals[q.mistake.Right]) + "."
}
