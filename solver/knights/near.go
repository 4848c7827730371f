package knights

import (
	"math/bits"

	"budge/game"
	rules "budge/game/knights"
)

// Near looks for an optimal line of at most limit moves, by iterative deepening
// and without a table. It also returns the number of moves proved necessary;
// the line is nil if that is over the limit. Limits up to 14 take milliseconds.
func Near(p rules.Position, limit int) (line []game.Move, atLeast int) {
	b := boardOf(p)
	atLeast = b.misplaced()
	atLeast += (atLeast + b.parity()) % 2
	for ; atLeast <= limit; atLeast += 2 {
		if line = make([]game.Move, atLeast); b.reaches(line, -1) {
			return line, atLeast
		}
	}
	return nil, atLeast
}

// misplaced counts the knights that are not on a square of their colour. Each
// must jump at least once.
func (b board) misplaced() int {
	return bits.OnesCount32((b.black ^ goal.black | 1<<goal.gap) &^ (1 << b.gap))
}

// reaches fills line with moves that end at the goal, if there are any.
func (b board) reaches(line []game.Move, cameFrom int) bool {
	if len(line) == 0 {
		return b == goal
	}
	for _, from := range jumps[b.gap] {
		if next := b.jump(from); from != cameFrom && next.misplaced() < len(line) && next.reaches(line[1:], b.gap) {
			line[0] = game.Move{From: from, To: b.gap}
			return true
		}
	}
	return false
}
