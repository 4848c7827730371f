package read

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"budge/game/lot"
	"budge/internal/prose"
)

// A head is all that the lines above a board, or the keys beside it, say of its level. It accounts for every line between boards.
type head struct {
	name, pack, note, id string
	par                  int
	own                  Reading   // its player, size and exit
	exit                 []int     // the square of its exit
	numbers              []numbers // lines whose meaning depends on the board
	title                line      // the last line of other text
	lines                int       // how many it has
	index                int       // how many levels come before it
	problem              *Problem  // of a directive that cannot be obeyed
	warnings             []*Problem
}

// numbers are a line of up to three: a count, a size or the square of an exit.
type numbers struct {
	line
	values []int
}

// directive splits a line of a pack such as "name: Morning rush". The key is "" for any other line.
func directive(text string) (key, value string) {
	const longestKey = 20 // with its indent
	key, _, found := strings.Cut(text[:min(len(text), longestKey)], ":")
	if !found || !directives.has(key) || strings.ContainsFunc(strings.TrimSpace(key), func(r rune) bool { return !isLetter(r) }) {
		return "", ""
	}
	return plainKey(key), strings.TrimSpace(prose.Safe(text[len(key)+1:]))
}

func isDirective(l line) bool {
	key, _ := directive(l.text)
	return key != ""
}

var (
	directives = vocabularyOf("pack name note id par player size exit")
	sizeKeys   = vocabularyOf("size dim dimension dimensions boardsize gridsize lotsize")
	rowsKeys   = vocabularyOf("rows height boardheight gridheight")
	colsKeys   = vocabularyOf("cols columns width boardwidth gridwidth")
	exitKeys   = vocabularyOf("exit goal exitside exitposition")
)

// obey takes the next line, which is a directive.
func (r *reader) obey() {
	l, h := r.at(0), r.head
	r.drop(1)
	h.lines++
	switch key, value := directive(l.text); {
	case key == "pack":
		h.pack, r.later = value, nil
	case key == "name" && h.name != "":
		r.warn(l, "the level before this one, %.40q, has no board", h.name)
		h.name = value
	case key == "par":
		h.par, _ = strconv.Atoi(value)
	case key == "player" && !isVehicleName(bare(value)):
		h.problem = problemAt(l, "the player's car is named by its letter, name or number, as in `player: Q`")
	case !h.state(key, value):
		r.warn(l, "this line is ignored: write `size: 5x6` for 5 rows, or `exit:` and right, left, up or down")
	}
	if r.found == 0 && h.name == "" {
		r.defaults = h.own
	}
}

// state takes note of what a directive, a line in words or a member of JSON says of a level. It reports whether it could.
func (h *head) state(key, value string) bool {
	stated, square, side := lot.ParseSize(value), integers(words(value)), ""
	for _, word := range words(value) {
		side = cmp.Or(sides[strings.ToLower(word)], side)
	}
	switch {
	case key == "name":
		h.name = value
	case key == "note":
		h.note = value
	case key == "id":
		h.id = value
	case key == "player" && isVehicleName(bare(value)), names(key, player) && isOneLetter(value):
		h.own.player = bare(value)
	case sizeKeys.has(key) && stated != lot.Size{}:
		h.own.size = stated
	case rowsKeys.has(key) && len(square) == 1:
		h.own.size = lot.Size{Rows: stated.Rows, Cols: cmp.Or(h.own.size.Cols, stated.Cols)}
	case colsKeys.has(key) && len(square) == 1:
		h.own.size = lot.Size{Rows: cmp.Or(h.own.size.Rows, stated.Rows), Cols: stated.Cols}
	case exitKeys.has(key) && side != "":
		h.own.exit = side
	case exitKeys.has(key) && len(square) == 2:
		h.exit = square
	default:
		return false
	}
	return true
}

