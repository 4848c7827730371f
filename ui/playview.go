package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/internal/plain"
	"budge/ui/internal/board"
	"budge/ui/internal/canvas"
	"budge/ui/internal/keys"
	"budge/ui/internal/theme"
)

func (s *playScreen) page() page {
	p := page{
		title: []string{cmp.Or(s.level.Pack, s.table.puzzle.About().Title), s.level.Name}, corner: strings.TrimSpace(strings.Replace(badge(s.record), helpedMark, " helped", 1) + "  " + s.level.ID),
		scope: keys.Playing, puzzle: s.table.puzzle, message: s.message(),
	}
	help := s.keys.Help
	switch {
	case s.game.Position().Solved():
		p.keys = []key.Binding{help(keys.Choose, s.onwards()), help(keys.Review, "review"), help(keys.Restart, "again"), help(keys.Back, "back")}
	case s.playing:
		p.keys = []key.Binding{help(keys.Play, "pause"), help(keys.Faster, "faster"), help(keys.Slower, "slower"), help(keys.Undo, "back"), help(keys.Next, "forth")}
	default:
		p.keys = []key.Binding{
			help(keys.Arrows, "move"), help(keys.Choose, "pick"), help(keys.Hint, "hint"), help(keys.Undo, "undo"),
			help(keys.Next, "next"), help(keys.Play, "play"), help(keys.Review, "review"), help(keys.Analyse, "analyse"),
			help(keys.Restart, "restart"), help(keys.Back, "back"),
		}
		if s.game.Count() > 0 { // a narrow footer then has room for the review, in place of the next move
			p.keys[4], p.keys[6] = p.keys[6], p.keys[4]
		}
	}
	return p
}

func (s *playScreen) onwards() string {
	if s.next != nil {
		return "next level"
	}
	return "done"
}

func (s *playScreen) message() line {
	plan := planOf(s.solver, s.game)
	text, color := s.guideText(plan), s.look.Accent
	switch {
	case s.game.Position().Solved():
		text, color = s.winText(), s.look.Good
	case text != "":
	case s.analysing:
		text, color = cmp.Or(s.building(), "Moves lead ✓ closer, = level or × farther. ? is unproved."), s.look.Text
	case plan.Trapped:
		text, color = "This level has no solution.", s.look.Bad
	case s.level.ID == s.level.Position.Puzzle()+"-1" && s.record.Stars() == 0 && len(plan.Line) > 0:
		text = s.table.controls.Coach(s.game.Position(), plan.Line[0])
	case s.building() != "":
		text, color = s.building(), s.look.Dim
	case s.game.Count() == 0:
		return line{s.level.Note, s.look.Text}
	}
	return line{s.keys.Expand(text), color}
}

func (s *playScreen) winText() string {
	moves, par := s.game.Count(), s.provedPar()
	text := "Solved in " + plain.Count(moves, "move")
	switch {
	case moves == 0:
		return "This level starts at its goal."
	case par == 0:
		text += "; par is not proved yet."
	case moves == par:
		text += ", which is par."
	default:
		text += fmt.Sprintf(", %d over par %d.", moves-par, par)
	}
	if s.next != nil {
		text += " {choose} opens the next level."
	}
	return text
}

func (s *playScreen) draw(c canvas.Canvas) {
	about := s.table.puzzle.About()
	c.Centre(0, about.Aim, theme.In(s.look.Dim))
	c = c.Sub(0, 1, c.W, c.H-1)
	centre, left, right := s.table.stage(c, s.env)

	scene := s.table.scene(!s.playing)
	scene.Hint, scene.HintStep = s.hint, s.hintStep
	if p := s.game.Position(); s.analysing && scene.Before == nil {
		scene.Effects = map[game.Move]board.Effect{}
		here, moves := s.solver.Known(p), p.Moves()
		for i, next := range neighbours(p) {
			scene.Effects[moves[i]] = effectOf(here, s.solver.Known(next))
		}
	}
	s.table.puzzle.Draw(centre, s.table.view, scene)
	s.drawStatus(left)
	s.drawMoves(s.drawGoal(right, s.table.puzzle))
	s.drawConfetti(c)
}

// card paints a panel of some rows, and returns its inside.
func (e *env) card(c canvas.Canvas, rows int) canvas.Canvas {
	c = c.Sub(0, 0, c.W, rows+2)
	if e.look.Outline {
		c.Box(lipgloss.RoundedBorder(), theme.In(e.look.Line))
	} else {
		for x := range c.W {
			c.Column(x, 0.5, float64(c.H)-0.5, e.look.Panel)
		}
	}
	return c.Inset(min(2, 1+c.W/16), 1)
}

