package explain

import (
	"budge/game"
	"budge/internal/explain/internal/coach"
)

// A Question asks about one part of a position, as "where g" or "row 3" does.
type Question = coach.Question

// Questions lists what can be asked about a position.
func Questions(p game.Position) []Question { return coaches[p.Puzzle()].Questions(p) }

// Spoken writes a legal move in words, as in "f left 3", because screen readers drop the signs of notation.
func Spoken(p game.Position, m game.Move) string { return coaches[p.Puzzle()].Spoken(p, m) }
