package board

// ControlsPicking returns controls that have picked a cell.
func ControlsPicking(b GapPuzzle, cell int) Controls { return &gapControls{b, cell} }
