package board

import (
	"slices"
	"strconv"

	"budge/game"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A chip is a short text on a board. The zero chip draws nothing.
type chip struct {
	text  string
	style canvas.Style
}

// keyChip returns the digit of a piece that can move, with its effect if that is shown.
func keyChip(b gapPuzzle, look *theme.Look, s Scene, cell int) chip {
	gap := b.gap(s.Position)
	digit := slices.Index(b.around(gap), cell)
	if !s.Playable || digit < 0 || s.Position.Solved() {
		return chip{}
	}
	text := strconv.Itoa(1 + digit)
	effect, shown := s.Effects[game.Move{From: cell, To: gap}]
	if !shown {
		return chip{text, look.Badge(look.Gold)}
	}
	sign, color := effect.Sign(look)
	if effect == Closer {
		return chip{text + sign, look.Badge(color)}
	}
	return chip{text + sign, canvas.Style{Fore: color.Legible(look.Ground), Back: look.Ground, Bold: true}}
}

// sketchChip returns a cell's number in the route, and a star if its piece is to come home.
// The # keeps the number from being taken for a key.
func sketchChip(s Scene, cell int, style canvas.Style) chip {
	if s.Before != nil {
		return chip{}
	}
	text := ""
	if i := slices.Index(s.Sketch.Route, cell); i >= 0 {
		text = "#" + strconv.Itoa(1+i)
	}
	if slices.Contains(s.Sketch.Placed, cell) {
		text += "★"
	}
	return chip{text, style}
}

// frameOf returns the marks on either side of the piece on a cell, if the hint or the cursor is there.
func frameOf(s Scene, cell int) (before, after string) {
	switch {
	case s.hints(cell):
		return "»", "«"
	case cell == s.Cursor:
		return "[", "]"
	}
	return "", ""
}
