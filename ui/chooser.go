package ui

import (
	"slices"

	"budge/game"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// An entry is a row of a short menu.
type entry struct {
	label   string
	detail  string // at the end of the row
	tally   *tally // in place of the detail
	about   string
	preview game.Position
	open    func()
}

// A chooser is a short menu with a preview. It is filled each time it comes to the top.
type chooser struct {
	menu
	title   []string
	entries []entry
	fill    func() []entry
}

func newChooser(e *env, fill func() []entry, title ...string) *chooser {
	c := &chooser{title: title, fill: fill}
	c.menu = menu{env: e, rows: func() int { return len(c.entries) }, choose: func(i int) { c.entries[i].open() }}
	return c
}

func (s *chooser) enter() {
	s.entries = s.fill()
	s.moveTo(s.cursor)
}

func (s *chooser) page() page {
	p := page{title: slices.Clone(s.title), scope: keys.Lists, keys: s.listKeys("open")}
	if s.cursor < len(s.entries) {
		p.message = line{s.entries[s.cursor].about, s.look.Dim}
	}
	return p
}

func (s *chooser) draw(c canvas.Canvas) {
	list, preview := panes(c)
	s.drawEntries(list.Middle(list.W, min(list.H, 2*len(s.entries)-1)))
	s.drawPreview(preview, s.entries[s.cursor].preview)
}

func (s *chooser) drawEntries(c canvas.Canvas) {
	widest := 0
	for _, entry := range s.entries {
		widest = max(widest, canvas.Width(entry.label))
	}
	s.drawRows(c, func(c canvas.Canvas, i int, style canvas.Style) {
		entry := s.entries[i]
		if entry.tally != nil {
			s.drawTally(c, *entry.tally, widest).Text(0, 0, entry.label, style)
			return
		}
		x := c.Text(0, 0, entry.label, style) + 2
		c.Sub(x, 0, c.W-x, 1).Right(0, entry.detail, theme.In(s.look.Dim))
	})
}
