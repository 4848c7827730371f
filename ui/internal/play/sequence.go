package play

import (
	"fmt"

	"budge/internal/attempt"
	"budge/ui/internal/screen"
)

// A sequence is where a level is in its list or path, and what follows it. Its zero value is for a level on its own.
type sequence struct {
	place attempt.Place
	next  attempt.Place // its List is nil if nothing follows

	jump           attempt.Place // its List is nil unless a jump is on offer
	jumpConsidered bool          // for the present win
}

// At plays a level of a list, and then those after it.
func At(services screen.Services, place attempt.Place, fresh bool) *Screen {
	var options Options
	next, hasNext := place.After(services.Store)
	if hasNext {
		options.Next = func() screen.Reply { return goTo(services, next) }
	}
	s := New(services, attempt.Open(services.Services, place.Level(), attempt.Options{Fresh: fresh}), options)
	s.sequence = sequence{place: place, next: next}
	return s
}

func goTo(services screen.Services, place attempt.Place) screen.Reply {
	return screen.Reply{screen.Replace{Screen: At(services, place, false)}}
}

// considerJump looks once after each win for a jump to offer, since that reads the player's records.
func (s *Screen) considerJump() {
	switch {
	case !s.attempt.Solved():
		s.sequence.jump = attempt.Place{}
		s.sequence.jumpConsidered = false
	case !s.sequence.jumpConsidered:
		s.sequence.jump, _ = s.sequence.place.Jump(s.services.Store, s.attempt.Result())
		s.sequence.jumpConsidered = s.attempt.Result().StarsAreFinal()
	}
}

func (q sequence) offersJump() bool { return q.jump.List != nil }

func (s *Screen) jump() screen.Reply {
	if !s.sequence.offersJump() {
		return nil
	}
	return goTo(s.services, s.sequence.jump)
}

// pathTitle returns the level's place on its path, for the title bar, or "" off the path.
func (q sequence) pathTitle() string {
	if !q.place.OnPath {
		return ""
	}
	kind := "Step"
	if attempt.IsLesson(q.place.Level()) {
		kind = "Lesson, step"
	}
	return fmt.Sprintf("%s %d of %d", kind, q.place.Index+1, q.place.List.Len())
}

// onwardText says where the player can go after a win, or returns "".
func (s *Screen) onwardText() string {
	q := s.sequence
	switch {
	case q.offersJump():
		return "Too easy? {jump} jumps ahead to " + q.jump.Describe() + ", and {choose} goes on."
	case q.next.OnPath:
		return "{choose} opens " + q.next.Describe() + "."
	case s.options.Next != nil:
		return "{choose} opens the next level."
	case q.place.OnPath:
		return "That is the end of this puzzle's path. Its packs have more levels."
	}
	return ""
}
