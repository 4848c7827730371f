package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Game is a start, the moves made from it, and a place among them.
// Keys, the mouse, typed moves, playback and loading all go through [Game.Play].
type Game struct {
	start Position
	// The history is two stacks that meet at the current position. Their links never change, so
	// clones share them, and saving a long game after each move does not copy it.
	done   *link // the current step first, and the start last
	undone *link // the step that Redo would take first
}

// A link is one entry of an immutable stack of steps.
type link struct {
	step
	next *link
}

// A step is a position and how it was reached. A count of zero marks the start
// or a restart, which have no move.
type step struct {
	position Position
	move     Move
	count    int
}

// New starts a game.
func New(start Position) *Game { return &Game{start: start, done: &link{step: step{position: start}}} }

// Clone returns a game that changes independently of g. It takes constant time.
func (g *Game) Clone() *Game {
	clone := *g
	return &clone
}

// Start returns the position that the game began with.
func (g *Game) Start() Position { return g.start }

// Position returns the current position.
func (g *Game) Position() Position { return g.done.position }

// Count returns the number of moves since the start or the last restart.
func (g *Game) Count() int { return g.done.count }

// Begun reports whether the history has a step in it, even one that is undone.
func (g *Game) Begun() bool { return g.done.next != nil || g.undone != nil }

// Path returns the moves that Count counts, and the positions around them:
// moves[i] leads from positions[i] to positions[i+1].
func (g *Game) Path() (positions []Position, moves []Move) { return g.Recent(g.Count()) }

// Recent is the end of Path: at most its last n moves, in a time that depends on n alone.
func (g *Game) Recent(n int) (positions []Position, moves []Move) {
	at := g.done
	for range min(n, g.Count()) {
		positions, moves = append(positions, at.position), append(moves, at.move)
		at = at.next
	}
	positions = append(positions, at.position)
	slices.Reverse(positions)
	slices.Reverse(moves)
	return slices.Clip(positions), moves
}

// Play makes a move and forgets whatever could have been redone. An illegal
// move changes nothing.
func (g *Game) Play(m Move) error {
	next, err := g.Position().Apply(m)
	if err != nil {
		return err
	}
	if joined, ok := g.join(m); ok {
		g.done, g.undone = g.done.next, nil
		m = joined
		if m.From == m.To {
			return nil
		}
	}
	g.push(step{next, m, g.Count() + 1})
	return nil
}

// Cost returns what the legal move m would add to Count: 1 as a rule, 0 if it
// continues the last slide, and -1 if it takes that slide back.
func (g *Game) Cost(m Move) int {
	joined, ok := g.join(m)
	switch {
	case !ok:
		return 1
	case joined.From == joined.To:
		return -1
	}
	return 0
}

func (g *Game) join(m Move) (Move, bool) {
	if g.Count() == 0 {
		return Move{}, false
	}
	before, ok := g.done.next.position.(Slider)
	if !ok {
		return Move{}, false
	}
	return before.Join(g.done.move, m)
}

func (g *Game) push(s step) { g.done, g.undone = &link{s, g.done}, nil }

// Type plays moves written in the puzzle's notation, set apart by spaces or
// commas, and returns how many there were. If one is unreadable or illegal,
// none is played.
func (g *Game) Type(text string) (int, error) {
	trial := g.Clone()
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	for i, word := range words {
		if err := trial.playWord(word); err != nil {
			return 0, fmt.Errorf("move %d (%.20s): %w", i+1, word, err)
		}
	}
	*g = *trial
	return len(words), nil
}

func (g *Game) playWord(word string) error {
	if g.Position().Solved() {
		return ErrSolved
	}
	m, err := g.Position().ParseMove(word)
	if err != nil {
		return err
	}
	return g.Play(m)
}

// Undo steps back over a move or a restart, and reports whether there was one.
func (g *Game) Undo() bool {
	if g.done.next == nil {
		return false
	}
	g.done, g.undone = g.done.next, &link{g.done.step, g.undone}
	return true
}

// Redo reverses the last Undo, and reports whether there was one.
func (g *Game) Redo() bool {
	if g.undone == nil {
		return false
	}
	g.done, g.undone = &link{g.undone.step, g.done}, g.undone.next
	return true
}

// Restart returns to the start as a step that Undo reverses. It reports false
// if the game is at its start already.
func (g *Game) Restart() bool {
	if g.Count() == 0 {
		return false
	}
	g.push(step{position: g.Start()})
	return true
}

// allSteps lists the history from the start, with the undone steps, and returns the index of the current one.
func (g *Game) allSteps() (history []step, at int) {
	for l := g.done; l != nil; l = l.next {
		history = append(history, l.step)
	}
	slices.Reverse(history)
	at = len(history) - 1
	for l := g.undone; l != nil; l = l.next {
		history = append(history, l.step)
	}
	return history, at
}

// rewind undoes steps until the one with an index is current, and reports whether the history has it.
func (g *Game) rewind(to int) bool {
	_, at := g.allSteps()
	if to < 0 || to > at {
		return false
	}
	for range at - to {
		g.Undo()
	}
	return true
}

// restartWord stands for a restart in a written history.
const restartWord = "restart"

// History writes every step, the undone ones too, and says how many of them
// are in force. [Replay] reads it back.
func (g *Game) History() (steps []string, at int) {
	history, at := g.allSteps()
	steps = make([]string, len(history)-1)
	for i, s := range history[1:] {
		steps[i] = restartWord
		if s.count > 0 {
			steps[i] = history[i].position.Notation(s.move)
		}
	}
	return steps, at
}

// Replay rebuilds a game from its [Game.History], checking every move.
func Replay(start Position, steps []string, at int) (*Game, error) {
	g := New(start)
	for i, word := range steps {
		if word == restartWord {
			g.Restart()
		} else if err := g.playWord(word); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	if !g.rewind(at) {
		return nil, fmt.Errorf("the history has no step %d", at)
	}
	return g, nil
}

// Reletter returns the same game on another lettering of its start.
func (g *Game) Reletter(start Position) (*Game, error) {
	if start.Key() != g.Start().Key() {
		return nil, errors.New("the game belongs to another level")
	}
	other := New(start)
	history, at := g.allSteps()
	for _, s := range history[1:] {
		if s.count == 0 {
			other.Restart()
		} else if err := other.Play(s.move); err != nil {
			return nil, err
		}
	}
	other.rewind(at)
	return other, nil
}
