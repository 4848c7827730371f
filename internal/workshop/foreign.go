package workshop

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrForeign says that a file is in another format, so its levels can only be saved as copies.
var ErrForeign = errors.New("it is not in budge's own pack format, so budge leaves it as it is")

// ErrNotUTF8 says the same of a file in another encoding.
var ErrNotUTF8 = errors.New("it is not saved as UTF-8, so budge leaves it as it is")

func foreign(path string) error { return fmt.Errorf("%s: %w", base(path), ErrForeign) }

// isBudgeFormat tells a pack from a spreadsheet or another program's grids, which writing a pack's
// boards into would corrupt. A file is a pack if it is empty, has a `pack:` or `name:` line, or
// has only boards that are written as budge writes them.
func (p *Pack) isBudgeFormat() bool {
	if p.Len() == 0 || p.nameLine() >= 0 || slices.ContainsFunc(p.entries, func(e entry) bool { return e.named }) {
		return true
	}
	readable := slices.DeleteFunc(slices.Clone(p.entries), func(e entry) bool { return e.Problem != nil })
	return len(readable) > 0 && !slices.ContainsFunc(readable, p.isForeignBoard)
}

// isForeignBoard reports whether a level is neither a code nor drawn as budge would draw it.
func (p *Pack) isForeignBoard(e entry) bool {
	drawn := boardText(e.Level, minimal)
	for _, l := range p.text.lines[e.board:e.end] {
		row := strings.TrimSpace(l.body())
		if l.field() == "" && !strings.HasPrefix(row, e.Position.Puzzle()+":") && !strings.Contains(drawn, row+"\n") {
			return true
		}
	}
	return false
}
