package ui

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/plain"
	"budge/internal/store"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

type statsScreen struct {
	*env
	still
	stats   store.Stats
	reading lane
}

func (s *statsScreen) enter() {
	today := s.now()
	s.start(&s.reading, func(context.Context) func() {
		stats := s.store.Stats(today)
		return func() { s.stats = stats }
	})
}

func (*statsScreen) press(keys.Action, tea.KeyMsg) bool { return false }

func (s *statsScreen) page() page {
	var kinds []string
	for _, b := range board.All {
		kinds = append(kinds, fmt.Sprintf("%s %d", b.About().Name, s.stats.Puzzles[b.About().Name]))
	}
	p := page{title: []string{"Statistics"}, scope: keys.Lists, keys: []key.Binding{s.keys.Help(keys.Back, "back")}}
	if s.stats.Solved > 0 {
		p.message = line{"Solved by puzzle: " + strings.Join(kinds, ", "), s.look.Dim}
	}
	return p
}

func (s *statsScreen) draw(c canvas.Canvas) {
	if s.reading.busy() {
		c.Centre(c.H/2, "Reading your records "+s.spinning(), theme.In(s.look.Dim))
		return
	}
	c = c.Middle(min(c.W-2, 96), min(c.H, 30))
	figures := [][3]string{
		{strconv.Itoa(s.stats.Solved), "solved", fmt.Sprintf("%d helped", s.stats.Helped)},
		{strconv.Itoa(s.stats.Perfect), "perfect", fmt.Sprintf("%d blind %s", s.stats.Blind, blindMark)},
		{strconv.Itoa(s.stats.Stars), "stars", fmt.Sprintf("of %d", 3*s.stats.Solved)},
		{plain.Count(s.stats.Streak, "day"), "streak", fmt.Sprintf("best %d", s.stats.BestStreak)},
	}
	width := c.W / len(figures)
	for i, figure := range figures {
		card := s.card(c.Sub(i*width, 0, width-1, c.H), 3)
		card.Centre(0, figure[0], theme.In(s.look.Accent).Strong())
		card.Centre(1, figure[1], theme.In(s.look.Text))
		card.Centre(2, figure[2], theme.In(s.look.Dim))
	}
	c.Centre(6, "Unaided wins, by moves over par", theme.In(s.look.Text).Strong())
	s.drawChart(c.Sub(0, 7, c.W, c.H-8))
}

func (s *statsScreen) drawChart(c canvas.Canvas) {
	pitch, most := c.W/len(s.stats.OverPar), slices.Max(s.stats.OverPar[:])
	c = c.Middle(pitch*len(s.stats.OverPar), c.H)
	floor := c.H - 1
	if most == 0 {
		c.Centre(floor/2, "Win a level without help, and it will show here.", theme.In(s.look.Dim))
	}
	for i, n := range s.stats.OverPar {
		bar := c.Sub(i*pitch, 0, pitch-1, c.H)
		bar.Centre(floor, s.stats.OverParLabel(i), theme.In(s.look.Dim))
		if n == 0 {
			continue
		}
		height, color := max(float64(n*(floor-1))/float64(most), 0.25), s.look.Pieces[0]
		if i == 0 {
			color = s.look.Good
		}
		rows := int(height + 0.99)
		bar.Centre(floor-rows-1, strconv.Itoa(n), theme.In(s.look.Text))
		for x := range bar.W {
			if s.look.Outline {
				bar.Sub(x, floor-rows, 1, rows).Fill('█', theme.In(color))
			} else {
				bar.Column(x, float64(floor)-height, float64(floor), color)
			}
		}
	}
}
