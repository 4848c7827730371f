package form

import (
	"errors"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/levels/internal/scan"
)

// ParseCode reads a position from its code.
func ParseCode(code string) (game.Position, error) {
	prefix, cells, _ := strings.Cut(code, ":")
	f := formNamed(prefix)
	if f == nil {
		return nil, errors.New("a code starts with " + prefixes())
	}
	reading, err := f.parse(cells, new(Hints))
	return reading.Position, err
}

// IsBoard reports whether a source that is not a file is a board itself.
func IsBoard(source string) bool {
	prefix, _, found := strings.Cut(source, ":")
	_, isBoard := oneLine(scan.Line{Text: source})
	isJSON := strings.HasPrefix(source, "{") || strings.HasPrefix(source, "[[") || strings.HasPrefix(source, "[{")
	return found && formNamed(prefix) != nil || isBoard || isJSON || len(idsOn(source)) > 2 || strings.Contains(source, "\n")
}

// Line reads a board that was [Board.Lone].
func Line(l scan.Line, h *Hints) (Reading, *Fault) {
	d, _ := oneLine(l)
	return d.check(h)
}

// oneLine recognises a code, or any puzzle's own one-line form.
func oneLine(l scan.Line) (draft, bool) {
	if d, ok := databaseLine(l); ok {
		return d, true
	}
	if strings.IndexByte(l.Text, ':') >= 0 {
		if d, ok := code(l); ok {
			return d, true
		}
		if strings.Contains(l.Text, "://") {
			return link(l)
		}
	}
	for _, f := range forms {
		if d, ok := f.oneLine(l); ok {
			return d, true
		}
		if name := f.puzzle(); len(l.Text) > len(name) && strings.EqualFold(l.Text[:len(name)], name) {
			if _, err := f.parse(scan.Bare(l.Text[len(name):]), new(Hints)); err == nil {
				return faulty(l, "this code has lost the colon after %s", name), true
			}
		}
	}
	return draft{}, false
}

// sureLine recognises a line that no reader of longer boards need look at: one of
// a database, a code, or one more level in a file that has a level on each line.
func (r *Reader) sureLine(l scan.Line) (draft, bool) {
	if l.Aside {
		return draft{}, false
	}
	if d, ok := databaseLine(l); ok {
		return d, true
	}
	if strings.ContainsAny(l.Text, "[{(") {
		return draft{}, false
	}
	if strings.IndexByte(l.Text, ':') >= 0 {
		if d, ok := code(l); ok && d.fault == "" {
			return d, true
		}
	}
	if !r.listing {
		return draft{}, false
	}
	d, ok := oneLine(l)
	isRow := scan.Width(scan.Packed(l.Text)) <= anylot.MaxSide+2 || len(scan.Fields(l.Text)) > 4
	return d, ok && (!isRow || !l.Apart && d.isGood(r.hints))
}

// startsLevel reports whether a line is a level, or the header of one.
func startsLevel(l scan.Line) bool {
	_, isBoard := oneLine(l)
	return isBoard || isDirective(l)
}

// isWord reports whether s could be a word of a title, and is too short for a board.
func isWord(s string) bool { return scan.IsLetters(s) && len(s) < 16 }

// code recognises a code. Any label may come before it, and numbers or a comment after.
func code(l scan.Line) (draft, bool) {
	const shortest = 9 // any shorter, and "Lot: easy" would be a code
	words := scan.Fields(l.Text)
	for i, word := range words {
		prefix, cells, found := strings.Cut(word, ":")
		f, after := formNamed(prefix), words[i+1:]
		if found && f != nil && cells == "" && len(after) == 1 && len(after[0]) >= shortest && !isWord(after[0]) {
			cells, after = after[0], nil
		}
		switch {
		case cells == "" || cells[0] == '/': // a title, or a web address
			continue
		case f == nil && len(cells) >= 19 && scan.IsLetters(prefix):
			return faulty(l, "%.20q is not a puzzle: a code starts with %s", prefix, prefixes()), true
		case f == nil:
			continue
		}
		for _, extra := range after {
			if extra[0] == '#' {
				break
			}
			if !isFigure(extra) || len(cells) < shortest {
				return faulty(l, "a code is one word, and the last on its line"), true
			}
		}
		return draft{form: f, cells: cells, at: l}, true
	}
	return draft{}, false
}

func prefixes() string {
	names := make([]string, len(forms))
	for i, f := range forms {
		names[len(forms)-1-i] = f.puzzle()
	}
	return strings.Join(names, " or ") + ", and a colon"
}
