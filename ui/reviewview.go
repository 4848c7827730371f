package ui

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/plain"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

func (s *review) page() page {
	help := s.keys.Help
	p := page{
		title: []string{s.play.level.Name, "Review"}, corner: fmt.Sprintf("move %d of %d", s.at, len(s.moves)),
		scope: keys.Reviewing, puzzle: s.table.puzzle, message: s.moveText(),
		keys: []key.Binding{
			fixedKey(s.keys.Label(keys.Left)+"/"+s.keys.Label(keys.Right), "step"),
			fixedKey(s.keys.Label(keys.Up)+"/"+s.keys.Label(keys.Down), "mistakes"),
			help(keys.Choose, "retry"), help(keys.Back, "back"),
		},
	}
	switch {
	case s.retry != nil && s.retry.found:
		p.message, p.keys = s.retryText(), []key.Binding{help(keys.Choose, "play on"), help(keys.Mistake, "next mistake"), help(keys.Back, "review")}
	case s.retry != nil:
		p.message, p.keys = s.retryText(), []key.Binding{help(keys.Arrows, "move"), help(keys.Choose, "pick"), help(keys.Hint, "show me"), help(keys.Back, "review")}
	}
	p.message.text = s.keys.Expand(p.message.text)
	return p
}

func (s *review) moveText() line {
	if s.at == 0 {
		return line{"This is the start.", s.look.Dim}
	}
	move := fmt.Sprintf("Move %d, %s,", s.at, s.positions[s.at-1].Notation(s.moves[s.at-1]))
	switch cost := s.cost(s.at); {
	case cost == pending:
		return line{move + " is pending: it is not proved yet.", s.look.Dim}
	case cost > 0:
		return line{fmt.Sprintf("%s cost %s. {choose} lets you try again.", move, plain.Count(cost, "move")), s.look.Bad}
	case s.known[0].Trapped:
		return line{move + " made no difference: the level has no solution.", s.look.Dim}
	}
	return line{move + " was optimal.", s.look.Good}
}

func (s *review) summary() line {
	mistakes, lost, open := 0, 0, 0
	for n := 1; n <= len(s.moves); n++ {
		if cost := s.cost(n); cost == pending {
			open++
		} else if cost > 0 {
			mistakes, lost = mistakes+1, lost+cost
		}
	}
	text := fmt.Sprintf("%s cost %s", plain.Count(mistakes, "mistake"), plain.Count(lost, "move"))
	switch {
	case open > 0:
		return line{fmt.Sprintf("%s, %d pending %s", text, open, s.spinning()), s.look.Text}
	case s.known[0].Trapped:
		return line{"Trapped from the start", s.look.Bad}
	case mistakes == 0:
		return line{"No mistakes: every move was optimal", s.look.Good}
	}
	return line{text, s.look.Text}
}

func (s *review) draw(c canvas.Canvas) {
	const leastPanel = 19
	summary := s.summary()
	c.Centre(0, summary.text, theme.In(summary.color).Strong())
	c = c.Sub(0, 1, c.W, c.H-1)
	v := board.Fit(s.table.puzzle, s.look, c.W-leastPanel-12, c.H)
	v.Scale = max(v.Scale, board.Compact)
	width := min(s.table.puzzle.Size(v).X+4, c.W-leastPanel)

	scene := s.table.scene(s.retry != nil && !s.retry.found)
	if s.retry != nil {
		scene.Hint, scene.HintStep = s.retry.hint, s.retry.hintStep
	} else if s.at > 0 && !scene.Position.Solved() {
		scene.Cursor = s.moves[s.at-1].To
	}
	s.table.puzzle.Draw(s.table.place(c.Sub(0, 0, width, c.H), v), v, scene)

	panel := c.Sub(width, 1, c.W-width-1, c.H-1)
	height := min(panel.H*3/5, 20)
	s.drawChart(panel.Sub(0, 0, panel.W, height))
	s.drawList(panel.Sub(0, height+1, panel.W, panel.H-height-1))
}

// A chartArea is where the chart's bars were last drawn.
type chartArea struct {
	image.Rectangle
	first, pitch int
}

func (a chartArea) moveAt(mouse tea.MouseMsg) (int, bool) {
	if !image.Pt(mouse.X, mouse.Y).In(a.Rectangle) {
		return 0, false
	}
	return a.first + (mouse.X-a.Min.X)/a.pitch, true
}

