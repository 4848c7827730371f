package widget

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/muesli/termenv"

	"budge/internal/attempt"
	"budge/internal/course"
	"budge/internal/store"
	"budge/solver"
	"budge/ui/screen"
	"budge/ui/style"
)

// The marks beside a level's stars.
const (
	HelpedMark     = "h"
	BlindMark      = "◆"
	UnfinishedMark = "◐"
)

// StarsOf writes a record's stars, which are all hollow for a helped win. While par is unproved,
// the stars that the proof may add are question marks.
func StarsOf(r store.Record) string {
	stars := attempt.Stars(r.UnaidedStars())
	if r.UnaidedStars() > 0 && !r.StarsAreFinal() {
		return strings.ReplaceAll(stars, "☆", "?")
	}
	return stars
}

// Badge returns a record's stars and its mark, or "" if there is no win.
func Badge(r store.Record) string {
	switch moves, helped := r.Best(); {
	case moves == 0:
		return ""
	case helped:
		return StarsOf(r) + HelpedMark
	case r.BlindPar():
		return StarsOf(r) + BlindMark
	}
	return StarsOf(r)
}

// barText returns a progress bar without colours.
func barText(width int, part float64) string {
	return progress.New(progress.WithWidth(width), progress.WithoutPercentage(), progress.WithSolidFill(""),
		progress.WithFillCharacters('━', '─'), progress.WithColorProfile(termenv.Ascii)).ViewAs(part)
}

// Bar returns a progress bar in the theme's colours.
func Bar(w screen.Window, width int, part float64, tone style.Tone) string {
	bar := barText(width, part)
	done := strings.TrimRight(bar, "─")
	return w.Write(tone, done) + w.Colored(w.Line).Render(bar[len(done):])
}

// levelsWon returns a bar and a count of the levels won, in about a width.
func levelsWon(w screen.Window, p course.Progress, width int) string {
	const countWidth = 6
	bar := Bar(w, min(max(width-countWidth, 3), 16), float64(p.Won)/float64(max(p.Levels, 1)), style.Good)
	return bar + w.Write(style.Dim, fmt.Sprintf("%*s", countWidth, fmt.Sprintf("%d/%d", p.Won, p.Levels)))
}

// Building describes the table that is being built, or returns "".
func Building(s *solver.Solver) string {
	name, done := s.Cache().Building()
	if name == "" {
		return ""
	}
	return fmt.Sprintf("Building the %s table, once only  %s %3.0f%%", name, barText(12, done), 100*done)
}

// Labelled returns a dim label followed by its value in bold, as in "Par 12".
func Labelled(w screen.Window, label, value string) string {
	return w.Write(style.Dim, label+" ") + w.Strong(style.Normal, value)
}
