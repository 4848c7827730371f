package attempt

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"

	"budge/game"
	"budge/internal/explain"
	"budge/internal/store"
	"budge/solver"
)

const (
	// maxKeptPerGame is how many of a game's mistakes are kept for the drills. Later ones mostly
	// follow from the first.
	maxKeptPerGame = 2
	// maxKeptDistance is the farthest from the goal that a mistake is kept. Beyond it, a person
	// cannot work out the best move.
	maxKeptDistance = 15
	// A move more than maxJudgedDistance moves from the goal is not judged: its proof may never come.
	maxJudgedDistance = 40
	// A position whose lower bound is above maxStudiedDistance is too slow to search merely to find a
	// mistake.
	maxStudiedDistance = 26
	// maxSuspects bounds the moves that wait for a proof.
	maxSuspects = 150
)

// A playedMove is a move, with the position that it was made in.
type playedMove struct {
	before game.Position
	move   game.Move
}

// A suspectMove is a move that is not yet proved to be optimal or a mistake.
type suspectMove struct {
	playedMove
	after  game.Position
	latest bool // it was the last move, so the player may still continue its slide
}

// A mistakeFinder judges a game's moves while it is played, so it also finds the mistakes that
// are taken back.
type mistakeFinder struct {
	moveCount int        // of the game, at the last change
	lastMove  playedMove // the last move that this finder saw being made
	suspects  []suspectMove
	first     game.Line       // the first mistake that was proved, or the zero value
	kept      []game.Position // those that were stored for the drills
	// kindOf has the kind of each mistake, and "" for each optimal move. So the same move in
	// the same position counts once, however often it is undone and redone.
	kindOf map[playedMove]string
	stored store.MistakeCount
}

// follow adds the moves made since the last call to the suspects.
func (f *mistakeFinder) follow(g *game.Game) {
	before := f.moveCount
	f.moveCount = g.Count()
	if f.moveCount < before {
		f.lastMove = playedMove{}
		return
	}
	recent := g.Recent(f.moveCount - before + 1) // the move before may have been the start of a slide
	if len(recent.Moves) == 0 {
		return
	}
	slideWentOn := f.lastMove.before == recent.Positions[0] && f.lastMove.move != recent.Moves[0]
	if slideWentOn { // so the last move was only a part of it
		f.suspects = slices.DeleteFunc(f.suspects, func(m suspectMove) bool { return m.playedMove == f.lastMove })
		delete(f.kindOf, f.lastMove)
	}
	last := len(recent.Moves) - 1
	for i, m := range recent.Moves[:min(last+1, maxSuspects)] {
		f.suspects = append(f.suspects, suspectMove{playedMove{recent.Positions[i], m}, recent.Positions[i+1], i == last})
	}
	f.suspects = f.suspects[max(len(f.suspects)-maxSuspects, 0):]
	f.lastMove = playedMove{recent.Positions[last], recent.Moves[last]}
}

// mayGoOnWell reports whether the move is a slide that the player could still make into an optimal one.
func (m suspectMove) mayGoOnWell(s *solver.Solver) bool {
	return m.latest && slices.ContainsFunc(m.before.Moves(), func(other game.Move) bool {
		if other.From != m.move.From {
			return false
		}
		after, _ := m.before.Apply(other)
		effect := solver.EffectOf(s.Known(m.before), s.Known(after))
		return effect == solver.Closer || effect == solver.Pending
	})
}

// FirstMistake returns the first proved mistake, even if it was taken back, as a line of one move. It has none if there is no such mistake.
func (a *Attempt) FirstMistake() game.Line { return a.mistakes.first }

