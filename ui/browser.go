package ui

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/plain"
	"budge/levels"
	"budge/solver"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// A browser lists the levels of a pack or a file. It looks only at the rows on
// the screen, so their number does not matter.
type browser struct {
	menu
	source Source

	filter    string
	matches   []int32 // nil without a filter
	filtering lane

	cards   map[int]*card
	solving lane
}

// A card is what the browser has found out about a level.
type card struct {
	levels.Level
	standing standing
	answer   solver.Answer
	asked    bool
}

func newBrowser(e *env, source Source) *browser {
	s := &browser{source: source}
	s.menu = menu{env: e, rows: s.length, choose: s.open}
	return s
}

func (s *browser) length() int {
	if s.matches != nil {
		return len(s.matches)
	}
	return s.source.Levels.Len()
}

func (s *browser) index(row int) int {
	if s.matches != nil {
		return int(s.matches[row])
	}
	return row
}

func (s *browser) card(row int) *card {
	const most = 4096
	i := s.index(row)
	if s.cards == nil || len(s.cards) > most {
		s.cards = map[int]*card{}
	}
	if s.cards[i] == nil {
		c := &card{Level: s.source.Levels.At(i)}
		if c.Position != nil {
			c.standing = standingOf(s.store, c.Position)
		}
		s.cards[i] = c
	}
	return s.cards[i]
}

func (c *card) par() string {
	if c.Par > 0 {
		return strconv.Itoa(c.Par)
	}
	return bounds(c.answer)
}

func (s *browser) open(row int) {
	if problem := s.card(row).Problem; problem != nil {
		s.complain(problem)
	} else {
		s.push(playFrom(s.env, s.source.Levels, s.index(row), s.source.Fresh))
		s.source.Fresh = false
	}
}

// leave forgets the cards, because play changes them.
func (s *browser) leave() {
	s.solving.stop()
	s.cards = nil
}

// advance finds the pars of the rows on the screen, the selected one first.
func (s *browser) advance() time.Duration {
	const patience = 300 * time.Millisecond
	for n := 0; !s.solving.busy() && n <= 2*mostHeight; n++ {
		row := s.cursor + (n+1)/2*(n%2*2-1)
		if row < 0 || row >= s.length() {
			continue
		}
		if c := s.card(row); c.Position != nil && c.Par == 0 && !c.asked {
			p := c.Position
			s.start(&s.solving, func(ctx context.Context) func() {
				answer, _ := s.solver.Solve(ctx, p, solver.Limits{Time: patience})
				return func() { c.answer, c.asked = answer, true }
			})
		}
	}
	return 0
}

func (s *browser) press(action keys.Action, key tea.KeyMsg) bool {
	switch {
	case action == keys.Filter:
		s.prompt("Filter:", s.filter, func(string) error { return nil }).change = s.setFilter
	case action == keys.Back && s.filter != "":
		s.setFilter("")
	default:
		return s.menu.press(action, key)
	}
	return true
}

func (s *browser) setFilter(text string) {
	if text == s.filter {
		return
	}
	s.filter = text
	words, list := strings.Fields(strings.ToLower(text)), s.source.Levels
	if len(words) == 0 {
		if s.filtering.stop(); s.length() > 0 {
			s.cursor = s.index(s.cursor)
		}
		s.matches = nil
		return
	}
	search := func(ctx context.Context) func() {
		matches := list.Filter(ctx, words)
		return func() { s.matches, s.cursor = matches, 0 }
	}
	// A short list is filtered at once, so that a quick Enter opens what was meant.
	const short = 20_000
	if list.Len() < short {
		search(s.ctx)()
	} else {
		s.start(&s.filtering, search)
	}
}

func (s *browser) page() page {
	p := page{
		title: []string{cmp.Or(s.source.Levels.Name(), "Levels")}, scope: keys.Lists,
		corner: plain.Count(s.source.Levels.Len(), "level"), keys: s.listKeys("play", s.keys.Help(keys.Filter, "filter")),
	}
	switch {
	case s.filtering.busy():
		p.corner = "filtering " + s.spinning()
	case s.matches != nil:
		p.corner = fmt.Sprintf("%d of %s with \"%s\"", len(s.matches), p.corner, plain.Clip(s.filter, 16))
	}
	if s.cursor < s.length() {
		p.message = line{s.card(s.cursor).Note, s.look.Dim}
	}
	return p
}

func (s *browser) draw(c canvas.Canvas) {
	list, preview := panes(c)
	if s.length() == 0 {
		c.Centre(c.H/2, "No level matches the filter.", theme.In(s.look.Dim))
		return
	}
	const parWidth, marksWidth = 6, 7
	digits := len(strconv.Itoa(s.source.Levels.Len()))
	list.Sub(0, 0, list.W-2-marksWidth, 1).Right(0, "par", theme.In(s.look.Dim))
	s.drawRows(list.Sub(0, 1, list.W, min(list.H-1, s.length())), func(c canvas.Canvas, row int, style canvas.Style) {
		card := s.card(row)
		x := c.Text(0, 0, fmt.Sprintf("%*d ", digits, s.index(row)+1), theme.In(s.look.Dim))
		if card.Problem != nil {
			c.Text(x, 0, "× "+card.Problem.Reason, theme.In(s.look.Bad))
			return
		}
		name := card.Name
		if digits > 3 { // there is no room to say the number twice
			name = strings.Replace(name, "Level "+strconv.Itoa(s.index(row)+1), card.Position.Puzzle(), 1)
		}
		c.Sub(x, 0, c.W-x-marksWidth-len(card.par())-1, 1).Text(0, 0, name, style)
		c.Sub(c.W-marksWidth-parWidth, 0, parWidth, 1).Right(0, card.par(), theme.In(s.look.Dim))
		c.Text(c.W-marksWidth+2, 0, badge(card.standing.Record), theme.In(s.look.Accent))
		if card.standing.unfinished {
			c.Right(0, unfinishedMark, theme.In(s.look.Text))
		}
	})
	card := s.card(s.cursor)
	if card.Problem != nil {
		text := preview.Middle(preview.W-2, 12)
		y := text.Paragraph(0, fmt.Sprintf("%s, line %d", card.Name, card.Problem.Line), theme.In(s.look.Text).Strong())
		y = text.Paragraph(y+1, sentence(card.Problem.Reason), theme.In(s.look.Bad))
		text.Paragraph(y+1, card.Problem.Row, theme.In(s.look.Dim))
		return
	}
	par := "Par " + card.par()
	if card.answer.Trapped {
		par = "Trapped"
	}
	s.drawPreview(preview, card.Position, line{strings.TrimSpace(par + "  " + card.standing.String()), s.look.Text})
}
