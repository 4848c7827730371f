package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

// A helpScreen gives the rules, and the keys of the screen that it was opened from.
type helpScreen struct {
	*env
	still
	about page
	text  viewport.Model
}

func newHelp(e *env, about page) *helpScreen { return &helpScreen{env: e, about: about} }

func (s *helpScreen) page() page {
	p := page{title: []string{"Help"}, scope: keys.Lists, keys: []key.Binding{s.keys.Help(keys.Arrows, "scroll"), s.keys.Help(keys.Back, "back")}}
	if !s.text.AtBottom() {
		p.message = line{"↓ more", s.look.Dim}
	}
	return p
}

func (s *helpScreen) press(action keys.Action, _ tea.KeyMsg) bool {
	if action == keys.Help {
		s.pop()
		return true
	}
	by, ok := map[keys.Action]int{
		keys.Up: -1, keys.Down: 1, keys.PageUp: -s.text.Height, keys.PageDown: s.text.Height, keys.Choose: s.text.Height,
		keys.First: -s.text.TotalLineCount(), keys.Last: s.text.TotalLineCount(),
	}[action]
	s.text.SetYOffset(s.text.YOffset + by)
	return ok
}

func (s *helpScreen) point(mouse tea.MouseMsg) {
	s.text.SetYOffset(s.text.YOffset + map[tea.MouseButton]int{tea.MouseButtonWheelUp: -2, tea.MouseButtonWheelDown: 2}[mouse.Button])
}

// advance lays the text out for the window.
func (s *helpScreen) advance() time.Duration {
	width, height := min(s.terminal.width-4, 100), min(s.terminal.height, mostHeight)-4
	if width != s.text.Width || height != s.text.Height {
		s.text.Width, s.text.Height = width, height
		s.text.SetContent(s.content(width))
		s.text.SetYOffset(s.text.YOffset)
	}
	return 0
}

func (s *helpScreen) draw(c canvas.Canvas) {
	c = c.Middle(s.text.Width, c.H)
	for y, text := range strings.Split(s.text.View(), "\n") {
		c.Paste(0, y+1, text, theme.In(s.look.Text), theme.In(s.look.Accent).Strong())
	}
}

func (s *helpScreen) content(width int) string {
	bold := plainStyle().Bold(true)
	var lines []string
	section := func(title string, paragraphs ...string) {
		lines = append(lines, bold.Render(title))
		for _, text := range paragraphs {
			lines = append(append(lines, canvas.Wrap(s.keys.Expand(text), width)...), "")
		}
	}
	if s.about.puzzle != nil {
		about := s.about.puzzle.About()
		section(about.Title, about.Aim+" "+strings.Join(about.Rules, " "))
	}
	section("Keys")
	lines = append(append(lines, s.keyTable(width)...), "")
	if s.about.puzzle == nil {
		for _, b := range board.All {
			section(b.About().Title, b.About().Aim+" "+b.About().Rules[0])
		}
	}
	section("Par and Left",
		"Par is the fewest moves from the start, and Left the fewest from here. Both are proved. "+
			"While a proof is running you see bounds: 47–58, or 15+.")
	section("Stars", fmt.Sprintf("%s is par, %s near par and %s any win. %s marks a win that was helped by hints, playback "+
		"or analysis, %s a blind par, made with Left hidden throughout, and %s an unfinished game.",
		stars(3), stars(2), stars(1), helpedMark, blindMark, unfinishedMark))
	return strings.Join(lines[:len(lines)-1], "\n")
}

// keyTable lists the keys, in two columns if there is room.
func (s *helpScreen) keyTable(width int) (lines []string) {
	bold := plainStyle().Bold(true)
	cell := func(names, does string, pad int) string {
		return bold.Render(names) + strings.Repeat(" ", max(pad-canvas.Width(names), 1)) + does
	}
	handled := []keys.Action{keys.Up, keys.Down, keys.Left, keys.Right}
	if s.about.scope == keys.Playing {
		for _, row := range s.about.puzzle.About().Handling {
			lines = append(lines, cell(strings.ToLower(s.keys.Expand(row[0])), row[1], 14))
		}
		handled = append(handled, keys.Choose)
	} else {
		lines = append(lines, cell(s.keys.Label(keys.Arrows), "move", 14))
	}
	var cells []string
	for _, spec := range keys.Specs {
		if spec.Scope&s.about.scope != 0 && !slices.Contains(handled, spec.Action) {
			cells = append(cells, cell(strings.Join(s.keys[spec.Action].Keys(), " "), spec.About, 4))
		}
	}
	if width < 72 {
		return append(lines, cells...)
	}
	half := (len(cells) + 1) / 2
	for i, text := range cells[:half] {
		if half+i < len(cells) {
			text += strings.Repeat(" ", max(width/2-lipgloss.Width(text), 1)) + cells[half+i]
		}
		lines = append(lines, text)
	}
	return lines
}
