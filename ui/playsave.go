package ui

import (
	"budge/internal/store"
	"budge/ui/internal/board"
)

// changed follows up every change of position.
func (s *playScreen) changed(dragged bool) {
	s.table.show(s.game.Position(), dragged)
	s.hintStep = board.NoHint
	s.details.Helped = s.details.Helped || s.analysing
	s.details.LeftSeen = s.details.LeftSeen || s.settings.ShowLeft && s.game.Count() > 0
	s.studyPosition()
	if !s.game.Position().Solved() {
		s.save()
		return
	}
	s.guide = guide{}
	s.outcome = s.result()
	s.keep(s.outcome)
	if !s.trial {
		if s.details.Daily != "" {
			s.store.AddDaily(s.details.Daily, s.level.Position.Puzzle())
		}
		s.store.Forget(s.game.Start())
	}
}

// mark notes that the player has seen how far the goal is, or has been helped there.
func (s *playScreen) mark(helped bool) {
	before := s.details
	s.details.LeftSeen, s.details.Helped = true, s.details.Helped || helped
	if s.details != before && !s.game.Position().Solved() {
		s.save()
	}
}

// noteLeft marks a game whose Left is on the screen. At the start that tells no more than par does.
func (s *playScreen) noteLeft() {
	if s.settings.ShowLeft && s.game.Count() > 0 {
		s.mark(false)
	}
}

func (s *playScreen) saved() store.Saved { return store.Saved{Game: s.game, Details: s.details} }

func (s *playScreen) save() {
	switch {
	case s.trial:
	case s.game.Begun() || s.details.Helped:
		s.store.Save(s.saved())
	default:
		s.store.Forget(s.game.Start())
	}
}

// result returns the record of this game alone.
func (s *playScreen) result() store.Record {
	r := store.Record{Name: s.level.Name, Par: s.provedPar()}
	switch moves := s.game.Count(); {
	case s.details.Helped:
		r.Helped = moves
	case s.details.LeftSeen:
		r.Unaided = moves
	default:
		r.Unaided, r.Blind = moves, moves
	}
	return r
}

func (s *playScreen) keep(r store.Record) {
	if !s.trial {
		s.store.Add(s.game.Start(), r)
		s.record = s.store.Record(s.game.Start())
		s.record.Par = max(s.record.Par, r.Par)
	}
}
