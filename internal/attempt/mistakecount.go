package attempt

import (
	"crypto/rand"
	"maps"

	"budge/internal/explain"
	"budge/internal/store"
	"budge/solver"
)

// UnknownKind is the name under which a mistake is counted if its kind could not be proved.
const UnknownKind = "unknown"

// A mistakeCounter counts a game's judged moves, and its mistakes by kind. The same move in
// the same position counts once, however often it is undone and redone.
type mistakeCounter struct {
	kindOf     map[playedMove]string // "" for an optimal move
	classifier *explain.Classifier
	stored     store.MistakeCount
}

func (c *mistakeCounter) set(m playedMove, kind string) {
	if c.kindOf == nil {
		c.kindOf = map[playedMove]string{}
	}
	c.kindOf[m] = kind
}

func (c *mistakeCounter) remove(m playedMove) { delete(c.kindOf, m) }

func (c *mistakeCounter) addOptimal(m playedMove) { c.set(m, "") }

func (c *mistakeCounter) addMistake(s *solver.Solver, m playedMove) {
	if c.classifier == nil {
		c.classifier = explain.NewClassifier(s.Known)
	}
	kind := UnknownKind
	if mistake, ok := c.classifier.Classify(m.before, m.move); ok && mistake.Kind != "" {
		kind = string(mistake.Kind)
	}
	c.set(m, kind)
}

func (c *mistakeCounter) kinds() map[string]int {
	kinds := map[string]int{}
	for _, kind := range c.kindOf {
		if kind != "" {
			kinds[kind]++
		}
	}
	return kinds
}

// storeMistakeCount stores the game's count when its mistakes have changed, and when it is won.
// An optimal move alone causes no write.
func (a *Attempt) storeMistakeCount() {
	c := &a.mistakes.counter
	count := store.MistakeCount{
		ID: c.stored.ID, Par: a.Par(), Moves: len(c.kindOf), Kinds: c.kinds(),
		UnaidedWin: a.Solved() && !a.atWin.Helped,
	}
	sameMistakes := maps.Equal(count.Kinds, c.stored.Kinds)
	sameWin := count.Moves == c.stored.Moves && count.Par == c.stored.Par && count.UnaidedWin == c.stored.UnaidedWin
	if sameMistakes && (!a.Solved() || sameWin || count.Moves == 0) {
		return
	}
	if count.ID == "" {
		count.ID = rand.Text()[:8]
	}
	c.stored = count
	a.services.Store.SetMistakeCount(a.level.Position.Puzzle(), count)
}
