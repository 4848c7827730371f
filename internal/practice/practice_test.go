package practice

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/internal/solution"
	"budge/internal/store"
	"budge/internal/testkit"
	"budge/levels"
	"budge/levels/generate"
	"budge/levels/read"
	"budge/solver"
)

// A player has a home folder and a clock.
type player struct {
	attempt.Services
	t     testing.TB
	clock time.Time
}

func playerIn(tb testing.TB, dir string) *player {
	p := &player{t: tb, clock: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)}
	p.Services = attempt.Services{Solver: solver.New(""), Store: store.Open(dir, read.Code), Now: func() time.Time { return p.clock }}
	tb.Cleanup(func() { _ = p.Store.Close() })
	return p
}

func (p *player) deal(puzzle string) *Round {
	round, err := NewRated(p.Services, puzzle).NextRound(p.t.Context())
	must(p.t, err)
	return round
}

func (p *player) line(position game.Position) []game.Move {
	line, err := optimalLine(p.t.Context(), p.Solver, position)
	must(p.t, err)
	return line
}

func (p *player) solve(a *attempt.Attempt) {
	for _, m := range p.line(a.Position()) {
		must(p.t, a.Play(m))
	}
}

// takeBack makes the best move and undoes it.
func (p *player) takeBack(a *attempt.Attempt, times int) {
	for range times {
		must(p.t, a.Play(p.line(a.Position())[0]))
		must(p.t, a.Undo())
	}
}

// The figures are those of the worked example in Glickman's description.
func TestGlicko(t *testing.T) {
	r := glicko(store.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}, gameResult{1400, 30, 1}, gameResult{1550, 100, 0}, gameResult{1700, 300, 0})
	if math.Abs(r.Value-1464.06) > 0.02 || math.Abs(r.Deviation-151.52) > 0.01 || math.Abs(r.Volatility-0.05999) > 1e-5 {
		t.Errorf("got %+v", r)
	}
}

func TestOutcomes(t *testing.T) {
	for _, c := range []struct {
		want string
		play func(*player, *Round)
	}{
		{"Perfect", func(*player, *Round) {}},
		{"Won", func(p *player, r *Round) { p.takeBack(r.Attempt, r.Limit()-r.Attempt.Par()) }},
		{"Lost", func(p *player, r *Round) { p.takeBack(r.Attempt, r.Limit()-r.Attempt.Par()+1) }},
		{"Lost", func(_ *player, r *Round) { r.Attempt.Analyse(true) }},
		{"Lost", func(_ *player, r *Round) { r.GiveUp() }},
	} {
		p := playerIn(t, "")
		round := p.deal("garden")
		c.play(p, round)
		p.solve(round.Attempt)
		o := round.Outcome
		history := p.Store.RatingHistory("garden")
		if o.Verdict() != c.want || o.Won() != (o.Change() > 0) || history.Games != 1 || history.Rating != o.After {
			t.Errorf("want %s: got %s, %+d, %q and %+v", c.want, o.Verdict(), o.Change(), o.Reason(), history)
		}
		if next := p.deal("garden"); next.Attempt.Level.Position == o.Game.Start() || p.Store.Stats(p.clock).Solved > 0 {
			t.Errorf("after %s, the puzzle came again, or has a record", c.want)
		}
	}
}

func TestAPuzzleIsKeptAndRatedOnce(t *testing.T) {
	dir := t.TempDir()
	first, second := playerIn(t, dir), playerIn(t, dir)
	begun := first.deal("knights")
	first.takeBack(begun.Attempt, 1)
	must(t, begun.Attempt.Play(first.line(begun.Attempt.Position())[0]))
	must(t, first.Store.Flush())

	resumed := second.deal("knights")
	if resumed.Attempt.Position() != begun.Attempt.Position() || resumed.Cost() != 2 || LastPuzzle(second.Store) != "knights" {
		t.Fatalf("it goes on at %s, at a cost of %d", resumed.Attempt.Position().Code(), resumed.Cost())
	}
	second.solve(resumed.Attempt)
	must(t, second.Store.Flush())
	first.takeBack(begun.Attempt, 1)
	if unfinished := first.Store.RatedGames("knights"); len(unfinished) > 0 {
		t.Error("a move in the other copy brought the puzzle back")
	}
	begun.GiveUp()
	if history := first.Store.RatingHistory("knights"); history.Games != 1 || history.Wins != 1 {
		t.Errorf("got %+v", history)
	}
}