// stateInWords takes note of a line such as "Board size: 6x6", "6x6", "width=7" or "exit left".
func (h *head) stateInWords(text string) bool {
	key, value, _ := strings.Cut(strings.TrimSpace(text), " ")
	if i := strings.IndexAny(text, ":=0123456789"); i >= 0 {
		key, value = cmp.Or(bare(text[:i]), "size"), text[i:]
	}
	return (sizeKeys.has(key) || !isComment(text) && !directives.has(key) || key == "exit") && h.state(key, bare(strings.TrimLeft(value, ":=")))
}

// pass takes the next line, which is no part of a board: numbers, a title or a comment.
func (r *reader) pass() {
	const mostNumbers = 4 // lines above one board: a count of cases, a size, an exit and a count of vehicles
	l, h := r.at(0), r.head
	r.drop(1)
	h.lines++
	all := words(withoutNote(l.text))
	switch values := integers(all); {
	case slices.Equal(values, []int{0}) && (r.found > 0 || r.Contest):
		r.closed = true
	case isEndMark(l.text), len(l.text) > 4 && len(all) != 3 && areLabels(all):
	case values != nil && len(values) <= 3 && len(h.numbers) < mostNumbers:
		h.numbers = append(h.numbers, numbers{l, values})
	case values == nil && h.stateInWords(l.text):
	case resemblesBoard(l, h.title):
		r.warn(l, "this line is passed over, though it could be part of a board")
	case isComment(l.text), isRule(l.text), bare(l.text) == "", strings.HasPrefix(bare(l.text), "</"):
	case r.found > 0 && l.gap == 0 && h.title.number == 0 && r.at(0).gap > 0:
		r.warn(l, "this line below a board is passed over")
	default:
		h.title = l
	}
}

// isEndMark reports whether a line only marks the end of a level.
func isEndMark(text string) bool {
	return slices.Contains([]string{".", "-1", "end", "eof"}, strings.ToLower(bare(text)))
}

// resemblesBoard reports whether a line that no format took could be a row, a wall, a vehicle or a whole level.
func resemblesBoard(l, title line) bool {
	isPart := func(word string) bool {
		return resemblesCells(word) || strings.Contains(strings.TrimSuffix(word, "..."), "..") && strings.ContainsFunc(word, isLetter)
	}
	if _, isWall := wallOn(l); isWall || isComment(l.text) {
		return isWall || slices.ContainsFunc(words(l.text), isPart)
	}
	isFigures := strings.ContainsFunc(l.text, isDigit) && !strings.ContainsFunc(l.text, isLetter)
	isBlock := len(title.text) == len(l.text) && title.number == l.number-1 && !isRule(l.text)
	return isFigures || isBlock || slices.ContainsFunc(words(l.text), isPart) || isPlainRecord(fieldsOf(l.text, false)) || strings.Contains(l.text, `{"`)
}

// warn keeps a warning for the next board. Past a few, more would say nothing new.
func (r *reader) warn(l line, format string, details ...any) {
	const most = 10
	if len(r.head.warnings) < most {
		r.head.warnings = append(r.head.warnings, problemAt(l, format, details...))
	}
}

func (r *reader) tell(warnings ...*Problem) {
	for i := 0; i < len(warnings) && r.Warn != nil; i++ {
		r.Warn(r.shown(warnings[i]))
	}
}

// pairs returns the numbers that are a size, perhaps with a count after it, and those that are the square of the exit.
func (h *head) pairs() (sized, exit []int) {
	exit = h.exit
	for _, n := range h.numbers {
		if len(n.values) > 1 && sized == nil && lot.CheckSize(n.values[0], n.values[1]) == nil {
			sized = n.values
		} else if len(n.values) == 2 {
			exit = n.values
		}
	}
	return sized, exit
}

