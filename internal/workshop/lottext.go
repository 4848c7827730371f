package workshop

import (
	"fmt"

	"budge/game"
	"budge/game/lot"
)

// A Directive is a line of a pack that says how to read a board, such as "exit: up".
type Directive struct{ Field, Value string }

// Directives returns the player, the exit and the size of a lot. With all three written
// above it, a board reads the same whatever defaults its file sets. Other puzzles have none.
func Directives(p game.Position) []Directive {
	if p.Puzzle() != lot.Name {
		return nil
	}
	l := lot.Of(p)
	return []Directive{
		{"player", l.Vehicles[0].Name},
		{"exit", l.Exit.String()},
		{"size", fmt.Sprintf("%dx%d", l.Rows, l.Cols)},
	}
}
