package practice

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/internal/store"
)

const (
	// drillsPerTurn is how many drills of one kind are asked before a mixed session takes another kind.
	drillsPerTurn = 3
	// recentQuestions is how many questions must pass before a mirrored or rotated copy of one is asked.
	recentQuestions = 10
)

// Drills is an endless session of questions. The player's own mistakes that are due come first,
// if it has any, and fresh drills after them.
//
// For each question, call [Drills.NextMistake]. If that has none, call [Drills.NextTopic], show
// the lesson if [Drills.TakeLesson] says so, and give the result of [Drills.Maker] to [Drills.Ask].
type Drills struct {
	services attempt.Services
	puzzle   string

	due                []store.Mistake // not asked yet
	ownAsked, ownRight int             // of the player's own mistakes
	owesHandover       bool

	topics          []Topic
	weights         []float64   // how often each topic gets a turn
	topic           int         // whose turn it is
	inTurn          int         // the drills asked in this turn
	answered, right int         // of the fresh drills
	streaks         map[int]int // the right answers in a row, by topic

	asked  map[string]bool // the keys of all positions asked
	recent []game.Position // the last few
}

// NewDrills starts a session on a kind of mistake, by its name, or else in [MistakesMode]. If puzzle is "" and
// several have that kind, it prefers the puzzle that was practised last.
func NewDrills(services attempt.Services, puzzle, kind string) (*Drills, error) {
	if kind == MistakesMode {
		return YourMistakes(services, puzzle), nil
	}
	if err := CheckKind(puzzle, kind); err != nil {
		return nil, err
	}
	topics := slices.Concat(Topics(cmp.Or(puzzle, LastPuzzle(services.Store))), Topics(puzzle))
	return DrillsOf(services, topics[slices.IndexFunc(topics, func(t Topic) bool { return string(t.Kind) == kind })]), nil
}

// DrillsOf starts a session on one or more kinds of mistake. Those that the player makes most get most turns.
func DrillsOf(services attempt.Services, topics ...Topic) *Drills {
	d := &Drills{services: services, topics: topics, streaks: map[int]int{}, asked: map[string]bool{}}
	for _, t := range topics {
		// A newcomer's mistakes are taken to be like other people's, until about ten of their own are counted.
		const priorMistakes = 10
		made := MistakeStatsOf(services.Store, t.Puzzle).Kinds[string(t.Kind)]
		d.weights = append(d.weights, 1+float64(made)+priorMistakes*t.Share)
	}
	d.topic = slices.Index(d.weights, slices.Max(d.weights))
	return d
}

// YourMistakes starts a session with the mistakes that are due at a puzzle. If puzzle is "", they are of
// all puzzles, and the drills are of those in which the player has made mistakes, or else of the last practised.
func YourMistakes(services attempt.Services, puzzle string) *Drills {
	topics := Topics(puzzle)
	if puzzle == "" {
		topics = slices.DeleteFunc(topics, func(t Topic) bool { return MistakeStatsOf(services.Store, t.Puzzle).Total == 0 })
	}
	if len(topics) == 0 {
		topics = Topics(LastPuzzle(services.Store))
	}
	d := DrillsOf(services, topics...)
	d.puzzle = puzzle
	d.due = DueMistakesOf(services.Store, puzzle, services.Now()).Due
	d.owesHandover = true
	return d
}

// NextMistake returns a question on one of the player's own mistakes. It returns nil if none is
// left, and also if all that are left are like the last question, so that a drill comes between.
func (d *Drills) NextMistake() *Question {
	i := slices.IndexFunc(d.due, func(m store.Mistake) bool {
		return len(d.recent) == 0 || !slices.ContainsFunc(viewsOf(d.recent[len(d.recent)-1]), attempt.Alike(m.Position))
	})
	if i < 0 {
		return nil
	}
	m := d.due[i]
	d.due = slices.Delete(d.due, i, i+1)
	d.ownAsked++
	d.remember(m.Position)
	views := viewsOf(m.Position) // each has its turn, and the position as it was played comes last
	q := NewQuestion(d.services, views[m.Asked%len(views)], m.Left)
	q.Title, q.Source, q.IsOwn = fmt.Sprintf("Mistake %d of %d", d.ownAsked, d.ownAsked+len(d.due)), prose.Safe(m.Name), true
	q.record = func(right bool) string {
		if right {
			d.ownRight++
		}
		return reschedule(d.services.Store, m, right, d.services.Now())
	}
	return q
}

