package practice

import (
	"fmt"
	"time"

	"budge/internal/attempt"
	"budge/internal/store"
	"budge/internal/support/display"
)

// intervals are the days until a mistake is asked again, after 0, 1 and 2 right answers in a row.
// After the third it is dropped.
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

// DueMistakes holds the mistakes that are due today, and a count of those that are due later.
type DueMistakes struct {
	Due     []store.Mistake // the oldest first
	Waiting int             // those for later days
	NextIn  int             // the days until the first of those
}

// DueMistakesOf finds the mistakes that are due at one puzzle, or at all of them if puzzle is "".
func DueMistakesOf(s *store.Store, puzzle string, now time.Time) (r DueMistakes) {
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

// NextDueText says when there will be more to ask, in a sentence.
func (r DueMistakes) NextDueText() string {
	if r.Waiting == 0 {
		return "When a move loses ground, its position comes back here the next day."
	}
	return "The next comes back " + inDays(r.NextIn) + "."
}

func inDays(days int) string {
	if days == 1 {
		return "tomorrow"
	}
	return "in " + display.Count(days, "day")
}

// A Quiz goes through the mistakes that are due.
type Quiz struct {
	services attempt.Services
	puzzle   string
	due      []store.Mistake
	asked    []*Question
}

// NewQuiz starts a quiz on the mistakes that are due at one puzzle, or at all of them if puzzle is
// "".
func NewQuiz(services attempt.Services, puzzle string) *Quiz {
	return &Quiz{services: services, puzzle: puzzle, due: DueMistakesOf(services.Store, puzzle, services.Now()).Due}
}

// Next returns the next question, or nil if there are no more.
func (q *Quiz) Next() *Question {
	if len(q.asked) == len(q.due) {
		return nil
	}
	question := Ask(q.services, q.due[len(q.asked)])
	q.asked = append(q.asked, question)
	return question
}

// Progress numbers the question that is being asked, as in "2 of 5".
func (q *Quiz) Progress() string { return fmt.Sprintf("%d of %d", len(q.asked), len(q.due)) }

// Summary says how it went, and when there will be more.
func (q *Quiz) Summary() string {
	nextDue := DueMistakesOf(q.services.Store, q.puzzle, q.services.Now()).NextDueText()
	if len(q.asked) == 0 {
		return "No mistake is due. " + nextDue
	}
	right := 0
	for _, question := range q.asked {
		if question.Right() {
			right++
		}
	}
	return fmt.Sprintf("%d of %d right at the first try. %s", right, len(q.asked), nextDue)
}