func TestAPreparedRoundGeneratesNothing(t *testing.T) {
	for _, win := range []bool{true, false} {
		p := playerIn(t, "")
		session := NewRated(p.Services, "garden")
		random := testkit.Rand(1)
		session.generate = func(_ context.Context, moves int) (game.Position, error) {
			return generate.Level(t.Context(), p.Solver, generate.Request{Puzzle: "garden", Moves: moves, Seed: random.Uint64()})
		}
		round, err := session.NextRound(t.Context())
		must(t, err)
		session.Prepare(t.Context(), round)
		if win {
			p.solve(round.Attempt)
		}
		round.GiveUp()
		session.generate = func(context.Context, int) (game.Position, error) { return nil, context.Canceled }
		_, err = session.NextRound(t.Context())
		must(t, err)
	}
}

func TestFirstMistake(t *testing.T) {
	p, g := playerIn(t, ""), game.New(testkit.Parse(t, testkit.Garden3))
	_, _, err := solution.Play(g, "j h h i b")
	must(t, err)
	m, err := Outcome{Game: g}.FirstMistake(t.Context(), p.Services)
	if err != nil || m.Number != 2 || !strings.Contains(prose.Unmarked(m.Wrong+" "+m.Better), "move 2, h.") {
		t.Errorf("got %+v: %v", m, err)
	}
}

func TestAMistakeThatWasTakenBackIsExplained(t *testing.T) {
	p := playerIn(t, "")
	start := testkit.Parse(t, testkit.Garden3)
	round := newRound(p.Services, store.RatedGame{RatedInfo: store.RatedInfo{ID: "one", Par: 3}, Saved: store.Saved{Game: game.New(start)}}, newcomer, 1)
	_, err := round.Attempt.Type("k")
	must(t, err)
	p.line(start)
	p.line(round.Attempt.Position())
	must(t, round.Attempt.Undo())
	p.solve(round.Attempt)
	o := round.Outcome
	if m, err := o.FirstMistake(t.Context(), p.Services); err != nil || m.Number != 0 || !strings.Contains(prose.Unmarked(m.Wrong+" "+m.Better), "take back k.") {
		t.Errorf("got %+v: %v", m, err)
	}
}

func TestEveryViewNeedsTheSameMoves(t *testing.T) {
	for code, want := range map[string]int{testkit.Lot8: 7, "lot:aa.../xx..b/....b": 3, testkit.Knights7: 1, testkit.Garden3: 11} {
		p := testkit.Parse(t, code)
		moves, seen := testkit.Distance(p), map[string]bool{p.Key(): true}
		for _, view := range viewsOf(p) {
			seen[view.Key()] = true
			if got := testkit.Distance(view); got != moves {
				t.Errorf("%s needs %d moves, and its view %s needs %d", code, moves, view.Code(), got)
			}
		}
		if len(seen) != want+1 {
			t.Errorf("%s has %d other views, want %d", code, len(seen)-1, want)
		}
	}
}

func TestAWrongClockHidesNoMistake(t *testing.T) {
	p := playerIn(t, "")
	p.Store.AddMistake(testkit.Parse(t, testkit.Garden3), "Test", 3, p.clock)
	for hours, want := range map[int]string{0: "0 1", -20: "0 1", 20: "1 0", -24 * 400: "1 0", 24 * 400: "1 0"} {
		r := DueMistakesOf(p.Store, "garden", p.clock.Add(time.Duration(hours)*time.Hour))
		if got := fmt.Sprint(len(r.Due), r.Waiting); got != want {
			t.Errorf("%d hours on, due and waiting are %s, want %s", hours, got, want)
		}
	}
}