// sizes returns the sizes that the head may state: a pair of numbers may be in either order.
func (h *head) sizes() []lot.Size {
	switch pair, _ := h.pairs(); {
	case h.own.size != lot.Size{}:
		return []lot.Size{h.own.size}
	case pair != nil:
		return slices.Compact([]lot.Size{{Rows: pair[0], Cols: pair[1]}, {Rows: pair[1], Cols: pair[0]}})
	}
	return nil
}

// markIn returns a mark in no lane, if the head has the square of a lot's exit and that is not at the right
// edge. Its numbers may be in either order, and count from 0 or 1, so all that the mark does is make a question.
func (h *head) markIn(cols int) *mark {
	if _, square := h.pairs(); square != nil && slices.Max(square) < cols-1 {
		return &mark{lot.Left, -1}
	}
	return nil
}

// account warns of what is odd about a level: of numbers above it that are not its size, its exit or a count that agrees.
func (r *reader) account(b board, e Entry) {
	h := b.head
	r.tell(h.warnings...)
	if r.notUTF8 > 0 && strings.ContainsRune(e.Name+e.Pack+e.Note, utf8.RuneError) {
		r.tell(problemAt(line{number: r.notUTF8}, "a name here cannot be decoded, so some of its letters are lost: save the file as UTF-8"))
		r.notUTF8 = -1
	}
	if e.Problem != nil {
		r.unused = Reading{} // the problem may be why they do not fit
		return
	}
	var l lot.Lot
	if e.Position.Puzzle() == lot.Name && (h.numbers != nil || b.grid != nil || !r.unused.isZero()) {
		l = lot.Of(e.Position)
		r.noteObeyed(l, b.table != nil)
	}
	if l.Rows != l.Cols && b.grid != nil && !b.grid.sized && h.sizes() == nil && r.Reading.size != l.Size() {
		r.tell(problemAt(b.at, "the lot has %d rows of %d squares: if it has not lost or gained a row, add `size: %s` above it", l.Rows, l.Cols, l.Size()))
	}
	for i, n := range h.numbers {
		last, vehicles := n.values[len(n.values)-1], len(l.Vehicles)
		// Under a size, some formats count the vehicles other than the player's.
		isCount := last == vehicles || last == vehicles-1 && (i > 0 || len(n.values) > 1)
		switch {
		case vehicles > 0 && (isCount || len(n.values) == 2 || last == l.Rows || last == l.Cols):
		case len(n.values) == 1 && i == 0 && h.index == 0:
			r.cases = n
		default:
			r.tell(problemAt(n.line, "this is passed over: it is not the size of the board below, or its count of vehicles"))
		}
	}
}

// finish returns what is wrong with the source as a whole, once it is read, and warns of what is left over.
func (r *reader) finish() *Problem {
	h := r.head
	stray := cmp.Or(append(h.numbers, numbers{})[0].line, h.title)
	switch {
	case r.stopped, r.fatal != nil:
		return r.fatal
	case r.err != nil:
		return problemAt(line{number: r.number + 1}, "%s", prose.Cause(r.err))
	case r.number == r.blanks.gap:
		return problemAt(line{}, "the file is empty")
	case r.found == 0 && (!r.closed || !r.Contest):
		return cmp.Or(r.cause, problemAt(stray, "there is no level here: budge reads codes, grids, JSON, and lists with a vehicle on each line, but not YAML, TOML, PDDL or other XML"))
	}
	if r.cases.values != nil && r.cases.values[0] != r.found {
		r.warn(r.cases.line, "the count says %d, but the file has %s: a level or a vehicle may be missing", r.cases.values[0], prose.Count(r.found, "level"))
	}
	if stray.number != 0 {
		r.warn(stray, "no board follows this line, so it is passed over")
	}
	if h.name != "" || !h.own.isZero() {
		r.warn(line{}, "no board follows the last `name:`, `player:`, `size:` or `exit:` line")
	}
	if r.unused.skip = 0; !r.unused.isZero() {
		r.warn(line{}, "no lot here fits %s", r.unused)
	}
	r.tell(h.warnings...)
	return nil
}
