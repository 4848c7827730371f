package ui

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/plain"
	"budge/internal/store"
	"budge/levels"
	"budge/ui/internal/keys"
)

// A playScreen is a level being played.
type playScreen struct {
	*env
	table   table
	level   levels.Level
	game    *game.Game
	details store.Details
	record  store.Record
	outcome store.Record // of the game, as it was at the win
	typo    string       // the last typed moves that were refused
	won     *store.Saved // the game that a restart after a win replaced, for undo
	next    func()       // opens the next level; nil if there is none
	trial   bool         // the editor's test, of which nothing is kept

	guide
	analysing bool
	// The start's proof outlives the moves, and the position's does not.
	par, left lane
}

func newPlay(e *env, l levels.Level, fresh bool) *playScreen {
	s := newTrial(e, l)
	s.trial, s.record = false, e.store.Record(l.Position)
	if saved, ok := e.store.Game(l.Position); ok && fresh {
		e.store.Forget(l.Position)
	} else if ok {
		s.game, s.table, s.details = saved.Game, newTable(e, saved.Game.Position()), saved.Details
		s.details.Name, s.details.Pack = l.Name, l.Pack
		if saved.Begun() {
			e.say("Your unfinished game is back. Press {restart} to start again.")
		}
	}
	return s
}

func newTrial(e *env, l levels.Level) *playScreen {
	return &playScreen{
		env: e, table: newTable(e, l.Position), level: l, game: game.New(l.Position), trial: true,
		details: store.Details{Name: l.Name, Pack: l.Pack},
	}
}

// playFrom plays a level of a list, and then those after it. Built-in levels lead on through their campaign.
func playFrom(e *env, list *levels.List, index int, fresh bool) *playScreen {
	l := list.At(index)
	if l.Pack = cmp.Or(l.Pack, list.Name()); l.ID != "" {
		list, index = findBuiltIn(func(other levels.Level) bool { return other.ID == l.ID })
	}
	s := newPlay(e, l, fresh)
	for next := index + 1; next < list.Len() && s.next == nil; next++ {
		if list.At(next).Position != nil {
			s.next = func() { e.replace(playFrom(e, list, next, false)) }
		}
	}
	return s
}

// playSaved goes on with a game, whether or not its file is still there.
func playSaved(e *env, saved store.Saved) *playScreen {
	start := saved.Game.Start()
	if list, index := findBuiltIn(func(l levels.Level) bool { return l.Position == start }); list != nil {
		return playFrom(e, list, index, false)
	}
	return newPlay(e, levels.Level{Name: plain.Text(saved.Name), Pack: plain.Text(saved.Pack), Position: start}, false)
}

func (s *playScreen) enter() {
	s.noteLeft()
	s.study(&s.par, s.game.Start())
	s.studyPosition()
}

func (s *playScreen) leave() {
	s.par.stop()
	s.left.stop()
	s.guide = guide{}
}

func (s *playScreen) studyPosition() {
	p := s.game.Position()
	var positions []game.Position
	if p != s.game.Start() || s.analysing {
		positions = append(positions, p)
	}
	if s.analysing {
		positions = append(positions, neighbours(p)...)
	}
	s.study(&s.left, positions...)
}

// provedPar returns the optimum from the start, or 0 while it is not proved.
func (s *playScreen) provedPar() int {
	if par, proved := s.solver.Known(s.game.Start()).Moves(); proved {
		return par
	}
	return s.level.Par
}

func (s *playScreen) advance() time.Duration {
	if par := s.provedPar(); s.record.Stars() > 0 && s.record.Par == 0 && par > 0 {
		s.keep(store.Record{Par: par}) // the win came before the proof
	}
	wait := soonest(s.advanceGuide(), s.table.wait())
	if s.flourish() < 1 {
		return motionFrame
	}
	return wait
}

func (s *playScreen) press(action keys.Action, key tea.KeyMsg) bool {
	solved := s.game.Position().Solved()
	switch action {
	case keys.Hint, keys.Next, keys.Play, keys.Faster, keys.Slower:
		s.request(action)
	case keys.Undo:
		s.undo()
	case keys.Redo:
		s.step(s.game.Redo(), "there is nothing to redo")
	case keys.Restart:
		s.restart()
	case keys.Type:
		s.guide = guide{}
		s.prompt("Moves:", "", s.typed).earlier = s.typo
	case keys.Count:
		s.settings.ShowLeft = !s.settings.ShowLeft
		s.noteLeft()
	case keys.Analyse:
		if s.analysing = !s.analysing; s.analysing {
			s.mark(true)
		}
		s.studyPosition()
	case keys.Review:
		s.review()
	case keys.Copy:
		s.copyCode(s.game.Position())
	default:
		if !solved {
			return s.table.key(action, key, s.takeOver)
		}
		if action != keys.Choose {
			return false
		}
		s.moveOn()
	}
	return true
}

func (s *playScreen) point(mouse tea.MouseMsg) { s.table.mouse(mouse, s.takeOver) }

// takeOver plays the player's own move, which ends playback.
func (s *playScreen) takeOver(m game.Move, dragged bool) {
	if err := s.game.Play(m); err != nil {
		s.complain(err)
		return
	}
	s.guide = guide{}
	s.changed(dragged)
}

func (s *playScreen) typed(text string) error {
	n, err := s.game.Type(text)
	if err != nil {
		s.typo = text
		s.complain(fmt.Errorf("%w; no move was played", err))
	} else if n > 0 {
		s.changed(false)
	}
	return nil
}

// step follows up an undo, a redo or a restart, or says why there was none.
func (s *playScreen) step(stepped bool, otherwise string) {
	if s.guide = (guide{}); stepped {
		s.changed(false)
	} else {
		s.complain(errors.New(otherwise))
	}
}

func (s *playScreen) undo() {
	undone := s.game.Undo()
	if !undone && s.won != nil && !s.game.Begun() {
		s.game, s.details, s.won, undone = s.won.Game, s.won.Details, nil, true
	}
	s.step(undone, "there is nothing to undo")
}

// restart after a win begins a new game, so that its help is forgotten.
func (s *playScreen) restart() {
	if !s.game.Position().Solved() || s.game.Count() == 0 {
		s.step(s.game.Restart(), "this is the start already")
		return
	}
	s.won = new(s.saved())
	s.game, s.analysing, s.details.Helped, s.details.LeftSeen = game.New(s.game.Start()), false, false, false
	s.step(true, "")
}

func (s *playScreen) moveOn() {
	if s.next != nil {
		s.next()
	} else {
		s.pop()
	}
}

func (s *playScreen) review() {
	if s.game.Count() == 0 {
		s.complain(errors.New("there are no moves to review yet"))
		return
	}
	s.mark(false)
	s.push(newReview(s))
}

// copyCode shows a position's code, and asks the terminal to put it on the clipboard.
func (e *env) copyCode(p game.Position) {
	e.send("\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(p.Code())) + "\a")
	e.say("Copied " + p.Code())
}
