package form

import (
	"budge/levels/internal/scan"
)

// A Header is what the lines above a board say of its level.
type Header struct {
	Name, Pack, Note, ID string
	Par                  int
}

// A Board is a level that has been found, and perhaps not yet checked.
type Board struct {
	Header
	Hints  *Hints
	Number int // among the source's levels, from 1
	// First, Start and Last are the numbers of its first directive or else its
	// first line, of its board's first line, and of its last.
	First, Start, Last int
	// Lone is its line if [Line] can read it from that and the hints alone.
	Lone scan.Line

	draft
	checked bool
	reading Reading
	fault   *Fault
}

// Read checks the board.
func (b *Board) Read() (Reading, *Fault) {
	if !b.checked {
		b.reading, b.fault = b.check(b.Hints)
		b.checked = true
	}
	return b.reading, b.fault
}

// Puzzle returns the puzzle that the board seems to be of, or "".
func (b *Board) Puzzle() string {
	if b.form == nil {
		return ""
	}
	return b.form.puzzle()
}

// Foreign reports whether the board is written otherwise than in a pack.
func (b *Board) Foreign() bool {
	text := withoutNote(b.Lone.Text)
	return b.foreign || unnumbered(text) != scan.Bare(text)
}
