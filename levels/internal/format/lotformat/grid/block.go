package grid

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/format/lotformat"
	"budge/levels/internal/scan"
)

// A block is the lines of one grid, as they were found.
type block struct {
	rows         []row
	above, below scan.Line   // the signs of an exit
	trimmings    []scan.Line // labels and borders
	gaps         []gap       // in the borders
	framed       bool        // borders vouch for its height
	note         string

	sizes   []draft.Size
	symbols draft.Symbols
}

// A gap is an exit in the border of a frame.
type gap struct {
	at   scan.Line
	mark lotformat.Mark
}

// statedSizes returns every size that flags, directives and numbers may mean.
func statedSizes(c draft.Context) []draft.Size {
	sizes := c.Sizes()
	exit, _ := lotformat.ExitSquare(c.Above)
	for _, numbers := range c.Above {
		if numbers.Number != exit.Number {
			sizes = append(sizes, numbers.Sizes()...)
		}
	}
	return slices.DeleteFunc(sizes, func(s draft.Size) bool {
		return min(s.Rows, s.Cols) < anylot.MinSide || max(s.Rows, s.Cols) > anylot.MaxSide
	})
}

// draft returns the block as a draft, given its sheet.
func (b block) draft(s *sheet) draft.Draft {
	lines := slices.Concat(b.trimmings, []scan.Line{b.above, b.below})
	for _, r := range b.rows {
		lines = append(lines, r.Line)
	}
	lines = slices.DeleteFunc(lines, func(l scan.Line) bool { return l.Number == 0 })
	slices.SortFunc(lines, func(a, b scan.Line) int { return a.Number - b.Number })
	return draft.Draft{Lines: lines, Read: b.read, Start: b.rows[0].Line, Foreign: s.adorned || b.note != ""}
}

// read reads the block in the given symbols. If that fails and none were given, it offers some.
func (b block) read(c draft.Context) (draft.Result, error) {
	s := b.sheet(b.symbols)
	result, err := s.read(c)
	if err == nil {
		return b.doubtWalls(s, result, c), nil
	}
	fault := draft.FaultOf(err)
	fault.Shape = draft.Grid
	if len(fault.Choices) > 0 || b.symbols.Stated() {
		return draft.Result{}, fault
	}
	if symbols := s.proposeSymbols(); symbols.Stated() {
		result, err := b.sheet(symbols).read(c)
		fault.Choices = draft.ChoicesOf(draft.Reading{Symbols: symbols}, result, err)
	}
	return draft.Result{}, fault
}

// doubtWalls doubts a lot that has walls and no empty square. If it can be won only with the walls taken for empty, that is a rival:
//
//	##a###
//	xxa###
func (b block) doubtWalls(s *sheet, result draft.Result, c draft.Context) draft.Result {
	l := anylot.Of(result.Position)
	if !lotformat.IsWalledUp(l) || b.symbols.Wall != "" {
		return result
	}
	row, col := l.Place(slices.Collect(l.Walls.All())[0])
	asEmpty := draft.Reading{Symbols: draft.Symbols{Empty: s.Rows[row][col]}}
	asWalls := draft.Reading{Symbols: draft.Symbols{Wall: s.Rows[row][col]}}
	result.Doubt = "the lot has no empty square: if its walls are meant to be empty, pass " + asEmpty.Flags()
	if b.symbols.Stated() || !lotformat.IsTrapped(result.Position) {
		return result
	}
	if open, err := b.sheet(asEmpty.Symbols).read(c); err == nil && !lotformat.IsTrapped(open.Position) {
		result.Rivals = []draft.Choice{{Position: open.Position, Reading: asEmpty}, {Position: result.Position, Reading: asWalls}}
	}
	return result
}

// proposeSymbols gives a meaning to each symbol that has none. It is only ever offered to a person:
//
//	WxxxAx     x is the commonest symbol that is no vehicle, so it is empty
//	xxBBAx     W is no vehicle either, so it is a wall
//	@@xCAx!    ! stands outside, so it is the exit, and @ lies in its lane
func (s *sheet) proposeSymbols() (symbols draft.Symbols) {
	spreads, width := lotformat.SpreadsOf(s.Rows), usualWidth(s.Rows)
	byCount := slices.SortedFunc(maps.Keys(spreads), func(a, b string) int {
		return cmp.Or(spreads[b].Count-spreads[a].Count, strings.Compare(a, b))
	})
	hasFloor := slices.ContainsFunc(byCount, lotformat.IsEmpty) || spreads["o"].IsScattered()
	for _, symbol := range byCount {
		at, isPunctuation := spreads[symbol], !strings.ContainsFunc(symbol, scan.IsAlphanumeric)
		isInLane := s.Mark.Drawn || at.Top == at.Bottom && lotformat.IsExitLane(at.Top, len(s.Rows))
		isOutside := len(s.Rows[at.Top]) == width+1 && (at.Left == 0 || at.Left == width)
		isOnEdge := at.Left == 0 || at.Left == width-1 || at.Top == 0 || at.Top == len(s.Rows)-1
		isOnWayOut := isPunctuation && (isInLane || symbols.Wall != "") // a frame may have its exit on any side
		switch {
		case lotformat.IsEmpty(symbol), lotformat.IsWall(symbol), symbol == "o":
		case at.IsVehicle() && isOnWayOut:
			symbols.Player = cmp.Or(symbols.Player, symbol)
		case at.IsVehicle():
		case !hasFloor:
			symbols.Empty, hasFloor = symbol, true
		case at.Count == 1 && (isOutside || isOnWayOut && isOnEdge):
			symbols.Exit = symbol
		case isPunctuation || slices.Contains([]string{"W", "w", "X", "x", "-1"}, symbol):
			symbols.Wall = strings.TrimSpace(symbols.Wall + " " + symbol)
		}
	}
	symbols, _ = draft.ParseSymbols(symbols.String()) // a flag must be able to say it
	return symbols
}

func (s *sheet) read(c draft.Context) (draft.Result, error) {
	if s.fault != nil {
		return draft.Result{}, s.fault
	}
	if s.Mark.Letter && !s.Sized && len(s.sizes) > 0 {
		return draft.Result{}, fmt.Errorf("the lot is %s, but its size is stated as %s", s.Size(), s.sizes[0])
	}
	result, err := s.Read(c)
	size := s.Size()
	hasLostRow := !s.Sized && size.Cols == lot.Side && size.Rows != lot.Side
	if err != nil && hasLostRow && !s.IsSound() {
		return result, fmt.Errorf("the board that starts here has %s, but a lot has 6", display.Count(size.Rows, "row"))
	}
	if err != nil {
		return result, draft.Locate(err, func(cell int) scan.Line { return s.lines[min(cell/len(s.Rows[0]), len(s.lines)-1)] })
	}
	l := anylot.Of(result.Position)
	// The Bandung course has a size, a count of the vehicles other than P, and a K.
	if n := len(c.Above); n > 1 && slices.Equal(c.Above[n-1].Values, []int{len(l.Vehicles) - 1}) && !s.Mark.Drawn {
		switch {
		case l.Named("P") > 0:
			result.Doubt = fmt.Sprintf("no K marks the exit, so the player's car is %s and not P", l.Vehicles[0].Name)
		case c.Own.Exit+c.Option.Exit == "":
			result.Doubt = "no K marks the exit, so it is taken to be on the right"
		}
	}
	return result, nil
}
