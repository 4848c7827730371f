// Package game says what a puzzle is, and keeps a game in progress.
//
// Every puzzle is a set of pieces on numbered cells. Its rules live in a
// package below this one, as an implementation of [Position]. Everything else
// (history, undo, replay) is written once, here.
package game

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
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
func (g *Game) Clone() *Game { return new(*g) }

// Start returns the position that the game began with.
func (g *Game) Start() Position { return g.start }

// Position returns the current position.
func (g *Game) Position() Position { return g.done.position }

// Count returns the number of moves since the start or the last restart.
func (g *Game) Count() int { return g.done.count }

// Begun reports whether the history has a step in it, even one that is undone.
func (g *Game) Begun() bool { return g.done.next != nil || g.undone != nil }

// Path returns the line of the moves that Count counts.
func (g *Game) Path() Line { return g.Recent(g.Count()) }

// Recent is the end of Path: at most its last n moves, in a time that depends on n alone.
func (g *Game) Recent(n int) Line {
	n = min(n, g.Count())
	line := Line{make([]Position, n+1), make([]Move, n)}
	at := g.done
	for i := n; i > 0; i, at = i-1, at.next {
		line.Positions[i], line.Moves[i-1] = at.position, at.move
	}
	line.Positions[0] = at.position
	return line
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

// Restart returns to the start, unless the game is there already, as a step that Undo reverses.
func (g *Game) Restart() {
	if g.Count() > 0 {
		g.push(step{position: g.Start()})
	}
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
			continue
		}
		m, err := g.Position().ParseMove(word)
		if err == nil {
			err = g.Play(m)
		}
		if err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	if at < 0 || at > len(steps) {
		return nil, fmt.Errorf("the history has no step %d", at)
	}
	for range steps[at:] {
		g.Undo()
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
	for range history[at+1:] {
		other.Undo()
	}
	return other, nil
}

// A Move carries the piece on one cell to another. It names no piece, so it
// means the same under any lettering of a level.
type Move struct{ From, To int }

// SameWay reports whether two slides of one vehicle go in one direction.
func (m Move) SameWay(other Move) bool { return (m.To > m.From) == (other.To > other.From) }

// Reverse returns the move that takes this one back.
func (m Move) Reverse() Move { return Move{From: m.To, To: m.From} }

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

// A Line is some legal moves, and the positions around them: Moves[i] leads from Positions[i] to Positions[i+1].
type Line struct {
	Positions []Position
	Moves     []Move
}

// Follow plays moves from a position, and stops before the first that is illegal.
func Follow(start Position, moves []Move) Line {
	line := Line{Positions: append(make([]Position, 0, len(moves)+1), start)}
	for i, m := range moves {
		next, err := line.End().Apply(m)
		if err != nil {
			break
		}
		line.Positions, line.Moves = append(line.Positions, next), moves[:i+1]
	}
	return line
}

// End returns the position after the last move.
func (l Line) End() Position { return l.Positions[len(l.Moves)] }

// Words writes each move in the puzzle's notation.
func (l Line) Words() []string {
	words := make([]string, len(l.Moves))
	for i, m := range l.Moves {
		words[i] = l.Positions[i].Notation(m)
	}
	return words
}

// Text writes the moves as a player would type them.
func (l Line) Text() string { return strings.Join(l.Words(), " ") }

// IsTrapped reports whether a search of up to some positions proves that a start cannot be won.
// It counts positions and not time, so that its answer is the same on every machine.
func IsTrapped(start Position, most int) bool {
	seen, stack := map[Position]bool{start: true}, []Position{start}
	for len(stack) > 0 && len(seen) < most {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, next := range Successors(p) {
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

// Successors yields each legal move, with the position that it leads to.
func Successors(p Position) iter.Seq2[Move, Position] {
	return func(yield func(Move, Position) bool) {
		for _, m := range p.Moves() {
			if next, _ := p.Apply(m); !yield(m, next) {
				return
			}
		}
	}
}
