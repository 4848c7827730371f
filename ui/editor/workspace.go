package editor

import "budge/ui/board"

// A workspace is the level that is being edited for one puzzle, with its undo history.
type workspace struct {
	provenance
	draft, saved board.Draft
	undo, redo   []board.Draft
	beforeDrag   board.Draft // as it was when the mouse button went down
}

func (ws *workspace) unsaved() bool { return !ws.draft.Same(ws.saved) }

func (ws *workspace) puzzle() string { return ws.draft.Puzzle().About().Name }

// clear empties the board. If the level was opened from a pack, saving still replaces
// it. If it was made here and saved, the empty board starts a new level.
func (ws *workspace) clear() {
	ws.change(ws.draft.Puzzle().Draft(nil))
	if !ws.opened && ws.origin.Path != "" {
		ws.provenance = provenance{}
		ws.saved = ws.draft
	}
}

// change replaces the draft. That is a step for undo, unless only the cursor moved.
func (ws *workspace) change(next board.Draft) {
	if !next.Same(ws.draft) {
		ws.undo = append(ws.undo, ws.draft)
		ws.redo = nil
	}
	ws.draft = next
}

// stepHistory undoes or redoes: it pops a draft from one stack, and pushes the current one
// on the other. It returns the given error if there is none to pop.
func (ws *workspace) stepHistory(from, to *[]board.Draft, otherwise error) error {
	if len(*from) == 0 {
		return otherwise
	}
	last := len(*from) - 1
	*to = append(*to, ws.draft)
	ws.draft = (*from)[last]
	*from = (*from)[:last]
	return nil
}

// point handles the mouse. A whole drag is one step for undo.
func (ws *workspace) point(at board.Pointer) {
	if at.Gesture == board.Press {
		ws.beforeDrag = ws.draft
	}
	if ws.beforeDrag == nil {
		return
	}
	if !ws.draft.Same(ws.beforeDrag) {
		ws.undo = ws.undo[:len(ws.undo)-1]
	}
	ws.draft = ws.draft.Point(at)
	if !ws.draft.Same(ws.beforeDrag) {
		ws.undo = append(ws.undo, ws.beforeDrag)
		ws.redo = nil
	}
	if at.Gesture == board.Release {
		ws.beforeDrag = nil
	}
}
