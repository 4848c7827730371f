package workshop

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrForeign is why a file's levels can only be saved as copies.
var ErrForeign = errors.New("it is not in budge's own pack format, so budge leaves it as it is")

func foreign(path string) error { return fmt.Errorf("%s: %w", base(path), ErrForeign) }

// looksOurs tells a pack from a spreadsheet or another program's grids, which a
// pack's boards would spoil. It names something, or its boards are as budge writes them.
func (p *Pack) looksOurs() bool {
	if p.Len() == 0 || p.nameLine() >= 0 || slices.ContainsFunc(p.entries, func(e entry) bool { return e.named }) {
		return true
	}
	readable := slices.DeleteFunc(slices.Clone(p.entries), func(e entry) bool { return e.Problem != nil })
	return len(readable) > 0 && !slices.ContainsFunc(readable, p.isOdd)
}

// isOdd reports whether a level is neither a code nor drawn as budge would draw it.
func (p *Pack) isOdd(e entry) bool {
	drawn := boardText(e.Level, asItIs)
	for _, l := range p.text.lines[e.board:e.end] {
		row := strings.TrimSpace(l.body())
		if l.field() == "" && !strings.HasPrefix(row, e.Position.Puzzle()+":") && !strings.Contains(drawn, row+"\n") {
			return true
		}
	}
	return false
}
