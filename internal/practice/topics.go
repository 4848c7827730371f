package practice

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/parallel"
	"budge/internal/prose"
	"budge/levels/read"
	"budge/solver"
)

// A Topic is one kind of mistake in one puzzle, with what is needed to teach it.
type Topic struct {
	Puzzle string
	Kind   coach.MistakeKind
	// Appeal scores how good a legal move looks at a glance. Only the order of the scores matters.
	Appeal func(game.Position, game.Move) int
	// Candidates makes random positions that need about so many moves.
	Candidates func(ctx context.Context, s *solver.Solver, r *rand.Rand, moves int) (Batch, error)
	// MinMoves and MaxMoves bound the moves that a drill needs. They are few enough to work out.
	MinMoves, MaxMoves int
	// Share is the part of people's mistakes that are of this kind, or 0 if that is not measured.
	Share float64
}

// Info returns the kind's title and meaning.
func (t Topic) Info() coach.KindInfo {
	info, _ := explain.InfoOf(t.Puzzle, t.Kind)
	return info
}

// A Drill is a position, with the mistake that it invites.
type Drill struct {
	Position game.Position
	Left     int             // the moves that it needs
	Tempting []coach.Mistake // the moves that look best; as a rule there is one
}

// A Batch is some positions to look for a drill in.
type Batch struct {
	Positions []game.Position
	// Solve returns the exact answer for any of them, and for any position that moves lead to.
	Solve func(game.Position) solver.Answer
}

const (
	// Short positions of the knights and the garden are few. After batchesPerLength
	// batches without a new drill they have nearly run out, so one more move is allowed.
	batchesPerLength = 400
	// maxExtraMoves ends a search that finds nothing.
	maxExtraMoves = 10
	// maxRightShare is the largest part of the legal moves that may be optimal, so that a guess is usually wrong.
	maxRightShare = 0.34
)

// Make returns a random drill for whose position isNew is true.
func (t Topic) Make(ctx context.Context, s *solver.Solver, r *rand.Rand, isNew func(game.Position) bool) (Drill, error) {
	for tries := range batchesPerLength * maxExtraMoves {
		moves := t.MinMoves + r.IntN(t.MaxMoves-t.MinMoves+1) + tries/batchesPerLength
		batch, err := t.Candidates(ctx, s, r, moves)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Drill{}, err
		}
		for _, p := range batch.Positions {
			if d, ok := t.drillAt(p, batch.Solve); ok && d.Left >= t.MinMoves && isNew(p) {
				return d, ctx.Err()
			}
		}
	}
	return Drill{}, fmt.Errorf("no new drill of the kind %q was found", t.Kind)
}

// drillAt reports whether a position is a drill: every move that looks best is a mistake of
// the topic's kind, the coach can say why, and few moves are right.
func (t Topic) drillAt(p game.Position, solve func(game.Position) solver.Answer) (Drill, bool) {
	classifier := explain.NewClassifier(solve)
	d := Drill{Position: p}
	for _, m := range MostAppealing(p, t.Appeal) {
		mistake, ok := classifier.Classify(p, m)
		if !ok || mistake.Kind != t.Kind || explain.CritiqueOf(mistake).NoShortReason {
			return Drill{}, false
		}
		d.Tempting = append(d.Tempting, mistake)
	}
	d.Left = len(d.Tempting[0].Best)
	moves, right := p.Moves(), 0
	for _, m := range moves {
		if next, _ := p.Apply(m); solve(next).AtLeast < d.Left {
			right++
		}
	}
	return d, float64(right) <= maxRightShare*float64(len(moves))
}

// MostAppealing returns the legal moves that share the highest appeal.
func MostAppealing(p game.Position, appealOf func(game.Position, game.Move) int) (moves []game.Move) {
	highest := math.MinInt
	for _, m := range p.Moves() {
		switch appeal := appealOf(p, m); {
		case appeal > highest:
			highest = appeal
			moves = []game.Move{m}
		case appeal == highest:
			moves = append(moves, m)
		}
	}
	return moves
}

// Topics returns the kinds of mistake that can be drilled at one puzzle, or at all of them if puzzle is "".
func Topics(puzzle string) []Topic {
	return slices.DeleteFunc(slices.Concat(lotTopics, knightsTopics, gardenTopics), func(t Topic) bool { return puzzle != "" && t.Puzzle != puzzle })
}

