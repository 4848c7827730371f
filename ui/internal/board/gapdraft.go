package board

import (
	"errors"

	"budge/game"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
)

// A swapDraft edits a gap puzzle by exchanging any two cells.
type swapDraft struct {
	board    gapPuzzle
	position game.Position
	cursor   int
	held     int // a cell, or None
}

func newSwapDraft(b gapPuzzle, p game.Position) swapDraft {
	if p == nil {
		p = b.About().Goal
	}
	return swapDraft{b, p, b.gap(p), None}
}

func (d swapDraft) Position() (game.Position, error) {
	if d.position.Solved() {
		return nil, errors.New("this is the goal itself: swap some pieces")
	}
	return d.position, nil
}

func (d swapDraft) Text() string { return d.position.Code() }

func (d swapDraft) Same(other Draft) bool {
	o, ok := other.(swapDraft)
	return ok && o.position == d.position
}

func (d swapDraft) Draw(c canvas.Canvas, v View) {
	s := Scene{Position: d.position, Cursor: d.cursor}
	if d.held != None {
		s.Hint.From, s.HintStep = d.held, ShowPiece
	}
	d.board.Draw(c, v, s)
}

func (d swapDraft) Key(in Input) (Draft, error) {
	if in.Choose {
		return d.choose(), nil
	}
	all := make([]int, d.board.cells())
	for cell := range all {
		all[cell] = cell
	}
	if next := toward(d.board, d.cursor, in.Step, all); next != None {
		d.cursor = next
	}
	return d, nil
}

// Point swaps two cells that are clicked in turn, or dragged one to the other.
func (d swapDraft) Point(at Pointer) Draft {
	if at.Cell == None {
		return d
	}
	d.cursor = at.Cell
	dropped := at.Gesture == Release && d.held != None && d.held != at.Cell
	if at.Gesture == Press || dropped {
		return d.choose()
	}
	return d
}

func (d swapDraft) choose() swapDraft {
	if d.held == None {
		d.held = d.cursor
	} else {
		d.position, d.held = d.board.swap(d.position, d.held, d.cursor), None
	}
	return d
}

func (d swapDraft) Tools() []Tool {
	if d.held == None {
		return []Tool{{Action: keys.Choose, Label: "pick"}}
	}
	return []Tool{{Action: keys.Choose, Label: "swap"}}
}

func (d swapDraft) Puzzle() Puzzle { return d.board }
