package gappuzzle

import (
	"errors"

	"budge/game"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// A swapDraft edits a gap puzzle by exchanging any two cells.
type swapDraft struct {
	puzzle   Board
	position game.Position
	cursor   int
	held     int // the first cell of the swap, or None
}

// NewDraft starts editing from a position, or from the goal if that is nil.
func NewDraft(b Board, p game.Position) board.Draft {
	if p == nil {
		p = b.About().Goal
	}
	return swapDraft{b, p, b.Gap(p), board.None}
}

func (d swapDraft) Position() (game.Position, error) {
	if d.position.Solved() {
		return nil, errors.New("this is the goal itself: swap some pieces")
	}
	return d.position, nil
}

func (d swapDraft) Text() string { return d.position.Code() }

func (d swapDraft) Same(other board.Draft) bool {
	o, ok := other.(swapDraft)
	return ok && o.position == d.position
}

func (d swapDraft) Draw(c canvas.Canvas, v board.View) {
	s := board.Scene{Position: d.position, Cursor: d.cursor}
	if d.held != board.None {
		s.Hint.From = d.held
		s.HintStep = board.ShowPiece
	}
	d.puzzle.Draw(c, v, s)
}

func (d swapDraft) Key(in board.Input) (board.Draft, error) {
	if in.Choose {
		return d.choose(), nil
	}
	all := make([]int, d.puzzle.Cells())
	for cell := range all {
		all[cell] = cell
	}
	if next := nearestInDirection(d.puzzle, d.cursor, in.Step, all); next != board.None {
		d.cursor = next
	}
	return d, nil
}

// Point swaps two cells that are clicked in turn, or dragged one to the other.
func (d swapDraft) Point(at board.Pointer) board.Draft {
	if at.Cell == board.None {
		return d
	}
	d.cursor = at.Cell
	dropped := at.Gesture == board.Release && d.held != board.None && d.held != at.Cell
	if at.Gesture == board.Press || dropped {
		return d.choose()
	}
	return d
}

func (d swapDraft) choose() swapDraft {
	if d.held == board.None {
		d.held = d.cursor
	} else {
		d.position = d.puzzle.Swap(d.position, d.held, d.cursor)
		d.held = board.None
	}
	return d
}

func (d swapDraft) Tools() []board.Tool {
	if d.held == board.None {
		return []board.Tool{{Action: keys.Choose, Label: "pick"}}
	}
	return []board.Tool{{Action: keys.Choose, Label: "swap"}}
}

func (d swapDraft) Puzzle() board.Puzzle { return d.puzzle }

func (d swapDraft) Labels(look *theme.Look) theme.Labels { return d.puzzle.Labels(d.position, look) }
