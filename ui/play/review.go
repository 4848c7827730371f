package play

import (
	"cmp"
	"context"
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/explain"
	"budge/internal/review"
	"budge/ui/keys"
	"budge/ui/picture"
	"budge/ui/screen"
	"budge/ui/widget"
)

// A Review tells the story of a game. It also steps through the moves, and shows what each cost and why.
type Review struct {
	services screen.Services
	name     string
	review   *review.Review
	board    widget.BoardView

	proving     screen.Study
	classifying screen.Job
	kindsUntil  time.Time           // when to stop searching for the kinds of mistakes; zero until that begins
	method      *review.MethodStory // nil unless the game is shown beside the method

	at          int    // the number of moves made on the board
	explanation string // the coach's, of that move
	better      string // and of a better one, if that move is a mistake
	remark      string // the story's remark that is shown in its place, if any
	opening     bool   // the player has not yet gone anywhere, so the review goes to the costliest mistake
	listsAll    bool   // the list has every move, and not the story
	namesBetter bool
}

// NewReview returns the review of a named game. It opens on the costliest mistake, or else at the end.
func NewReview(services screen.Services, name string, review *review.Review) *Review {
	at := review.Len()
	return &Review{services: services, name: name, review: review, at: at, opening: true, board: widget.NewBoardView(review.Positions[at])}
}

// From returns the review with n moves made on its board.
func (s *Review) From(n int) *Review {
	s.goTo(n)
	s.board = widget.NewBoardView(s.review.Positions[s.at])
	return s
}

// ByMethod makes the review compare the game with the method, or with the shortest line.
func (s *Review) ByMethod(on bool) *Review {
	s.method, s.opening = nil, true
	if on && explain.HasMethod(s.review.Positions[0]) && !s.review.Positions[0].Solved() {
		s.method = new(s.review.ByMethod())
		s.goToRow(s.storyRows()[s.method.Worst])
	}
	return s
}

// BesideOptimum makes the review name a better move at each mistake. It is for checking
// a solution: in the player's own game it would give away the answer to a retry.
func (s *Review) BesideOptimum() *Review {
	s.namesBetter = true
	return s
}

func (s *Review) Update(w screen.Window, msg tea.Msg) (reply screen.Reply) {
	switch msg := msg.(type) {
	case screen.LeaveMsg:
		s.proving.Reset()
		return nil
	case screen.KeyMsg:
		reply = s.press(w, msg)
	case retriedMsg:
		reply = screen.Fail(s.seek(1))
	case screen.MouseMsg:
		s.point(w, msg)
	case review.Kinds:
		s.review.Add(msg)
		s.explanation = ""
	}
	s.review.Refresh()
	reply = append(reply, s.study(w)...)
	if s.opening {
		s.goTo(cmp.Or(s.review.Costliest(), s.review.Len()))
		s.opening = true
	}
	s.consultCoach()
	s.board.Show(w, s.review.Positions[s.at])
	return reply
}

// consultCoach finds the words for the move on the board. Those for a mistake change when its kind is proved.
func (s *Review) consultCoach() {
	switch {
	case s.explanation != "" || s.method != nil:
	case s.review.IsMistake(s.at):
		s.explanation, s.better = s.review.ExplainMistake(s.at)
	case s.at > 0:
		s.explanation = s.review.Reason(s.at)
	}
}

// kindsPatience ends the search for the kinds of mistakes, which on a large lot could go on for hours.
const kindsPatience = 20 * time.Second

// study proves the cost of each move, and then the kinds of the mistakes.
func (s *Review) study(w screen.Window) screen.Reply {
	if s.method != nil {
		return s.proving.Of(s.services.Solver, s.review.Positions[0])
	}
	reply := s.proving.Of(s.services.Solver, s.review.Unproved()...)
	if s.classifying.Busy() {
		return reply
	}
	search := s.review.KindsSearch()
	if search == nil {
		return reply
	}
	if len(s.review.Unproved()) > 0 || s.kindsUntil.IsZero() {
		s.kindsUntil = w.Now.Add(kindsPatience)
	}
	patience := s.kindsUntil.Sub(w.Now)
	return append(reply, s.classifying.Start(func(ctx context.Context) tea.Msg {
		ctx, stop := context.WithTimeout(ctx, patience)
		defer stop()
		return search(ctx)
	})...)
}

