package explain_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"budge/game"
	"budge/game/anylot"
	"budge/game/garden"
	"budge/game/knights"
	"budge/internal/dev/testkit"
	"budge/internal/explain"
	"budge/levels"
	"budge/solver"
)

// A sample is a line with its explanation.
type sample struct {
	line   []game.Move
	at     []game.Position
	proved bool
	steps  []explain.Step
}

func sampleOf(start game.Position, line []game.Move, proved bool) sample {
	s := sample{line: line, at: []game.Position{start}, proved: proved, steps: explain.Line(start, line, proved)}
	for i, m := range line {
		next, err := s.at[i].Apply(m)
		if err != nil {
			panic(err)
		}
		s.at = append(s.at, next)
	}
	return s
}

func (s sample) String() string {
	words, _ := game.Notate(s.at[0], s.line)
	return s.at[0].Code() + " " + strings.Join(words, " ")
}

var exact = solver.New("")

func shortest(p game.Position) []game.Move {
	a, err := exact.Solve(context.Background(), p, solver.Limits{})
	if err != nil {
		panic(err)
	}
	return a.Line
}

// disguised returns a lot turned and mirrored at random, and now and then with long names.
func disguised(r *rand.Rand, p game.Position) game.Position {
	l := anylot.Of(p)
	for range r.IntN(4) {
		l = l.Turned()
	}
	if r.IntN(2) == 0 {
		l = l.Mirrored()
	}
	if r.IntN(3) == 0 {
		for i, v := range l.Vehicles {
			l.Vehicles[i].Name = "A" + strings.ToUpper(v.Name)
		}
	}
	disguise, err := l.Position()
	if err != nil {
		panic(err)
	}
	return disguise
}

// starts holds positions of all three puzzles that are solved in milliseconds.
var starts = sync.OnceValue(func() (starts []game.Position) {
	r, campaign := testkit.Rand(11), regexp.MustCompile(`^lot-\d+$`)
	for range 60 {
		starts = append(starts, testkit.Positions(r, 14)...)
		starts = append(starts, testkit.Wander(r, garden.Goal().Swap(0, 1), 24))
	}
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if campaign.MatchString(l.ID) {
				starts = append(starts, disguised(r, testkit.Wander(r, l.Position, 10)))
			}
		}
	}
	for _, code := range []string{
		"lot:fff#cd../....cdxx/eb.hh.ig/ebaaaaig:left", "lot:k.gg./kjbii/ejbdd/eab../.a.xf/cc.xf/.hhhf:up",
		"lot:................xx..................",
	} {
		p, err := levels.ParseCode(code)
		if err != nil {
			panic(err)
		}
		starts = append(starts, p)
	}
	return slices.DeleteFunc(starts, game.Position.Solved)
})

// wander returns a line of random moves that do not win, and where it ends.
func wander(r *rand.Rand, p game.Position, moves int) (line []game.Move, end game.Position) {
	for range moves {
		legal := p.Moves()
		if len(legal) == 0 {
			break
		}
		m := legal[r.IntN(len(legal))]
		if next, _ := p.Apply(m); !next.Solved() {
			line, p = append(line, m), next
		}
	}
	return line, p
}

// unwound returns a long winning line of the knights or the garden: a random one from the goal, backwards.
func unwound(r *rand.Rand, beside game.Position, moves int) (game.Position, []game.Move) {
	away, start := wander(r, beside, moves)
	var line []game.Move
	for _, m := range slices.Backward(away) {
		line = append(line, game.Move{From: m.To, To: m.From})
	}
	return start, append(line, shortest(beside)...)
}

// samples holds optimal lines as they are found and as they are tidied, lines that wander and then win, and lines that only wander.
var samples = sync.OnceValue(func() (samples []sample) {
	r := testkit.Rand(12)
	for i, p := range starts() {
		line := shortest(p)
		if line == nil {
			continue
		}
		samples = append(samples, sampleOf(p, line, true), sampleOf(p, explain.Tidy(p, line, nil), true))
		if i%3 == 0 {
			detour, end := wander(r, p, 1+r.IntN(3))
			aimless, _ := wander(r, p, 20)
			samples = append(samples, sampleOf(p, aimless, false))
			if p.Puzzle() != knights.Name { // which might now need its table
				samples = append(samples, sampleOf(p, append(detour, shortest(end)...), false))
			}
		}
	}
	for range 20 {
		for _, beside := range []game.Position{knights.Goal().Swap(12, 1), garden.Goal().Swap(0, 1)} {
			start, line := unwound(r, beside, 60)
			samples = append(samples, sampleOf(start, line, false), sampleOf(start, explain.Tidy(start, line, nil), false))
		}
	}
	return samples
})

// A moment is one step of a sample.
type moment struct {
	sample
	explain.Step
	i int
}

func (m moment) String() string {
	return fmt.Sprintf("%v\nmove %d (%s for %d)\nidea: %s\ntext: %s", m.sample, m.i+1, m.Kind, m.For, m.Idea, m.Text)
}

// everyMoment checks each step of the samples of one puzzle, or of all if that is "".
func everyMoment(t *testing.T, puzzle string, check func(m moment) error) {
	t.Helper()
	for _, s := range samples() {
		if puzzle != "" && s.at[0].Puzzle() != puzzle {
			continue
		}
		if len(s.steps) != len(s.line) {
			t.Fatalf("%v: %d steps", s, len(s.steps))
		}
		for i, step := range s.steps {
			m := moment{s, step, i}
			if err := check(m); err != nil {
				t.Fatalf("%v\n%v", m, err)
			}
		}
	}
}
