package solver_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"budge/game"
	"budge/game/garden"
	"budge/internal/testkit"
	"budge/solver"
)

func Example() {
	p, _ := garden.Parse("bicdefghjaklmnopqrs")
	answer, _ := solver.New("").Solve(context.Background(), p, solver.Limits{})
	moves, proved := answer.Moves()
	line := game.Follow(p, answer.Line).Words()
	fmt.Println(moves, proved, line)
	// Output: 3 true [j i b]
}

// ready is a solver with its tables built.
var ready = sync.OnceValue(func() *solver.Solver {
	s := solver.New("")
	_ = s.Cache().Build(context.Background()) // it says that there is nowhere to save them
	return s
})

func needsTables(t *testing.T) *solver.Solver {
	t.Helper()
	if testing.Short() {
		t.Skip("the tables take too long to build under the race detector")
	}
	return ready()
}

type known struct {
	game.Position
	moves int
}

// cases reads lines of moves and a code. The answers come from a separate reference solver,
// except that the slow gardens' come from IDA* and beams.
func cases(tb testing.TB, name string) (all []known) {
	tb.Helper()
	text, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		moves, _ := strconv.Atoi(strings.Fields(line)[0])
		all = append(all, known{testkit.Parse(tb, strings.Fields(line)[1]), moves})
	}
	return all
}

func mustBe(tb testing.TB, p game.Position, a solver.Answer, moves int) {
	tb.Helper()
	if moves < 0 && a.Trapped {
		return
	}
	if got, proved := a.Moves(); !proved || got != moves {
		tb.Fatalf("%s: got %+v, want %d moves", p.Code(), a, moves)
	}
	testkit.MustWin(tb, p, a.Line)
}

func solve(tb testing.TB, s *solver.Solver, p game.Position, limits solver.Limits) solver.Answer {
	tb.Helper()
	a, err := s.Solve(context.Background(), p, limits)
	if err != nil {
		tb.Fatal(err)
	}
	return a
}

func study(tb testing.TB, s *solver.Solver, p game.Position) solver.Answer {
	tb.Helper()
	if err := s.Study(context.Background(), p); err != nil {
		tb.Fatal(err)
	}
	return s.Known(p)
}

func TestKnownAnswers(t *testing.T) {
	s := needsTables(t)
	for _, name := range []string{"lot", "knights", "garden", "garden-random"} {
		for _, c := range cases(t, name) {
			if name != "garden-random" || c.moves < 50 { // the benchmark checks the rest
				mustBe(t, c.Position, solve(t, s, c.Position, solver.Limits{}), c.moves)
				mustBe(t, c.Position, study(t, s, c.Position), c.moves)
			}
		}
	}
}

func TestAsShortAsAPlainSearch(t *testing.T) {
	seeds := uint64(150)
	if testing.Short() {
		seeds = 10
	}
	for seed := range seeds {
		for _, p := range testkit.Positions(testkit.Rand(seed), 7) {
			s, want := solver.New(""), testkit.Distance(p)
			mustBe(t, p, solve(t, s, p, solver.Limits{}), want)
			mustBe(t, p, study(t, s, p), want)
		}
	}
}

func TestOneStudyAnswersTheWholeLot(t *testing.T) {
	for seed := range uint64(40) {
		r, s := testkit.Rand(seed), solver.New("")
		p := testkit.Lot(r, 12)
		study(t, s, p)
		for range 10 {
			p = testkit.Wander(r, p, 5)
			want := solve(t, solver.New(""), p, solver.Limits{})
			mustBe(t, p, s.Known(p), map[bool]int{false: want.AtLeast, true: -1}[want.Trapped])
		}
	}
}

func TestALotInAnotherOrderIsAnotherLot(t *testing.T) {
	s := solver.New("")
	study(t, s, testkit.Parse(t, testkit.Trapped))
	if a := s.Known(testkit.Parse(t, "lot:............aaxx....................")); a.Trapped {
		t.Error("a car behind the player was taken for one in front")
	}
}

func TestBoundsHold(t *testing.T) {
	for _, s := range []*solver.Solver{solver.New(""), needsTables(t)} {
		for _, c := range append(cases(t, "garden"), cases(t, "garden-random")...) {
			if a := s.Known(c.Position); a.AtLeast > c.moves || a.Line != nil && len(a.Line) < c.moves {
				t.Errorf("%s needs %d moves, but is known as %+v", c.Code(), c.moves, a)
			}
		}
	}
}

func TestKnowledgeCarriesOver(t *testing.T) {
	s := solver.New("")
	c := cases(t, "garden")[0]
	p, line := c.Position, study(t, s, c.Position).Line
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		if a := s.Known(next); a.AtLeast < c.moves-1 || a.Line == nil || len(a.Line) > c.moves+1 {
			t.Errorf("one step from %d moves, the bounds are %d and %d", c.moves, a.AtLeast, len(a.Line))
		}
	}
	for i, m := range line {
		p, _ = p.Apply(m)
		mustBe(t, p, s.Known(p), c.moves-i-1)
	}
	// However fast the player goes, there is a line with no search at all.
	p = c.Position
	for r := testkit.Rand(1); len(s.Known(p).Line) < 60; {
		p = testkit.Wander(r, p, 1)
		testkit.MustWin(t, p, s.Known(p).Line)
	}
}

func TestAGardenHasALineBeforeItsTable(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a table's build")
	}
	s := solver.New("")
	for _, c := range cases(t, "garden-random") {
		a := solve(t, s, c.Position, solver.Limits{Time: time.Nanosecond})
		if testkit.MustWin(t, c.Position, a.Line); a.AtLeast > c.moves || len(a.Line) < c.moves {
			t.Errorf("%s needs %d moves, not %d to %d", c.Code(), c.moves, a.AtLeast, len(a.Line))
		}
	}
}

func TestContestSizesNeedNoTable(t *testing.T) {
	dir := t.TempDir()
	s := solver.New(dir)
	for name, most := range map[string]int{"knights": 10, "garden": 20} {
		for _, c := range cases(t, name) {
			if a := solve(t, s, c.Position, solver.Limits{Moves: most}); c.moves <= most {
				mustBe(t, c.Position, a, c.moves)
			} else if a.AtLeast <= most {
				t.Errorf("%s is not proved to need more than %d", c.Code(), most)
			}
		}
	}
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("it built %v", files)
	}
}

func TestCancellingStopsAStudy(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	s, p := solver.New(""), testkit.Parse(t, largestLot)
	if err := s.Study(ctx, p); !errors.Is(err, context.Canceled) || s.Known(p).Exact() {
		t.Errorf("got %v and %+v", err, s.Known(p))
	}
}

func TestConcurrentUse(t *testing.T) {
	s := solver.New("")
	var all sync.WaitGroup
	for seed := range uint64(4) {
		all.Go(func() {
			for _, p := range testkit.Positions(testkit.Rand(seed/2), 12) {
				if err := s.Study(t.Context(), p); err != nil || !s.Known(p).Exact() {
					t.Errorf("%s: %v", p.Code(), err)
				}
			}
		})
	}
	all.Wait()
}
