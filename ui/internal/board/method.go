package board

import "slices"

// ShowsMethod reports whether a hint follows the method. The board then marks the
// finished cells, the pieces in hand and their homes, and nothing else.
func (s Scene) ShowsMethod() bool { return len(s.Sketch.Homes) > 0 }

// Locked reports whether the method has finished a cell.
func (s Scene) Locked(cell int) bool { return slices.Contains(s.Sketch.Locked, cell) }

// InHand reports whether the method is carrying the piece on a cell.
func (s Scene) InHand(cell int) bool { return slices.Contains(s.Sketch.InHand, cell) }

// Awaits reports whether the method is carrying a piece to a cell.
func (s Scene) Awaits(cell int) bool { return slices.Contains(s.Sketch.Homes, cell) }