func (s *playScreen) drawStatus(c canvas.Canvas) {
	plan, par := planOf(s.solver, s.game), bounds(s.solver.Known(s.game.Start()))
	left := bounds(plan.Answer)
	if s.level.Par > 0 {
		if par = strconv.Itoa(s.level.Par); s.game.Position() == s.game.Start() {
			left = par
		}
	}
	card := s.card(c, 3)
	figure := func(y int, label, value string) {
		card.Text(card.Text(0, y, label+" ", theme.In(s.look.Dim)), y, value, theme.In(s.look.Text).Strong())
	}
	figure(0, "Moves", strconv.Itoa(s.game.Count()))
	figure(1, "Par", par)
	below := c.Sub(1, card.H+2, c.W-1, c.H)
	switch {
	case s.game.Position().Solved():
		card.Text(0, 2, "Solved", theme.In(s.look.Good).Strong())
		s.drawResult(below)
	case plan.Trapped:
		card.Text(0, 2, "Trapped", theme.In(s.look.Bad).Strong())
	case s.settings.ShowLeft:
		figure(2, "Left", left)
		verdict := s.verdict(plan)
		if sign, text, ok := strings.Cut(verdict.text, " "); ok {
			below.Text(0, 0, sign, theme.In(verdict.color))
			below.Sub(2, 0, below.W-2, below.H).Paragraph(0, text, theme.In(verdict.color))
		}
	}
}

// verdict says whether par can still be made, as far as that is proved.
func (s *playScreen) verdict(plan plan) line {
	start, par := s.solver.Known(s.game.Start()), s.provedPar()
	least := s.game.Count() + plan.needs()
	switch {
	case s.game.Count() == 0 && (plan.Exact() || par > 0):
		return line{}
	case par > 0 && least == par && plan.free:
		return line{"✓ On an optimal line: slide on", s.look.Good}
	case par > 0 && (least == par && plan.Exact() || plan.Line != nil && s.game.Count()+len(plan.Line) == par):
		return line{"✓ On an optimal line", s.look.Good}
	case par > 0 && plan.free:
		return line{fmt.Sprintf("× Off the line: %d over par if you slide on", least-par), s.look.Bad}
	case par > 0 && plan.Exact():
		return line{fmt.Sprintf("× Off the line: %d over par", least-par), s.look.Bad}
	case par > 0 && least > par, start.Line != nil && least > len(start.Line):
		return line{"× Off the line", s.look.Bad}
	}
	return line{s.spinning() + " Proving", s.look.Dim}
}

func (s *playScreen) drawResult(c canvas.Canvas) {
	if s.game.Count() == 0 {
		return
	}
	r := s.outcome
	r.Par = s.provedPar()
	c.Text(0, 0, strings.Join(strings.Split(stars(r.Stars()), ""), " "), theme.In(s.look.Accent).Strong())
	switch {
	case r.Helped > 0:
		c.Paragraph(1, "Helped", theme.In(s.look.Dim))
	case r.BlindPar():
		c.Paragraph(1, blindMark+" Perfect, with Left hidden", theme.In(s.look.Good))
	case r.Perfect():
		c.Paragraph(1, "Perfect", theme.In(s.look.Good))
	}
}

// drawGoal draws the puzzle's goal if it has one, and returns what is left of the panel.
func (e *env) drawGoal(c canvas.Canvas, b board.Puzzle) canvas.Canvas {
	goal := b.About().Goal
	if goal == nil {
		return c
	}
	v := board.Fit(b, e.look, c.W-1, c.H/2)
	size := b.Size(v)
	c.Text(1, 0, "Goal", theme.In(e.look.Dim))
	b.Draw(c.Sub(1, 1, size.X, size.Y), v, board.Still(goal))
	return c.Sub(0, size.Y+2, c.W, c.H-size.Y-2)
}

// drawMoves lists the latest moves.
func (s *playScreen) drawMoves(c canvas.Canvas) {
	positions, moves := s.game.Path()
	if c.H < 3 || len(moves) == 0 {
		return
	}
	c.Text(1, 0, "Played", theme.In(s.look.Dim))
	first := max(len(moves)-(c.H-1), 0)
	for i := first; i < len(moves); i++ {
		x := c.Text(1, 1+i-first, fmt.Sprintf("%*d ", len(strconv.Itoa(len(moves))), i+1), theme.In(s.look.Dim))
		c.Text(x, 1+i-first, positions[i].Notation(moves[i]), canvas.Style{Fore: s.look.Text, Bold: i == len(moves)-1})
	}
}
