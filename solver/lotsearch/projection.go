package lotsearch

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"
)

// This file proves a lot trapped by finding a few vehicles that trap the
// player on their own. Taking vehicles away can only make a lot easier, so what
// is proved of the rest is a lower bound for the whole.
//
// Finding those vehicles is guesswork: a vehicle is taken away if a quick search
// still finds no line without it. The proof is not: it enumerates every state of
// the vehicles that are left.

const (
	// These are the limits of the first attempt. Each later one gets half as much again.
	firstProbe  = 1_500 // expansions, after which a probe counts as having failed
	firstStates = 200_000
	maxStates   = 5_000_000

	// statesPerExpansion is how many states are enumerated in the time of one of a probe's expansions.
	statesPerExpansion = 5
)

// A Projection makes one attempt after another. Each shrinks the set of vehicles, by
// probing it with a novelty search, and then enumerates the states of what is left.
type Projection struct {
	space   *Space
	account *Account
	seed    uint64

	probeLimit, stateLimit int

	kept    uint64            // the vehicles, as bits, with which no line has been found
	needed  uint64            // those of them without which one has
	uses    [len(State{})]int // how much each mattered to the last probe that failed
	removed uint64            // those that the probe goes without
	batch   int               // how many to take away at once

	probe      *Novelty
	spent      int
	enumerator *Enumerator
}

// NewProjection prepares a search from a start that is not at the goal.
func NewProjection(sp *Space, account *Account) *Projection {
	s := &Projection{space: sp, account: account, probeLimit: firstProbe, stateLimit: firstStates}
	s.startAttempt()
	return s
}

// Step does work worth about some expansions of a novelty search. It returns
// bounds with no line. The error is [ErrFull] or nil.
func (s *Projection) Step(expansions int) (Bounds, error) {
	if s.enumerator != nil {
		return s.enumerate(statesPerExpansion * expansions)
	}
	line, err := s.probe.Step(expansions)
	s.spent += expansions
	switch {
	case err != nil, line == nil && s.spent < s.probeLimit:
		return Bounds{}, err
	case line != nil: // so the vehicles are put back
		if bits.OnesCount64(s.removed) == 1 {
			s.needed |= s.removed
		}
		s.batch = max(s.batch/2, 1)
	default:
		s.kept &^= s.removed
		for i, vehicle := range listOf(s.kept) {
			s.uses[vehicle] = s.probe.uses[i]
		}
	}
	s.nextProbe()
	return Bounds{}, nil
}

func (s *Projection) startAttempt() {
	s.kept, s.needed, s.enumerator = s.space.AllVehicles(), 1, nil
	s.batch = max(len(s.space.Vehicles)/4, 1)
	s.startProbe(0)
}

func (s *Projection) startProbe(removed uint64) {
	s.account.Close()
	s.seed++
	s.removed, s.spent = removed, 0
	s.probe = NewNovelty(s.space.Project(s.kept&^removed), s.seed, s.account)
}

// nextProbe tries without the vehicles that have mattered least. If all are needed, it starts the proof.
func (s *Projection) nextProbe() {
	candidates := listOf(s.kept &^ s.needed)
	if len(candidates) == 0 {
		s.account.Close()
		s.probe, s.enumerator = nil, NewEnumerator(s.space.Project(s.kept), s.stateLimit, s.account)
		return
	}
	slices.SortStableFunc(candidates, func(a, b int) int { return cmp.Compare(s.uses[a], s.uses[b]) })
	var removed uint64
	for _, vehicle := range candidates[:min(s.batch, len(candidates))] {
		removed |= 1 << vehicle
	}
	s.startProbe(removed)
}

func (s *Projection) enumerate(count int) (bounds Bounds, err error) {
	g, err := s.enumerator.Step(count)
	switch {
	case g != nil:
		line, _ := g.Line(g.Start)
		bounds = Bounds{AtLeast: len(line), Trapped: line == nil}
	case !errors.Is(err, ErrTooLarge):
		return bounds, err
	}
	s.probeLimit += s.probeLimit / 2
	s.stateLimit = min(s.stateLimit+s.stateLimit/2, maxStates)
	s.startAttempt()
	return bounds, nil
}

// listOf lists a set of vehicles.
func listOf(vehicles uint64) (list []int) {
	for ; vehicles != 0; vehicles &= vehicles - 1 {
		list = append(list, bits.TrailingZeros64(vehicles))
	}
	return list
}
