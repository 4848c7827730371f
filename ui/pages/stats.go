package pages

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/practice"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/levels/generate"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/training"
	"budge/ui/widget"
)

const statsTitle, historyLink = "Statistics", "History"

// Stats sums up the player's records, and leads to their mistakes and their history.
type Stats struct {
	services screen.Services
	reading  screen.Job
	links    widget.Tabs
	summary
}

// A summary is what the screen reads from the store.
type summary struct {
	stats     store.Stats
	standings map[string]store.RatingHistory // by puzzle
}

// NewStats returns the statistics screen.
func NewStats(services screen.Services) *Stats {
	return &Stats{services: services, links: widget.Tabs{Labels: []string{"Mistakes by kind", historyLink}, Alone: true}}
}

func (s *Stats) Update(w screen.Window, msg tea.Msg) screen.Reply {
	switch msg := msg.(type) {
	case screen.EnterMsg:
		progress := s.services.Store
		return s.reading.Start(func(context.Context) tea.Msg {
			sum := summary{progress.Stats(w.Now), map[string]store.RatingHistory{}}
			for puzzle := range sum.stats.Ratings {
				sum.standings[puzzle] = progress.RatingHistory(puzzle)
			}
			return sum
		})
	case summary:
		s.summary = msg
	}
	clicked := s.links.Update(style.Rect(0, linksRow(w), w.Width, 1), msg)
	switch {
	case !clicked && screen.ActionOf(msg) != keys.Choose:
		return nil
	case s.links.Labels[s.links.Cursor] == historyLink:
		return screen.Open(training.NewHistory(s.services))
	}
	return screen.Open(newMistakeStats(s.services))
}

// mostStatsRows keeps the charts from being stretched in a tall window.
const mostStatsRows = 32

// linksRow returns the row of the links. The cards and the charts have the rows above it.
func linksRow(w screen.Window) int { return (w.Height+min(w.Height, mostStatsRows))/2 - 1 }

func (s *Stats) Page(w screen.Window) screen.Page {
	kinds := prose.Each(generate.Puzzles(), func(name string) string { return fmt.Sprint(name, " ", s.stats.Puzzles[name]) })
	p := screen.Page{Title: []string{statsTitle}, Scope: keys.Lists, Keys: widget.ListKeys(w, "open")}
	if s.stats.Solved > 0 {
		p.Message = screen.Note{Text: "Solved by puzzle: " + strings.Join(kinds, ", "), Tone: style.Dim}
	}
	return p
}

func (s *Stats) View(w screen.Window) string {
	if s.reading.Busy() {
		return style.Middle(w.Write(style.Dim, "Reading your records "+w.Spinner), w.Width, w.Height)
	}
	const roomyRows = 21 // from this height, a blank row sets the links apart
	width, above := min(w.Width-2, 96), min(w.Height, mostStatsRows)-1
	height := above
	if w.Height >= roomyRows {
		height--
	}
	heading := w.Strong(style.Normal, "Unaided wins, by moves over par")
	overPar := func(height int) string { return w.Draw(width, height, func(c canvas.Canvas) { s.drawOverPar(w, c) }) }
	blocks := []string{s.cards(w, width), "", heading, overPar(height - 8)}
	if len(s.standings) > 0 {
		room := height - 7
		blocks = []string{s.cards(w, width), s.ratings(w, width, room-room/2), "", heading, overPar(room / 2)}
	}
	charts := style.Middle(lipgloss.JoinVertical(lipgloss.Center, blocks...), w.Width, above)
	return style.Shift(charts+"\n"+s.links.View(w, w.Width), 0, linksRow(w)-above)
}

// ratings returns a chart of each rating, side by side.
func (s *Stats) ratings(w screen.Window, width, height int) string {
	const gap = "  "
	var charts []string
	each := (width+len(gap))/len(s.standings) - len(gap)
	for _, name := range generate.Puzzles() {
		if standing := s.standings[name]; standing.Games > 0 {
			charts = append(charts, widget.RatingChart(w, name, standing, each, height), gap)
		}
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, charts[:max(len(charts)-1, 0)]...)
}

func (s *Stats) cards(w screen.Window, width int) string {
	texts := [][3]string{
		{strconv.Itoa(s.stats.Solved), "solved", fmt.Sprintf("%d helped", s.stats.Helped)},
		{strconv.Itoa(s.stats.Perfect), "at par", fmt.Sprintf("%d blind %s", s.stats.Blind, widget.BlindMark)},
		{strconv.Itoa(s.stats.UnaidedStars), "stars", fmt.Sprintf("of %d", 3*s.stats.Solved)},
		{prose.Count(s.stats.UnaidedStreak, "day"), "streak", fmt.Sprintf("best %d", s.stats.BestUnaidedStreak)},
	}
	var cards []string
	for _, text := range texts {
		card := w.Card(width/len(texts)-1, lipgloss.Center, w.Strong(style.Accent, text[0]), text[1], w.Write(style.Dim, text[2]))
		cards = append(cards, card, " ")
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, cards[:len(cards)-1]...)
}

