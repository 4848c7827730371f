package levels

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"budge/internal/plain"
)

// Read yields the levels in r, which is called source in messages. A level that
// cannot be read is yielded in its place, with its [Problem]. An error concerns
// the source as a whole, and is the last thing yielded.
func Read(r io.Reader, source string, o Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		s := newScanner(r, source, o)
		for d, ok := s.next(); ok; d, ok = s.next() {
			if !yield(s.level(d), nil) {
				return
			}
		}
		if err := s.finish(); err != nil {
			yield(Level{}, err)
		}
	}
}

// A scanner finds the boards in a source, and the lines that describe them.
type scanner struct {
	*lines
	Options
	source  string
	builtIn bool

	header  Level // for the next level
	players players
	shape   shape
	found   int
	first   line // the first title, to quote if no level is found
	number  tally
	cases   tally
	closed  bool // by a 0
	listing bool // the last level was on one line
	obeyed  bool // some lot has Options.Player for its player
}

// A tally is a number on a line of its own.
type tally struct {
	line
	value  int
	before int // levels found before it
}

func newScanner(r io.Reader, source string, o Options) *scanner {
	return &scanner{lines: newLines(r), Options: o, source: source, players: players{option: o.Player}}
}

// next returns the next board, after taking note of the lines before it.
func (s *scanner) next() (draft, bool) {
	for {
		l, ok := s.peek(0)
		if !ok {
			return draft{}, false
		}
		if s.closed && s.Contest {
			s.warn(l, "the input goes on after the closing 0, and the rest is ignored")
			return draft{}, false
		}
		if field, value, ok := directive(l.text); ok {
			s.consume(l)
			s.obey(l, field, value)
			continue
		}
		if d, ok := s.board(l); ok {
			s.found++
			s.obeyFootnote()
			return d, true
		}
		s.consume(l)
		if n, ok := loneNumber(l.text); ok {
			s.number, s.closed = tally{l, n, s.found}, n == 0
		} else if s.first.number == 0 {
			s.first = l
		}
	}
}

func (s *scanner) board(l line) (draft, bool) {
	if d, ok := s.sizedGrid(); ok {
		s.listing = false
		return d, true
	}
	if d, ok := oneLine(l); ok {
		s.consume(l)
		s.listing = true
		return d, true
	}
	for _, f := range forms {
		if d, ok := f.block(s); ok {
			s.listing = false
			return d, true
		}
	}
	d, ok := strangeGrid(s)
	s.listing = s.listing && !ok
	return d, ok
}

// obeyFootnote takes a `player:` line for the board above it, if a gap parts it from the next.
func (s *scanner) obeyFootnote() {
	l, _ := s.peek(0)
	if field, value, _ := directive(l.text); field == "player" && !l.apart && s.players.own == 0 {
		if next, more := s.peek(1); !more || next.apart {
			s.consume(l)
			s.obey(l, field, value)
		}
	}
}

func loneNumber(text string) (int, bool) {
	n, err := strconv.Atoi(bare(text))
	return n, err == nil && isNumber(bare(text))
}

// directive splits a line such as "name: Morning rush".
func directive(text string) (field, value string, ok bool) {
	field, value, ok = strings.Cut(text, ":")
	if !ok {
		return "", "", false
	}
	switch field = strings.ToLower(strings.TrimSpace(field)); field {
	case "pack", "name", "note", "player", "id", "par", "size", "exit":
		return field, strings.TrimSpace(plain.Text(value)), true
	}
	return "", "", false
}

func (s *scanner) obey(l line, field, value string) {
	switch field {
	case "pack":
		s.header.Pack = value
	case "name":
		if s.header.Name != "" {
			s.warn(l, fmt.Sprintf("the level before this one, %q, has no board", s.header.Name))
		}
		s.header.Name = value
	case "note":
		s.header.Note = value
	case "size":
		s.shape.size, s.sized = value, true
	case "exit":
		s.shape.exit = value
	case "player":
		s.shape.player = value
		if s.shape.size != "" {
			return
		}
		if letter := bare(value); len(letter) == 1 && isLetters(letter) {
			if s.players.own = letter[0]; s.found == 0 && s.header.Name == "" {
				s.players.file = letter[0]
			}
		} else {
			s.header.Problem = l.problem("the player's car is named by one letter, as in `player: Q`")
		}
	case "id":
		s.header.ID = value
	case "par":
		s.header.Par, _ = strconv.Atoi(value)
	}
}

// level checks the draft that next returned, and gives it its header.
func (s *scanner) level(d draft) Level {
	l := s.header
	if l.Problem == nil {
		l.Position, l.Problem = d.position(s.players)
	}
	if l.Problem != nil {
		l.Problem.Source = s.source
	} else if s.Player != 0 {
		s.obeyed = s.obeyed || hasPlayer(l.Position, s.Player)
	}
	if l.Name == "" {
		l.Name = unnamed(s.found)
	}
	if !s.builtIn {
		l.ID, l.Par = "", 0
	}
	s.checkNumber(l, d.form)
	s.header = Level{Pack: l.Pack}
	s.players.own = 0
	s.shape, s.sized = shape{}, false
	return l
}

func unnamed(number int) string { return "Level " + strconv.Itoa(number) }

// A counter is a form whose contest puts a number before each board, where the
// others have one number, of cases, before them all.
type counter interface {
	miscounted(l Level, count int) (warning string)
}

func (s *scanner) checkNumber(l Level, f form) {
	number := s.number
	s.number = tally{}
	if number.value == 0 || f == nil {
		return
	}
	if c, ok := f.(counter); !ok {
		s.checkCases(number.before)
		s.cases = number
	} else if warning := c.miscounted(l, number.value); warning != "" {
		s.warn(number.line, warning)
	}
}

func (s *scanner) checkCases(found int) {
	if n := found - s.cases.before; s.cases.value != 0 && n != s.cases.value {
		s.warn(s.cases.line, fmt.Sprintf("the count says %s, but the file has %d", plain.Count(s.cases.value, "case"), n))
	}
}

func (s *scanner) warn(l line, reason string) {
	if s.Warn != nil {
		p := l.problem(reason)
		p.Source = s.source
		s.Warn(p)
	}
}

// finish returns what is wrong with the source as a whole, once it is read.
func (s *scanner) finish() error {
	p := &Problem{}
	switch {
	case errors.Is(s.err, errLongLine):
		p.Line, p.Reason = s.lines.number, s.err.Error()
	case s.err != nil && !errors.Is(s.err, io.EOF):
		p.Reason = cause(s.err)
	case !s.filled:
		p.Reason = "the file is empty"
	case s.found == 0 && (!s.closed || !s.Contest):
		p = s.first.problem("there is no level here: no board or code of any of the puzzles was found")
	default:
		s.warnOfLeftovers()
		return nil
	}
	p.Source = s.source
	return p
}

func (s *scanner) warnOfLeftovers() {
	s.checkCases(s.found)
	if s.number.value != 0 {
		s.warn(s.number.line, "no board follows this number")
	}
	if s.header.Name != "" {
		s.warn(line{}, fmt.Sprintf("the last level, %q, has no board", s.header.Name))
	}
	if s.players.own != 0 {
		s.warn(line{}, "no board follows the last `player:` line: put it above its board")
	}
	if s.Player != 0 && !s.obeyed {
		s.warn(line{}, fmt.Sprintf("no lot here has %c for its player's car", s.Player))
	}
}
