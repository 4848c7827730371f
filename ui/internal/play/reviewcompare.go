package play

import (
	"fmt"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/explain"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// A comparison plays out what follows from a mistake, and what follows from a better move.
// Where two boards fit, they play side by side and in step. Otherwise one plays after the other.
type comparison struct {
	title    []string
	critique explain.Critique
	sides    [2]side // the mistake's, and then the better move's

	step    int // how far the playback has come
	playing bool
	stepAt  time.Time
}

// A side is one of the two lines, with its board.
type side struct {
	explain.Branch
	heading   string
	tone      style.Tone
	positions []game.Position // before each move, and then after the last
	notation  []string
	board     widget.BoardView
	made      int // the number of moves made on the board
}

func newSide(start game.Position, branch explain.Branch, heading string, tone style.Tone) side {
	s := side{Branch: branch, tone: tone, positions: []game.Position{start}, board: widget.NewBoardView(start)}
	for i, m := range branch.Moves {
		next, _ := s.positions[i].Apply(m) // a branch is legal
		s.notation = append(s.notation, explain.MoveInSentence(s.positions[i], m))
		s.positions = append(s.positions, next)
	}
	s.heading = heading + ": " + explain.MoveInSentence(start, branch.Moves[0])
	return s
}

func (s *side) ended() bool { return s.made == len(s.Moves) }

// compare opens the comparison for the mistake on the board, or else for the next.
func (s *Review) compare() screen.Reply {
	if err := s.goToMistake(); err != nil {
		return screen.Fail(err)
	}
	critique, start := s.review.Compare(s.at), s.review.Position(s.at-1)
	return screen.Reply{screen.Push{Screen: &comparison{
		title:    []string{s.name, "Review", fmt.Sprint("Move ", s.at)},
		critique: critique,
		sides:    [2]side{newSide(start, critique.Played, "The mistake", style.Bad), newSide(start, critique.Best, "Better", style.Good)},
	}}}
}

// lastStep is the step at which both lines have ended. One after the other, a step goes to putting the board back.
func (c *comparison) lastStep(sideBySide bool) int {
	played, better := len(c.sides[0].Moves), len(c.sides[1].Moves)
	if sideBySide {
		return max(played, better)
	}
	return played + 1 + better
}

// current is the side to show when only one fits.
func (c *comparison) current() *side {
	if c.step > len(c.sides[0].Moves) {
		return &c.sides[1]
	}
	return &c.sides[0]
}

// Update implements [screen.Screen].
func (c *comparison) Update(w screen.Window, msg tea.Msg) screen.Reply {
	_, sideBySide := c.layout(w)
	last := c.lastStep(sideBySide)
	switch msg := msg.(type) {
	case screen.EnterMsg:
		c.replay(w)
	case screen.KeyMsg:
		c.press(w, msg.Action, last)
	case screen.TickMsg:
		if c.playing && !w.Now.Before(c.stepAt) {
			c.step++
			c.stepAt = w.Now.Add(c.delay(w, sideBySide))
		}
	}
	c.step = min(max(c.step, 0), last)
	c.playing = c.playing && c.step < last

	made := [2]int{c.step, c.step}
	if !sideBySide {
		made[1] -= len(c.sides[0].Moves) + 1
	}
	for i := range c.sides {
		s := &c.sides[i]
		s.made = min(max(made[i], 0), len(s.Moves))
		s.board.Show(w, s.positions[s.made])
	}
	return nil
}

func (c *comparison) press(w screen.Window, action keys.Action, last int) {
	jumps := map[keys.Action]int{keys.Left: c.step - 1, keys.Right: c.step + 1, keys.First: 0, keys.Last: last}
	if step, isJump := jumps[action]; isJump {
		c.step = step
		c.playing = false
	} else if action == keys.Choose || action == keys.Compare {
		c.replay(w)
	}
}

func (c *comparison) replay(w screen.Window) {
	c.step = 0
	c.playing = true
	c.stepAt = w.Now.Add(comparisonPace(w))
}

// comparisonPace is the time between moves: that of playback, but slow enough to follow two boards, and never a long wait.
func comparisonPace(w screen.Window) time.Duration {
	return min(max(StepDelay(w), 500*time.Millisecond), 2*time.Second)
}

// delay is how long the present step stays. The end of the first line stays long enough to be read before the second replaces it.
func (c *comparison) delay(w screen.Window, sideBySide bool) time.Duration {
	const timeToRead = 2 * time.Second
	if !sideBySide && c.step == len(c.sides[0].Moves) {
		return comparisonPace(w) + timeToRead
	}
	return comparisonPace(w)
}

// Page implements [screen.Screen].
func (c *comparison) Page(w screen.Window) screen.Page {
	first := &c.sides[0].board
	p := screen.Page{
		Title: c.title, Scope: keys.Reviewing, Puzzle: first.Puzzle, Position: first.Position(),
		Message: screen.Note{Text: c.critique.Better},
		Keys:    []key.Binding{w.Keys.Help(keys.Back, "review"), w.Keys.Help(keys.Choose, "again"), keyPair(w, keys.Left, keys.Right, "step")},
		Wake:    screen.Soonest(first.Wake(w), c.sides[1].board.Wake(w)),
		Meanings: keys.Meanings{
			keys.Left: "a move back", keys.Right: "a move forward", keys.Choose: "play both lines again",
			keys.Up: "", keys.Down: "", keys.Hint: "", keys.Mistake: "", keys.PreviousMistake: "",
			keys.Compare: "", keys.AllMoves: "", keys.Drill: "", keys.Export: "",
		},
	}
	if _, sideBySide := c.layout(w); !sideBySide && c.current() == &c.sides[0] {
		p.Message.Text = c.critique.Wrong
	}
	if c.playing {
		p.Wake = screen.Soonest(p.Wake, max(c.stepAt.Sub(w.Now), time.Millisecond))
	}
	return p
}
