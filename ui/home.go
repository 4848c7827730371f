package ui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/plain"
	"budge/levels"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// home is the first screen.
type home struct{ *chooser }

func newHome(e *env) home { return home{newChooser(e, e.homeEntries)} }

func (e *env) homeEntries() []entry {
	entries := []entry{{}}
	for _, b := range board.All {
		about, list := b.About(), campaign(b.About().Name)
		t := tallyOf(e.store, list)
		row := entry{label: about.Title, tally: &t, about: about.Aim, preview: about.Goal, open: func() { e.push(newPackMenu(e, b)) }}
		if list.Len() > 0 {
			next := list.At(t.next)
			row.preview = list.At(max(t.next, list.Len()/2)).Position
			if entries[0].open == nil && t.won < t.levels {
				entries[0] = entry{label: "Play", detail: next.Name, about: "The next level of " + strings.ToLower(about.Title) + ".",
					preview: next.Position, open: func() { e.push(playFrom(e, list, t.next, false)) }}
			}
		}
		entries = append(entries, row)
	}
	if saved, ok := e.store.LastGame(); ok {
		name := plain.Text(saved.Name)
		entries[0] = entry{label: "Continue", detail: name, preview: saved.Game.Position(), open: func() { e.push(playSaved(e, saved)) },
			about: fmt.Sprintf("Go on with %s, after %s.", plain.Clip(strings.TrimSuffix(name+" of "+plain.Text(saved.Pack), " of "), 44), plain.Count(saved.Game.Count(), "move"))}
	}
	more := e.otherEntries()
	for i := range more {
		more[i].preview = entries[1+i%len(board.All)].preview
	}
	if entries[0].open == nil {
		entries = entries[1:]
	}
	return append(entries, more...)
}

func (e *env) otherEntries() []entry {
	streak := ""
	if days := e.store.Dailies().Streak(e.now()); days > 0 {
		streak = "streak " + fmt.Sprint(days)
	}
	return []entry{
		{label: "Daily puzzles", detail: streak, about: "One of each kind, the same for everyone today.", open: func() { e.push(newDailyMenu(e, e.now())) }},
		{label: "Random puzzle", about: "A new level, as hard as you like.", open: func() { e.push(newRandomMenu(e)) }},
		{label: "Open a file", about: "Pick a level file. A pasted code or board opens at once.", open: func() { e.push(newPicker(e)) }},
		{label: "Level editor", about: "Build a level, and see its par as you go.", open: func() { e.push(newEditor(e, levels.Level{})) }},
		{label: "Statistics", about: "Your wins, your streak and your moves over par.", open: func() { e.push(&statsScreen{env: e}) }},
		{label: "Settings", about: "Theme, animation, mouse and keys.", open: func() { e.push(newSettings(e)) }},
	}
}

func (s home) page() page {
	p := s.chooser.page()
	p.title = []string{"Three sliding puzzles that know the way out"}
	p.keys = []key.Binding{s.keys.Help(keys.Arrows, "move"), s.keys.Help(keys.Choose, "open")}
	return p
}

func (s home) draw(c canvas.Canvas) {
	const logoHeight = 6
	width := min(max(c.W*2/5, 32), 44)
	rows := len(s.entries)
	if c.H >= logoHeight+2*rows {
		rows = 2*rows - 1
	}
	column := c.Sub(2, 0, width, c.H).Middle(width, logoHeight+rows)
	s.drawLogo(column.Sub(2, 0, width-2, logoHeight))
	s.drawEntries(column.Sub(0, logoHeight, width, rows))
	s.drawPreview(c.Sub(width+3, 1, c.W-width-3, c.H-1), s.entries[s.cursor].preview)
}

func (s home) drawLogo(c canvas.Canvas) {
	for i, letter := range letters {
		color := s.look.Pieces[i]
		if i == 0 {
			color = s.look.Hero
		}
		if s.look.Outline {
			box := c.Sub(5*i, 1, 5, 3)
			box.Box(lipgloss.RoundedBorder(), theme.In(color))
			box.Centre(1, "budge"[i:i+1], theme.In(s.look.Text).Strong())
			continue
		}
		c.Sprite(11*i, 1, letter, color)
	}
}

// letters spell the name, in pixels of half a cell each way.
var letters = [][]string{
	{"##", "##", "#######", "###   ###", "##     ##", "###   ###", "#######"},
	{"", "", "##     ##", "##     ##", "##     ##", "###   ###", "  #######"},
	{"       ##", "       ##", "  #######", "###   ###", "##     ##", "###   ###", "  #######"},
	{"", "", "  #######", "###   ###", "##     ##", "###   ###", "  #######", "       ##", " ###### "},
	{"", "", "  #####", "###   ###", "#########", "###", "  ######"},
}
