package practice

import (
	"fmt"
	"slices"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/internal/store"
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
		return "A mistake near the goal comes back here the next day."
	}
	return "The next comes back " + inDays(r.NextIn) + "."
}

func inDays(days int) string {
	if days == 1 {
		return "tomorrow"
	}
	return "in " + prose.Count(days, "day")
}

// symmetryToShow cycles through the symmetries of a mistake's position. The position as it was
// played comes last.
func symmetryToShow(m store.Mistake) game.Position {
	views := viewsOf(m.Position)
	return views[m.Asked%len(views)]
}

// viewsOf returns a position's mirrored and rotated copies, and then the position itself.
func viewsOf(p game.Position) []game.Position { return append(profiles[p.Puzzle()].Symmetries(p), p) }

// reschedule stores the first answer to a question about a mistake, and says in a sentence when it comes back.
func reschedule(s *store.Store, m store.Mistake, right bool, now time.Time) string {
	m.Asked++
	m.Seen = now.Format(time.DateOnly)
	m.Right++
	if !right {
		m.Right = 0
	}
	if m.Right >= len(intervals) {
		s.RetireMistake(m.Position)
		return "Learnt: it will not come back."
	}
	s.Reschedule(m)
	return "It comes back " + inDays(intervals[m.Right]) + "."
}

// MistakeStats sum up the mistakes in the player's latest games at one puzzle.
type MistakeStats struct {
	Games int            `json:"games"`
	Total int            `json:"total"`
	Kinds map[string]int `json:"kinds"`

	puzzle string
}

// MistakeStatsOf reads the counts of a puzzle's mistakes.
func MistakeStatsOf(s *store.Store, puzzle string) MistakeStats {
	games := s.MistakeCounts(puzzle)
	stats := MistakeStats{Games: len(games), Kinds: map[string]int{}, puzzle: puzzle}
	for _, t := range Topics(puzzle) {
		stats.Kinds[string(t.Kind)] = 0
	}
	for _, g := range games {
		stats.Total += g.Mistakes()
		for kind, n := range g.Kinds {
			stats.Kinds[kind] += n
		}
	}
	return stats
}

// TotalText counts the mistakes, as in "12 mistakes in 5 games".
func (s MistakeStats) TotalText() string {
	if s.Games == 0 {
		return "No game counted yet"
	}
	text := prose.Count(s.Total, "mistake") + " in " + prose.Count(s.Games, "game")
	if s.Games == store.MaxCountedGames {
		text = fmt.Sprintf("%s in the last %d games", prose.Count(s.Total, "mistake"), s.Games)
	}
	if unknown := s.Kinds[attempt.UnknownKind]; unknown > 0 {
		text += fmt.Sprintf(", %d of no proved kind", unknown)
	}
	return text
}

// HasBaseline reports whether it is known which mistakes other people make at the puzzle.
func (s MistakeStats) HasBaseline() bool {
	return slices.ContainsFunc(Topics(s.puzzle), func(t Topic) bool { return t.Share > 0 })
}
