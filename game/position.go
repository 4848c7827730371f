// Package game says what a puzzle is, and keeps a game in progress.
//
// Every puzzle is a set of pieces on numbered cells. Its rules live in a
// package below this one, as an implementation of [Position]. Everything else
// (history, undo, typed moves, replay) is written once, here.
package game

import (
	"errors"
	"fmt"
)

// A Move carries the piece on one cell to another. It names no piece, so it
// means the same under any lettering of a level.
type Move struct{ From, To int }

// A Position is one arrangement of a puzzle's pieces. Positions are immutable
// and comparable, so they can be shared between goroutines and used as map keys.
type Position interface {
	// Puzzle names the puzzle. It is the prefix of the code.
	Puzzle() string
	// Code is the whole position in one word, lettered as its level is.
	Code() string
	// Key is the same for two positions that differ only in lettering.
	Key() string
	// Solved reports whether the game is won.
	Solved() bool
	// Moves lists the legal moves, in a fixed order. A won position has none.
	Moves() []Move
	// Apply returns the position after m, or says why m is illegal.
	Apply(m Move) (Position, error)
	// Notation writes a move that is legal here.
	Notation(m Move) string
	// ParseMove reads a move. Whether it is legal is for Apply to say.
	ParseMove(text string) (Move, error)
}

// A Slider is a Position in which consecutive moves of one piece count as one.
type Slider interface {
	Position
	// Join returns the single move from here that does what first and then
	// second do, when both move the same piece. If they cancel out, the joined
	// move has From equal to To.
	Join(first, second Move) (joined Move, ok bool)
}

// ErrSolved is the reason that no move is legal after a win.
var ErrSolved = errors.New("the puzzle is already solved")

// A CellError is a fault in a board that can be pinned to one of its cells.
type CellError struct {
	Cell   int
	Reason string
}

// FaultAt returns a [CellError].
func FaultAt(cell int, reason string) error { return &CellError{cell, reason} }

func (e *CellError) Error() string { return e.Reason }

// Notate writes a line of moves that starts at p.
func Notate(p Position, line []Move) ([]string, error) {
	words := make([]string, len(line))
	for i, m := range line {
		next, err := p.Apply(m)
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		words[i], p = p.Notation(m), next
	}
	return words, nil
}

// IsTrapped reports whether a search of up to some positions proves that a start cannot be won.
// It counts positions and not time, so that its answer is the same on every machine.
func IsTrapped(start Position, most int) bool {
	seen, stack := map[Position]bool{start: true}, []Position{start}
	for len(stack) > 0 && len(seen) < most {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, move := range p.Moves() {
			next, _ := p.Apply(move)
			if next.Solved() {
				return false
			}
			if !seen[next] {
				seen[next] = true
				stack = append(stack, next)
			}
		}
	}
	return len(stack) == 0
}