func (s *Stats) drawOverPar(w screen.Window, c canvas.Canvas) {
	pitch, most := c.W/len(s.stats.OverPar), slices.Max(s.stats.OverPar[:])
	c = c.Middle(pitch*len(s.stats.OverPar), c.H)
	baseline := c.H - 1
	if most == 0 {
		c.Centre(baseline/2, "Win a level without help, and it will show here.", canvas.In(w.Dim))
	}
	for i, n := range s.stats.OverPar {
		bar := c.Sub(i*pitch, 0, pitch-1, c.H)
		bar.Centre(baseline, s.stats.OverParLabel(i), canvas.In(w.Dim))
		if n == 0 {
			continue
		}
		height, color := max(float64(n*(baseline-1))/float64(most), 0.25), w.Pieces[0]
		if i == 0 {
			color = w.Good
		}
		bar.Centre(baseline-int(height+0.99)-1, strconv.Itoa(n), canvas.In(w.Text))
		widget.DrawBar(w, bar.Sub(0, 0, bar.W, baseline), height, color)
	}
}

// mistakeStats shows one puzzle's mistakes by kind, and opens the drills of each.
//
//	The lot   The knights   The garden
//
//	12 mistakes in 5 games        you  people
//	► Too early  ━━━━━────     6  50%     47%
type mistakeStats struct {
	puzzles widget.Tabs
	kinds   widget.List
	stats   []practice.MistakeStats // for each tab
}

func newMistakeStats(services screen.Services) *mistakeStats {
	s := new(mistakeStats)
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

// mistakeStatsLayout returns the places of the screen's parts.
func mistakeStatsLayout(w screen.Window) (tabs, kinds image.Rectangle) {
	const mostKinds, otherRows = 5, 4
	width, kindRows := min(w.Width-2, 72), mostKinds
	if spaced := 2*mostKinds - 1; w.Height-widget.CoachRows >= spaced+otherRows {
		kindRows = spaced
	}
	x, y := (w.Width-width)/2, max(w.Height-kindRows-otherRows, 0)/2
	return style.Rect(x, y, width, 1), style.Rect(x, y+4, width, kindRows)
}

func (s *mistakeStats) Update(w screen.Window, msg tea.Msg) screen.Reply {
	tabs, kinds := mistakeStatsLayout(w)
	s.puzzles.Update(tabs, msg)
	s.kinds.SetLayout(kinds, len(s.topics()))
	if !s.kinds.Update(msg) {
		return nil
	}
	topic := s.topics()[s.kinds.Cursor]
	return screen.Reply{screen.Drill{Puzzle: topic.Puzzle, Kind: string(topic.Kind)}}
}

func (s *mistakeStats) Page(w screen.Window) screen.Page {
	meaning := screen.Note{Text: s.topics()[s.kinds.Cursor].Info().Meaning, Tone: style.Dim}
	return screen.Page{Title: []string{statsTitle, "Mistakes"}, Scope: keys.Lists, Keys: widget.ListKeys(w, "drill it"), Message: meaning}
}

func (s *mistakeStats) View(w screen.Window) string {
	tabs, _ := mistakeStatsLayout(w)
	stats := s.stats[s.puzzles.Cursor]
	width, columns := tabs.Dx()-4, "you"
	if s.topics()[0].Share > 0 {
		columns = "you  people"
	}
	blocks := []string{
		s.puzzles.View(w, tabs.Dx()), "",
		"  " + style.Spread(w.Strong(style.Normal, stats.TotalText()), w.Write(style.Dim, columns), width), "",
		s.kinds.Pane(w, func(row widget.Row) string { return s.row(w, row) }).Block,
	}
	return style.Shift(strings.Join(blocks, "\n"), tabs.Min.X, tabs.Min.Y)
}

func (s *mistakeStats) row(w screen.Window, row widget.Row) string {
	const labelWidth = 16
	topic, stats := s.topics()[row.Index], s.stats[s.puzzles.Cursor]
	count := stats.Kinds[string(topic.Kind)]
	share := float64(count) / float64(max(stats.Total, 1))
	figures := fmt.Sprintf("%5d%s", count, percent(share, 6))
	usual := ""
	if topic.Share > 0 {
		usual = percent(topic.Share, 8)
	}
	bar := widget.Bar(w, row.Width-labelWidth-len(figures)-len(usual), share, style.Accent)
	return style.Fit(row.Label(w, topic.Info().Title), labelWidth, 1) + bar + w.Write(style.Normal, figures) + w.Write(style.Dim, usual)
}

func percent(share float64, width int) string {
	return fmt.Sprintf("%*.0f%%", width-1, math.Round(100*share))
}
