package form

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/levels/internal/scan"
)

// dropped is what is remembered of the lines that no reader took.
type dropped struct {
	first  scan.Line // to quote if no level is found
	cause  *Fault    // a likelier reason for finding none
	warned int       // the last line that could have been part of a board
}

// unsupported are the formats that are known by sight, and not read.
var unsupported = []struct {
	sign *regexp.Regexp
	name string
}{
	{regexp.MustCompile(`(?i)^\s*\(\s*(define\b|:(domain|objects|init)\b)`), "PDDL"},
	{regexp.MustCompile(`(?i)^\s*<(\?xml|!doctype|\w+( [^<>]*)?>)`), "XML or HTML"},
	{regexp.MustCompile(`(?i)^\s*(- \w+: |(orientation|direction|length) ?[:=] ?\S+$)`), "YAML or TOML"},
}

var damagedSize = regexp.MustCompile(`^\d{1,2}[^\w\s./:-]\d{1,2}$`)

var markup = regexp.MustCompile(`^\s*(</?[A-Za-z][^<>]*>\s*)+$`)

// isMarkup reports whether a line is nothing but tags.
func isMarkup(text string) bool { return strings.Contains(text, "<") && markup.MatchString(text) }

// pass takes note of a line that is no part of a board: a tally or a title.
func (r *Reader) pass(l scan.Line) {
	t, ok := tallyOn(l)
	if !ok {
		r.drop(l)
		return
	}
	t.before = r.found
	if n := len(r.above); n > 0 && t.side != "" && r.above[n-1].side != "" { // the other side of one size
		r.above[n-1].numbers[slices.Index([]role{highRole, wideRole}, t.side)] = t.numbers[0]
		return
	}
	r.closed = slices.Equal(t.numbers, []int{0})
	r.above = append(r.above[max(0, len(r.above)-3):], t)
	if r.closed {
		r.above = nil
	}
}

// drop passes over a line, with a word if it could have been part of a board.
func (r *Reader) drop(l scan.Line) {
	switch {
	case r.dropped.warned != 0 && r.dropped.warned == l.Number-1: // once for a run of lines
		r.dropped.warned++
	case couldBeBoard(l) && !isMarkup(l.Text), r.resemblesLast(l):
		r.warn(l, "this line is passed over, though it could be part of a board")
		r.dropped.warned = l.Number
	}
	if l.Aside || !strings.ContainsFunc(l.Text, isAlphanumeric) {
		return
	}
	r.title = l
	if r.dropped.first.Number == 0 {
		r.dropped.first = l
	}
	for _, format := range unsupported {
		if r.found == 0 && r.dropped.cause == nil && format.sign.MatchString(l.Text) {
			r.dropped.cause = faultAt(l, "%s is not supported: write the level as a grid, a list of vehicles or JSON", format.name)
		}
	}
}

// resemblesLast reports whether a line starts as the last level did, if that was a link.
func (r *Reader) resemblesLast(l scan.Line) bool {
	site, _, isLink := strings.Cut(r.board.Lone.Text, "#")
	return isLink && strings.Contains(site, "://") && strings.HasPrefix(l.Text, site[:len(site)/2])
}

func isAlphanumeric(r rune) bool {
	return scan.IsLetter(r) || scan.IsDigit(r) || r > 0x7f && !isBoxDrawing(r)
}

// couldBeBoard reports whether a line looks like a row, a vehicle or the mark of an exit.
func couldBeBoard(l scan.Line) bool {
	text := strings.TrimSpace(l.Text)
	if len(text) > scan.MaxLine || text == "K" || damagedSize.MatchString(text) {
		return true
	}
	words := scan.Fields(text)
	switch {
	case l.Aside && isWallRow(words), !l.Aside && hasDirection(listWords(text)):
		return true
	case l.Aside && len(words) == 2 && words[0] == "#": // a row that is commented out
		return false
	}
	cells := cellsOf(text)
	if strings.Trim(text, ". ") == "" {
		return len(cells) > 4 // fewer dots trail off
	}
	isSparse := slices.Contains(cells, "") && len(words) > 1 && len(scan.Packed(text)) <= len(cells)
	hasGround := isSparse || slices.Contains(cells, ".") || strings.Contains(text, "ooo")
	return len(cells) >= anylot.MinSide && hasGround && 4*fitting(cells, nil) >= 3*len(cells)
}

// review warns of what is odd about a board, and notes which flags it has obeyed.
func (r *Reader) review(b *Board) {
	r.checkNumbers(b)
	player := r.unused.Player
	r.unused.Columns = ""
	if b.Lone.Number != 0 && r.unused == (Stated{Player: player}) && !mentions(b.Lone.Text, player) {
		return // a database need not be checked for a player that it does not have
	}
	reading, fault := b.Read()
	if fault != nil || b.Puzzle() != lot.Name {
		return
	}
	if reading.doubt != "" {
		r.warn(b.at, reading.doubt)
	}
	if r.unused == (Stated{}) {
		return
	}
	l := anylot.Of(reading.Position)
	if strings.EqualFold(l.Vehicles[0].Name, player) || !anylot.IsName(player) {
		r.unused.Player = ""
	}
	if r.unused.Size == (Size{l.Rows, l.Cols}) {
		r.unused.Size = Size{}
	}
	if r.unused.Exit == l.Exit.String() {
		r.unused.Exit = ""
	}
}

func mentions(text, name string) bool {
	return name != "" && (strings.Contains(text, strings.ToLower(name)) || strings.Contains(text, strings.ToUpper(name)) || strings.Contains(text, name))
}

// End returns what is wrong with the source as a whole, once it is read.
func (r *Reader) End() *Fault {
	number, err := r.lines.Err()
	switch {
	case err != nil:
		return faultAt(scan.Line{Number: number}, "%s", Cause(err))
	case !r.lines.Filled():
		return faultAt(scan.Line{}, "the file is empty")
	case r.found == 0 && r.dropped.cause != nil:
		return r.dropped.cause
	case r.found == 0 && (!r.closed || !r.Contest):
		return faultAt(r.dropped.first, "there is no level here: no board or code of any of the puzzles was found")
	}
	r.warnOfLeftovers()
	return nil
}

// Cause words an error of the system without the path, which a message has already.
func Cause(err error) string {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return "it cannot be read: " + failed.Err.Error()
	}
	return err.Error()
}

func (r *Reader) warnOfLeftovers() {
	var nowhere scan.Line
	r.checkCases(r.found)
	if len(r.above) > 0 && !r.above[len(r.above)-1].isSize {
		r.warn(r.above[len(r.above)-1].Line, "no board follows this number")
	}
	if r.header.Name != "" {
		r.warn(nowhere, fmt.Sprintf("the last level, %q, has no board", r.header.Name))
	}
	if r.hints.Own != (Stated{}) {
		r.warn(nowhere, "no board follows the last `player:`, `size:` or `exit:` line: put it above its board")
	}
	if r.unused.Player != "" {
		r.warn(nowhere, fmt.Sprintf("no lot here has %s for its player's car", r.unused.Player))
	}
	if r.unused.Size != (Size{}) {
		r.warn(nowhere, fmt.Sprintf("no lot here is %s", r.unused.Size))
	}
	if r.unused.Exit != "" {
		r.warn(nowhere, fmt.Sprintf("no lot here has the exit %q", r.unused.Exit))
	}
}
