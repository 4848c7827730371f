package play

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/internal/prose"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// A comparison plays out what follows from a mistake, and what follows from a better move.
// Where two boards fit, they play side by side and in step. Otherwise one plays after the other.
type comparison struct {
	title    []string
	critique coach.Critique
	sides    [2]side // the mistake's, and then the better move's

	step    int // how far the playback has come
	playing bool
	stepAt  time.Time
}

// A side is one of the two lines, with its board.
type side struct {
	coach.Branch
	heading   string
	tone      style.Tone
	positions []game.Position // before each move, and then after the last
	board     widget.BoardView
	made      int // the number of moves made on the board
}

func newSide(start game.Position, branch coach.Branch, heading string, tone style.Tone) side {
	heading += ": " + explain.MoveInSentence(start, branch.Moves[0])
	return side{Branch: branch, heading: heading, tone: tone, positions: game.Follow(start, branch.Moves).Positions, board: widget.NewBoardView(start)}
}

func (s *side) ended() bool { return s.made == len(s.Moves) }

// compare opens the comparison for the mistake on the board, or else for the next.
func (s *Review) compare() screen.Reply {
	if err := s.goToMistake(); err != nil {
		return screen.Fail(err)
	}
	critique, start := s.review.Compare(s.at), s.review.Positions[s.at-1]
	return screen.Open(&comparison{
		title:    []string{s.name, "Review", fmt.Sprint("Move ", s.at)},
		critique: critique,
		sides:    [2]side{newSide(start, critique.Played, "The mistake", style.Bad), newSide(start, critique.Best, "Better", style.Good)},
	})
}

// current is the side to show when only one fits.
func (c *comparison) current() *side {
	if c.step > len(c.sides[0].Moves) {
		return &c.sides[1]
	}
	return &c.sides[0]
}

func (c *comparison) Update(w screen.Window, msg tea.Msg) screen.Reply {
	_, sideBySide := c.layout(w)
	played, better := len(c.sides[0].Moves), len(c.sides[1].Moves)
	last := max(played, better) // the step at which both lines have ended
	if !sideBySide {
		last = played + 1 + better // a step goes to putting the board back
	}
	switch action := screen.ActionOf(msg); {
	case msg == screen.EnterMsg{}, action == keys.Choose, action == keys.Compare:
		c.step, c.playing, c.stepAt = 0, true, w.Now.Add(comparisonPace(w))
	case action == keys.Left:
		c.step, c.playing = c.step-1, false
	case action == keys.Right:
		c.step, c.playing = c.step+1, false
	case action == keys.First:
		c.step, c.playing = 0, false
	case action == keys.Last:
		c.step = last
	case msg == screen.TickMsg{} && c.playing && !w.Now.Before(c.stepAt):
		c.step++
		c.stepAt = w.Now.Add(comparisonPace(w))
		if !sideBySide && c.step == played { // its outcome must be read before the second line replaces it
			c.stepAt = c.stepAt.Add(2 * time.Second)
		}
	}
	c.step = min(max(c.step, 0), last)
	c.playing = c.playing && c.step < last

	made := [2]int{c.step, c.step}
	if !sideBySide {
		made[1] -= played + 1
	}
	for i := range c.sides {
		s := &c.sides[i]
		s.made = min(max(made[i], 0), len(s.Moves))
		s.board.Show(w, s.positions[s.made])
	}
	return nil
}

// comparisonPace is the time between moves: that of playback, but slow enough to follow two boards, and never a long wait.
func comparisonPace(w screen.Window) time.Duration {
	return min(max(StepDelay(w), 500*time.Millisecond), 2*time.Second)
}

func (c *comparison) Page(w screen.Window) screen.Page {
	first := &c.sides[0].board
	p := screen.Page{
		Title: c.title, Scope: keys.Reviewing, Puzzle: first.Puzzle, Position: first.Position(),
		Message: screen.Note{Text: c.critique.Better},
		Keys:    []key.Binding{w.Keys.Help(keys.Choose, "again"), w.Keys.Pair(keys.Left, keys.Right, "step")}, Back: "review",
		Wake: screen.Soonest(first.Wake(w), c.sides[1].board.Wake(w)),
		Meanings: keys.Meanings{keys.Left: "a move back", keys.Right: "a move forward", keys.Choose: "play both lines again"}.
			Without(keys.Up, keys.Down, keys.Hint, keys.Method, keys.Mistake, keys.PreviousMistake, keys.Compare, keys.AllMoves, keys.Drill, keys.Export),
	}
	if _, sideBySide := c.layout(w); !sideBySide && c.current() == &c.sides[0] {
		p.Message.Text = c.critique.Wrong
	}
	if c.playing {
		p.Wake = screen.Soonest(p.Wake, max(c.stepAt.Sub(w.Now), time.Millisecond))
	}
	return p
}

