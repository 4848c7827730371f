package practice

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"budge/internal/attempt"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/generate"
)

// The rules of a sprint.
const (
	SprintTime  = 3 * time.Minute
	SkipPenalty = 10 * time.Second
	SprintRules = "Solve all you can in three minutes. Each is a move longer."
)

// ErrNoHelp is the answer to any request for help in a sprint.
var ErrNoHelp = errors.New("there is no help in a sprint")

// A Sprint is a race to solve puzzles of one kind, each a move longer than the one before.
type Sprint struct {
	Clock  Clock
	Levels []SprintLevel // those that have been begun, in order
	Solved int
	Best   int // the best score before this sprint

	services attempt.Services
	puzzle   string
}

// A SprintLevel is one of a sprint's puzzles, as the player left it.
type SprintLevel struct {
	Attempt *attempt.Attempt
	number  int
	skipped bool
}

// Label names the puzzle by its number and its par.
func (p SprintLevel) Label() string {
	return fmt.Sprintf("Puzzle %d, par %d", p.number, p.Attempt.Par())
}

// Result says in a word or two how the puzzle ended.
func (p SprintLevel) Result() string {
	switch {
	case p.Attempt.Solved():
		return prose.Moves(p.Attempt.Count())
	case p.skipped:
		return "skipped"
	}
	return "unfinished"
}

// NewSprint returns a sprint whose clock has not started.
func NewSprint(services attempt.Services, puzzle string) *Sprint {
	return &Sprint{Clock: Clock{left: SprintTime}, services: services, puzzle: puzzle, Best: services.Store.Sprints()[puzzle].Solved}
}

// Level makes the sprint's nth puzzle, counted from 0. It searches, and is safe to call in the background.
func (s *Sprint) Level(ctx context.Context, n int) (levels.Level, error) {
	moves := min(fewestMoves+n, mostMoves[s.puzzle])
	p, err := generate.Level(ctx, s.services.Solver, generate.Request{Puzzle: s.puzzle, Moves: moves, Seed: rand.Uint64()})
	return levels.Level{Name: fmt.Sprintf("Sprint puzzle %d", n+1), Pack: "Practice", Position: p, Par: moves}, err
}

// Begin returns the attempt at one of the sprint's levels. Any win without help scores.
func (s *Sprint) Begin(level levels.Level) *attempt.Attempt {
	a := attempt.New(s.services, level, store.Saved{}, &sprintRecorder{sprint: s, par: level.Par})
	s.Levels = append(s.Levels, SprintLevel{Attempt: a, number: len(s.Levels) + 1})
	return a
}

// Skip gives up the latest puzzle, at a cost in time.
func (s *Sprint) Skip() {
	s.Clock.deduct(SkipPenalty)
	if len(s.Levels) > 0 {
		s.Levels[len(s.Levels)-1].skipped = true
	}
}

// Over reports whether the time is up.
func (s *Sprint) Over() bool { return s.Clock.Left() == 0 }

// Summary compares the score with the best, in a sentence or two.
func (s *Sprint) Summary() string {
	solved := prose.Count(s.Solved, "puzzle") + " solved."
	switch {
	case s.Best == 0:
		return solved
	case s.Solved > s.Best:
		return fmt.Sprintf("%s A new best: it was %d.", solved, s.Best)
	case s.Solved == s.Best:
		return solved + " That equals your best."
	}
	return fmt.Sprintf("%s Your best is %d.", solved, s.Best)
}

// sprintRecorder scores one puzzle. The score is stored as it grows, so leaving early loses none of it.
type sprintRecorder struct {
	attempt.Discard
	sprint *Sprint
	par    int
	won    bool
}

func (k *sprintRecorder) Won(saved store.Saved) {
	s, now := k.sprint, k.sprint.services.Now()
	if k.won || saved.Helped || s.Over() {
		return
	}
	k.won = true
	s.Solved++
	s.services.Store.AddSprint(s.puzzle, s.Solved, now)
	s.services.Store.AddFinished(store.Finished{Saved: saved, Ending: store.Ending{When: now, Par: k.par, Mode: SprintMode}})
}

// maxTick is the longest gap between two ticks that is counted. A longer one means that the
// program or the machine was suspended, or that the system clock was set.
const maxTick = 2 * time.Second

// A Clock counts down the time in which the player can see the board. While it runs, call Tick at
// least once a second. It is safe for concurrent use.
type Clock struct {
	mu       sync.Mutex
	left     time.Duration
	running  bool
	lastTick time.Time
}

// Run starts or stops the clock.
func (c *Clock) Run(running bool, now time.Time) {
	c.Tick(now)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running = running
}

// Tick deducts the time since the last tick, if the clock is running.
func (c *Clock) Tick(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if passed := now.Sub(c.lastTick); c.running && passed > 0 && passed <= maxTick {
		c.left -= passed
	}
	c.lastTick = now
}

func (c *Clock) deduct(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.left -= d
}

// Left returns the time that is left.
func (c *Clock) Left() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return max(c.left, 0)
}

// String shows the time left, and 0:00 only once there is none.
func (c *Clock) String() string { return prose.Clock(c.Left() + time.Second - 1) }
