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

func (s *Help) Update(w screen.Window, msg tea.Msg) screen.Reply {
	mouse, _ := msg.(screen.MouseMsg)
	by := 2 * mouse.Wheel()
	switch action := screen.ActionOf(msg); {
	case msg == screen.EnterMsg{}, msg == screen.ResizeMsg{}:
		s.text.Width, s.text.Height = min(w.Width-4, 100), w.Height-1
		s.text.SetContent(s.content(w, s.text.Width))
	case action == keys.Up:
		by = -1
	case action == keys.Down:
		by = 1
	case action == keys.PageUp:
		by = -s.text.Height
	case action == keys.PageDown, screen.IsOnward(msg):
		by = s.text.Height
	case action == keys.First:
		s.text.GotoTop()
	case action == keys.Last:
		s.text.GotoBottom()
	}
	s.text.SetYOffset(s.text.YOffset + by)
	return nil
}

func (s *Help) Page(w screen.Window) screen.Page {
	p := screen.Page{Title: []string{"Help"}, Scope: keys.Lists, Keys: []key.Binding{w.Keys.Pair(keys.Up, keys.Down, "scroll"), w.Keys.Help(keys.Choose, "next page")}}
	if !s.text.AtBottom() {
		p.Message = screen.Note{Text: "↓ the rules, and more keys", Tone: style.Dim}
	}
	return p
}

func (s *Help) View(w screen.Window) string {
	return style.Shift(s.text.View(), (w.Width-s.text.Width)/2, 1)
}

// content has the keys that matter first, in one page, and then the rules and the other keys.
func (s *Help) content(w screen.Window, width int) string {
	section := func(title string, paragraphs ...string) string {
		return w.Strong(style.Accent, title) + "\n" + w.Paragraph(style.Normal, w.Keys.Expand(strings.Join(paragraphs, "\n\n")), width)
	}
	main, others := s.keyRows(w)
	sections := []string{w.Strong(style.Accent, "Keys") + "\n" + keyTable(w, main, width)}
	if s.about.Puzzle == nil {
		for _, puzzle := range widget.Puzzles {
			sections = append(sections, section(puzzle.About().Title, puzzle.About().Aim+" "+puzzle.About().Rules[0]))
		}
	} else {
		about := s.about.Puzzle.About()
		sections = append(sections, section(about.Title, about.Aim+" "+strings.Join(about.Rules, " ")))
		stages := explain.MethodStages(about.Name)
		for i, stage := range stages {
			text := section(fmt.Sprintf("The method, stage %d of %d: %s", i+1, len(stages), stage.Title), append([]string{stage.Rule}, stage.Details...)...)
			if i+1 == s.about.MethodStage {
				sections = slices.Insert(sections, 1, text)
			} else {
				sections = append(sections, text)
			}
		}
	}
	if others != nil {
		sections = append(sections, w.Strong(style.Accent, "More keys")+"\n"+keyTable(w, others, width))
	}
	return strings.Join(append(sections,
		section("Par and Left", "Par is the fewest moves from the start, and Left the fewest from here. Both are proved. "+
			"While a proof is running you see bounds: 47–58, or 15+."),
		section("The coach", "A hint takes three presses: the idea, then the move and its reason, then it is played. "+
			"In the garden and the knights, hints can follow a method in place of the shortest line. "+
			"Do its stages in order and never move a finished piece, and it finishes any position, in about twice the fewest moves."),
		section("Stars", fmt.Sprintf("%s is par, %s near par and %s any win. Perfect is par with no help and no take-back. "+
			"%s is a win helped by hints, playback or analysis, which adds no star and no day of a streak. %s marks a blind par, made with Left hidden throughout, "+
			"and %s an unfinished game.", attempt.Stars(3), attempt.Stars(2), attempt.Stars(1), attempt.Stars(0)+widget.HelpedMark, widget.BlindMark, widget.UnfinishedMark)),
	), "\n\n")
}

// mainActions are those that the first page has, so few that it fits the smallest window.
var mainActions = []keys.Action{
	keys.Up, keys.Down, keys.Left, keys.Right, keys.Choose, keys.Undo, keys.Restart, keys.Hint, keys.Method, keys.Play, keys.Review,
	keys.Compare, keys.Car, keys.Truck, keys.Turn, keys.Remove, keys.Test, keys.Save, keys.Filter, keys.Back, keys.Quit,
}

// keyRows returns the keys of the screen that the help is about, each beside what it does.
func (s *Help) keyRows(w screen.Window) (main, others [][2]string) {
	covered := []keys.Action{keys.Up, keys.Down, keys.Left, keys.Right}
	switch _, ownArrows := s.about.Meanings[keys.Left]; {
	case ownArrows:
		covered = nil
	case s.about.Scope != keys.Playing || s.about.Puzzle == nil:
		main = [][2]string{{w.Keys.Label(keys.Arrows), "move"}}
	default:
		covered = append(covered, keys.Choose)
		for _, row := range s.about.Puzzle.About().Keys {
			main = append(main, [2]string{strings.ToLower(w.Keys.Expand(row[0])), w.Keys.Expand(row[1])})
		}
	}
	if s.about.Puzzle == nil || explain.MethodStages(s.about.Puzzle.About().Name) == nil {
		covered = append(covered, keys.Method)
	}
	for _, spec := range keys.Specs {
		switch row := [2]string{strings.Join(w.Keys.Keys(spec.Action), " "), s.about.Meanings.Of(spec)}; {
		case spec.Scope&s.about.Scope == 0, row[1] == "", slices.Contains(covered, spec.Action):
		case slices.Contains(mainActions, spec.Action):
			main = append(main, row)
		default:
			others = append(others, row)
		}
	}
	return main, others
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
