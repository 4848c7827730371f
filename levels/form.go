package levels

import (
	"errors"
	"fmt"
	"strings"

	"budge/game"
	"budge/internal/plain"
)

// A form is the ways in which one puzzle is written.
type form interface {
	puzzle() string
	// parse reads what follows the colon of a code.
	parse(cells string, player players) (game.Position, error)
	// oneLine recognises a whole board, or a damaged one, on a line with no prefix.
	oneLine(l line) (draft, bool)
	// block recognises and consumes a board that may take several lines.
	block(s *scanner) (draft, bool)
	// draw lays out the cells of a code as the lines of a pack.
	draw(cells string) string
}

// forms are tried in order. The lot is last because its rows are the least distinctive.
var forms = []form{
	gardenForm{},
	knightsForm{},
	lotForm{},
}

func formNamed(puzzle string) form {
	for _, f := range forms {
		if strings.EqualFold(f.puzzle(), puzzle) {
			return f
		}
	}
	return nil
}

// A draft is a board that has been found in the text, but not yet checked.
type draft struct {
	form   form
	cells  string
	at     line                // its first line, or the one at fault
	lineOf func(cell int) line // nil for a board on one line
	fault  string
	ready  game.Position
}

func faulty(at line, format string, details ...any) draft {
	return draft{at: at, fault: fmt.Sprintf(format, details...)}
}

// players are the letters that may name the player's car. Zero names none.
type players struct {
	own    byte // from the level's `player:` line
	option byte // from [Options]
	file   byte // from a `player:` line at the top of the file
}

// position checks the draft. A problem comes without its source.
func (d draft) position(player players) (game.Position, *Problem) {
	if d.fault != "" {
		return nil, d.at.problem(d.fault)
	}
	if d.ready != nil {
		return d.ready, nil
	}
	p, err := d.form.parse(d.cells, player)
	if err == nil {
		return p, nil
	}
	if fault, ok := errors.AsType[*game.CellError](err); ok && d.lineOf != nil {
		d.at = d.lineOf(fault.Cell)
	}
	return nil, d.at.problem(err.Error())
}

func (l line) problem(reason string) *Problem {
	return &Problem{Line: l.number, Reason: plain.Text(reason), Row: plain.Text(plain.Clip(strings.TrimSpace(l.text), 80))}
}

// oneLine recognises a code, or any puzzle's own one-line form.
func oneLine(l line) (draft, bool) {
	if strings.IndexByte(l.text, ':') >= 0 {
		if d, ok := code(l); ok {
			return d, true
		}
		if strings.Contains(l.text, "://") {
			return draft{}, false
		}
	}
	for _, f := range forms {
		if d, ok := f.oneLine(l); ok {
			return d, true
		}
		if name := f.puzzle(); len(l.text) > len(name) && strings.EqualFold(l.text[:len(name)], name) {
			if _, err := f.parse(bare(l.text[len(name):]), players{}); err == nil {
				return faulty(l, "this code has lost the colon after %s", name), true
			}
		}
	}
	return draft{}, false
}

// startsLevel reports whether a line is a level, or the header of one.
func startsLevel(l line) bool {
	_, _, isDirective := directive(l.text)
	_, isBoard := oneLine(l)
	return isDirective || isBoard
}

// code recognises a code. Any label may come before it, and numbers or a comment after.
func code(l line) (draft, bool) {
	const shortest = 9 // any shorter, and "Lot: easy" would be a code
	words := fields(l.text)
	for i, word := range words {
		prefix, cells, found := strings.Cut(word, ":")
		f, after := formNamed(prefix), words[i+1:]
		if found && f != nil && cells == "" && len(after) == 1 && len(after[0]) >= shortest && !isWord(after[0]) {
			cells, after = after[0], nil
		}
		switch {
		case cells == "" || cells[0] == '/': // a title, or a web address
			continue
		case f == nil && len(cells) >= 19 && isLetters(prefix):
			return faulty(l, "%.20q is not a puzzle: a code starts with %s", prefix, prefixes()), true
		case f == nil:
			continue
		}
		for _, extra := range after {
			if extra[0] == '#' {
				break
			}
			if !isNumber(extra) || len(cells) < shortest {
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