func TestTheClockCountsOnlyWhatIsPlayed(t *testing.T) {
	c, now := Clock{left: SprintTime}, time.Now()
	for _, step := range []struct {
		after   time.Duration
		running bool
		want    string
	}{
		{time.Second, true, "3:00"},
		{time.Second, false, "2:59"},
		{time.Second, true, "2:59"},
		{time.Hour, true, "2:59"},
		{-time.Hour, true, "2:59"},
		{1500 * time.Millisecond, true, "2:58"},
	} {
		now = now.Add(step.after)
		c.Run(step.running, now)
		if c.String() != step.want {
			t.Errorf("after %+v it shows %s", step, &c)
		}
	}
}

func TestASprint(t *testing.T) {
	p := playerIn(t, "")
	s := NewSprint(p.Services, "garden")
	for n := range 4 {
		level, err := s.Level(t.Context(), n)
		must(t, err)
		if moves := len(p.line(level.Position)); moves != n+2 {
			t.Errorf("puzzle %d needs %d moves", n, moves)
		}
		for n == 3 && !s.Over() {
			s.Skip()
		}
		p.solve(s.Begin(level))
	}
	if again := NewSprint(p.Services, "garden"); s.Solved != 3 || again.Best != 3 || len(p.Store.History()) != 3 {
		t.Errorf("the score is %d, and the best %d", s.Solved, again.Best)
	}
}

func BenchmarkDeal(b *testing.B) {
	s := solver.New(b.TempDir())
	for _, puzzle := range []string{"lot", "knights", "garden"} {
		for _, difficulty := range []int{900, 1700} {
			b.Run(fmt.Sprint(puzzle, "-", difficulty, "-unprepared"), func(b *testing.B) {
				for b.Loop() {
					_, err := NewRated(attempt.Services{Solver: s}, puzzle).take(b.Context(), difficulty, nil)
					must(b, err)
				}
			})
		}
	}
}

func TestHelpInAnotherCopyLosesToo(t *testing.T) {
	dir := t.TempDir()
	first, second := playerIn(t, dir), playerIn(t, dir)
	clean := first.deal("lot")
	must(t, first.Store.Flush())
	second.deal("lot").Attempt.Analyse(true)
	must(t, second.Store.Flush())
	first.solve(clean.Attempt)
	if outcome := clean.Outcome; outcome.Won() {
		t.Errorf("the verdict is %s", outcome.Verdict())
	}
}

func TestAPuzzleWithoutAGeneratorIsRefused(t *testing.T) {
	p := playerIn(t, "")
	_, ratedErr := NewRated(p.Services, "chess").NextRound(t.Context())
	_, sprintErr := NewSprint(p.Services, "chess").Level(t.Context(), 0)
	for _, err := range []error{ratedErr, sprintErr} {
		if err == nil || !strings.Contains(err.Error(), `no puzzle called "chess"`) {
			t.Errorf("got %v", err)
		}
	}
}

func TestASprintPuzzleScoresOnceAndOnlyUnaided(t *testing.T) {
	p := playerIn(t, "")
	s, level := NewSprint(p.Services, "garden"), levels.Level{Position: testkit.Parse(t, testkit.Garden3), Par: 3}
	helped := s.Begin(level)
	helped.Analyse(true)
	p.solve(helped)
	if s.Solved != 0 {
		t.Error("a helped win scored")
	}
	twice := s.Begin(level)
	p.solve(twice)
	must(t, twice.Undo())
	p.solve(twice)
	if s.Solved != 1 {
		t.Errorf("one puzzle scored %d", s.Solved)
	}
}

func optimalLine(ctx context.Context, s *solver.Solver, p game.Position) ([]game.Move, error) {
	err := s.Study(ctx, p)
	return s.Known(p).Line, err
}