// KindNames lists the names of those kinds, each once.
func KindNames(puzzle string) (names []string) {
	for _, t := range Topics(puzzle) {
		if !slices.Contains(names, string(t.Kind)) {
			names = append(names, string(t.Kind))
		}
	}
	return names
}

// CheckKind returns an error unless a puzzle, or any puzzle if that is "", has drills of a kind.
func CheckKind(puzzle, kind string) error {
	names := KindNames(puzzle)
	switch {
	case slices.Contains(names, kind):
		return nil
	case puzzle == "":
		return fmt.Errorf("there is no kind of mistake called %q: the kinds are %s", kind, strings.Join(names, ", "))
	}
	return fmt.Errorf("there is no kind of mistake called %q in the %s: its kinds are %s", kind, puzzle, strings.Join(names, ", "))
}

// scramblesPerBatch is small, since each batch has positions of one length.
const scramblesPerBatch = 20

// scrambles returns the [Topic.Candidates] of a puzzle with one goal: random walks away from it.
// A won position has no moves, so firstStep returns a random position that is one move from the goal.
func scrambles(firstStep func(*rand.Rand) game.Position) func(context.Context, *solver.Solver, *rand.Rand, int) (Batch, error) {
	return func(ctx context.Context, s *solver.Solver, r *rand.Rand, moves int) (Batch, error) {
		batch := Batch{Solve: parallel.Memo(func(p game.Position) solver.Answer {
			answer, _ := s.Solve(ctx, p, solver.Limits{}) // it fails only if ctx has ended, which Make reports
			return answer
		})}
		for range scramblesPerBatch {
			if p := walk(firstStep(r), r, moves-1); !p.Solved() {
				batch.Positions = append(batch.Positions, p)
			}
		}
		return batch, nil
	}
}

// walk makes random moves, none of which undoes the one before. It stops if it comes to the goal.
func walk(p game.Position, r *rand.Rand, moves int) game.Position {
	var undo game.Move
	for ; moves > 0 && !p.Solved(); moves-- {
		choices := slices.DeleteFunc(p.Moves(), func(m game.Move) bool { return m == undo })
		m := choices[r.IntN(len(choices))]
		p, _ = p.Apply(m)
		undo = m.Reverse()
	}
	return p
}

//go:embed lessons.toml
var lessonsText []byte

// lessons returns the lessons by puzzle and kind of mistake.
var lessons = sync.OnceValue(func() (all map[string]map[string]Lesson) {
	_ = toml.Unmarshal(lessonsText, &all) // a test reads every one
	return all
})

// Lesson returns the topic's lesson.
func (t Topic) Lesson() Lesson { return lessons()[t.Puzzle][string(t.Kind)] }

// A Lesson shows one kind of mistake on one board.
type Lesson struct {
	Code string
	Left int // the moves that the position needs

	Tempting string // a mistake of the lesson's kind
	Cost     int
	// Jam and Repair show what is wrong after the tempting move, and either may be empty.
	// Jam is a square that a vehicle still needs, and Repair is an optimal move.
	Jam    []int
	Repair string
	Better string // an optimal move

	Idea, WhyTempting, WhyItFails, WhyBetter, Advice string
}

// A Page is one step of a lesson.
type Page struct {
	Heading, Text string
	Position      game.Position
	Left          int
	Shown         game.Move // the move to point out, or the zero move
	Sketch        coach.Sketch
	Failed        bool // the tempting move has been made
}

// Pages returns the steps of the lesson.
func (l Lesson) Pages() []Page {
	start, _ := read.Code(l.Code)
	play := func(p game.Position, notation string) (game.Move, game.Position) {
		m, _ := p.ParseMove(notation)
		next, _ := p.Apply(m)
		return m, next
	}
	tempting, afterTempting := play(start, l.Tempting)
	better, afterBetter := play(start, l.Better)
	repair, _ := play(afterTempting, l.Repair)
	say := prose.MarkBracketed
	return []Page{
		{Heading: "The mistake", Text: say(l.Idea), Position: start, Left: l.Left},
		{Heading: "The trap", Text: say(l.WhyTempting), Position: start, Left: l.Left, Shown: tempting},
		{Heading: "Why it fails", Text: say(l.WhyItFails), Position: afterTempting, Left: l.Left - 1 + l.Cost, Shown: repair, Sketch: coach.Sketch{Free: l.Jam}, Failed: true},
		{Heading: "Better", Text: say(l.WhyBetter), Position: start, Left: l.Left, Shown: better},
		{Heading: "Next time", Text: say(l.Advice), Position: afterBetter, Left: l.Left - 1},
	}
}
