// Package solution reads lines of moves as people and other programs write them.
package solution

import (
	"fmt"
	"iter"

	"budge/game"
	"budge/game/garden"
	"budge/game/lot"
)

// A step is one written move.
type step struct {
	text string
	// move finds the move in the position that it is played from.
	move func(game.Position) (game.Move, error)
	// plausible says that the text has the form of a move, legal or not.
	plausible bool
}

// stepsOf yields the moves in a text that is played from start.
func stepsOf(start game.Position, text string) iter.Seq[step] {
	return func(yield func(step) bool) {
		next := ownStep
		if start.Puzzle() == lot.Name {
			next = slide
		}
		w := wordsOf(text)
		for number := 1; w.startMove(number); number++ {
			if !yield(next(start, w)) {
				return
			}
		}
	}
}

// ownStep reads one word in the puzzle's own notation.
func ownStep(start game.Position, w *words) step {
	word := w.take()
	_, err := start.ParseMove(word)
	return step{word, func(p game.Position) (game.Move, error) { return p.ParseMove(word) }, err == nil}
}

// Read returns the moves in a text that is played from a position, if all are readable and legal.
//
// A slide in the lot may be written B-1, B -1, BL1 or B left 1, and the last may
// drive the car past the edge. Brackets, quotes, the moves' numbers, comments
// and a header such as car,move are passed over.
func Read(p game.Position, text string) (moves []game.Move, err error) {
	for s := range stepsOf(p, text) {
		m, next, err := s.from(p)
		if err != nil {
			return nil, fmt.Errorf("move %d (%.20s): %w", len(moves)+1, s.text, err)
		}
		moves, p = append(moves, m), next
	}
	return moves, nil
}

// Play plays what [Read] finds in a text, and returns the number of moves. With an error, none is played.
func Play(g *game.Game, text string) (int, error) {
	moves, err := Read(g.Position(), text)
	for _, m := range moves {
		_ = g.Play(m) // it is legal
	}
	return len(moves), err
}

// from returns the step's move in a position, and where that leads.
func (s step) from(p game.Position) (m game.Move, next game.Position, err error) {
	if p.Solved() {
		return game.Move{}, nil, game.ErrSolved
	}
	m, err = s.move(p)
	if err != nil {
		return game.Move{}, nil, err
	}
	next, err = p.Apply(m)
	return m, next, err
}

// Looks reports whether a text is moves for a position's puzzle, legal or not,
// rather than a path, a code, an id or a board. A slip is allowed among several moves.
func Looks(p game.Position, text string) bool {
	good, bad := 0, 0
	different := map[string]bool{}
	for s := range stepsOf(p, text) {
		if s.plausible {
			good++
			different[s.text] = true
		} else {
			bad++
		}
	}
	// The picture of a garden is letters too, but only it has the bee among them.
	isPicture := p.Puzzle() == garden.Name && (different["a"] || different["A"]) && len(different) > garden.Cells/2
	return good > 2*bad && !isPicture
}
