package workshop

import (
	"slices"
	"strings"

	"budge/internal/workshop/lottext"
	"budge/levels"
)

// A manner is a way to write a level. Each is tried until the file reads back.
type manner int

const (
	asItIs  manner = iota // with the fewest changes
	redrawn               // the board drawn afresh and set apart, so that it leans on no other line
	spelled               // and a lot with all that could be said of it, whatever the top of the file says
	coded                 // the board as a code
)

var manners = []manner{asItIs, redrawn, spelled, coded}

// block returns a level's own lines. A `pack:` line that has strayed among them is the file's.
func (p *Pack) block(e entry) (own, strays []line) {
	for _, l := range p.text.lines[e.start:e.end] {
		if l.field() == packField {
			strays = append(strays, l)
		} else {
			own = append(own, l)
		}
	}
	return own, strays
}

// rewrite returns a level's own lines, changed as little as makes them read as another level.
func (p *Pack) rewrite(e entry, l levels.Level, m manner) []line {
	own, _ := p.block(e)
	rows := e.end - e.board
	head, board := slices.Clone(own[:len(own)-rows]), own[len(own)-rows:]
	if l.Position != nil && (l.Position != e.Position || m != asItIs) {
		head = slices.DeleteFunc(head, func(l line) bool { return slices.Contains(boardFields, l.field()) })
		if m == asItIs && strings.Contains(board[0].body(), ":") {
			m = coded
		}
		board = p.text.write(boardText(l, m))
	}
	if l.Name != e.Name {
		head = p.setField(head, nameField, l.Name, 0)
	}
	if l.Note != e.Note {
		head = p.setField(head, noteField, l.Note, lastField(head, nameField)+1)
	}
	return slices.Concat(head, board)
}

// boardText writes a board, with the directives that it needs.
func boardText(l levels.Level, m manner) string {
	if m == coded {
		return l.Position.Code() + "\n"
	}
	text := levels.Format(levels.Level{Position: l.Position})
	if m != spelled {
		return text
	}
	for _, d := range lottext.Directives(l.Position) {
		if prefix := d.Field + ": "; !strings.Contains(text, prefix) {
			text = prefix + d.Value + "\n" + text
		}
	}
	return text
}

// setField gives a directive a value, or removes it for "". A new one goes at an index.
func (p *Pack) setField(lines []line, field, value string, at int) []line {
	old := lastField(lines, field)
	switch {
	case value == "":
		return slices.DeleteFunc(lines, func(l line) bool { return l.field() == field })
	case old < 0:
		return slices.Insert(lines, at, p.text.write(field+": "+value)...)
	}
	lines[old] = p.text.revalued(lines[old], value)
	return lines
}

// splice returns lines with those from one index to another replaced. If the
// new ones are to stand apart, a blank line is added wherever they would touch others.
func (p *Pack) splice(lines []line, from, to int, with []line, apart bool) []line {
	var before, after []line
	if apart && from > 0 && !lines[from-1].blank() && !lines[from-1].comment() {
		before = p.text.write("\n")
	}
	if apart && to < len(lines) && !lines[to].blank() {
		after = p.text.write("\n")
	}
	return slices.Concat(lines[:from], before, with, after, lines[to:])
}

// insert returns the pack's lines with a block at an index, after a blank line.
func (p *Pack) insert(at int, block []line) []line {
	if at > 0 && p.text.lines[at-1].comment() {
		block = slices.Concat(p.text.write("\n"), block)
	}
	return p.splice(p.text.lines, at, at, block, true)
}

// without returns the pack's lines but a level's, and the blank line that set it apart.
func (p *Pack) without(e entry, m manner) []line {
	_, left := p.block(e)
	lines, from, to := p.text.lines, e.start, e.end
	switch blankBefore, blankAfter := from > 0 && lines[from-1].blank(), to < len(lines) && lines[to].blank(); {
	case len(left) > 0:
	case m != asItIs:
		left = p.text.write("\n")
	case blankBefore && (blankAfter || to == len(lines)):
		from--
	case from == 0 && blankAfter:
		to++
	}
	return slices.Concat(lines[:from], left, lines[to:])
}

// heading returns the index of the comments that open a level's paragraph, or else of its first line.
func (p *Pack) heading(i int) int {
	floor, top := 0, p.entries[i].start
	if i > 0 {
		floor = p.entries[i-1].end
	}
	for top > floor && p.text.lines[top-1].comment() {
		top--
	}
	if top > floor && p.text.lines[top-1].blank() {
		return top
	}
	return p.entries[i].start
}
