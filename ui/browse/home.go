// Package browse holds the screens that lead to a level: home, the packs, a
// list of levels, the file picker, and the daily and random puzzles.
package browse

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"budge/game"
	"budge/internal/course"
	"budge/internal/prose"
	"budge/ui/board"
	"budge/ui/keys"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/training"
	"budge/ui/widget"
)

// Home is the first screen.
type Home struct {
	widget.Menu
	services screen.Services
}

// NewHome returns the home screen.
func NewHome(services screen.Services) *Home { return &Home{services: services} }

func push(s screen.Screen) screen.Reply { return screen.Reply{screen.Push{Screen: s}} }

// Update implements [screen.Screen].
func (s *Home) Update(w screen.Window, msg tea.Msg) screen.Reply {
	if msg == (screen.EnterMsg{}) {
		s.fill(w)
	}
	column := s.column(w)
	column.Min.Y += logoHeight
	return s.UpdateIn(column, msg)
}

func (s *Home) fill(w screen.Window) {
	s.Entries = nil
	records := s.services.Store.CachedRecords()
	if entry, ok := s.continueEntry(); ok {
		s.Entries = append(s.Entries, entry)
	} else if next, ok := course.NextToPlay(records); ok {
		s.Entries = append(s.Entries, s.playEntry(next))
	}
	for _, puzzle := range widget.Puzzles {
		s.Entries = append(s.Entries, s.puzzleEntry(puzzle, records))
	}
	s.Entries = append(s.Entries, withSamples(s.otherEntries(w))...)
}

// puzzleEntry counts every built-in level of a puzzle, as the rows of the screen that it opens do.
func (s *Home) puzzleEntry(puzzle board.Puzzle, records course.Records) widget.Entry {
	about := puzzle.About()
	progress := course.ProgressAt(records, about.Name)
	return widget.Entry{
		Label: about.Title, Progress: &progress, About: about.Aim, Preview: sample(puzzle),
		Open: func() screen.Reply { return push(newPacks(s.services, puzzle)) },
	}
}

// sample returns a position that stands for a puzzle.
func sample(puzzle board.Puzzle) game.Position {
	campaign := course.Campaign(puzzle.About().Name)
	if campaign.Len() == 0 {
		return puzzle.About().Goal
	}
	return campaign.At(campaign.Len() / 2).Position
}

// withSamples gives entries that have no board of their own a picture of each puzzle in turn.
func withSamples(entries []widget.Entry) []widget.Entry {
	for i := range entries {
		entries[i].Preview = sample(widget.Puzzles[i%len(widget.Puzzles)])
	}
	return entries
}

func (s *Home) playEntry(next course.Place) widget.Entry {
	level := next.Level()
	puzzle := strings.ToLower(widget.PuzzleOf(level.Position).About().Title)
	about := fmt.Sprintf("A level of %s that you have yet to win.", puzzle)
	if next.OnPath {
		about = fmt.Sprintf("Step %d of %d on the path through %s: %s.", next.Index+1, next.List.Len(), puzzle, next.Describe())
	}
	return widget.Entry{
		Label: "Play", Detail: level.Name, About: about, Preview: level.Position,
		Open: func() screen.Reply { return push(play.At(s.services, next, false)) },
	}
}

func (s *Home) continueEntry() (widget.Entry, bool) {
	saved, ok := s.services.Store.LastGame()
	if !ok {
		return widget.Entry{}, false
	}
	name := prose.Safe(saved.Name)
	fullName := name
	if saved.Pack != "" {
		fullName += ", in " + prose.Safe(saved.Pack)
	}
	point := "from the start"
	if moves := saved.Game.Count(); moves > 0 {
		point = "after " + prose.Count(moves, "move")
	}
	return widget.Entry{
		Label: "Continue", Detail: name, Preview: saved.Game.Position(),
		About: fmt.Sprintf("Go on with %s, %s.", prose.Clip(cmp.Or(fullName, "your game"), 44), point),
		Open:  func() screen.Reply { return push(play.At(s.services, course.PlaceOf(saved), false)) },
	}, true
}

func (s *Home) otherEntries(w screen.Window) []widget.Entry {
	services, streak := s.services, ""
	if days := services.Store.UnaidedDailies().Streak(w.Now); days > 0 {
		streak = fmt.Sprint("streak ", days)
	}
	return []widget.Entry{
		{Label: "Daily puzzles", Detail: streak, About: "One of each kind, the same for everyone today.",
			Open: func() screen.Reply { return push(NewDailies(services, services.Now())) }},
		{Label: training.Title, About: "Rated puzzles, drills and a sprint.",
			Open: func() screen.Reply { return push(training.NewMenu(services)) }},
		moreEntry(services),
	}
}

// column returns the place of the logo and the rows under it.
func (s *Home) column(w screen.Window) image.Rectangle {
	c := widget.Content(w)
	rows := min(len(s.Entries), c.Dy()-logoHeight)
	if c.Dy() >= logoHeight+2*len(s.Entries) {
		rows = 2*len(s.Entries) - 1
	}
	width := min(max(c.Dx()*2/5, 32), 44)
	return style.Rect(c.Min.X+2, c.Min.Y+(c.Dy()-logoHeight-rows)/2, width, logoHeight+rows)
}

// Page implements [screen.Screen].
func (s *Home) Page(w screen.Window) screen.Page {
	p := s.Menu.Page(w)
	p.Title = []string{"Three sliding puzzles that know the way out"}
	p.Keys = []key.Binding{w.Keys.Help(keys.Arrows, "move"), w.Keys.Help(keys.Choose, "open")}
	return p
}

// View implements [screen.Screen].
func (s *Home) View(w screen.Window) string {
	column, c := s.column(w), widget.Content(w)
	left := style.Pane{Area: column, Block: style.Shift(logo(w, column.Dx()-2), 2, 0) + "\n" + s.Rows(w).Block}
	preview := image.Rect(column.Max.X+1, c.Min.Y+1, c.Max.X, c.Max.Y)
	return style.Columns(w.Width, w.Height, left, widget.Preview(w, preview, s.Selected().Preview, ""))
}
