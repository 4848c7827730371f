package pages

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/internal/practice"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// mistakeStats shows one puzzle's mistakes by kind, and opens the drills of each.
//
//	The lot   The knights   The garden
//
//	12 mistakes in 5 games        you  people
//	► Too early  ━━━━━────     6  50%     47%
type mistakeStats struct {
	services screen.Services
	puzzles  widget.Tabs
	kinds    widget.List
	stats    []practice.MistakeStats // for each tab
}

func newMistakeStats(services screen.Services) *mistakeStats {
	s := &mistakeStats{services: services}
	for i, puzzle := range widget.Puzzles {
		s.puzzles.Labels = append(s.puzzles.Labels, puzzle.About().Title)
		s.stats = append(s.stats, practice.MistakeStatsOf(services.Store, puzzle.About().Name))
		if s.stats[i].Total > s.stats[s.puzzles.Cursor].Total {
			s.puzzles.Cursor = i
		}
	}
	return s
}

func (s *mistakeStats) topics() []practice.Topic {
	return practice.Topics(widget.Puzzles[s.puzzles.Cursor].About().Name)
}

// mistakeStatsLayout holds the places of the screen's parts, from the top.
type mistakeStatsLayout struct{ tabs, heading, kinds image.Rectangle }

func layOutMistakeStats(w screen.Window) (l mistakeStatsLayout) {
	const mostKinds, otherRows = 5, 4
	width, kindRows := min(w.Width-2, 72), mostKinds
	if spaced := 2*mostKinds - 1; w.Height-widget.CoachRows >= spaced+otherRows {
		kindRows = spaced
	}
	x, y := (w.Width-width)/2, max(w.Height-kindRows-otherRows, 0)/2
	l.tabs = style.Rect(x, y, width, 1)
	l.heading = style.Rect(x, y+2, width, 1)
	l.kinds = style.Rect(x, y+4, width, kindRows)
	return l
}

func (s *mistakeStats) Update(w screen.Window, msg tea.Msg) screen.Reply {
	layout := layOutMistakeStats(w)
	s.puzzles.Update(layout.tabs, msg)
	s.kinds.SetLayout(layout.kinds, len(s.topics()))
	if !s.kinds.Update(msg) {
		return nil
	}
	topic := s.topics()[s.kinds.Cursor]
	return screen.Reply{screen.Drill{Puzzle: topic.Puzzle, Kind: string(topic.Kind)}}
}

func (s *mistakeStats) Page(w screen.Window) screen.Page {
	help := w.Keys.Help
	p := screen.Page{
		Title: []string{statsTitle, "Mistakes"}, Scope: keys.Lists,
		Keys: []key.Binding{help(keys.Arrows, "move"), help(keys.Choose, "drill it"), help(keys.Back, "back")},
	}
	if topics := s.topics(); len(topics) > 0 {
		p.Message = screen.Note{Text: topics[s.kinds.Cursor].Info().Meaning, Tone: style.Dim}
	}
	return p
}

func (s *mistakeStats) View(w screen.Window) string {
	layout, stats := layOutMistakeStats(w), s.stats[s.puzzles.Cursor]
	width, columns := layout.tabs.Dx()-4, "you"
	if stats.HasBaseline() {
		columns = "you  people"
	}
	blocks := []string{
		s.puzzles.View(w, layout.tabs.Dx()), "",
		"  " + style.Spread(w.Strong(style.Normal, stats.TotalText()), w.Write(style.Dim, columns), width), "",
		s.kinds.Pane(w, func(row widget.Row) string { return s.row(w, row) }).Block,
	}
	return style.Shift(strings.Join(blocks, "\n"), layout.tabs.Min.X, layout.tabs.Min.Y)
}

func (s *mistakeStats) row(w screen.Window, row widget.Row) string {
	const labelWidth = 16
	topic, stats := s.topics()[row.Index], s.stats[s.puzzles.Cursor]
	count := stats.Kinds[string(topic.Kind)]
	share := float64(count) / float64(max(stats.Total, 1))
	figures := fmt.Sprintf("%5d%s", count, percent(share, 6))
	usual := ""
	if stats.HasBaseline() {
		usual = percent(topic.Share, 8)
	}
	bar := widget.Bar(w, row.Width-labelWidth-len(figures)-len(usual), share, style.Accent)
	return style.Fit(row.Label(w, topic.Info().Title), labelWidth, 1) + bar + w.Write(style.Normal, figures) + w.Write(style.Dim, usual)
}

func percent(share float64, width int) string {
	return fmt.Sprintf("%*.0f%%", width-1, math.Round(100*share))
}
