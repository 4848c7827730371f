// Package read finds the levels in a text.
//
// The text is cut into boards: each format in turn says whether the lines ahead are its own,
// and every line that none takes is accounted for (head.go). Codes, knights and gardens are then read
// by their fixed rules. A lot is a grid or a list, which other people write in many ways, and one
// rule reads them all (rule.go): list the readings, keep the sensible ones, take the only one or ask.
package read

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"budge/game"
	"budge/game/lot"
	"budge/internal/prose"
)

// Options adjust reading. The zero value suits most files.
type Options struct {
	Reading Reading        // what the flags say
	Warn    func(*Problem) // hears of faults that leave the levels readable; it may be nil
	Stdin   io.Reader      // what the source "-" reads
	Contest bool           // a closing 0 ends the input, which may have no cases
	Lazy    bool           // the lines of a long database are left unread
}

// An Entry is a level, with all that its file says of it. Its text is safe to print.
type Entry struct {
	Name, Pack, Note, ID string
	Par                  int
	Position             game.Position // nil if there is a problem
	Problem              *Problem
	Inferred             string // how it was read, where its file left that open

	Board, Last int  // the numbers of its board's first line, and of the last or of a directive below that
	Foreign     bool // it is not written as in a pack, and may share its lines with others

	// Unread is its one line, if [Options.Lazy] has left that for Later to read. Millions share one Later.
	Unread string
	Later  *func(text string, number int) Entry
}

// A Problem is a fault in a source, and its place.
type Problem struct {
	Source string
	Line   int // counted from 1, or 0 for the source as a whole
	Reason string
	Row    string // the offending line, if there is one
	// Candidates make the problem a question: they are the lots that the level may be, the likeliest first.
	Candidates []Candidate

	misfits int // how many vehicles are out of place, by which the plainest reading is chosen
}

// A Candidate is one way to read a level, with the flags that give it.
type Candidate struct {
	Position game.Position
	Reading  Reading
}

func problemAt(l line, format string, details ...any) *Problem {
	return &Problem{Line: l.number, Reason: fmt.Sprintf(format, details...), Row: l.text}
}

// IsUnclear reports whether there is a problem, and a person could settle it by choosing a candidate.
func (p *Problem) IsUnclear() bool { return p != nil && len(p.Candidates) > 0 }

// Shown returns as many candidates as a message has room for.
func (p *Problem) Shown() []Candidate { return p.Candidates[:min(len(p.Candidates), 6)] }

func (p *Problem) Error() string {
	text := strings.TrimSuffix(fmt.Sprintf("%s:%d", p.Source, p.Line), ":0") + ": " + p.Reason
	ways := prose.Each(p.Shown(), func(c Candidate) string { return c.Reading.String() + " gives " + c.Position.Code() })
	if more := len(p.Candidates) - len(ways); more > 0 {
		ways = append(ways, fmt.Sprintf("and %d more", more))
	}
	if len(ways) > 0 {
		text += " (" + strings.Join(ways, "; ") + ")"
	}
	if p.Row != "" {
		text += `: "` + p.Row + `"`
	}
	return prose.Safe(text)
}

// Entries yields the levels in a text, which is called source in messages. A level that cannot be read is
// yielded in its place, with its [Problem]. An error concerns the source as a whole, and is the last thing yielded.
func Entries(in io.Reader, source string, o Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		r := &reader{Options: o, source: source, yield: yield, lines: newLines(in, o.Reading.skip), head: new(head), unused: o.Reading, verdicts: map[string]verdict{}}
		r.scan()
		r.release()
		if problem := r.finish(); problem != nil {
			yield(Entry{}, r.shown(problem))
		}
	}
}

const (
	window     = 24     // levels decide the reading that serves all those that are written alike
	mostPassed = 10_000 // lines may stand between two boards
	mostBad    = 100    // levels may start a file, before it is taken for something else
)

