package board

// ControlsPicking returns controls that have picked a cell.
func ControlsPicking(b GapPuzzle, cell int) Controls { return &gapControls{b, cell} }

// CursorOf returns the cell under a draft's cursor.
func CursorOf(d Draft) int { return d.(swapDraft).cursor }