// drawChart has a bar for the moves left in each position. The part of a bar
// above the perfect line is the ground lost by then, and each mistake's cost is under it.
func (s *review) drawChart(c canvas.Canvas) {
	const axis = 3
	dim := theme.In(s.look.Dim)
	x := c.Text(0, 0, "Moves left  ", dim)
	if c.W >= 29 {
		c.Text(c.Text(x, 0, "█", theme.In(s.look.Good)), 0, " perfect", dim)
		c.Text(c.Text(x+11, 0, s.lostGlyph(), theme.In(s.look.Bad)), 0, " lost", dim)
	}
	plot, top := c.Sub(axis, 1, c.W-axis, c.H-3), 1
	for _, a := range s.known {
		top = max(top, a.AtLeast)
	}
	c.Sub(0, 1, axis-1, 1).Right(0, strconv.Itoa(top), dim)
	c.Sub(0, plot.H, axis-1, 1).Right(0, "0", dim)

	pitch := min(max(plot.W/len(s.positions), 1), 4)
	shown := min(plot.W/pitch, len(s.positions))
	first := min(max(s.at-shown/2, 0), len(s.positions)-shown)
	s.chart = chartArea{plot.Area(), first, pitch}
	for i := first; i < first+shown; i++ {
		bar := c.Sub(axis+(i-first)*pitch, 1, max(pitch-1, 1), c.H-1)
		s.drawColumn(bar.Sub(0, 0, bar.W, plot.H), i, float64(plot.H)/float64(top))
		if cost := 0; i > 0 {
			if cost = s.cost(i); cost == pending {
				bar.Centre(plot.H, "?", dim)
			} else if cost > 0 {
				bar.Centre(plot.H, fmt.Sprintf("%+d", cost)[max(2-bar.W, 0):], theme.In(s.look.Bad).Strong())
			}
		}
		if i == s.at {
			bar.Centre(plot.H+1, "↑", theme.In(s.look.Accent).Strong())
		}
	}
}

func (s *review) lostGlyph() string {
	if s.look.Outline {
		return "▒"
	}
	return "█"
}

func (s *review) drawColumn(c canvas.Canvas, i int, scale float64) {
	left, perfect := float64(s.known[i].AtLeast)*scale, float64(max(s.known[0].AtLeast-i, 0))*scale
	if i == len(s.moves) && s.free {
		perfect += scale
	}
	rows := func(height float64) canvas.Canvas {
		n := int(math.Ceil(height - 0.01))
		return c.Sub(0, c.H-n, c.W, n)
	}
	good, bad := s.look.Good, s.look.Bad
	if i != s.at {
		good, bad = good.Mix(s.look.Back, 0.3), bad.Mix(s.look.Back, 0.3)
	}
	switch floor := float64(c.H); {
	case !s.known[i].Exact():
		rows(left).Fill('·', theme.In(s.look.Dim))
	case s.look.Outline:
		rows(left).Fill('▒', theme.In(bad))
		rows(min(perfect, left)).Fill('█', theme.In(good))
	default:
		for x := range c.W {
			if left > perfect && s.known[0].Exact() {
				// A cell has two colours, so the lost part takes in all of any cell that it shares.
				c.Column(x, floor-left, floor, bad)
				perfect = min(perfect, math.Ceil(left)-1)
			}
			c.Column(x, floor-min(perfect, left), floor, good)
		}
	}
}

// drawList lists the moves around the one on the board.
func (s *review) drawList(c canvas.Canvas) {
	first := max(min(s.at-c.H/2, len(s.moves)-c.H+1), 1)
	for n := first; n <= len(s.moves) && n < first+c.H; n++ {
		row := c.Sub(0, n-first, min(c.W, 30), 1)
		style := s.startRow(row, n == s.at)
		x := row.Text(1, 0, fmt.Sprintf("%3d ", n), theme.In(s.look.Dim))
		x = row.Text(x, 0, fmt.Sprintf("%-6s", s.positions[n-1].Notation(s.moves[n-1])), style)
		switch cost := s.cost(n); {
		case cost == pending:
			row.Text(x, 0, "pending", theme.In(s.look.Dim))
		case cost > 0:
			row.Text(x, 0, fmt.Sprintf("cost %d", cost), theme.In(s.look.Bad))
		default:
			row.Text(x, 0, "✓", theme.In(s.look.Good))
		}
	}
}
