// Package pages holds the screens for help, the settings and the statistics.
package pages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/table"
	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/attempt"
	"budge/internal/coach"
	"budge/internal/explain"
	"budge/ui/keys"
	"budge/ui/screen"
	"budge/ui/style"
	"budge/ui/widget"
)

// Help gives the rules, and the keys of the screen that it was opened from.
type Help struct {
	about screen.Page
	text  viewport.Model
}

// NewHelp returns the help for a page.
func NewHelp(about screen.Page) *Help { return &Help{about: about} }

// Update implements [screen.Screen].
func (s *Help) Update(w screen.Window, msg tea.Msg) screen.Reply {
	by := 0
	switch msg := msg.(type) {
	case screen.EnterMsg, screen.ResizeMsg:
		s.text.Width, s.text.Height = min(w.Width-4, 100), w.Height-1
		s.text.SetContent(s.content(w, s.text.Width))
	case screen.KeyMsg:
		by = s.scrollFor(msg.Action)
	case screen.MouseMsg:
		by = 2 * msg.Wheel()
	}
	s.text.SetYOffset(s.text.YOffset + by)
	return nil
}

func (s *Help) scrollFor(action keys.Action) (rows int) {
	switch action {
	case keys.Up:
		return -1
	case keys.Down:
		return 1
	case keys.PageUp:
		return -s.text.Height
	case keys.PageDown, keys.Choose:
		return s.text.Height
	case keys.First:
		return -s.text.TotalLineCount()
	case keys.Last:
		return s.text.TotalLineCount()
	}
	return 0
}

// Page implements [screen.Screen].
func (s *Help) Page(w screen.Window) screen.Page {
	p := screen.Page{Title: []string{"Help"}, Scope: keys.Lists, Keys: []key.Binding{w.Keys.Help(keys.Arrows, "scroll"), w.Keys.Help(keys.Back, "back")}}
	if !s.text.AtBottom() {
		p.Message = screen.Note{Text: "↓ more", Tone: style.Dim}
	}
	return p
}

// View implements [screen.Screen].
func (s *Help) View(w screen.Window) string {
	return style.Shift(s.text.View(), (w.Width-s.text.Width)/2, 1)
}

func (s *Help) content(w screen.Window, width int) string {
	section := func(title, text string) string {
		return w.Strong(style.Accent, title) + "\n" + w.Paragraph(style.Normal, w.Keys.Expand(text), width)
	}
	sections := []string{w.Strong(style.Accent, "Keys") + "\n" + s.keyTables(w, width)}
	if s.about.Puzzle != nil {
		about := s.about.Puzzle.About()
		sections = slices.Insert(sections, 0, section(about.Title, about.Aim+" "+strings.Join(about.Rules, " ")))
		sections = withMethod(w, sections, about.Name, s.about.MethodStage, width)
	} else {
		for _, puzzle := range widget.Puzzles {
			about := puzzle.About()
			sections = append(sections, section(about.Title, about.Aim+" "+about.Rules[0]))
		}
	}
	return strings.Join(append(sections,
		section("Par and Left", "Par is the fewest moves from the start, and Left the fewest from here. Both are proved. "+
			"While a proof is running you see bounds: 47–58, or 15+."),
		section("The coach", "A hint takes three presses: the idea, then the move and its reason, then it is played. "+
			"Play follows a path of lessons, in which the coach talks you through, and of levels that use them. "+
			"In the garden and the knights, hints can follow a method in place of the shortest line: a few rules that finish any position. "+
			"Press {help} in one of those games to read them."),
		section("Stars", fmt.Sprintf("%s is par, %s near par and %s any win. Perfect is par with no help and no take-back. "+
			"%s is a win helped by hints, playback or analysis, which adds no star and no day of a streak. %s marks a blind par, made with Left hidden throughout, "+
			"and %s an unfinished game.", attempt.Stars(3), attempt.Stars(2), attempt.Stars(1), attempt.Stars(0)+widget.HelpedMark, widget.BlindMark, widget.UnfinishedMark)),
	), "\n\n")
}

// keyTables lists how the board is handled, and then the other keys, in two columns if there is room.
func (s *Help) keyTables(w screen.Window, width int) string {
	handling, handled := s.handling(w)
	var others [][2]string
	for _, spec := range keys.Specs {
		meaning := s.meaning(spec)
		if spec.Scope&s.about.Scope != 0 && meaning != "" && !slices.Contains(handled, spec.Action) {
			others = append(others, [2]string{strings.Join(w.Keys.Keys(spec.Action), " "), meaning})
		}
	}
	rest := keyTable(w, others, width)
	half := (len(others) + 1) / 2
	if both := lipgloss.JoinHorizontal(lipgloss.Top, keyTable(w, others[:half], width), "    ", keyTable(w, others[half:], width)); lipgloss.Width(both) <= width {
		rest = both
	}
	if handling == nil {
		return rest
	}
	return keyTable(w, handling, width) + "\n\n" + rest
}

