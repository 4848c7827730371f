// Package browse holds the screens that lead to a level: home, the packs, a
// list of levels, the file picker, the daily and random puzzles, and the calendar.
package browse

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/course"
	"budge/internal/practice"
	"budge/internal/prose"
	"budge/internal/store"
	"budge/levels"
	"budge/levels/generate"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/editor"
	"budge/ui/pages"
	"budge/ui/play"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/training"
	"budge/ui/widget"
)

type home struct {
	widget.Menu
	services screen.Services
	stuck    *widget.Menu // it holds the positions that were entered, for as long as budge runs
}

// NewHome returns the first screen.
func NewHome(services screen.Services) screen.Screen {
	return &home{Menu: widget.Menu{Title: []string{"Three puzzles that know the way out"}}, services: services, stuck: newStuckMenu(services)}
}

func (s *home) Update(w screen.Window, msg tea.Msg) screen.Reply {
	if msg == (screen.EnterMsg{}) {
		s.fill(w)
	}
	column := s.column(w)
	column.Min.Y += logoHeight
	return s.UpdateIn(column, msg)
}

func (s *home) fill(w screen.Window) {
	s.Entries, s.Corner = nil, ""
	if saved, ok := s.services.Store.LastGame(); ok {
		s.Entries = append(s.Entries, s.continueEntry(saved))
	} else if next, ok := course.NextToPlay(s.services.Store); ok {
		s.Entries = append(s.Entries, s.playEntry(next))
	}
	for _, puzzle := range widget.Puzzles {
		s.Entries = append(s.Entries, s.puzzleEntry(puzzle))
	}
	s.Entries = append(s.Entries, withSamples(s.otherEntries(w))...)
}

// puzzleEntry counts every built-in level of a puzzle, as the rows of the screen that it opens do.
func (s *home) puzzleEntry(puzzle board.Puzzle) widget.Entry {
	about := puzzle.About()
	progress := course.ProgressIn(s.services.Store, levels.ListOf(course.LevelsOf(about.Name, levels.AllBuiltIn())...))
	return widget.Entry{
		Label: about.Title, Progress: &progress, About: about.Aim, Preview: widget.Typical(about.Name),
		Open: func() screen.Reply { return screen.Open(newPacks(s.services, about.Name, about.Title)) },
	}
}

// withSamples gives entries that have no board of their own a picture of each puzzle in turn.
func withSamples(entries []widget.Entry) []widget.Entry {
	for i := range entries {
		entries[i].Preview = widget.Typical(widget.Puzzles[i%len(widget.Puzzles)].About().Name)
	}
	return entries
}

func (s *home) playEntry(next course.Place) widget.Entry {
	level := next.Level()
	puzzle := strings.ToLower(widget.PuzzleOf(level.Position).About().Title)
	about := fmt.Sprintf("A level of %s that you have yet to win.", puzzle)
	if next.OnPath {
		about = fmt.Sprintf("Step %d of %d on the path through %s: %s.", next.Index+1, next.List.Len(), puzzle, next.Describe())
	}
	return widget.Entry{
		Label: "Play", Detail: level.Name, About: about, Preview: level.Position,
		Open: func() screen.Reply { return screen.Open(play.At(s.services, next, false)) },
	}
}

func (s *home) continueEntry(saved store.Saved) widget.Entry {
	name := prose.Safe(saved.Name)
	fullName := name
	if saved.Pack != "" {
		fullName += ", in " + prose.Safe(saved.Pack)
	}
	point := "from the start"
	if moves := saved.Game.Count(); moves > 0 {
		point = "after " + prose.Moves(moves)
	}
	return widget.Entry{
		Label: "Continue", Detail: name, Preview: saved.Game.Position(),
		About: fmt.Sprintf("Go on with %s, %s.", prose.Clip(cmp.Or(fullName, "your game"), 44), point),
		Open: func() screen.Reply {
			return screen.Open(play.At(s.services, course.PlaceOf(s.services.Store, saved), false))
		},
	}
}

const draftWaits = "a draft waits"

func (s *home) otherEntries(w screen.Window) []widget.Entry {
	services := s.services
	daily := widget.Entry{
		Label: "Daily puzzles", Detail: dailiesLeft(services.Store, w.Now), About: "One of each kind, the same for everyone today.",
		Open: func() screen.Reply { return screen.Open(NewDailies(services, services.Now())) },
	}
	if days := services.Store.UnaidedDailies().Streak(w.Now); days > 0 {
		s.Corner = "Streak " + prose.Count(days, "day")
	}
	drills := widget.Entry{Label: training.Title, About: "Rated puzzles, drills and a sprint.", Open: func() screen.Reply { return screen.Open(training.NewMenu(services)) }}
	if due := practice.DueMistakesOf(services.Store, "", w.Now).Due; len(due) > 0 {
		drills.Detail = prose.Count(len(due), "mistake") + " due"
	}
	stuck := widget.Entry{
		Label: stuckTitle, About: "Enter the position from your table, and get a nudge.",
		Open: func() screen.Reply { return screen.Open(s.stuck) },
	}
	more := widget.Entry{
		Label: "More", Detail: "files, settings", About: "Open a file, build a level, see your statistics or change the settings.",
		Open: func() screen.Reply { return screen.Open(newMoreMenu(services)) },
	}
	if services.Workshop.HasDraft() {
		more.Detail = draftWaits
	}
	return []widget.Entry{daily, drills, stuck, more}
}

