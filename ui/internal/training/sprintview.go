package training

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/internal/practice"
	"budge/ui/internal/board/puzzles"
	"budge/ui/internal/keys"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

var sprintMeanings = keys.Meanings{
	keys.Next: "skip, which costs ten seconds", keys.Play: "pause or go on",
	keys.Hint: "", keys.Faster: "", keys.Slower: "", keys.Count: "", keys.Analyse: "", keys.Review: "", keys.Method: "", keys.Jump: "",
}

// Page implements [screen.Screen].
func (s *Sprint) Page(w screen.Window) screen.Page {
	const clockFrame = 200 * time.Millisecond
	help := w.Keys.Help
	p := screen.Page{Title: []string{Title, "Sprint"}, Scope: keys.Playing, Puzzle: puzzles.Of(sample(s.puzzle))}
	switch {
	case s.showsBoard():
		p = s.play.Page(w)
		p.Corner = s.sprint.Clock.String()
		p.Wake = screen.Soonest(p.Wake, clockFrame)
		p.Keys = []key.Binding{
			help(keys.Next, "skip"), help(keys.Play, "pause"), help(keys.Undo, "undo"), help(keys.Arrows, "move"), help(keys.Choose, "pick"),
		}
		if !s.clockRuns() {
			p.Message = screen.Note{}
		}
	case s.sprint.Over():
		p.Wake = clockFrame
	case s.started:
		p.Keys = []key.Binding{help(keys.Choose, "go on"), help(keys.Back, "end the sprint")}
	default:
		p.Keys = []key.Binding{help(keys.Choose, "start"), help(keys.Back, "back")}
	}
	p.Meanings = sprintMeanings
	p.OwnsBack = s.started
	if s.started && !s.sprint.Over() {
		p.Unsaved = "This will end the sprint."
	}
	return p
}

// View implements [screen.Screen].
func (s *Sprint) View(w screen.Window) string {
	if s.showsBoard() {
		return s.play.View(w)
	}
	const cardWidth = 50
	return style.Middle(w.Card(min(cardWidth, w.Width), lipgloss.Center, s.card(w)...), w.Width, w.Height)
}

// card returns the text that is shown in place of the board: before the start, in a pause and at the end.
func (s *Sprint) card(w screen.Window) []string {
	switch {
	case s.sprint.Over():
		tone := style.Normal
		if s.sprint.Solved() > s.sprint.Best() {
			tone = style.Good
		}
		return []string{"", w.Strong(style.Accent, "Time is up"), "", w.Write(tone, s.sprint.Summary()), ""}
	case s.started && s.paused:
		return []string{"", w.Strong(style.Accent, "Paused"), "", widget.Labelled(w, "Time", s.sprint.Clock.String()) + "   " + s.score(w), ""}
	}
	lines := []string{
		"", w.Strong(style.Accent, puzzles.Of(sample(s.puzzle)).About().Title+" in three minutes"), "",
		"Each puzzle is a move longer than the last.", "Any solution counts, however long.",
		"Skipping one costs ten seconds.", "",
	}
	if best := s.sprint.Best(); best > 0 {
		lines = append(lines, widget.Labelled(w, "Your best is", strconv.Itoa(best)), "")
	}
	return append(lines, w.Write(style.Dim, w.Keys.Expand("Press {choose} to start.")), "")
}

func (s *Sprint) score(w screen.Window) string {
	return widget.Labelled(w, "Score", strconv.Itoa(s.sprint.Solved()))
}

// aside returns the clock and the score.
func (s *Sprint) aside(w screen.Window) string {
	const lastStretch = 20 * time.Second
	left, tone := s.sprint.Clock.Left(), style.Accent
	if left <= lastStretch {
		tone = style.Bad
	}
	score := s.score(w)
	if best := s.sprint.Best(); best > 0 {
		score += "\n" + w.Write(style.Dim, fmt.Sprintf("Best %d", best))
	}
	return strings.Join([]string{
		w.Strong(tone, s.sprint.Clock.String()), widget.Bar(w, panelWidth, float64(left)/float64(practice.SprintTime), tone), score,
	}, "\n")
}