type reader struct {
	Options
	*lines
	source  string
	yield   func(Entry, error) bool
	stopped bool
	fatal   *Problem

	head          *head    // of the next board
	defaults      Reading  // the directives at the top, for the lots that cannot be read without them
	header        *header  // of the lists ahead
	embedded      bool     // the lines are part of a value of JSON
	notJSONBefore int      // the line at which JSON last proved to be invalid
	closed        bool     // by a 0
	cause         *Problem // a likely reason for finding no level

	held     []board            // until it is known how the file's lists are written, or who its player is
	verdicts map[string]verdict // on the lists of each layout
	players  []string           // the different names that the player's car has had in grids

	found, good int     // levels
	cases       numbers // the line at the top that seems to count them
	unused      Reading // the flags that have fitted no level yet
	later       *func(string, int) Entry
}

// shown returns a copy of a problem that is fit to be shown, or nil for nil.
func (r *reader) shown(p *Problem) *Problem {
	const longestQuote = 80
	if p == nil {
		return nil
	}
	row := prose.Safe(prose.Clip(strings.TrimSpace(p.Row), longestQuote))
	return &Problem{Source: r.source, Line: p.Line, Reason: prose.Safe(p.Reason), Row: row, Candidates: p.Candidates}
}

// takePlainLine yields the next line at little cost, if it is a database's or a bare code and nothing else bears on it.
func (r *reader) takePlainLine() bool {
	l := r.at(0)
	if r.embedded || r.good < window || len(r.held) > 0 || r.head.lines > 0 || isDirective(r.at(1)) {
		return false
	}
	e := Entry{Pack: r.head.pack, Board: l.number, Last: l.number}
	if r.Lazy {
		if puzzle, _, _ := strings.Cut(l.text, ":"); lot.DatabaseCells(l.text) == "" && (!isPuzzle(puzzle) || len(words(l.text)) > 1) {
			return false
		}
		if r.later == nil {
			file := reader{Options: Options{Reading: r.Reading}, source: r.source, defaults: r.defaults, head: &head{pack: r.head.pack}, found: 1}
			r.later = new(file.readAlone)
		}
		e.Unread, e.Later, r.unused = l.text, r.later, Reading{}
	} else if e.Position, e.Foreign = r.foglemansLot(l.text); e.Position == nil {
		p, err := Code(l.text)
		if err != nil || !r.Reading.isZero() || strings.Contains(l.text, " ") {
			return false
		}
		e.Position, e.Foreign = p, false
	}
	r.drop(1)
	r.found++
	r.stopped = !r.yield(e, nil)
	return true
}

// readAlone reads one line with a copy of the reader.
func (r reader) readAlone(text string, number int) (entry Entry) {
	r.lines, r.head = linesOf(line{text: text, number: number}), new(*r.head)
	entry.Problem = r.shown(problemAt(r.at(0), "there is no level on this line"))
	r.yield = func(e Entry, _ error) bool {
		entry = e
		return false
	}
	r.scan()
	r.release()
	return entry
}

// hold reads a board at once, unless it or an earlier one must wait for the next few.
func (r *reader) hold(b board) {
	if len(r.held) == 0 && b.table == nil {
		if e := r.resolve(b); !e.Problem.IsUnclear() || r.Contest {
			r.deliver(b, e)
			return
		}
	}
	r.held = append(r.held, b)
	if len(r.held) == window {
		r.release()
	}
}

// release reads the boards that are held, together.
func (r *reader) release() {
	layouts := map[string]alike{}
	for _, b := range r.held {
		if b.table != nil {
			layouts[b.table.layout()] = append(layouts[b.table.layout()], b.table)
		} else {
			r.resolve(b) // to learn who its player is
		}
	}
	for layout, tables := range layouts {
		if _, isKnown := r.verdicts[layout]; !isKnown && len(tables) > 1 {
			r.verdicts[layout] = tables.judge(tables.options(r.Reading))
		}
	}
	for i := 0; i < len(r.held) && !r.stopped; i++ {
		r.deliver(r.held[i], r.resolve(r.held[i]))
	}
	r.held = nil
}

// resolve reads a board. Its own lines must fit it, and a flag applies if it fits. If it cannot be
// read so, the directives at the top of the file are tried, and then the player of the other grids.
func (r *reader) resolve(b board) Entry {
	if b.head.problem != nil || b.position != nil || b.problem != nil {
		return Entry{Position: b.position, Problem: cmp.Or(b.head.problem, b.problem)}
	}
	first := r.read(b, r.Reading)
	others := []Reading{r.defaults.With(r.Reading), r.Reading.without(Reading{exit: r.Reading.exit})}
	if len(r.players) == 1 && b.grid != nil {
		others = append(others, Reading{player: r.players[0]}.With(r.Reading))
	}
	for _, other := range others {
		if first.Problem != nil && other.String() != r.Reading.String() {
			if e := r.read(b, other); e.Problem == nil {
				return e
			}
		}
	}
	return first
}

