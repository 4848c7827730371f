package gappuzzle

import (
	"slices"
	"strconv"

	"budge/game"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A Badge is a short styled text on a cell. The zero Badge draws nothing.
type Badge struct {
	Text  string
	Style canvas.Style
}

// KeyBadge returns the digit that moves the piece on a cell. During analysis
// the move's effect follows it, as in "3✓". Otherwise the digits give way to the marks of a route or of the method.
func KeyBadge(b Board, look *theme.Look, s board.Scene, cell int) Badge {
	gap := b.Gap(s.Position)
	digit := slices.Index(b.Movable(gap), cell)
	if !s.Playable || digit < 0 || s.Position.Solved() {
		return Badge{}
	}
	text := strconv.Itoa(1 + digit)
	effect, shown := s.Effects[game.Move{From: cell, To: gap}]
	if !shown && (s.ShowsRoute() || s.ShowsMethod()) {
		return Badge{}
	}
	if !shown {
		return Badge{text, look.Badge(look.Gold)}
	}
	sign, color := effect.Sign(look)
	if effect == board.Closer {
		return Badge{text + sign, look.Badge(color)}
	}
	return Badge{text + sign, canvas.Style{Fore: color.Legible(look.Ground), Back: look.Ground, Bold: true}}
}

// RouteBadge returns a cell's number in a hint's route, with a star if its piece will come home,
// as in "#2★". The # tells the number from the digit of a key.
func RouteBadge(s board.Scene, cell int, style canvas.Style) Badge {
	if s.Before != nil {
		return Badge{}
	}
	text := ""
	if i := slices.Index(s.Sketch.Route, cell); i >= 0 {
		text = "#" + strconv.Itoa(1+i)
	}
	if slices.Contains(s.Sketch.Placed, cell) {
		text += "★"
	}
	return Badge{text, style}
}

// MethodBadge returns the method's mark for a cell: a star for a piece in hand, and a word for its home.
func MethodBadge(s board.Scene, cell int, home string, style canvas.Style) Badge {
	text := ""
	if s.InHand(cell) && s.Before == nil {
		text = "★"
	}
	if s.Awaits(cell) {
		text += home
	}
	return Badge{text, style}
}

// Brackets returns the marks on either side of a piece: [K] under the cursor, and »K« if it
// is hinted and no route gives it a number.
func Brackets(s board.Scene, cell int) (before, after string) {
	switch {
	case s.Hints(cell) && !s.ShowsRoute():
		return "»", "«"
	case cell == s.Cursor:
		return "[", "]"
	}
	return "", ""
}