func (s *Review) goTo(at int) {
	s.explanation = ""
	s.remark = ""
	s.opening = false
	s.at = min(max(at, 0), s.review.Len())
}

// seek goes to the next mistake in a direction, wrapping round at the ends.
func (s *Review) seek(direction int) error {
	n := s.review.Len() + 1
	for i := 1; i <= n; i++ {
		if at := (s.at + n + i*direction) % n; s.review.IsMistake(at) {
			s.goTo(at)
			return nil
		}
	}
	return errors.New("no move is known to have lost ground")
}

// goToMistake stays on the move if it is a mistake, and otherwise goes to the next moment or mistake.
func (s *Review) goToMistake() error {
	if !s.review.IsMistake(s.at) && s.showsStory() {
		s.seekRow(1)
	}
	if !s.review.IsMistake(s.at) {
		return s.seek(1)
	}
	s.goTo(s.at)
	return nil
}

// jump goes to the next row of the story or, if all moves are listed, to the next mistake.
func (s *Review) jump(direction int) error {
	if !s.showsStory() {
		return s.seek(direction)
	}
	s.seekRow(direction)
	return nil
}

func (s *Review) press(w screen.Window, pressed screen.KeyMsg) screen.Reply {
	if meaning, own := s.meanings()[pressed.Action]; own && meaning == "" {
		return nil
	}
	switch pressed.Action {
	case keys.Method:
		s.ByMethod(s.method == nil)
	case keys.Left:
		s.goTo(s.at - 1)
	case keys.Right:
		s.goTo(s.at + 1)
	case keys.First:
		s.goTo(0)
	case keys.Last:
		s.goTo(s.review.Len())
	case keys.Down:
		return screen.Fail(s.jump(1))
	case keys.Up:
		return screen.Fail(s.jump(-1))
	case keys.Mistake:
		return screen.Fail(s.seek(1))
	case keys.PreviousMistake:
		return screen.Fail(s.seek(-1))
	case keys.AllMoves:
		s.listsAll = !s.listsAll
	case keys.Compare:
		return s.compare()
	case keys.Drill:
		return s.drill()
	case keys.Choose, keys.Hint:
		return s.startRetry(pressed.Action == keys.Hint)
	case keys.Export:
		return widget.Export(w, s.line())
	}
	return nil
}

// drill opens the lesson and the drills of the kind of the mistake on the board, or else of the next.
func (s *Review) drill() screen.Reply {
	if err := s.goToMistake(); err != nil {
		return screen.Fail(err)
	}
	kind, known := s.review.Kind(s.at)
	if !known {
		return screen.Fail(errors.New("the kind of this mistake is not known, so there is no drill for it"))
	}
	return screen.Reply{screen.Drill{Puzzle: s.review.Positions[0].Puzzle(), Kind: string(kind.Kind)}}
}

// line returns the game for a picture.
func (s *Review) line() picture.Line {
	optimum, _ := s.review.Known(0).Moves()
	return picture.Line{Card: picture.Card{Position: s.review.Positions[0], Title: s.name}, Moves: s.review.Moves, Optimum: optimum}
}

func (s *Review) point(w screen.Window, mouse screen.MouseMsg) {
	layout := s.layout(w)
	switch chart := layout.chart; {
	case mouse.Wheel() != 0:
		s.goTo(s.at + mouse.Wheel())
	case mouse.At.In(chart.area) && mouse.Clicked():
		s.goTo(chart.costliestOf(max(mouse.At.X-chart.area.Min.X-axisWidth, 0) / chart.pitch))
	case mouse.At.In(layout.list) && mouse.Clicked():
		s.clickRow(mouse.At.Y-layout.list.Min.Y, layout.list.Dy())
	}
}
