package ui

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"budge/game"
	"budge/ui/internal/board"
	"budge/ui/internal/keys"
)

// A guide is the help that is under way on the play screen. Its zero value is none.
type guide struct {
	hint     game.Move
	hintStep board.HintStep
	playing  bool
	stepAt   time.Time
	// asked holds the requests that came before there was a line to answer them from.
	asked []keys.Action
}

// paces is the time between the moves of playback, at each speed from 1 up.
var paces = [...]time.Duration{1400 * time.Millisecond, 800 * time.Millisecond, 450 * time.Millisecond, 220 * time.Millisecond, 70 * time.Millisecond}

func (s *playScreen) request(action keys.Action) {
	switch {
	case action == keys.Faster, action == keys.Slower:
		s.settings.Speed = min(max(s.settings.Speed+map[keys.Action]int{keys.Faster: 1, keys.Slower: -1}[action], 1), len(paces))
		if s.stepAt = s.now().Add(paces[s.settings.Speed-1]); !s.playing {
			s.say(fmt.Sprintf("Playback speed %d of %d.", s.settings.Speed, len(paces)))
		}
	case s.game.Position().Solved():
		s.complain(game.ErrSolved)
	case action == keys.Play && s.playing:
		s.playing = false
		s.say("Paused. {play} plays on, {undo} and {next} step back and forth.")
	default:
		s.asked = append(s.asked, action)
	}
}

// advanceGuide answers the requests that it can, and plays the next move of playback when it is due.
func (s *playScreen) advanceGuide() time.Duration {
	for len(s.asked) > 0 || s.playing && !s.now().Before(s.stepAt) {
		plan := planOf(s.solver, s.game)
		switch {
		case plan.Trapped:
			s.guide = guide{}
			s.complain(errors.New("there is no way out of this position"))
			return 0
		case plan.Line == nil:
			return motionFrame
		}
		s.mark(true)
		if len(s.asked) == 0 {
			s.stepAt = s.now().Add(paces[s.settings.Speed-1])
			s.follow(plan.Line[0])
			continue
		}
		action := s.asked[0]
		s.asked = s.asked[1:]
		s.answer(action, plan)
	}
	if s.playing {
		return max(s.stepAt.Sub(s.now()), time.Millisecond)
	}
	return 0
}

func (s *playScreen) answer(action keys.Action, plan plan) {
	s.playing = action == keys.Play && !s.playing
	switch {
	case action == keys.Play:
		s.stepAt, s.hintStep = s.now(), board.NoHint
	case action == keys.Next:
		if s.follow(plan.Line[0]); !plan.Exact() && !s.game.Position().Solved() {
			s.say("That was the best move found so far. It is not proved optimal.")
		}
	case s.hintStep == board.NoHint, plan.Exact() && s.hintEffect() != board.Closer && s.hint != plan.Line[0]:
		s.hint, s.hintStep = plan.Line[0], board.ShowPiece // a new hint, or the proof has overturned the old one
	case s.hintStep == board.ShowPiece:
		s.hintStep = board.ShowPlace
	default:
		s.follow(s.hint)
	}
}

func (s *playScreen) follow(m game.Move) {
	if err := s.game.Play(m); err != nil {
		s.guide = guide{}
		s.complain(err)
		return
	}
	s.changed(false)
}

func (s *playScreen) hintEffect() board.Effect {
	p := s.game.Position()
	next, err := p.Apply(s.hint)
	if err != nil {
		return board.Pending
	}
	return effectOf(s.solver.Known(p), s.solver.Known(next))
}

// guideText says what help is under way, or returns "".
func (s *playScreen) guideText(plan plan) string {
	switch {
	case len(s.asked) > 0:
		return cmp.Or(s.building(), "Looking for a line "+s.spinning())
	case s.playing && plan.Exact():
		return fmt.Sprintf("Playing the optimal line at speed %d. Any move takes over.", s.settings.Speed)
	case s.playing:
		return "Playing the best line so far, which is not proved optimal."
	case s.hintStep == board.NoHint:
		return ""
	}
	label := "Hint"
	if s.hintEffect() != board.Closer {
		label = "Hint, not proved optimal"
	}
	piece, move := s.table.puzzle.Describe(s.game.Position(), s.hint)
	if s.hintStep == board.ShowPiece {
		return fmt.Sprintf("%s: move %s. Press {hint} to see where.", label, piece)
	}
	return fmt.Sprintf("%s: %s (%s). Press {hint} to play it.", label, move, s.game.Position().Notation(s.hint))
}
