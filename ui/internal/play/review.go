package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/attempt"
	"budge/internal/picture"
	"budge/internal/support/display"
	"budge/ui/internal/export"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A Review steps through a game, and shows what each move cost and why.
type Review struct {
	services screen.Services
	name     string
	review   *attempt.Review
	board    widget.BoardView
	proving  screen.Study

	at          int            // the number of moves made on the board
	explanation string         // the coach's, of that move
	better      map[int]string // by the number of each mistake; nil unless they are shown
	retry       *retry
	saver       export.Saver
}

// NewReview returns the review of a named game, at its last move.
func NewReview(services screen.Services, name string, review *attempt.Review) *Review {
	at := review.Len()
	return &Review{services: services, name: name, review: review, at: at, board: widget.NewBoardView(review.Position(at))}
}

// From returns the review with n moves made on its board.
func (s *Review) From(n int) *Review {
	s.goTo(n)
	s.board = widget.NewBoardView(s.review.Position(s.at))
	return s
}

// BesideOptimum makes the review show the optimal move beside each mistake. It is for
// checking a solution: in the player's own game it would give away the answer to a retry.
func (s *Review) BesideOptimum() *Review {
	s.better = map[int]string{}
	return s
}

// Update implements [screen.Screen].
func (s *Review) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.LeaveMsg:
		s.proving.Reset()
		return nil
	case screen.KeyMsg:
		reply = s.press(w, msg)
	case screen.MouseMsg:
		reply = s.point(w, msg)
	default:
		reply = s.saver.Update(w, msg)
	}
	s.review.Refresh()
	reply = append(reply, s.study()...)
	if s.retry != nil {
		s.board.Show(w, s.retry.Position())
		reply = append(reply, s.judge()...)
		s.board.Show(w, s.retry.Position())
		return reply
	}
	s.consultCoach()
	s.board.Show(w, s.review.Position(s.at))
	return reply
}

// consultCoach finds the words for the move on the board, and the better moves for the list.
func (s *Review) consultCoach() {
	switch {
	case s.explanation != "" || s.at == 0:
	case s.review.IsMistake(s.at):
		wrong, better := s.review.ExplainMistake(s.at)
		s.explanation = strings.TrimSpace(wrong + " " + better)
	default:
		s.explanation = s.review.Reason(s.at)
	}
	const listed = 50 // either side of the cursor
	for n := max(s.at-listed, 1); s.better != nil && n <= min(s.at+listed, s.review.Len()); n++ {
		if s.better[n] == "" && s.review.IsMistake(n) {
			s.better[n] = s.review.Better(n)
		}
	}
}

func (s *Review) study() screen.Reply {
	positions := s.review.Unproved()
	if s.retry != nil {
		positions = slices.Concat(s.retry.Unproved(), positions)
	}
	return s.proving.Of(s.services.Solver, positions...)
}

func (s *Review) goTo(at int) {
	s.retry = nil
	s.explanation = ""
	s.at = min(max(at, 0), s.review.Len())
}

var errNoMistake = errors.New("no move is known to have lost ground")

// seek goes to the next mistake in a direction, wrapping round at the ends.
func (s *Review) seek(direction int) error {
	n := s.review.Len() + 1
	for i := 1; i <= n; i++ {
		if at := (s.at + n + i*direction) % n; s.review.IsMistake(at) {
			s.goTo(at)
			return nil
		}
	}
	return errNoMistake
}

func (s *Review) press(w screen.Window, pressed screen.KeyMsg) screen.Reply {
	if s.retry != nil {
		if reply, taken := s.pressInRetry(w, pressed); taken {
			return reply
		}
	}
	switch pressed.Action {
	case keys.Left:
		s.goTo(s.at - 1)
	case keys.Right:
		s.goTo(s.at + 1)
	case keys.First:
		s.goTo(0)
	case keys.Last:
		s.goTo(s.review.Len())
	case keys.Down, keys.Mistake:
		return screen.Fail(s.seek(1))
	case keys.Up, keys.PreviousMistake:
		return screen.Fail(s.seek(-1))
	case keys.Choose, keys.Hint:
		return s.startRetry(pressed.Action == keys.Hint)
	case keys.Export:
		return s.saver.Start(s.line())
	}
	return nil
}

// line returns the game for a picture.
func (s *Review) line() picture.Line {
	line := picture.Line{Card: picture.Card{Position: s.review.Position(0), Title: s.name}, Moves: s.review.Moves()}
	if optimum, proved := s.review.Known(0).Moves(); proved {
		line.Optimum = optimum
	}
	return line
}

func (s *Review) point(w screen.Window, mouse screen.MouseMsg) screen.Reply {
	layout := s.layout(w)
	switch at, onChart := layout.chart.moveAt(mouse.At); {
	case mouse.Wheel() != 0:
		s.goTo(s.at + mouse.Wheel())
	case onChart && mouse.Clicked():
		s.goTo(at)
	case s.retry != nil && !s.retry.Found():
		return s.try(layout.board, mouse)
	}
	return nil
}

// Page implements [screen.Screen].
func (s *Review) Page(w screen.Window) screen.Page {
	p := screen.Page{
		Title: []string{s.name, "Review"}, Corner: fmt.Sprintf("move %d of %d, par %s", s.at, s.review.Len(), attempt.FormatBounds(s.review.Known(0))),
		Scope: keys.Reviewing, Puzzle: s.board.Puzzle, Position: s.board.Position(), Wake: s.board.Wake(w), Message: s.moveNote(), Keys: s.footer(w),
	}
	if s.retry != nil {
		p.Message = s.retryNote(w)
		p.Keys = s.retryKeys(w)
		p.OwnsBack = true
		p.Uses = s.board.Uses
	}
	return p
}

// footer offers the keys for mistakes only if there are some, and on one it puts the retry ahead of the rest.
func (s *Review) footer(w screen.Window) []key.Binding {
	help := w.Keys.Help
	pair := func(a, b keys.Action, does string) key.Binding {
		return keys.Fixed(w.Keys.Label(a)+"/"+w.Keys.Label(b), does)
	}
	step, mistakes := pair(keys.Left, keys.Right, "step"), pair(keys.Up, keys.Down, "mistakes")
	back, save := help(keys.Back, "back"), help(keys.Export, "export")
	switch {
	case s.review.IsMistake(s.at):
		return []key.Binding{step, help(keys.Choose, "retry"), mistakes, help(keys.Hint, "better move"), back, save}
	case s.review.Tally().Mistakes > 0:
		return []key.Binding{step, mistakes, save, back}
	}
	return []key.Binding{step, save, back}
}

func (s *Review) moveNote() screen.Note {
	switch {
	case s.at == 0 && s.review.Tally().Mistakes == 0:
		return screen.Note{Text: "This is the start. {right} steps forward.", Tone: style.Dim}
	case s.at == 0:
		return screen.Note{Text: "This is the start. {right} steps forward, and {down} goes to the next mistake.", Tone: style.Dim}
	}
	move := fmt.Sprintf("Move %d, %s,", s.at, s.review.Notation(s.at))
	switch cost, proved := s.review.Cost(s.at); {
	case !proved:
		return screen.Note{Text: move + " is pending: it is not proved yet.", Tone: style.Dim}
	case cost > 0:
		return screen.Note{Text: fmt.Sprintf("%s cost %s. %s", move, display.Count(cost, "move"), s.explanation), Tone: style.Bad}
	case s.review.Known(0).Trapped:
		return screen.Note{Text: move + " made no difference: the level has no solution.", Tone: style.Dim}
	}
	return screen.Note{Text: move + " was optimal. " + s.explanation, Tone: style.Good}
}
