package training

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"budge/internal/practice"
	"budge/ui/internal/keys"
	"budge/ui/internal/play"
	"budge/ui/internal/screen"
	"budge/ui/internal/style"
	"budge/ui/internal/widget"
)

// What the keys do during a round, and once it is over.
var (
	roundMeanings = keys.Meanings{
		keys.Undo: "undo, which counts as a move", keys.Restart: "restart, which undoes them all",
		keys.Hint: "hint, which loses", keys.Next: "next optimal move, which loses", keys.Analyse: "label the moves, which loses",
		keys.Play: "give up", keys.Faster: "", keys.Slower: "", keys.Count: "", keys.Review: "", keys.Method: "", keys.Jump: "",
	}
	outcomeMeanings = keys.Meanings{
		keys.Restart: "try again, unrated", keys.Play: "show a solution", keys.Type: "", keys.Undo: "", keys.Redo: "",
		keys.Hint: "", keys.Next: "", keys.Faster: "", keys.Slower: "", keys.Count: "", keys.Analyse: "", keys.Method: "", keys.Jump: "",
	}
)

// Page implements [screen.Screen].
func (s *Rated) Page(w screen.Window) screen.Page {
	help := w.Keys.Help
	if s.round == nil {
		return screen.Page{Title: []string{Title}, Scope: keys.Playing, Message: s.making(w), Keys: []key.Binding{help(keys.Back, "back")}}
	}
	p := s.play.Page(s.windowForBoard(w))
	p.Corner = "Rating " + practice.ShowRating(s.round.Rating())
	outcome, over := s.round.Outcome()
	switch {
	case s.dealing.Busy():
		p.Message = s.making(w)
	case over:
		p.Message = s.account(w, outcome)
	case s.round.Helped():
	case s.round.OutOfReach():
		p.Message = screen.Note{Text: "The limit is out of reach. Finish the puzzle anyway, or give up with {play}.", Tone: style.Bad}
	case !s.round.Attempt.Begun():
		p.Message = screen.Note{Text: s.round.Goal()}
	}
	if over {
		p.Meanings = outcomeMeanings
		p.Keys = []key.Binding{
			help(keys.Choose, "next puzzle"), help(keys.Review, "review"), help(keys.Play, "solution"), help(keys.Restart, "try again"), help(keys.Back, "back"),
		}
	} else {
		p.Meanings = roundMeanings
		p.Keys = []key.Binding{
			help(keys.Arrows, "move"), help(keys.Choose, "pick"), help(keys.Play, "give up"), help(keys.Undo, "undo"), help(keys.Back, "later"),
			help(keys.Hint, play.HintLabel(s.round.Attempt.Hint())),
		}
	}
	return p
}

func (s *Rated) making(w screen.Window) screen.Note {
	return screen.Note{Text: cmp.Or(widget.Building(s.services.Solver), "Making a puzzle "+w.Spinner), Tone: style.Dim}
}

// account says how the round ended. It names a better move only if the text then still covers none of the board.
func (s *Rated) account(w screen.Window, outcome practice.Outcome) screen.Note {
	note := screen.Note{Text: outcome.Reason()}
	switch {
	case s.mistake != nil && s.mistake.Wrong != "":
		note.Text += " " + s.mistake.Wrong
		if whole := note.Text + " " + s.mistake.Better; widget.FitsUnderBoard(w, whole) {
			note.Text = whole
		}
	case outcome.Won():
		note.Tone = style.Good
	}
	return note
}

// windowForBoard turns animation off after a lost round, so that finishing the puzzle throws no confetti.
func (s *Rated) windowForBoard(w screen.Window) screen.Window {
	if outcome, over := s.round.Outcome(); over && !outcome.Won() {
		w.Settings.Animation = false
	}
	return w
}

// View implements [screen.Screen].
func (s *Rated) View(w screen.Window) string {
	if s.round == nil {
		return ""
	}
	return s.play.View(s.windowForBoard(w))
}

// panelWidth is what the narrowest side panel holds.
const panelWidth = 14

// aside returns how much of the limit is used, or the result.
func (s *Rated) aside(w screen.Window) string {
	outcome, over := s.round.Outcome()
	if !over {
		return s.limitUsed(w)
	}
	tone := style.Bad
	if outcome.Won() {
		tone = style.Good
	}
	lines := []string{
		w.Strong(tone, outcome.Headline()),
		widget.Labelled(w, "Rating", practice.ShowRating(outcome.After)),
		widget.Labelled(w, "Puzzle", fmt.Sprintf("~%d", outcome.RoundDifficulty())),
	}
	if outcome.WinStreak > 1 {
		lines = append(lines, w.Write(style.Accent, fmt.Sprintf("%d in a row", outcome.WinStreak)))
	}
	return strings.Join(lines, "\n")
}

func (s *Rated) limitUsed(w screen.Window) string {
	cost, limit, tone := s.round.Cost(), s.round.Limit(), style.Good
	switch {
	case s.round.Helped():
		return w.Paragraph(style.Bad, "With help, this is a loss.", panelWidth)
	case cost >= limit, s.round.OutOfReach():
		tone = style.Bad
	case cost >= s.round.Attempt.Par():
		tone = style.Accent
	}
	return widget.Labelled(w, "Used", fmt.Sprintf("%d of %d", cost, limit)) + "\n" + widget.Bar(w, panelWidth, float64(cost)/float64(limit), tone)
}
