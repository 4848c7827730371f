// Package puzzles lists the boards of all puzzles. It is how the screens reach
// them, so that no screen imports one puzzle's package.
package puzzles

import (
	"maps"
	"slices"

	"budge/game"
	"budge/ui/internal/board"
	"budge/ui/internal/board/gardenboard"
	"budge/ui/internal/board/knightsboard"
	"budge/ui/internal/board/lotboard"
	"budge/ui/internal/theme"
)

// All lists the puzzles, in the order that menus show them.
var All = []board.Puzzle{
	lotboard.New(),
	knightsboard.New(),
	gardenboard.New(),
}

// Of returns the puzzle that a position belongs to, in that position's shape.
func Of(p game.Position) board.Puzzle {
	i := slices.IndexFunc(All, func(b board.Puzzle) bool { return b.About().Name == p.Puzzle() })
	return All[i].ShapedAs(p)
}

// GoalLabels returns the labels of the pieces in the puzzles' goals. Those are all that a
// page without a board, such as the help, can speak of.
func GoalLabels(look *theme.Look) theme.Labels {
	labels := theme.Labels{}
	for _, puzzle := range All {
		if goal := puzzle.About().Goal; goal != nil {
			maps.Copy(labels, puzzle.Labels(goal, look))
		}
	}
	return labels
}
