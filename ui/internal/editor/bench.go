package editor

import "budge/ui/internal/board"

// A bench is one puzzle's level in the making, with its history.
type bench struct {
	lineage
	draft, saved board.Draft
	undo, redo   []board.Draft
	grabbed      board.Draft // as it was when the mouse button went down
}

func (b *bench) unsaved() bool { return !b.draft.Same(b.saved) }

func (b *bench) puzzle() string { return b.draft.Puzzle().About().Name }

// clear begins again. A level that was opened is still the one being edited, but one that was only saved is finished with.
func (b *bench) clear() {
	b.change(b.draft.Puzzle().Draft(nil))
	if !b.opened && b.origin.Path != "" {
		b.lineage, b.saved = lineage{}, b.draft
	}
}

func (b *bench) change(next board.Draft) {
	if !next.Same(b.draft) {
		b.undo = append(b.undo, b.draft)
		b.redo = nil
	}
	b.draft = next
}

// travel moves one draft from one end of the history to the other.
func (b *bench) travel(from, to *[]board.Draft, otherwise error) error {
	if len(*from) == 0 {
		return otherwise
	}
	last := len(*from) - 1
	*to = append(*to, b.draft)
	b.draft = (*from)[last]
	*from = (*from)[:last]
	return nil
}

// point makes a whole drag one step of the history.
func (b *bench) point(at board.Pointer) {
	if at.Gesture == board.Press {
		b.grabbed = b.draft
	}
	if b.grabbed == nil {
		return
	}
	if !b.draft.Same(b.grabbed) {
		b.undo = b.undo[:len(b.undo)-1]
	}
	b.draft = b.draft.Point(at)
	if !b.draft.Same(b.grabbed) {
		b.undo = append(b.undo, b.grabbed)
		b.redo = nil
	}
	if at.Gesture == board.Release {
		b.grabbed = nil
	}
}