func (d *Drills) remember(p game.Position) {
	d.asked[p.Key()] = true
	d.recent = append(d.recent[max(len(d.recent)+1-recentQuestions, 0):], p)
}

// Handover says how the player's own mistakes went, and when there will be more. It does so
// once, when the last has been asked, and otherwise returns "".
func (d *Drills) Handover() string {
	if !d.owesHandover || len(d.due) > 0 {
		return ""
	}
	d.owesHandover = false
	nextDue := DueMistakesOf(d.services.Store, d.puzzle, d.services.Now()).NextDueText()
	if d.ownAsked == 0 {
		return "No mistake is due. " + nextDue
	}
	return fmt.Sprintf("%d of %d right at the first try. %s", d.ownRight, d.ownAsked, nextDue)
}

// NextTopic returns the kind of the next drill.
func (d *Drills) NextTopic() Topic {
	if d.inTurn >= drillsPerTurn && len(d.topics) > 1 {
		d.topic = drawOtherThan(d.topic, d.weights)
		d.inTurn = 0
	}
	return d.topics[d.topic]
}

// drawOtherThan picks a random index, each as often as its weight says.
func drawOtherThan(excluded int, weights []float64) (drawn int) {
	sum := 0.0
	for i, weight := range weights {
		if i == excluded {
			continue
		}
		sum += weight
		if rand.Float64()*sum < weight {
			drawn = i
		}
	}
	return drawn
}

// TakeLesson reports whether the player has never seen the lesson of the next drill, and notes that they now have.
func (d *Drills) TakeLesson() bool {
	t := d.topics[d.topic]
	if d.services.Store.DrillProgress(t.Puzzle, string(t.Kind)).LessonSeen {
		return false
	}
	d.services.Store.AddDrillProgress(t.Puzzle, string(t.Kind), store.DrillProgress{LessonSeen: true})
	return true
}

// Maker returns the search for the next drill. It shares nothing with the session, so it may run in the background.
func (d *Drills) Maker() func(context.Context) (Drill, error) {
	t, s, used := d.topics[d.topic], d.services.Solver, maps.Clone(d.asked)
	for _, p := range append([]game.Position{t.Lesson().Pages()[0].Position}, d.recent...) {
		for _, view := range viewsOf(p) {
			used[view.Key()] = true
		}
	}
	return func(ctx context.Context) (Drill, error) {
		r := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
		return t.Make(ctx, s, r, func(p game.Position) bool { return !used[p.Key()] })
	}
}

// Ask turns the drill that [Drills.Maker] made into a question.
func (d *Drills) Ask(made Drill) *Question {
	index, t := d.topic, d.topics[d.topic]
	d.inTurn++
	d.remember(made.Position)
	q := NewQuestion(d.services, made.Position, made.Left)
	q.Title, q.traps = t.Info().Title, made.Tempting
	q.record = func(right bool) string {
		d.answered++
		if right {
			d.right++
			d.streaks[index]++
		} else {
			d.streaks[index] = 0
		}
		d.services.Store.AddDrillProgress(t.Puzzle, string(t.Kind), store.DrillProgress{BestStreak: d.streaks[index]})
		_, trap := explain.Describe(made.Position).Move(made.Tempting[0].Move)
		return "The trap was to " + trap + "."
	}
	return q
}

// Score counts the fresh drills that were right at the first try, as in "2 of 3 right". It is "" before the first answer.
func (d *Drills) Score() string {
	if d.answered == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d right", d.right, d.answered)
}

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
		default:
			r.Waiting, r.NextIn = r.Waiting+1, min(cmp.Or(r.NextIn, days), days)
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
}

// MistakeStatsOf reads the counts of a puzzle's mistakes.
func MistakeStatsOf(s *store.Store, puzzle string) MistakeStats {
	games := s.MistakeCounts(puzzle)
	stats := MistakeStats{Games: len(games), Kinds: map[string]int{}}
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
