package workshop

import (
	"regexp"
	"slices"
	"strings"

	"budge/game"
	"budge/game/lot"
	"budge/levels"
)

// A strategy is a way to write a level. They are tried in order, until the file parses as
// intended.
type strategy int

const (
	minimal    strategy = iota // change as few lines as possible
	redrawn                    // write the board again, between blank lines
	explicit                   // also write every directive, to override the file's defaults
	asCode                     // write the board as a code
	strategies                 // their number
)

// linesOf returns a level's own lines, and separately any `pack:` lines among them, which belong
// to the file.
func (p *Pack) linesOf(e entry) (own, packLines []line) {
	for _, l := range p.text.lines[e.start:e.end] {
		if l.field() == packField {
			packLines = append(packLines, l)
		} else {
			own = append(own, l)
		}
	}
	return own, packLines
}

// rewrite returns the lines of e, changed as little as possible to describe l instead.
func (p *Pack) rewrite(e entry, l levels.Level, m strategy) []line {
	own, _ := p.linesOf(e)
	rows := e.end - e.board
	head, board := slices.Clone(own[:len(own)-rows]), own[len(own)-rows:]
	if l.Position != nil && (l.Position != e.Position || m != minimal) {
		head = slices.DeleteFunc(head, func(l line) bool { return slices.Contains(boardFields, l.field()) })
		board = p.redraw(e, l, m)
	}
	if l.Name != e.Name {
		head = p.setField(head, nameField, l.Name, 0)
	}
	if l.Note != e.Note {
		head = p.setField(head, noteField, l.Note, lastField(head, nameField)+1)
	}
	return slices.Concat(head, board)
}

// redraw returns the lines of l's board, with the comments that were among those of e's.
func (p *Pack) redraw(e entry, l levels.Level, m strategy) []line {
	rows, comments := p.commentsIn(e)
	inPlace := m == minimal
	if wasCode := strings.Contains(rows[0].body(), ":"); wasCode && m == minimal {
		m = asCode
	}
	return p.text.withComments(p.text.write(boardText(l, m)), comments, inPlace)
}

// boardText writes a board, with the directives that it needs.
func boardText(l levels.Level, m strategy) string {
	if m == asCode {
		return l.Position.Code() + "\n"
	}
	text := levels.Format(levels.Level{Position: l.Position})
	if m != explicit || l.Position.Puzzle() != lot.Name {
		return text
	}
	board := lot.Of(l.Position)
	values := []string{board.Vehicles[0].Name, board.Size().String(), board.Exit.String()}
	for i, field := range boardFields {
		if !strings.Contains(text, field+": ") {
			text = field + ": " + values[i] + "\n" + text
		}
	}
	return text
}

// setField sets a directive's value, or removes the directive if value is "". A new directive is
// inserted at index at.
func (p *Pack) setField(lines []line, field, value string, at int) []line {
	old := lastField(lines, field)
	switch {
	case value == "":
		return slices.DeleteFunc(lines, func(l line) bool { return l.field() == field })
	case old < 0:
		return slices.Insert(lines, at, p.text.write(field+": "+value)...)
	}
	lines[old] = lines[old].revalued(value)
	return lines
}

// splice returns lines with lines[from:to] replaced. If apart is set, it adds a blank line
// wherever the new lines would touch others.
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

// without returns the pack's lines with a level removed, along with the blank line that separated
// it.
func (p *Pack) without(e entry, m strategy) []line {
	_, left := p.linesOf(e)
	lines, from, to := p.text.lines, e.start, e.end
	switch blankBefore, blankAfter := from > 0 && lines[from-1].blank(), to < len(lines) && lines[to].blank(); {
	case len(left) > 0:
	case m != minimal:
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

// A boardComment is a comment among the lines of a board, which must outlive a change of the board.
type boardComment struct {
	text line // without its line ending, and with the spaces before it
	row  int  // the row that it ends or, on a line of its own, comes before
	own  bool // it has a line of its own
}

// commentStart finds where a comment may start. It may as well be a wall, as in "a a # . . .".
var commentStart = regexp.MustCompile(`(^\s*|\s+)(#|//)`)

// commentsIn separates a level's board from the comments among its lines. Only the reader knows
// a comment from a wall, so a text counts as a comment if the board reads the same without it.
func (p *Pack) commentsIn(e entry) (rows []line, comments []boardComment) {
	board := p.text.lines[e.board:e.end]
	for i, l := range board {
		body, start := l.body(), len(l.body())
		for _, match := range commentStart.FindAllStringIndex(body, -1) {
			without := slices.Delete(slices.Clone(board), i, i+1)
			if match[0] > 0 {
				without = slices.Insert(without, i, line(body[:match[0]]+l.ending()))
			}
			if e.Position != nil && p.readBoard(e, without) == e.Position {
				start = match[0]
				break
			}
		}
		if start < len(body) {
			comments = append(comments, boardComment{text: line(body[start:]), row: len(rows), own: start == 0})
		}
		if start > 0 {
			rows = append(rows, line(body[:start]))
		}
	}
	return rows, comments
}

// readBoard returns the position that a level would have with other lines for its board, or nil.
func (p *Pack) readBoard(e entry, board []line) game.Position {
	defaults := p.text.lines[:p.entries[0].start]
	alone, err := parse(p.Path, p.text.join(slices.Concat(defaults, p.text.lines[e.start:e.board], board)))
	if err != nil || alone.Len() != 1 {
		return nil
	}
	return alone.At(0).Position
}

// withComments puts comments back among the lines of a new board. One whose row is gone goes
// above the board, and so do all of them unless inPlace is set.
func (t text) withComments(board []line, comments []boardComment, inPlace bool) []line {
	firstRow := slices.IndexFunc(board, func(l line) bool { return l.field() == "" })
	directives, rows := board[:firstRow], slices.Clone(board[firstRow:])
	var above []line
	for _, c := range slices.Backward(comments) { // from the end, so that indexes hold
		switch {
		case !inPlace || c.row >= len(board)-firstRow:
			above = slices.Insert(above, 0, t.commentLine(c.text))
		case c.own:
			rows = slices.Insert(rows, c.row, c.text+line(t.ending))
		default:
			rows[c.row] = line(rows[c.row].body()) + c.text + line(t.ending)
		}
	}
	return slices.Concat(above, directives, rows)
}

// commentLine gives a comment a line of its own, where it must start with #.
func (t text) commentLine(comment line) line {
	body := strings.TrimSpace(string(comment))
	if !comment.comment() {
		body = "# " + body
	}
	return line(body + t.ending)
}
