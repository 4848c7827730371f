package read

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"budge/game"
	"budge/game/lot"
	"budge/internal/prose"
)

// A grid is a lot as rows of squares, in the symbols of its file.
type grid struct {
	rows    []gridRow
	mark    *mark
	sized   bool   // a frame, or the length of its one line, vouches for its size
	flagged string // the player's car, in a format that fixes it
	head    *head
}

type gridRow struct {
	line
	squares []string
}

func (g grid) width() int {
	const enough = 5 // rows to judge by; later ones may be another board's
	return commonest(g.rows[:min(len(g.rows), enough)], func(r gridRow) int { return len(r.squares) })
}

// squares returns them all, in reading order.
func (g grid) squares() []string {
	return flatMap(g.rows, func(r gridRow) []string { return r.squares })
}

func (g grid) countOf(symbol string) int {
	return count(g.squares(), func(square string) bool { return square == symbol })
}

// A spread is where a symbol stands in a grid.
type spread struct{ count, top, left, bottom, right int }

// isVehicle reports whether the squares make one straight line.
func (s spread) isVehicle() bool {
	rows, cols := s.bottom-s.top+1, s.right-s.left+1
	return s.count >= 2 && min(rows, cols) == 1 && rows*cols == s.count
}

// blanks are what files without dots usually have for an empty square.
var blanks = []string{"-1", "0", "o", "00", "O", "*", "+", "~", "None", "null", "nil", "empty"}

// A survey is the spread of each symbol that is not known to be empty or a wall.
type survey struct {
	spreads  map[string]spread
	symbols  []string // in reading order
	capitals bool     // the vehicles are in upper case, so o and x may be Fogleman's
	// blank is what stands for an empty square, if no known symbol does: the commonest
	// of those that are no vehicle or, as a full lot is no puzzle, a usual one that could be.
	blank string
}

func (g grid) survey(known symbols) survey {
	s, hasEmpty := survey{spreads: map[string]spread{}}, false
	for y, row := range g.rows {
		for x, square := range row.squares {
			switch at, seen := s.spreads[square]; {
			case seen:
				s.spreads[square] = spread{at.count + 1, at.top, min(at.left, x), y, max(at.right, x)}
			case known.isEmpty(square):
				hasEmpty = true
			case !known.isWall(square):
				s.spreads[square] = spread{1, y, x, y, x}
				s.symbols = append(s.symbols, square)
			}
		}
	}
	upper := count(s.symbols, func(name string) bool { return isOneLetter(name) && name == strings.ToUpper(name) })
	s.capitals = upper > count(s.symbols, func(name string) bool { return name != strings.ToUpper(name) && name != "o" && name != "x" })
	for _, symbol := range s.symbols {
		at := s.spreads[symbol]
		mayBeBlank := slices.Contains(blanks[:3], symbol) || !at.isVehicle() && (slices.Contains(blanks, symbol) || at.count > 3 && !isInteger(symbol))
		if !hasEmpty && mayBeBlank && at.count > s.spreads[s.blank].count || symbol == "o" && s.capitals && !at.isVehicle() {
			s.blank = symbol
		}
	}
	return s
}

// faults counts the squares that are no part of a lot: those of a symbol that is no vehicle, and one for a row of another width.
func (g grid) faults(known symbols) (n int) {
	g = g.withoutExit(known)
	s := g.survey(known)
	for symbol, at := range s.spreads {
		if !at.isVehicle() && symbol != s.blank && (symbol != "x" || !s.capitals) {
			n += at.count
		}
	}
	return n + count(g.rows, func(r gridRow) bool { return len(r.squares) != g.width() })
}

// resemblesLot reports whether the rows are a lot, though perhaps a damaged one: they have
// empty squares or walls, and most of the others are vehicles, unless dots leave no doubt.
func (g grid) resemblesLot(known symbols) bool {
	s, squares, faults := g.survey(known), g.squares(), g.faults(known)
	ink := count(squares, func(square string) bool { return s.spreads[square].count > 0 && square != s.blank })
	isDotted := g.countOf(lot.Empty) > len(g.rows)
	return min(len(g.rows), g.width()) >= lot.MinSide && 0 < ink && ink < len(squares) && 3*faults <= len(squares) && (isDotted || 2*faults <= ink)
}

