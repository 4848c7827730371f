package coach

import "budge/game"

// A MistakeKind is a sort of mistake. It is judged from the position before the
// move, over all optimal lines. The zero value means that the kind is not known.
type MistakeKind string

// The kinds of mistake. A mistake has the first kind of its puzzle that holds.
const (
	Short     MistakeKind = "short"     // an optimal move slides the vehicle the same way, farther
	Far       MistakeKind = "far"       // an optimal move slides it the same way, less far
	Early     MistakeKind = "early"     // some optimal line first slides it this way, but later
	Needless  MistakeKind = "needless"  // some optimal line never moves it
	Backwards MistakeKind = "backwards" // every optimal line first slides it the other way

	Breaks  MistakeKind = "breaks"  // the piece leaves a cell that wants it for one that does not
	Greedy  MistakeKind = "greedy"  // the piece comes to a cell that wants it from one that does not
	Away    MistakeKind = "away"    // the petal ends farther from its home
	Wanders MistakeKind = "wanders" // none of those: the gap goes the wrong way
)

// A KindInfo describes a kind of mistake to the players of one puzzle.
type KindInfo struct {
	Kind    MistakeKind
	Title   string // two or three words, such as "Too early"
	Meaning string // one sentence
}

// A Mistake is a move that does not lower the distance to the goal.
type Mistake struct {
	Before game.Position
	Move   game.Move
	Cost   int // 1 plus the rise in the distance
	Kind   MistakeKind

	// Best is an optimal line from Before. Of all such lines, it is one that shows the kind.
	Best []game.Move
	// After is an optimal line from the position after Move.
	After []game.Move
}

// Better returns an optimal move to play instead.
func (m Mistake) Better() game.Move { return m.Best[0] }

// A Critic judges the mistakes of one puzzle.
type Critic interface {
	// MistakeKinds lists the puzzle's kinds, in the order in which they are tried.
	MistakeKinds() []KindInfo
	// Classify is given a mistake without a kind. It returns the kind, if the graph
	// knows enough to prove it, and an optimal line that shows it.
	Classify(m Mistake, graph *OptimalGraph) (kind MistakeKind, best []game.Move)
	// WhyWorse says what is wrong with the first move of played. Both lines win
	// from the same position, and played is longer than best.
	WhyWorse(played, best Line) string
	// WhyBetter says what the first move of best is for, in words that follow "Better was to".
	WhyBetter(best Line) string
}
