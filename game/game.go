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
	history []step // history[0] is the start
	at      int
}

// A step is a position and how it was reached. A count of zero marks the start
// or a restart, which have no move.
type step struct {
	position Position
	move     Move
	count    int
}

// New starts a game.
func New(start Position) *Game { return &Game{history: []step{{position: start}}} }

// Clone returns a game that changes independently of g.
func (g *Game) Clone() *Game { return &Game{slices.Clone(g.history), g.at} }

// Start returns the position that the game began with.
func (g *Game) Start() Position { return g.history[0].position }

// Position returns the current position.
func (g *Game) Position() Position { return g.history[g.at].position }

// Count returns the number of moves since the start or the last restart.
func (g *Game) Count() int { return g.history[g.at].count }

// Begun reports whether the history has a step in it, even one that is undone.
func (g *Game) Begun() bool { return len(g.history) > 1 }

// Path returns the moves that Count counts, and the positions around them:
// moves[i] leads from positions[i] to positions[i+1].
func (g *Game) Path() (positions []Position, moves []Move) { return g.Recent(g.Count()) }

// Recent is the end of Path: at most its last n moves, in a time that depends on n alone.
func (g *Game) Recent(n int) (positions []Position, moves []Move) {
	steps := g.history[g.at-min(max(n, 0), g.Count()) : g.at+1]
	positions = make([]Position, len(steps))
	for i, s := range steps {
		positions[i] = s.position
		if i > 0 {
			moves = append(moves, s.move)
		}
	}
	return positions, moves
}

// Play makes a move and forgets whatever could have been redone. An illegal
// move changes nothing.
func (g *Game) Play(m Move) error {
	next, err := g.Position().Apply(m)
	if err != nil {
		return err
	}
	if joined, ok := g.join(m); ok {
		g.at--
		m = joined
		if m.From == m.To {
			g.history = g.history[:g.at+1]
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
	before, ok := g.history[g.at-1].position.(Slider)
	if !ok {
		return Move{}, false
	}
	return before.Join(g.history[g.at].move, m)
}

func (g *Game) push(s step) {
	g.at++
	g.history = append(g.history[:g.at], s)
}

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
	if g.at == 0 {
		return false
	}
	g.at--
	return true
}

// Redo reverses the last Undo, and reports whether there was one.
func (g *Game) Redo() bool {
	if g.at == len(g.history)-1 {
		return false
	}
	g.at++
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

// restartWord stands for a restart in a written history.
const restartWord = "restart"

// History writes every step, the undone ones too, and says how many of them
// are in force. [Replay] reads it back.
func (g *Game) History() (steps []string, at int) {
	steps = make([]string, len(g.history)-1)
	for i, s := range g.history[1:] {
		steps[i] = restartWord
		if s.count > 0 {
			steps[i] = g.history[i].position.Notation(s.move)
		}
	}
	return steps, g.at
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
	if at < 0 || at >= len(g.history) {
		return nil, fmt.Errorf("the history has no step %d", at)
	}
	g.at = at
	return g, nil
}

// Reletter returns the same game on another lettering of its start.
func (g *Game) Reletter(start Position) (*Game, error) {
	if start.Key() != g.Start().Key() {
		return nil, errors.New("the game belongs to another level")
	}
	other := New(start)
	for _, s := range g.history[1:] {
		if s.count == 0 {
			other.Restart()
		} else if err := other.Play(s.move); err != nil {
			return nil, err
		}
	}
	other.at = g.at
	return other, nil
}