// read reads a code, a grid or a list under some flags, which the rule completes.
func (r *reader) read(b board, given Reading) Entry {
	var v verdict
	switch shared := r.verdicts[b.table.layout()]; {
	case b.code != "":
		p, err := parseCode(b.code, given.With(b.head.own))
		return Entry{Position: p, Problem: locate(err, b.at, nil)}
	case b.grid != nil:
		g := *b.grid
		g.flagged = cmp.Or(g.flagged, g.playerAsWritten(r.Contest))
		v = judge(g.rows[0].line, []grid{g}, g.options(given))
	case shared.problem.IsUnclear():
		return Entry{Problem: shared.problem}
	case shared.lots != nil:
		v = alike{b.table}.judge([]option{{Reading: shared.With(given), literal: true}})
		v.believed = shared.believed
	default:
		v = alike{b.table}.judge(alike{b.table}.options(given))
	}
	if v.problem != nil {
		return Entry{Problem: v.problem}
	}
	l := v.lots[0]
	if name := l.Vehicles[0].Name; b.grid != nil && len(r.players) < 2 && b.head.own.player == "" && !slices.Contains(r.players, name) {
		r.players = append(r.players, name)
	}
	r.noteObeyed(l, b.table != nil)
	return Entry{Position: positionOf(l), Inferred: v.describe(given)}
}

// noteObeyed crosses off the flags that a lot fits.
func (r *reader) noteObeyed(l lot.Lot, isList bool) {
	obeyed := Reading{size: l.Size(), exit: l.Exit.String(), symbols: r.unused.symbols}
	if isList {
		obeyed.symbols, obeyed.columns = symbols{}, r.unused.columns
	}
	if l.Named(r.unused.player) == 0 {
		obeyed.player = r.unused.player
	}
	r.unused = r.unused.without(obeyed)
}

// deliver completes an entry, and yields it after its warnings. A file that starts with a question
// about all its lists, or with a great many bad levels, ends there: more would say nothing new.
func (r *reader) deliver(b board, e Entry) {
	h := b.head
	e.Name, e.Pack, e.Note, e.ID, e.Par = prose.Safe(cmp.Or(h.name, b.name)), prose.Safe(h.pack), prose.Safe(h.note), h.id, h.par
	e.Board, e.Last, e.Foreign, e.Inferred = b.at.number, b.last, b.foreign || h.numbers != nil, prose.Safe(e.Inferred)
	r.account(b, e)
	switch {
	case e.Problem == nil:
		r.good++
	case r.good > 0, r.Contest:
	case e.Problem == r.verdicts[b.table.layout()].problem:
		r.fatal = e.Problem
	case h.index >= mostBad && h.name == "":
		r.fatal = problemAt(b.at, "none of the first %d boards can be read, so the rest is left", mostBad)
	}
	e.Problem = r.shown(e.Problem)
	r.stopped = r.fatal != nil || !r.yield(e, nil)
}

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
		r.findFoglemans, r.findAsWritten, r.findHeadedList, r.findCode, r.findGardenIDs, r.findFramed, r.findGrid,
		r.findKnights, r.findGardenPicture, r.findFEN, r.findLine, r.findList,
	}
	for l := r.at(0); l.number != 0 && !r.stopped && r.fatal == nil; l = r.at(0) {
		switch {
		case r.closed && r.Contest && !isComment(l.text):
			r.warn(l, "the input goes on after the closing 0, and the rest is ignored")
			return
		case r.head.lines > mostPassed:
			r.fatal = cmp.Or(r.cause, problemAt(l, "there is no level in the %d lines up to here, so the rest is left", mostPassed))
		case r.takePlainLine(), !r.embedded && r.readJSON():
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
		case len(rows) > height && l.gap > rows[len(rows)-1].gap:
			return rows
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
