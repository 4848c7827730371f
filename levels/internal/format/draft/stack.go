package draft

import (
	"slices"
	"strings"

	"budge/levels/internal/scan"
)

// A Stack is the rows of boards that all have one height. Boards may follow each
// other with nothing between them, so a board that has lost or gained a row must
// neither borrow from the next nor spoil it.
type Stack struct {
	Rows   []scan.Line
	Height int
	IsGood func(rows []scan.Line) bool // given Height rows
}

// boardsAhead is how many of the following boards are looked at for evidence.
const boardsAhead = 3

// StackLimit returns the most rows that a stack of a height needs.
func StackLimit(height int) int { return (boardsAhead+1)*height + 1 }

// First returns the rows of the first board.
func (s Stack) First() []scan.Line { return s.Rows[:s.extent()] }

func (s Stack) extent() int {
	h, paragraph := s.Height, 1
	for paragraph < len(s.Rows) && !s.Rows[paragraph].Apart() {
		paragraph++
	}
	switch {
	case paragraph%h == 0, paragraph < h && s.good(0) && s.Evidence(h) >= s.Evidence(paragraph): // perhaps with a stray blank line
		return h
	case paragraph <= h+1, paragraph < 2*h-1 && !s.good(0): // one board with too few rows, or too many
		return paragraph
	case s.good(0) && paragraph == 2*h-1 && s.good(h-1): // either of two boards may be the short one
		return paragraph
	}
	// In a long run, a board ends wherever good ones start again.
	if s.good(0) && (paragraph == StackLimit(h) || !s.good(h-1) || paragraph > 3*h) {
		return h
	}
	return slices.MaxFunc([]int{h, h - 1, h + 1}, func(a, b int) int { return s.Evidence(a) - s.Evidence(b) })
}

func (s Stack) good(from int) bool {
	return from+s.Height <= len(s.Rows) && s.IsGood(s.Rows[from:from+s.Height])
}

// Evidence counts the good boards that follow each other from a row on. Ending
// together with the rows is as good as any number of them.
func (s Stack) Evidence(from int) int {
	for n := range boardsAhead {
		at := from + n*s.Height
		if at == len(s.Rows) {
			break
		}
		if !s.good(at) {
			return n
		}
	}
	return boardsAhead
}

// Chunks cuts cells into lines of n.
func Chunks(cells string, n int) string {
	var text strings.Builder
	for ; cells != ""; cells = cells[n:] {
		text.WriteString(cells[:n] + "\n")
	}
	return text.String()
}
