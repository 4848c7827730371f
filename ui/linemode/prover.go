package linemode

import (
	"context"
	"sync"
	"time"

	"budge/game"
	"budge/internal/attempt"
	"budge/internal/crash"
	"budge/solver"
)

// patience is how long the player is kept waiting for a proof. The search goes on while they think.
const patience = 3 * time.Second

// reviewPatience is how much longer the proofs of a review may take, once the player has been told.
const reviewPatience = 15 * time.Second

// A prover studies positions in the background, and lets the console wait for them.
type prover struct {
	ctx       context.Context
	solver    *solver.Solver
	par, left search
	running   sync.WaitGroup
	impatient bool // a proof has outlasted the wait, so the next is likely to

	shortReviewWait, longReviewWait time.Duration
	reviewTimedOut                  bool
}

// A search is the study of some positions.
type search struct {
	of     game.Position // the position on the board when it began
	cancel context.CancelFunc
	done   chan struct{}
}

func newProver(ctx context.Context, s *solver.Solver) *prover {
	return &prover{ctx: ctx, solver: s, shortReviewWait: patience, longReviewWait: reviewPatience}
}

func (p *prover) stop() {
	p.par.stop()
	p.left.stop()
	p.running.Wait()
}

func (s *search) stop() {
	if s.cancel != nil {
		s.cancel()
	}
}

// ending returns the channel that closes when the search ends, or nil if it is not running.
func (s *search) ending() <-chan struct{} {
	select {
	case <-s.done:
		return nil
	default:
		return s.done
	}
}

func (s *search) busy() bool { return s.ending() != nil }

func (p *prover) start(s *search, of game.Position, positions ...game.Position) {
	s.stop()
	ctx, cancel := context.WithCancel(p.ctx)
	done := make(chan struct{})
	*s = search{of: of, cancel: cancel, done: done}
	p.running.Go(func() {
		defer crash.Guard()
		defer close(done)
		_ = p.solver.Study(ctx, positions...) // what is not proved is said to be so
	})
}

// study starts on an attempt's par and position, unless it has already.
func (p *prover) study(a *attempt.Attempt) {
	if start := a.Level().Position; p.par.of != start {
		p.start(&p.par, start, start)
	}
	if p.left.of != a.Position() {
		p.start(&p.left, a.Position(), a.Unproved()...)
	}
}

// waitUntil waits for a condition, but no longer than the searches run, or than a limit that is not 0.
func (p *prover) waitUntil(limit time.Duration, holds func() bool) {
	var timeUp <-chan time.Time
	if limit > 0 {
		timeUp = time.After(limit)
	}
	for {
		improved, par, left := p.solver.Improved(), p.par.ending(), p.left.ending()
		if holds() || par == nil && left == nil {
			return
		}
		select {
		case <-improved:
		case <-par:
		case <-left:
		case <-timeUp:
			return
		}
	}
}

// awaitProofs gives the figures of an attempt a short while to become exact.
func (p *prover) awaitProofs(a *attempt.Attempt) {
	p.study(a)
	proved := func() bool {
		return a.Continuation().Exact() && len(a.Unproved()) == 0 && (a.Par() > 0 || !p.par.busy())
	}
	limit := patience
	if p.impatient {
		limit /= 10
	}
	p.waitUntil(limit, proved)
	// A table is built once only, and is worth the wait if there is nothing to say without it.
	p.waitUntil(0, func() bool {
		building, _ := p.solver.Cache().Building()
		return building == "" || a.Continuation().Line != nil
	})
	p.impatient = !proved()
}

// awaitLine gives the search a short while to find a line from an attempt's position.
// It reports whether the search is still running.
func (p *prover) awaitLine(a *attempt.Attempt) (searching bool) {
	p.study(a)
	settled := func() bool {
		ahead := a.Continuation()
		return ahead.Line != nil || ahead.Trapped
	}
	p.waitUntil(patience, settled)
	if building, _ := p.solver.Cache().Building(); building != "" {
		p.waitUntil(0, settled) // a puzzle with a table has a line once that is built
	}
	return p.par.busy() || p.left.busy()
}
