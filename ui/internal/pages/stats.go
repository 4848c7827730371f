package pages

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/plain"
	"budge/internal/store"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/theme"
	"budge/ui/internal/widget"
)

// Stats sums up the player's records.
type Stats struct {
	services screen.Services
	stats    store.Stats
	reading  screen.Job
}

// NewStats returns the statistics screen.
func NewStats(services screen.Services) *Stats { return &Stats{services: services} }

// Update implements [screen.Screen].
func (s *Stats) Update(w screen.Window, msg tea.Msg) screen.Reply {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		progress := s.services.Store
		return s.reading.Start(func(context.Context) tea.Msg { return progress.Stats(w.Now) })
	case store.Stats:
		s.stats = msg
	}
	return nil
}

// Page implements [screen.Screen].
func (s *Stats) Page(w screen.Window) screen.Page {
	var kinds []string
	for _, puzzle := range board.All {
		name := puzzle.About().Name
		kinds = append(kinds, fmt.Sprintf("%s %d", name, s.stats.Puzzles[name]))
	}
	p := screen.Page{Title: []string{"Statistics"}, Scope: keys.Lists, Keys: []key.Binding{w.Keys.Help(keys.Back, "back")}}
	if s.stats.Solved > 0 {
		p.Message = screen.Note{Text: "Solved by puzzle: " + strings.Join(kinds, ", "), Tone: style.Dim}
	}
	return p
}

// View implements [screen.Screen].
func (s *Stats) View(w screen.Window) string {
	if s.reading.Busy() {
		return style.Middle(w.Write(style.Dim, "Reading your records "+w.Spinner), w.Width, w.Height)
	}
	width, height := min(w.Width-2, 96), min(w.Height, 30)
	return style.Middle(lipgloss.JoinVertical(lipgloss.Center,
		s.cards(w, width),
		"",
		w.Strong(style.Normal, "Unaided wins, by moves over par"),
		w.Draw(width, height-8, func(c canvas.Canvas) { s.drawOverPar(w, c) }),
	), w.Width, w.Height)
}

func (s *Stats) cards(w screen.Window, width int) string {
	figures := [][3]string{
		{strconv.Itoa(s.stats.Solved), "solved", fmt.Sprintf("%d helped", s.stats.Helped)},
		{strconv.Itoa(s.stats.Perfect), "at par", fmt.Sprintf("%d blind %s", s.stats.Blind, widget.BlindMark)},
		{strconv.Itoa(s.stats.Stars), "stars", fmt.Sprintf("of %d", 3*s.stats.Solved)},
		{plain.Count(s.stats.Streak, "day"), "streak", fmt.Sprintf("best %d", s.stats.BestStreak)},
	}
	var cards []string
	for _, figure := range figures {
		card := w.Card(width/len(figures)-1, lipgloss.Center, w.Strong(style.Accent, figure[0]), figure[1], w.Write(style.Dim, figure[2]))
		cards = append(cards, card, " ")
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, cards[:len(cards)-1]...)
}

func (s *Stats) drawOverPar(w screen.Window, c canvas.Canvas) {
	pitch, most := c.W/len(s.stats.OverPar), slices.Max(s.stats.OverPar[:])
	c = c.Middle(pitch*len(s.stats.OverPar), c.H)
	floor := c.H - 1
	if most == 0 {
		c.Centre(floor/2, "Win a level without help, and it will show here.", theme.In(w.Dim))
	}
	for i, n := range s.stats.OverPar {
		bar := c.Sub(i*pitch, 0, pitch-1, c.H)
		bar.Centre(floor, s.stats.OverParLabel(i), theme.In(w.Dim))
		if n == 0 {
			continue
		}
		height, color := max(float64(n*(floor-1))/float64(most), 0.25), w.Pieces[0]
		if i == 0 {
			color = w.Good
		}
		rows := int(height + 0.99)
		bar.Centre(floor-rows-1, strconv.Itoa(n), theme.In(w.Text))
		for x := range bar.W {
			if w.Outline {
				bar.Sub(x, floor-rows, 1, rows).Fill('█', theme.In(color))
			} else {
				bar.Column(x, float64(floor)-height, float64(floor), color)
			}
		}
	}
}
