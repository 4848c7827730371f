package ui

import (
	"errors"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/solver"
	"budge/ui/internal/keys"
)

// A review steps through a game, and shows what each move cost.
type review struct {
	*env
	play      *playScreen
	table     table
	positions []game.Position
	moves     []game.Move
	known     []solver.Answer // for each position
	free      bool            // the last move is an optimal slide that is not finished
	proving   lane

	at    int // the number of moves made on the board
	retry *retry
	chart chartArea
}

const pending = -1

func newReview(play *playScreen) *review {
	s := &review{env: play.env, play: play, table: newTable(play.env, play.game.Position())}
	s.positions, s.moves = play.game.Path()
	s.known, s.at = make([]solver.Answer, len(s.positions)), len(s.moves)
	return s
}

// enter proves the last positions first: they are the quickest, and bound the ones before.
func (s *review) enter() {
	backwards := slices.Clone(s.positions)
	slices.Reverse(backwards)
	if s.retry != nil {
		backwards = slices.Insert(backwards, 0, s.retry.game.Position())
	}
	s.study(&s.proving, backwards...)
}

func (s *review) leave() { s.proving.stop() }

func (s *review) advance() time.Duration {
	for i, p := range s.positions {
		if !s.known[i].Exact() {
			s.known[i] = s.solver.Known(p)
		}
	}
	s.free = planOf(s.solver, s.play.game).free
	if s.retry != nil {
		s.judge()
	}
	return s.table.wait()
}

// cost returns the moves that move n, counted from 1, added to the best possible total, or pending.
func (s *review) cost(n int) int {
	before, after := s.known[n-1], s.known[n]
	switch {
	case !before.Exact() || !after.Exact():
		return pending
	case before.Trapped:
		return 0
	case n == len(s.moves) && s.free:
		return after.AtLeast - before.AtLeast
	}
	return after.AtLeast + 1 - before.AtLeast
}

func (s *review) goTo(at int) {
	s.retry = nil
	if s.at = min(max(at, 0), len(s.moves)); s.table.position != s.positions[s.at] {
		s.table.show(s.positions[s.at], false)
	}
}

// seek goes to the next mistake in a direction, round the ends, and reports whether there is one.
func (s *review) seek(direction int) bool {
	n := len(s.moves) + 1
	for i := 1; i <= n; i++ {
		if at := (s.at + n + i*direction) % n; at > 0 && s.cost(at) > 0 {
			s.goTo(at)
			return true
		}
	}
	s.complain(errors.New("no move is known to have lost ground"))
	return false
}

func (s *review) press(action keys.Action, key tea.KeyMsg) bool {
	if s.retry != nil && s.pressInRetry(action, key) {
		return true
	}
	switch action {
	case keys.Left:
		s.goTo(s.at - 1)
	case keys.Right:
		s.goTo(s.at + 1)
	case keys.First:
		s.goTo(0)
	case keys.Last:
		s.goTo(len(s.moves))
	case keys.Down, keys.Mistake:
		s.seek(1)
	case keys.Up, keys.LastMistake:
		s.seek(-1)
	case keys.Choose, keys.Hint:
		if s.at > 0 && s.cost(s.at) > 0 || s.seek(1) {
			if s.startRetry(); action == keys.Hint {
				s.reveal()
			}
		}
	default:
		return false
	}
	return true
}

func (s *review) point(mouse tea.MouseMsg) {
	switch at, onChart := s.chart.moveAt(mouse); {
	case mouse.Button == tea.MouseButtonWheelUp:
		s.goTo(s.at - 1)
	case mouse.Button == tea.MouseButtonWheelDown:
		s.goTo(s.at + 1)
	case onChart && mouse.Action == tea.MouseActionPress:
		s.goTo(at)
	case s.retry != nil && !s.retry.found:
		s.table.mouse(mouse, s.try)
	}
}
