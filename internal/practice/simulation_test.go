package practice

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"budge/game"
	"budge/game/lot"
	"budge/internal/course"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels/generate"
	"budge/solver"
)

// A simulated player knows nothing of difficulties. It sees an optimal move half of the
// time at its horizon, and more often nearer the goal. Otherwise it plays what looks best.
type simulated struct {
	horizon float64
	random  *rand.Rand
	solver  func(game.Position) solver.Answer
}

func (s simulated) play(p pooledLevel) (earned float64) {
	g, heuristic := game.New(p.Position), heuristics[p.Position.Puzzle()]
	for made := 0; !g.Position().Solved(); made++ {
		here := g.Position()
		line := s.solver(here).Line
		if made+len(line) > store.NearPar(p.Par) {
			return 0
		}
		move := line[0]
		if s.random.Float64() > 1/(1+square(float64(len(line))/s.horizon)) {
			moves := here.Moves()
			s.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			move = slices.MinFunc(moves, func(a, b game.Move) int {
				afterA, _ := here.Apply(a)
				afterB, _ := here.Apply(b)
				return heuristic(afterA) - heuristic(afterB)
			})
		}
		_ = g.Play(move)
	}
	return score(p.Par, g.Count())
}

type pooledLevel struct {
	Position        game.Position
	Par, Difficulty int
}

// A levelBank has a few puzzles of each length, so that thousands of games need few to be made.
type levelBank struct {
	byLength map[int][]pooledLevel
	solvers  map[game.Position]*solver.Solver
}

func newLevelBank(tb testing.TB, puzzle string, longest int) levelBank {
	tb.Helper()
	shared := solver.New("")
	s := levelBank{map[int][]pooledLevel{}, map[game.Position]*solver.Solver{}}
	// A solver keeps the positions of one lot at a time, so each lot has its own.
	isLot := puzzle == lot.Name
	add := func(p game.Position, par int) {
		s.byLength[par] = append(s.byLength[par], pooledLevel{p, par, Difficulty(puzzle, par)})
		s.solvers[p] = shared
		if isLot {
			s.solvers[p] = solver.New("")
		}
	}
	if isLot { // lots are slow to make, and the campaign's were made the same way
		campaign := course.Campaign(puzzle)
		for _, l := range campaign {
			if l.Par <= longest {
				add(l.Position, l.Par)
			}
		}
		return s
	}
	for moves := 2; moves <= longest; moves++ {
		for seed := range uint64(4) {
			p, err := generate.Level(tb.Context(), shared, generate.Request{Puzzle: puzzle, Moves: moves, Seed: seed})
			must(tb, err)
			add(p, moves)
		}
	}
	return s
}

// playSeries returns a player's rating after each of some games, and the share of wins after the first 30.
func (s levelBank) playSeries(tb testing.TB, puzzle string, horizon float64, seed uint64, games int) (ratings []store.Rating, wins float64) {
	tb.Helper()
	random, rating := testkit.Rand(seed), newcomer
	for n := range games {
		moves := movesFor(puzzle, targetDifficulty(rating))
		for len(s.byLength[moves]) == 0 && moves > 2 {
			moves--
		}
		for len(s.byLength[moves]) == 0 {
			moves++
		}
		p := s.byLength[moves][random.IntN(len(s.byLength[moves]))]
		earned := simulated{horizon, random, func(here game.Position) solver.Answer {
			line, err := optimalLine(tb.Context(), s.solvers[p.Position], here)
			must(tb, err)
			return solver.Answer{Line: line}
		}}.play(p)
		if earned > 0 && n >= settling {
			wins++
		}
		rating = ratingAfter(rating, p.Difficulty, earned)
		ratings = append(ratings, rating)
	}
	return ratings, wins / float64(games-settling)
}

const settling = 30

// averages holds how players of one horizon fared.
type averages struct {
	rating float64 // over the second half of their games
	miss   float64 // how far from that they were once they should have settled
	wins   float64 // their share, from then on
}

func (s levelBank) averageOf(tb testing.TB, puzzle string, horizon float64, series int) (c averages) {
	tb.Helper()
	const games = 100
	for seed := range series {
		ratings, wins := s.playSeries(tb, puzzle, horizon, uint64(seed), games)
		var later float64
		for _, r := range ratings[games/2:] {
			later += r.Value / (games / 2)
		}
		c.rating += later / float64(series)
		c.miss += math.Abs(ratings[settling-1].Value-later) / float64(series)
		c.wins += wins / float64(series)
		if ratings[settling-1].Deviation > settledDeviation {
			tb.Errorf("%s: a rating is still provisional after %d games", puzzle, settling)
		}
	}
	return c
}

// The lengths here need none of the solver's tables. BenchmarkSimulatedPlayers has them all.
func TestSimulatedPlayers(t *testing.T) {
	for _, c := range []struct {
		puzzle   string
		longest  int
		horizons []float64
	}{{"lot", 28, []float64{7, 13, 24}}, {"knights", 12, []float64{2, 4, 7}}, {"garden", 17, []float64{1, 5, 12}}} {
		s, weaker := newLevelBank(t, c.puzzle, c.longest), averages{}
		for _, horizon := range c.horizons {
			got := s.averageOf(t, c.puzzle, horizon, 16)
			if got.rating < weaker.rating+80 || got.miss > 120 || got.wins < 0.57 || got.wins > 0.77 {
				t.Errorf("%s, with a horizon of %v: got %+v, after %+v", c.puzzle, horizon, got, weaker)
			}
			weaker = got
		}
	}
}

func BenchmarkSimulatedPlayers(b *testing.B) {
	for _, puzzle := range generate.Puzzles() {
		s := newLevelBank(b, puzzle, mostMoves[puzzle])
		for _, horizon := range []float64{3, 6, 12, 24} {
			b.Run(fmt.Sprint(puzzle, "-horizon-", horizon), func(b *testing.B) {
				for b.Loop() {
					c := s.averageOf(b, puzzle, horizon, 20)
					b.ReportMetric(c.rating, "rating")
					b.ReportMetric(c.miss, "miss-at-30")
					b.ReportMetric(100*c.wins, "%won")
				}
			})
		}
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func square(x float64) float64 { return x * x }
