package board

import (
	"budge/game"
	"budge/internal/explain"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A Scene is a position, and what is going on in it.
type Scene struct {
	Position game.Position
	// While pieces move, they are Part of the way from where they were Before.
	Before game.Position
	Part   float64

	Playable bool    // the pieces that can move are marked
	Cursor   int     // a cell, or None
	Held     bool    // the piece under the cursor has been taken
	Drag     float64 // and pulled this many cells along

	Sketch   explain.Sketch // of the idea behind a hint, or behind the next move of playback
	Hint     game.Move
	HintStep HintStep
	Effects  map[game.Move]Effect // of each legal move, or nil
}

// A HintStep is how much of a hint is shown.
type HintStep int

// The steps of a hint.
const (
	NoHint HintStep = iota
	ShowPiece
	ShowPlace
)

// None is no cell.
const None = -1

// Still returns a scene of a position alone.
func Still(p game.Position) Scene { return Scene{Position: p, Cursor: None} }

// An Effect is what a move does to the distance from the goal.
type Effect int

// The effects.
const (
	Pending Effect = iota
	Closer
	Level
	Farther
)

// Sign returns the effect's symbol and colour.
func (e Effect) Sign(look *theme.Look) (string, canvas.Color) {
	return [...]string{"?", "✓", "=", "×"}[e], [...]canvas.Color{look.Dim, look.Good, look.Dim, look.Bad}[e]
}

// Hints reports whether a hint points at the piece on a cell.
func (s Scene) Hints(cell int) bool { return s.HintStep != NoHint && s.Hint.From == cell }
