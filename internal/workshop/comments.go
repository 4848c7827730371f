package workshop

import (
	"regexp"
	"slices"
	"strings"

	"budge/game"
)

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
func (f fileStyle) withComments(board []line, comments []boardComment, inPlace bool) []line {
	firstRow := slices.IndexFunc(board, func(l line) bool { return l.field() == "" })
	directives, rows := board[:firstRow], slices.Clone(board[firstRow:])
	var above []line
	for _, c := range comments {
		switch {
		case !inPlace || c.row >= len(rows):
			above = append(above, f.commentLine(c.text))
		case !c.own:
			rows[c.row] = line(rows[c.row].body()) + c.text + line(f.ending)
		}
	}
	for _, c := range slices.Backward(comments) { // from the end, so that indexes hold
		if inPlace && c.own && c.row < len(board)-firstRow {
			rows = slices.Insert(rows, c.row, c.text+line(f.ending))
		}
	}
	return slices.Concat(above, directives, rows)
}

// commentLine gives a comment a line of its own, where it must start with #.
func (f fileStyle) commentLine(comment line) line {
	text := strings.TrimSpace(string(comment))
	if !strings.HasPrefix(text, "#") {
		text = "# " + text
	}
	return line(text + f.ending)
}
