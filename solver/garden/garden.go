// Package garden searches the bee's garden. [Beam] finds short winning lines
// quickly, and [Within] proves that nothing shorter exists. For the hardest
// gardens, package solver is many times faster than these alone.
package garden

import (
	"context"

	"budge/game"
	rules "budge/game/garden"
	"budge/solver/internal/gardensearch/ida"
)

// A Table says, for every placement of six particular petals, how many more
// moves they need than the sum of their distances from home, because they get in
// each other's way.
type Table []byte

// TableSize is the length of a [Table].
const TableSize = ida.TableSize

// BuildTable makes the table, reporting the part done.
func BuildTable(progress func(done float64)) Table { return Table(ida.BuildTable(progress)) }

// Bound returns a number of moves that p needs at least. It has the parity of
// the true number. The table may be nil.
func Bound(p rules.Position, t Table) int { return ida.Bound(p, ida.Table(t)) }

// Beam looks for a winning line of at most the given number of moves, keeping
// only the width most promising positions at each depth. A line that it finds
// is legal but may not be optimal, and nil proves nothing.
//
// The table may be nil, which gives longer lines, and p must not be won.
func Beam(ctx context.Context, p rules.Position, moves, width int, t Table) ([]game.Move, error) {
	return ida.Beam(ctx, p, moves, width, ida.Table(t), ida.ByDistance)
}

// Within returns a winning line of at most the given number of moves, or nil
// if it has proved that there is none. It is one round of IDA*, and also returns
// the number of positions that it expanded.
//
// The table may be nil, which is slower, and p must not be won.
func Within(ctx context.Context, p rules.Position, moves int, t Table) (line []game.Move, effort int, err error) {
	return ida.Within(ctx, p, moves, ida.Table(t))
}
