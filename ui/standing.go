package ui

import (
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/store"
	"budge/levels"
	"budge/solver"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

// A standing is how far the player has got with a level.
type standing struct {
	store.Record
	unfinished bool
}

// standingOf reads the disk, so screens keep what it returns.
func standingOf(s *store.Store, start game.Position) standing {
	saved, _ := s.Game(start)
	return standing{s.Record(start), saved.Begun()}
}

// The marks beside a level's stars.
const (
	helpedMark     = "h"
	blindMark      = "◆"
	unfinishedMark = "◐"
)

func stars(n int) string { return strings.Repeat("★", n) + strings.Repeat("☆", 3-n) }

// badge returns a record's stars and its mark, or "" if there is no win.
func badge(r store.Record) string {
	switch moves, helped := r.Best(); {
	case moves == 0:
		return ""
	case helped:
		return stars(r.Stars()) + helpedMark
	case r.BlindPar():
		return stars(r.Stars()) + blindMark
	}
	return stars(r.Stars())
}

func (s standing) String() string {
	var parts []string
	switch moves, helped := s.Best(); {
	case helped:
		parts = append(parts, fmt.Sprintf("Best %d, helped", moves))
	case s.BlindPar():
		parts = append(parts, fmt.Sprintf("Best %d with Left hidden", moves))
	case moves > 0:
		parts = append(parts, fmt.Sprintf("Best %d", moves))
	}
	if s.unfinished {
		parts = append(parts, unfinishedMark+" unfinished")
	}
	return strings.Join(parts, "  ")
}

// A tally is the player's progress through some levels.
type tally struct {
	levels, won, stars int
	next               int // the first level without a win, or else the first
}

func tallyOf(s *store.Store, list *levels.List) tally {
	t := tally{levels: list.Len()}
	for i := list.Len() - 1; i >= 0; i-- {
		l := list.At(i)
		if l.Position == nil {
			continue
		}
		if n := s.Record(l.Position).Stars(); n > 0 {
			t.won, t.stars = t.won+1, t.stars+n
		} else {
			t.next = i
		}
	}
	return t
}

// drawTally ends a row with a bar and a count, and returns what is left of the row.
func (e *env) drawTally(c canvas.Canvas, t tally, labelWidth int) canvas.Canvas {
	const countWidth = 6
	bar := min(max(c.W-labelWidth-countWidth-1, 3), 16)
	x := min(c.Right(0, fmt.Sprintf("%d/%d", t.won, t.levels), theme.In(e.look.Dim))-1, c.W-countWidth) - bar
	e.drawBar(c.Sub(x, 0, bar, 1), float64(t.won)/float64(max(t.levels, 1)), e.look.Good)
	return c.Sub(0, 0, x-1, 1)
}

// bounds writes what is known of a number of moves, so that only a proved one looks exact.
func bounds(a solver.Answer) string {
	switch {
	case a.Trapped:
		return "none"
	case a.Exact():
		return fmt.Sprint(a.AtLeast)
	case a.Line != nil:
		return fmt.Sprintf("%d–%d", a.AtLeast, len(a.Line))
	case a.AtLeast > 1:
		return fmt.Sprintf("%d+", a.AtLeast)
	}
	return "…"
}

// campaign returns the built-in levels of one puzzle, in order. Packs of mixed puzzles are not part of it.
func campaign(puzzle string) *levels.List {
	var all []levels.Level
	for _, pack := range levels.BuiltIn() {
		if packPuzzle(pack) == puzzle {
			all = append(all, pack.Levels...)
		}
	}
	return levels.ListOf(all...)
}

// packPuzzle returns the one puzzle of a pack, or "" if it has several.
func packPuzzle(pack levels.Pack) string {
	puzzle := pack.Levels[0].Position.Puzzle()
	for _, l := range pack.Levels {
		if l.Position.Puzzle() != puzzle {
			return ""
		}
	}
	return puzzle
}

// findBuiltIn returns the built-in level that matches, in the list that it is played through.
func findBuiltIn(matches func(levels.Level) bool) (list *levels.List, index int) {
	for _, pack := range levels.BuiltIn() {
		for _, l := range pack.Levels {
			if !matches(l) {
				continue
			}
			if list = campaign(packPuzzle(pack)); packPuzzle(pack) == "" {
				list = levels.ListOf(pack.Levels...)
			}
			for list.At(index).ID != l.ID {
				index++
			}
			return list, index
		}
	}
	return nil, 0
}