// storeMistakes judges the moves whose proofs have come, and stores the mistakes among them.
func (a *Attempt) storeMistakes() {
	f := &a.mistakes
	if a.isTrial() {
		f.suspects = nil
		return
	}
	var waiting []suspectMove
	s := a.services.Solver
	classifier := explain.NewHastyClassifier(s.Known)
	for _, m := range f.suspects {
		before := s.Known(m.before)
		if before.Trapped || before.AtLeast > maxJudgedDistance {
			continue
		}
		switch effect := solver.EffectOf(before, s.Known(m.after)); {
		case effect == solver.Pending || !before.Exact():
			waiting = append(waiting, m)
		case effect == solver.Closer:
			f.kindOf[m.playedMove] = ""
		case !m.mayGoOnWell(s):
			mistake, _ := classifier.Classify(m.before, m.move)
			f.kindOf[m.playedMove] = cmp.Or(string(mistake.Kind), UnknownKind)
			a.keep(m.playedMove)
		}
	}
	f.suspects = waiting
	a.storeMistakeCount()
}

// keep stores a mistake's position for the drills, if it is near the goal and not like one that is stored.
func (a *Attempt) keep(mistake playedMove) {
	f, p := &a.mistakes, mistake.before
	if f.first.Moves == nil {
		f.first = game.Follow(p, []game.Move{mistake.move})
	}
	left := a.services.Solver.Known(p).AtLeast
	if left > maxKeptDistance || len(f.kept) >= maxKeptPerGame || slices.Contains(f.kept, p) {
		return
	}
	stored := a.services.Store.Mistakes()
	madeAgain := slices.ContainsFunc(stored, func(m store.Mistake) bool { return m.Position.Key() == p.Key() })
	isAlike := Alike(p)
	if !madeAgain && slices.ContainsFunc(stored, func(m store.Mistake) bool { return isAlike(m.Position) }) {
		return
	}
	f.kept = append(f.kept, p)
	a.services.Store.AddMistake(p, a.Level.Name, left, a.services.Now())
}

// Alike returns a test for the positions that are at most two moves from p, under any
// lettering. They would make nearly the same question.
func Alike(p game.Position) func(game.Position) bool {
	near := keysAround(p)
	return func(other game.Position) bool {
		return other.Puzzle() == p.Puzzle() && slices.ContainsFunc(keysAround(other), func(key string) bool { return slices.Contains(near, key) })
	}
}

// keysAround returns the keys of a position and of those one move from it.
func keysAround(p game.Position) []string {
	keys := []string{p.Key()}
	for _, next := range game.Successors(p) {
		keys = append(keys, next.Key())
	}
	return keys
}

// suspectPositions lists the positions that would show whether a move was a mistake, and are cheap to prove.
func (a *Attempt) suspectPositions() (positions []game.Position) {
	if a.Par() == 0 {
		return nil
	}
	for _, m := range a.mistakes.suspects {
		if a.services.Solver.Known(m.before).AtLeast <= maxStudiedDistance {
			positions = append(positions, m.before, m.after)
		}
	}
	return slices.Compact(positions)
}

// noteMistakes looks for mistakes among the latest moves, unless the game is judged against the method.
func (a *Attempt) noteMistakes() {
	if a.ByMethod() {
		a.mistakes.moveCount = a.game.Count()
		return
	}
	a.mistakes.follow(a.game)
}

// UnknownKind is the name under which a mistake is counted if its kind could not be proved.
const UnknownKind = "unknown"

// storeMistakeCount stores the game's count when its mistakes have changed, and when it is won.
// An optimal move alone causes no write.
func (a *Attempt) storeMistakeCount() {
	c := &a.mistakes
	count := store.MistakeCount{
		ID: c.stored.ID, Par: a.Par(), Moves: len(c.kindOf), Kinds: map[string]int{},
		UnaidedWin: a.Solved() && !a.won.Helped,
	}
	for _, kind := range c.kindOf {
		count.Kinds[kind]++
	}
	delete(count.Kinds, "")
	sameMistakes := maps.Equal(count.Kinds, c.stored.Kinds)
	sameWin := count.Moves == c.stored.Moves && count.Par == c.stored.Par && count.UnaidedWin == c.stored.UnaidedWin
	if sameMistakes && (!a.Solved() || sameWin || count.Moves == 0) {
		return
	}
	count.ID = cmp.Or(count.ID, rand.Text()[:8])
	c.stored = count
	a.services.Store.SetMistakeCount(a.Level.Position.Puzzle(), count)
}