// Beside each board go a heading above it, and below it the moves and two rows for the outcome.
const comparisonTextRows = 4

// layout returns how the boards are drawn, and whether two fit.
func (c *comparison) layout(w screen.Window) (view board.View, sideBySide bool) {
	const leastPanel, messageRows = 19, 1 // a message has one more row of its own
	puzzle := c.sides[0].board.Puzzle
	room := image.Pt(w.Width/2-1, w.Height-comparisonTextRows-messageRows)
	view = board.FitPlayable(puzzle, w.Look, room.X, room.Y)
	if size := puzzle.Size(view); size.X <= room.X && size.Y <= room.Y {
		return view, true
	}
	return board.FitPlayable(puzzle, w.Look, w.Width-leastPanel, w.Height-widget.CoachRows), false
}

func (c *comparison) View(w screen.Window) string {
	view, sideBySide := c.layout(w)
	size := c.sides[0].board.Puzzle.Size(view)
	if !sideBySide {
		return c.viewOne(w, view, size)
	}
	const gutter = 12 // the most room between the boards, so that the eye can take in both
	width := min(w.Width/2, size.X+gutter)
	top := max(w.Height-widget.CoachRows-size.Y-comparisonTextRows, 0) / 2
	var panes []style.Pane
	for i := range c.sides {
		s := &c.sides[i]
		block := strings.Join([]string{
			style.Centre(w.Strong(s.tone, s.heading), width),
			s.drawn(w, view, image.Pt(width, size.Y)),
			style.Centre(s.lastMoves(w, width-2), width),
			style.Centre(s.outcome(w, width-2), width),
		}, "\n")
		panes = append(panes, style.Pane{Area: style.Rect(w.Width/2+(i-1)*width, top, width, w.Height-top), Block: block})
	}
	return style.Columns(w.Width, w.Height, panes...)
}

// viewOne shows the current side's board, and beside it the words of each side that has begun.
func (c *comparison) viewOne(w screen.Window, view board.View, size image.Point) string {
	const mostPanel = 36
	boardWidth := size.X + 2
	width := min(w.Width-boardWidth-1, mostPanel)
	left := (w.Width - boardWidth - width) / 2
	top := max(w.Height-widget.CoachRows-size.Y, 0) / 2
	var words []string
	for i := range c.sides {
		s := &c.sides[i]
		words = append(words, w.Strong(s.tone, s.heading), s.lastMoves(w, width), s.outcome(w, width), "")
		if s == c.current() {
			break
		}
	}
	return style.Columns(w.Width, w.Height,
		style.Pane{Area: style.Rect(left, top, boardWidth, size.Y), Block: c.current().drawn(w, view, image.Pt(boardWidth, size.Y))},
		style.Pane{Area: style.Rect(left+boardWidth, top+1, width, w.Height-top-1), Block: strings.Join(words, "\n")})
}

// drawn returns the board in the middle of a size. It marks the piece that has just moved and, at the end, what went wrong.
func (s *side) drawn(w screen.Window, view board.View, size image.Point) string {
	scene := s.board.Scene(w, false)
	if s.ended() {
		scene.Sketch = s.Sketch
	}
	if s.made > 0 && !scene.Position.Solved() && scene.Sketch.Free == nil {
		scene.Cursor = s.Moves[s.made-1].To
	}
	layout := widget.BoardLayout{Puzzle: s.board.Puzzle, View: view, Area: image.Rectangle{Max: size}}
	return layout.Pane(w, func(c, _ canvas.Canvas) { s.board.Puzzle.Draw(c, view, scene) }).Block
}

// lastMoves writes the moves made so far, or as many of the last ones as fit.
func (s *side) lastMoves(w screen.Window, width int) string {
	words, cut := make([]string, s.made), ""
	for i := range words {
		words[i] = explain.MoveInSentence(s.positions[i], s.Moves[i])
	}
	for len(words) > 1 && lipgloss.Width(cut+prose.Unmarked(strings.Join(words, " "))) > width {
		words, cut = words[1:], "… "
	}
	return w.Write(style.Dim, cut+strings.Join(words, " "))
}

func (s *side) outcome(w screen.Window, width int) string {
	if !s.ended() {
		return ""
	}
	// Row by row, so that none is padded and each can be centred.
	return style.EachLine(style.Wrap(w.Spell(s.tone, s.Outcome), width), func(row string) string { return w.Write(s.tone, row) })
}
