package portfolio

import (
	"budge/solver/internal/lotsearch/lns"
	"budge/solver/internal/lotsearch/novelty"
	"budge/solver/internal/lotsearch/states"
	"budge/solver/internal/memory"
)

// maxStalledTrials is how long a line is worked on after it last got shorter.
// Most gains come early, so a fresh line is then the better bet.
const maxStalledTrials = 100

// A lineSearch looks for ever shorter lines, by multi-start local search: it finds
// a line by novelty search, shortens it by large neighbourhood search, and starts again.
type lineSearch struct {
	finder     *novelty.Search
	shortener  *lns.Search
	shortening bool
	started    bool
}

func newLineSearch(sp *states.Space, seed uint64, account *memory.Account) *lineSearch {
	return &lineSearch{finder: novelty.New(sp, seed, account), shortener: lns.New(sp, seed)}
}

// step returns the line in hand, or nil. It begins with the best line, if there is one already.
func (s *lineSearch) step(best []states.Slide) (line []states.Slide, err error) {
	switch {
	case s.shortening:
		line = s.shortener.Step(lnsEffort)
		s.shortening = s.shortener.Stalled() < maxStalledTrials
		return line, nil
	case !s.started && best != nil:
		line = best
	default:
		line, err = s.finder.Step(noveltyEffort)
	}
	if line != nil {
		s.shortener.Start(line)
		s.started, s.shortening = true, true
	}
	return line, err
}