// handling returns the rows on moving the cursor or a piece, and the actions that they cover.
// There are none on a screen that has its own use for the arrows.
func (s *Help) handling(w screen.Window) (rows [][2]string, covered []keys.Action) {
	arrows := []keys.Action{keys.Up, keys.Down, keys.Left, keys.Right}
	if _, ownUse := s.about.Meanings[keys.Left]; ownUse {
		return nil, nil
	}
	if s.about.Scope != keys.Playing || s.about.Puzzle == nil {
		return [][2]string{{w.Keys.Label(keys.Arrows), "move"}}, arrows
	}
	for _, row := range s.about.Puzzle.About().Keys {
		rows = append(rows, [2]string{strings.ToLower(w.Keys.Expand(row[0])), w.Keys.Expand(row[1])})
	}
	return rows, append(arrows, keys.Choose)
}

// meaning returns what an action does on the screen that the help is about, or "" if it does nothing there.
func (s *Help) meaning(spec keys.Spec) string {
	hasMethod := s.about.Puzzle != nil && explain.MethodStages(s.about.Puzzle.About().Name) != nil
	if spec.Action == keys.Method && !hasMethod {
		return ""
	}
	return s.about.Meanings.Of(spec)
}

// keyTable sets keys beside what they do, within a width.
func keyTable(w screen.Window, pairs [][2]string, width int) string {
	var names, uses []table.Row
	namesWidth, usesWidth := 0, 0
	for _, pair := range pairs {
		namesWidth = max(namesWidth, lipgloss.Width(pair[0])+2)
	}
	for _, pair := range pairs {
		name := pair[0]
		for line := range strings.SplitSeq(style.Wrap(pair[1], width-namesWidth), "\n") {
			names, uses = append(names, table.Row{name}), append(uses, table.Row{line})
			usesWidth, name = max(usesWidth, lipgloss.Width(line)), ""
		}
	}
	return lipgloss.JoinHorizontal(lipgloss.Top,
		column(w, names, namesWidth, w.In(style.Normal).Bold(true)), column(w, uses, usesWidth, w.In(style.Dim)))
}

// column is a table of one column without its heading, since a table has one style for all its cells.
func column(w screen.Window, rows []table.Row, width int, cell lipgloss.Style) string {
	model := table.New(
		table.WithColumns([]table.Column{{Width: width}}), table.WithRows(rows), table.WithHeight(len(rows)+1),
		table.WithStyles(table.Styles{Header: w.Plain, Cell: cell, Selected: w.Plain}),
	)
	_, body, _ := strings.Cut(model.View(), "\n")
	return body
}

const aboutMethod = "These stages finish any position, in about twice the fewest moves, so Left may rise on the way. " +
	"Do them in order, and never move a finished piece."

// withMethod adds a puzzle's method, if it has one, to the end of the help's sections.
// The stage that the player is in, if any, is also put first, so that it needs no scrolling.
func withMethod(w screen.Window, sections []string, puzzle string, current, width int) []string {
	stages := explain.MethodStages(puzzle)
	if stages == nil {
		return sections
	}
	sections = append(sections, w.Strong(style.Accent, "The method")+"\n"+w.Paragraph(style.Normal, aboutMethod, width))
	for i, stage := range stages {
		title := fmt.Sprintf("Stage %d of %d: %s", i+1, len(stages), stage.Title)
		section := w.Strong(style.Accent, title) + "\n" + stageText(w, stage, width)
		sections = append(sections, section)
		if i+1 == current {
			sections = slices.Insert(sections, 0, section)
		}
	}
	return sections
}

// stageText gives a stage's rule, its map and its details.
func stageText(w screen.Window, stage coach.MethodStage, width int) string {
	parts := []string{w.Paragraph(style.Normal, stage.Rule, width)}
	if stage.Map != nil {
		parts = append(parts, style.Shift(w.Write(style.Normal, strings.Join(stage.Map, "\n")), 2, 0))
	}
	for _, detail := range stage.Details {
		parts = append(parts, w.Paragraph(style.Normal, detail, width))
	}
	return strings.Join(parts, "\n\n")
}
