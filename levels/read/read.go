// Package read finds the levels in a text.
//
// The text is cut into boards (find.go): each format in turn says whether the lines ahead are its own,
// and every line that none takes is accounted for (head.go). Codes, knights and gardens are then read
// by their fixed rules. A lot is a grid or a list, which other people write in many ways, and one
// rule reads them all (rule.go): list the readings, keep the sensible ones, take the only one or ask.
package read

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"maps"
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

// faultAt gives an error its place, and returns nil for nil.
func faultAt(l line, err error) *Problem {
	if err == nil {
		return nil
	}
	return problemAt(l, "%s", err)
}

// IsQuestion reports whether there is a problem, and a person could settle it by choosing a candidate.
func (p *Problem) IsQuestion() bool { return p != nil && len(p.Candidates) > 0 }

// Shown returns as many candidates as a message has room for.
func (p *Problem) Shown() []Candidate { return p.Candidates[:min(len(p.Candidates), 6)] }

func (p *Problem) Error() string {
	text := strings.TrimSuffix(fmt.Sprintf("%s:%d", p.Source, p.Line), ":0") + ": " + p.Reason
	var ways []string
	for _, c := range p.Shown() {
		ways = append(ways, c.Reading.String()+" gives "+c.Position.Code())
	}
	if more := len(p.Candidates) - len(ways); more > 0 {
		ways = append(ways, fmt.Sprintf("and %d more", more))
	}
	if ways != nil {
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
		r := &reader{Options: o, source: source, yield: yield, lines: newLines(in, o.Reading.skip), head: new(head), unused: o.Reading}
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

	found, good int      // levels
	cases       struct { // the line at the top that seems to count them
		numbers
		otherwise string // what else it might have counted
	}
	unused Reading // the flags that have fitted no level yet
	later  *func(string, int) Entry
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

// leaveUnread yields the next line as it is, if it is a database's or a bare code and nothing else bears on it.
func (r *reader) leaveUnread() bool {
	l := r.at(0)
	if !r.Lazy || r.embedded || r.good < window || len(r.held) > 0 || r.head.lines > 0 {
		return false
	}
	if puzzle, _, _ := strings.Cut(l.text, ":"); databaseCells(l.text) == "" && (!isPuzzle(puzzle) || len(words(l.text)) > 1) || isDirective(r.at(1)) {
		return false
	}
	if r.later == nil {
		file := reader{Options: Options{Reading: r.Reading}, source: r.source, defaults: r.defaults, head: &head{pack: r.head.pack}, found: 1}
		r.later = new(file.readAlone)
	}
	r.drop(1)
	r.found++
	r.unused = Reading{}
	r.stopped = !r.yield(Entry{Unread: l.text, Board: l.number, Later: r.later}, nil)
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
		if e := r.resolve(b); !e.Problem.IsQuestion() || r.Contest {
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
	verdicts := map[string]verdict{}
	for layout, tables := range layouts {
		if _, isKnown := r.verdicts[layout]; !isKnown && len(tables) > 1 {
			verdicts[layout] = tables.judge(tables.options(r.Reading))
		}
	}
	maps.Copy(verdicts, r.verdicts)
	r.verdicts = verdicts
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
		if err != nil {
			return Entry{Problem: problemAt(b.at, "%s", err)}
		}
		return Entry{Position: p}
	case b.grid != nil:
		g := *b.grid
		g.flagged = cmp.Or(g.flagged, g.playerAsWritten(r.Contest))
		v = judge(g.rows[0].line, []sheet{g}, g.options(given))
	case shared.problem.IsQuestion():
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
	obeyed := Reading{size: sizeOf(l), exit: l.Exit.String(), symbols: r.unused.symbols}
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