// withoutExit makes a mark of the exit's symbol, which may stand beside a row or on a square at the edge.
// Bandung's K is such a symbol, where it is no vehicle and there is a P.
func (g grid) withoutExit(known symbols) grid {
	if known.exit == "" && g.countOf("K") == 1 && g.countOf("P") > 1 {
		known.exit, g.flagged = "K", "P"
	}
	for y, row := range g.rows {
		x := slices.IndexFunc(row.squares, func(square string) bool { return hasSymbol(known.exit, square) })
		switch {
		case x < 0:
			continue
		case x == len(row.squares)-1:
			g.mark = &mark{lot.Right, y}
		case x == 0:
			g.mark = &mark{lot.Left, y}
		case y == 0:
			g.mark = &mark{lot.Up, x}
		default:
			g.mark = &mark{lot.Down, x}
		}
		empty := []string{""}
		if len(row.squares) > g.width() {
			empty = nil
		}
		g.rows = slices.Clone(g.rows)
		g.rows[y].squares = slices.Concat(row.squares[:x], empty, row.squares[x+1:])
		break
	}
	return g
}

// options lists what the symbols may stand for, beyond those that are given or are the same in every file.
func (g grid) options(given Reading) []option {
	inner := g.withoutExit(given.symbols)
	s := inner.survey(given.symbols)
	player := cmp.Or(g.head.own.player, given.symbols.player, given.player)
	usual := option{Reading: given, literal: given.symbols != symbols{} || player != ""}
	if slices.Contains(blanks, s.blank) && s.blank != player {
		addSymbol(&usual.symbols.empty, s.blank)
	}
	x, xWalls := s.spreads["x"], usual
	addSymbol(&xWalls.symbols.wall, "x")
	options := []option{usual}
	switch {
	case !s.capitals || x.count == 0 || s.blank == "x":
	case !x.isVehicle():
		options = []option{xWalls}
	case given.symbols == symbols{} && player != "x" && s.spreads["A"].count > 0 && g.flagged == "":
		options[0].symbols.empty = cmp.Or(usual.symbols.empty, lot.Empty) // any symbols that are given leave x a car
		options = append(options, xWalls)
	}

	// A grid with a sign of its own for an empty square, or that may have lost a row, is offered as it stands.
	own := options[0]
	own.remote, own.symbols.empty = true, cmp.Or(own.symbols.empty, s.blank)
	if drawn := (lot.Size{Rows: len(inner.rows), Cols: inner.width()}); g.checkSize(drawn, given) != nil {
		own.size = drawn
	}
	if s.blank == "" && !slices.ContainsFunc(g.squares(), given.symbols.isEmpty) {
		own.symbols.empty = lot.Wall
	}
	return append(options, own)
}

// checkSize says why a grid cannot have the size that it is drawn in, or returns nil.
func (g grid) checkSize(drawn lot.Size, r Reading) *Problem {
	stated, withFrame := g.head.sizes(), lot.Size{Rows: drawn.Rows + 2, Cols: drawn.Cols + 2}
	switch {
	case slices.Contains(stated, drawn), drawn == r.size && g.head.own.size == lot.Size{}, g.sized && slices.Contains(stated, withFrame):
		return nil
	case stated != nil:
		return problemAt(g.rows[0].line, "the lot is %s, but its size is stated as %s", drawn, stated[0])
	case !g.sized && (drawn.Rows == classic.Rows) != (drawn.Cols == classic.Cols):
		return problemAt(g.rows[0].line, "the board that starts here has %s of %d squares, but a lot is 6x6 unless its size is stated", prose.Count(drawn.Rows, "row"), drawn.Cols)
	}
	return nil
}