// dailiesLeft names the puzzles of a day that have not been finished.
func dailiesLeft(progress *store.Store, day time.Time) string {
	won := progress.Dailies()
	left := slices.DeleteFunc(generate.Puzzles(), func(puzzle string) bool { return won.Has(day.Format(time.DateOnly), puzzle) })
	switch len(left) {
	case 0:
		return "✓ all done"
	case len(widget.Puzzles):
		return "all three left"
	}
	return strings.Join(left, ", ") + " left"
}

const stuckTitle = "Stuck on a real puzzle?"

func newStuckMenu(services screen.Services) *widget.Menu {
	menu := &widget.Menu{Title: []string{stuckTitle}}
	for _, puzzle := range widget.Puzzles {
		entering := sync.OnceValue(func() *editor.Editor { return editor.ForHint(services, puzzle) })
		menu.Entries = append(menu.Entries, widget.Entry{
			Label: puzzle.About().Title, About: "Enter your position, and then ask for a hint.", Preview: widget.Typical(puzzle.About().Name),
			Open: func() screen.Reply { return screen.Open(entering()) },
		})
	}
	return menu
}

// newMoreMenu returns the menu of what the home screen leaves out: files, the editor, statistics and settings.
func newMoreMenu(services screen.Services) *widget.Menu {
	return widget.NewMenu(func(screen.Window) []widget.Entry {
		entries := []widget.Entry{{
			Label: "Open a file", About: "Pick a level file. A pasted code or board opens at once.",
			Open: func() screen.Reply { return screen.Open(&picker{services: services}) },
		}}
		if len(services.Dirs.LevelFiles()) > 0 || services.Workshop.CanUndo() { // a deleted pack can be brought back
			entries = append(entries, widget.Entry{
				Label: "Your packs", About: "Play the levels in your levels folder, and keep them in shape.",
				Open: func() screen.Reply { return screen.Open(newPacks(services, "", "Your packs")) },
			})
		}
		edit := widget.Entry{
			Label: "Level editor", About: "Build a level, and see its par as you go.",
			Open: func() screen.Reply { return screen.Open(editor.New(services, levels.Level{})) },
		}
		if services.Workshop.HasDraft() {
			edit.Detail, edit.About = draftWaits, "Go on with the level that you had not saved."
		}
		return withSamples(append(entries, edit,
			widget.Entry{Label: "Statistics", About: "Your wins, your streak, your ratings and your past games.", Open: func() screen.Reply { return screen.Open(pages.NewStats(services)) }},
			widget.Entry{Label: "Settings", About: "Theme, animation, mouse and keys.", Open: func() screen.Reply { return screen.Open(new(pages.Settings)) }}))
	}, "More")
}

// column returns the place of the logo and the rows under it.
func (s *home) column(w screen.Window) image.Rectangle {
	c := widget.Content(w)
	rows := min(len(s.Entries), c.Dy()-logoHeight)
	if c.Dy() >= logoHeight+2*len(s.Entries) {
		rows = 2*len(s.Entries) - 1
	}
	width := min(max(c.Dx()*2/5, 38), 44)
	return style.Rect(c.Min.X+2, c.Min.Y+(c.Dy()-logoHeight-rows)/2, width, logoHeight+rows)
}

func (s *home) View(w screen.Window) string {
	column, c := s.column(w), widget.Content(w)
	left := style.Pane{Area: column, Block: style.Shift(logo(w, column.Dx()-2), 2, 0) + "\n" + s.Rows(w).Block}
	preview := image.Rect(column.Max.X+1, c.Min.Y+1, c.Max.X, c.Max.Y)
	return style.Columns(w.Width, w.Height, left, widget.Preview(w, preview, s.Selected().Preview, ""))
}

const logoHeight = 6

// logo returns the game's name, in the colours of its vehicles.
func logo(w screen.Window, width int) string {
	colors := append([]canvas.Color{w.Player}, w.Pieces[1:len(letters)]...)
	if !w.Outline {
		return w.Draw(width, logoHeight, func(c canvas.Canvas) { c.Stamp(0, 0, logoStamp(), append([]canvas.Color{0}, colors...)) })
	}
	var boxes []string
	for i, letter := range "budge" {
		box := w.In(style.Normal).Bold(true).Padding(0, 1).Border(lipgloss.RoundedBorder()).BorderForeground(colors[i].At(w.Depth))
		boxes = append(boxes, box.Render(string(letter)))
	}
	return style.Fit("\n"+lipgloss.JoinHorizontal(lipgloss.Top, boxes...), width, logoHeight)
}

var logoStamp = sync.OnceValue(func() canvas.Stamp {
	const pitch = 5.5
	art := canvas.NewDrawing(6*len(letters), logoHeight)
	for i, letter := range letters {
		art.Pixels(canvas.Pt(pitch*float64(i), 1), strings.Split(strings.ReplaceAll(strings.Join(letter, "\n"), "#", strconv.Itoa(i+1)), "\n"))
	}
	return art.Stamp()
})

// letters spell the name, in pixels of half a cell each way.
var letters = [][]string{
	{"##", "##", "#######", "###   ###", "##     ##", "###   ###", "#######"},
	{"", "", "##     ##", "##     ##", "##     ##", "###   ###", "  #######"},
	{"       ##", "       ##", "  #######", "###   ###", "##     ##", "###   ###", "  #######"},
	{"", "", "  #######", "###   ###", "##     ##", "###   ###", "  #######", "       ##", " ###### "},
	{"", "", "  #####", "###   ###", "#########", "###", "  ######"},
}
