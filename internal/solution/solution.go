// Package solution reads lines of moves as people and other programs write them.
package solution

import (
	"fmt"
	"iter"

	"budge/game"
	"budge/game/garden"
	"budge/game/lot"
	"budge/internal/prose"
)

// A dialect is what people write for a puzzle beyond its own notation. The
// fields are optional, and so is a puzzle's line in the list.
type dialect struct {
	// next takes the words of one move.
	next func(start game.Position, w *Words) Move
	// reletter gives the pieces the names that another solver would, with a note that says so.
	reletter func(game.Position) (game.Position, string)
	// isBoard recognises a drawn board whose words could be taken for moves.
	isBoard func(words map[string]bool) bool
}

var dialects = map[string]dialect{
	lot.Name:    {next: Next, reletter: Reletter},
	garden.Name: {isBoard: IsPicture},
}

// movesOf yields the moves in words that are played from start.
func movesOf(start game.Position, w *Words) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		next := dialects[start.Puzzle()].next
		if next == nil {
			next = nextInOwnNotation
		}
		for number := 1; w.StartMove(number); number++ {
			if !yield(next(start, w)) {
				return
			}
		}
	}
}

func nextInOwnNotation(start game.Position, w *Words) Move {
	word := w.Take()
	_, err := start.ParseMove(word)
	in := func(p game.Position) (game.Move, error) { return p.ParseMove(word) }
	return Move{Text: word, In: in, Plausible: err == nil}
}

// Read returns the moves in a text that is played from a position, if all are readable and legal.
//
// A slide in the lot may be written B-1, B -1, BL1 or B left 1, and the last may
// drive the car past the edge. Brackets, quotes, the moves' numbers, comments
// and a header such as car,move are passed over. A count in front must agree with the moves.
func Read(p game.Position, text string) (moves []game.Move, err error) {
	words := Split(text)
	count := words.TakeCount()
	for written := range movesOf(p, words) {
		m, next, err := apply(written, p)
		if err != nil {
			return nil, fmt.Errorf("move %d (%.20s): %w", len(moves)+1, written.Text, err)
		}
		moves, p = append(moves, m), next
	}
	if count > 0 && count != len(moves) && !p.Solved() { // a win is whole, however its writer counts
		return nil, fmt.Errorf("it starts with the count %d, but has %s", count, prose.Count(len(moves), "move"))
	}
	return moves, nil
}

// Play plays what [Read] finds in a text, and returns the number of moves. With an error, none is played.
//
// If the moves win only under another solver's names for the pieces, they are
// played that way, and the note says so.
func Play(g *game.Game, text string) (played int, note string, err error) {
	start := g.Position()
	moves, err := Read(start, text)
	if reletter := dialects[start.Puzzle()].reletter; reletter != nil && !wins(start, moves) {
		relettered, changes := reletter(start)
		if others, _ := Read(relettered, text); wins(start, others) {
			moves, note, err = others, changes, nil
		}
	}
	for _, m := range moves {
		_ = g.Play(m) // it is legal
	}
	return len(moves), note, err
}

// wins reports whether there are moves, which must be legal, and they win.
func wins(p game.Position, moves []game.Move) bool {
	for _, m := range moves {
		p, _ = p.Apply(m)
	}
	return len(moves) > 0 && p.Solved()
}

// apply returns what a written move is in a position, and where that leads.
func apply(written Move, p game.Position) (m game.Move, next game.Position, err error) {
	if p.Solved() {
		return game.Move{}, nil, game.ErrSolved
	}
	m, err = written.In(p)
	if err != nil {
		return game.Move{}, nil, err
	}
	next, err = p.Apply(m)
	return m, next, err
}

// Looks reports whether a text is moves for a position's puzzle, legal or not,
// rather than a path, a code, an id or a board. One typing error is allowed among several moves.
func Looks(p game.Position, text string) bool {
	good, bad := 0, 0
	different := map[string]bool{}
	words := Split(text)
	words.TakeCount()
	for written := range movesOf(p, words) {
		if written.Plausible {
			good++
			different[written.Text] = true
		} else {
			bad++
		}
	}
	if isBoard := dialects[p.Puzzle()].isBoard; isBoard != nil && isBoard(different) {
		return false
	}
	return good > 2*bad
}

// IsPicture reports whether a set of words is a drawn garden. Moves are single
// letters too, but only a picture has the bee, a, among them.
func IsPicture(words map[string]bool) bool {
	hasBee := words["a"] || words["A"]
	return hasBee && len(words) > garden.Cells/2
}
