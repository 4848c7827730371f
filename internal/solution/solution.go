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

// Play plays the moves in a text, and returns how many there were. If one is
// unreadable or illegal, none is played.
//
// A slide in the lot may be written B-1, B -1, BL1 or B left 1, and the last may
// drive the car past the edge. Brackets, quotes, the moves' numbers, comments
// and a header such as car,move are passed over.
func Play(g *game.Game, text string) (moves int, err error) {
	trial := g.Clone()
	for s := range stepsOf(g.Position(), text) {
		moves++
		if err := s.play(trial); err != nil {
			return 0, fmt.Errorf("move %d (%.20s): %w", moves, s.text, err)
		}
	}
	*g = *trial
	return moves, nil
}

func (s step) play(g *game.Game) error {
	if g.Position().Solved() {
		return game.ErrSolved
	}
	m, err := s.move(g.Position())
	if err != nil {
		return err
	}
	return g.Play(m)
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
