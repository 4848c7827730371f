package gappuzzle

import "budge/ui/internal/board"

// ControlsPicking returns controls that have picked a cell.
func ControlsPicking(b Board, cell int) board.Controls { return &controls{b, cell} }

// CursorOf returns the cell under a draft's cursor.
func CursorOf(d board.Draft) int { return d.(swapDraft).cursor }
