package ui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/plain"
	"budge/ui/internal/board"
	"budge/ui/internal/keys"
)

// A retry is the player's search for a better move, from just before a mistake.
// It has a game of its own, so the real one changes only if they play on from it.
type retry struct {
	game     *game.Game
	found    bool
	halfway  bool // through an optimal slide
	hint     game.Move
	hintStep board.HintStep
}

func (s *review) startRetry() {
	before := s.positions[s.at-1]
	s.retry = &retry{game: game.New(before)}
	s.table.controls = s.table.puzzle.Controls(before)
	s.table.show(before, false)
}

func (s *review) pressInRetry(action keys.Action, key tea.KeyMsg) bool {
	switch {
	case action == keys.Back:
		s.goTo(s.at)
	case s.retry.found && action == keys.Choose:
		s.playOn()
	case s.retry.found:
		return action == keys.Hint
	case action == keys.Hint:
		s.reveal()
	default:
		return s.table.key(action, key, s.try)
	}
	return true
}

// try plays the retry's one move, or carries on its slide. advance then judges it.
func (s *review) try(m game.Move, dragged bool) {
	r := s.retry
	if _, err := r.game.Position().Apply(m); err == nil && r.game.Count() > 0 && r.game.Cost(m) > 0 {
		s.say("One move at a time: finish this one first.")
		return
	}
	if err := r.game.Play(m); err != nil {
		s.complain(err)
		return
	}
	r.hintStep = board.NoHint
	s.table.show(r.game.Position(), dragged)
	s.enter()
}

// judge accepts any optimal move, and takes any other back, once that is proved.
func (s *review) judge() {
	r := s.retry
	r.halfway = false
	if r.found || r.game.Count() == 0 {
		return
	}
	plan, before := planOf(s.solver, r.game), s.known[s.at-1]
	effect, cost := effectOf(before, plan.Answer), 1+plan.needs()-before.AtLeast
	switch {
	case effect == board.Pending:
		return // advance asks again
	case effect == board.Closer:
		r.found = true
		s.play.mark(true)
	case cost == 0:
		r.halfway = true
	default:
		_, moves := r.game.Path()
		s.flash = line{fmt.Sprintf("Not that: %s costs %s. Try another.", r.game.Start().Notation(moves[0]), plain.Count(cost, "move")), s.look.Bad}
		r.game.Undo()
		s.table.show(r.game.Position(), false)
	}
}

// reveal gives the better move away in the steps of a hint.
func (s *review) reveal() {
	r := s.retry
	switch plan := planOf(s.solver, r.game); {
	case !plan.Exact() || r.game.Count() > 0 && !plan.free:
	case r.hintStep != board.ShowPlace:
		r.hint, r.hintStep = plan.Line[0], r.hintStep+1
		s.play.mark(true)
	default:
		s.try(r.hint, false)
	}
}

// playOn takes the real game back to the mistake, and plays the better move there.
func (s *review) playOn() {
	_, moves := s.retry.game.Path()
	for s.play.game.Count() >= s.at {
		s.play.game.Undo()
	}
	s.play.details.Helped = true
	s.play.takeOver(moves[0], false)
	s.pop()
}

func (s *review) retryText() line {
	r := s.retry
	piece, move := "", ""
	if r.hintStep != board.NoHint {
		piece, move = s.table.puzzle.Describe(r.game.Position(), r.hint)
	}
	switch _, moves := r.game.Path(); {
	case r.found:
		return line{fmt.Sprintf("Yes: %s is optimal. {choose} plays on from here.", r.game.Start().Notation(moves[0])), s.look.Good}
	case r.hintStep == board.ShowPiece:
		return line{"Move " + piece + ". Press {hint} to see where.", s.look.Accent}
	case r.hintStep == board.ShowPlace:
		return line{sentence(move) + " Press {hint} to play it.", s.look.Accent}
	case r.halfway:
		return line{"That is the way: slide on.", s.look.Good}
	case len(moves) > 0:
		return line{"Checking that move " + s.spinning(), s.look.Dim}
	}
	return line{fmt.Sprintf("You played %s here. Find a better move.", s.positions[s.at-1].Notation(s.moves[s.at-1])), s.look.Accent}
}
