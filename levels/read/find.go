package read

import (
	"cmp"
	"slices"
	"strings"

	"budge/game"
	"budge/game/lot"
)

// A board is a level that has been found in the text. It has one of position, code, grid, table and problem.
type board struct {
	position game.Position
	code     string
	grid     *grid
	table    *table
	problem  *Problem

	lines   int    // how many it takes
	name    string // if its format has one
	foreign bool   // a pack would not write it so

	head *head
	at   line // its first
	last int  // the number of its last line
}

// failed returns a level of one line that cannot be read.
func failed(l line, format string, details ...any) (board, bool) {
	return board{lines: 1, problem: problemAt(l, format, details...)}, true
}

// scan cuts the lines into boards.
func (r *reader) scan() {
	// These are the ways to write a board. The first that recognises the lines ahead takes them, whole or damaged.
	formats := []func() (board, bool){
		r.findFoglemans, r.findHeadedList, r.findCode, r.findGardenIDs, r.findFramed, r.findGrid,
		r.findKnights, r.findGardenPicture, r.findFEN, r.findLine, r.findList,
	}
	for l := r.at(0); l.number != 0 && !r.stopped && r.fatal == nil; l = r.at(0) {
		switch {
		case r.closed && r.Contest && !isComment(l.text):
			r.warn(l, "the input goes on after the closing 0, and the rest is ignored")
			return
		case r.head.lines > mostPassed:
			r.fatal = cmp.Or(r.cause, problemAt(l, "there is no level in the %d lines up to here, so the rest is left", mostPassed))
		case r.leaveUnread(), !r.embedded && r.readJSON():
		case len(l.text) > maxLine:
			r.fatal = cmp.Or(r.cause, problemAt(line{number: l.number}, "%s", errLongLine))
		case isDirective(l):
			r.obey()
		case !slices.ContainsFunc(formats, r.take):
			r.pass()
		}
	}
}

// take moves past the board that a format finds, if it does, and hands it on.
func (r *reader) take(format func() (board, bool)) bool {
	b, found := format()
	if !found {
		return false
	}
	b.at, b.last, b.head = r.at(0), r.at(max(b.lines-1, 0)).number, r.head
	r.drop(b.lines)
	// A `player:` or `exit:` line may follow its board, if it does not touch the next.
	isFootnote := func(l line) bool {
		key, _ := directive(l.text)
		return l.gap == 0 && (key == "player" && r.head.own.player == "" || key == "exit" && r.head.own.exit == "")
	}
	endsParagraph := func(l line) bool { return l.number == 0 || l.gap > 0 || isComment(l.text) }
	for !r.Contest && isFootnote(r.at(0)) && (endsParagraph(r.at(1)) || isFootnote(r.at(1)) && endsParagraph(r.at(2))) {
		b.last = r.at(0).number
		r.obey()
	}
	r.add(b)
	return true
}

func (r *reader) add(b board) {
	b.head.index, b.foreign = r.found, b.foreign || r.embedded
	r.head, r.closed = &head{pack: r.head.pack}, false
	r.found++
	r.hold(b)
}

// rowsAhead returns the lines from an index on for as long as they are rows, as far as [extent] needs
// to see for boards of a height. It passes over comments and a table's rules among them.
func (r *reader) rowsAhead(from, height int, isRow func(i int) bool) (rows []line) {
	most := 3*height + 1
	for i := from; i < from+2*most && len(rows) < most && r.at(i).number != 0 && !isDirective(r.at(i)); i++ {
		switch l := r.at(i); {
		case !isInnerRule(l.text) && isRow(i):
			rows = append(rows, l)
		case len(rows) == 0, !isInnerRule(l.text) && !isComment(l.text), l.gap > rows[len(rows)-1].gap:
			return rows
		}
	}
	return rows
}

// extent returns how many of some rows make the first board. Boards may touch, so one
// that has lost or gained a row must neither borrow from the next nor spoil it.
func extent(rows []line, height int, isGood func(from, to int) bool) int {
	goodAt := func(from int) bool { return from+height <= len(rows) && isGood(from, from+height) }
	spacing := min(rows[min(1, len(rows)-1)].gap, rows[min(2, len(rows)-1)].gap) // some files have a blank line after every line
	paragraph := 1
	for paragraph < len(rows) && rows[paragraph].gap <= spacing {
		paragraph++
	}
	switch {
	case paragraph < height && goodAt(0) && (len(rows) == height || rows[height].gap > spacing):
		return height // with a stray blank line
	case paragraph > height && goodAt(0) && len(rows[height].text) != len(rows[height-1].text):
		return height
	case paragraph < 2*height-1, paragraph <= lot.MaxSide && isGood(0, paragraph):
		return paragraph
	case paragraph == 2*height-1 && goodAt(0) && goodAt(height-1): // either board may be the short one
		return paragraph
	case paragraph%height == 0, goodAt(0) && goodAt(height):
		return height
	case goodAt(height - 1):
		return height - 1
	case !goodAt(0) && goodAt(height+1):
		return height + 1
	}
	return height
}

// indexAfter returns the index of the line that follows one ahead.
func (r *reader) indexAfter(l line) (i int) {
	for r.at(i).number != 0 && r.at(i).number <= l.number {
		i++
	}
	return i
}

// IsBoard reports whether a word from the command line is a level itself, and not the name of a file.
func IsBoard(word string) bool {
	for _, err := range Entries(strings.NewReader(word), "", Options{}) {
		puzzle, _, _ := strings.Cut(word, ":")
		return err == nil && !isPackedVehicle(word) || isPuzzle(puzzle) && puzzle != word || strings.ContainsAny(word, "\n{")
	}
	return false
}