func (g grid) sketch(o option) (s sketch, problem *Problem) {
	g = g.withoutExit(o.symbols)
	first, width := g.rows[0].line, g.width()
	s.own, s.mark, s.flagged = g.head.own, cmp.Or(g.mark, g.head.markIn(width)), g.flagged
	names := make([][]string, len(g.rows))
	for y, row := range g.rows {
		if len(row.squares) != width {
			return s, problemAt(row.line, "this row has %s, but the others have %d", prose.Count(len(row.squares), "square"), width)
		}
		names[y] = slices.Clone(row.squares)
		for x, square := range row.squares {
			switch {
			case o.symbols.isEmpty(square):
				names[y][x] = lot.Empty
			case o.symbols.isWall(square):
				names[y][x] = lot.Wall
			case !isInteger(square) && !consistsOf(strings.ReplaceAll(square, "_", ""), isAlphanumeric) && !o.literal && s.doubt == nil:
				s.doubt = problemAt(row.line, "%.20q is not a square: use letters, . for empty and # for a wall, or say what it is with --symbols", square)
			}
		}
	}
	if problem := g.checkSize(lot.Size{Rows: len(names), Cols: width}, o.Reading); problem != nil {
		return s, problem
	}
	var err error
	if s.Lot, err = lot.FromGrid(names); err != nil {
		return s, cmp.Or(s.doubt, locate(err, first, func(cell int) line { return g.rows[cell/width].line }))
	}
	if said := cmp.Or(g.head.own.player, o.symbols.player); said != "" && s.Named(said) < 0 {
		return s, problemAt(first, "the player's car is named %.20s, but no vehicle has that name", said)
	}
	if !o.literal && g.flagged == "" && !slices.Contains(slices.Concat(names...), lot.Empty) {
		return s, problemAt(first, "the lot has no empty square")
	}
	return s, locate(s.CheckCount(), first, nil)
}

// locate places an error on the line of its cell, if it has one, and returns nil for nil.
func locate(err error, first line, lineOf func(cell int) line) *Problem {
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*game.CellError](err); ok && lineOf != nil {
		first = cmp.Or(lineOf(fault.Cell), first)
	}
	return problemAt(first, "%s", err)
}

// findAsWritten takes a classic lot that is written just as budge writes one, by the rules of its code, which are many times as fast.
// It needs a name above it, as in a pack, unless it is bare (in lower case, under a count at most) and earlier grids have shown that x is the player.
func (r *reader) findAsWritten() (board, bool) {
	own, cells := r.head.own, ""
	for i := 0; i <= lot.Side && len(r.at(i).text) == lot.Side && (i == 0 || r.at(i).gap == 0); i++ {
		cells += r.at(i).text
	}
	isBare := r.head.lines == len(r.head.numbers) && r.head.sizes() == nil && cells == strings.ToLower(cells)
	isLikeEarlier := isBare && slices.Equal(r.players, []string{"x"}) && strings.Contains(cells, "xx")
	if r.head.name == "" && !isLikeEarlier || !r.Reading.isZero() || own.size != (lot.Size{}) || own.exit != "" || len(own.player) > 1 {
		return board{}, false
	}
	p, err := lot.ParseCode(cells, own.player, "")
	isAlone := r.at(lot.Side).number == 0 || r.at(lot.Side).gap > 0 || len(r.at(lot.Side).text) < lot.MinSide && isInteger(r.at(lot.Side).text)
	return board{lines: lot.Side, position: p}, err == nil && isAlone && strings.HasPrefix(p.Code(), lot.Name+":"+cells) && (own.player == "" || lot.Of(p).Named(own.player) == 0)
}

// playerAsWritten returns the player of a grid that is written as budge or the contest writes one, or "".
func (g grid) playerAsWritten(isContest bool) string {
	h, cells := g.head, strings.Join(g.squares(), "")
	if h.name == "" && !isContest && (len(h.numbers) != 1 || cells != strings.ToLower(cells)) {
		return ""
	}
	if p, err := Code("lot:" + cells); err == nil && p.Code() == "lot:"+cells {
		return lot.Of(p).Vehicles[0].Name
	}
	if h.own.size != (lot.Size{}) && strings.Contains(cells, "x") && strings.Contains(cells, ".") {
		return "x"
	}
	return ""
}
