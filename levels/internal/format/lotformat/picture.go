package lotformat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/internal/format/draft"
	"budge/levels/internal/scan"
)

// A Picture is a lot's squares in the symbols of its file, with all else stripped.
type Picture struct {
	Rows    [][]string
	Symbols draft.Symbols // those that the rows have been through [Translate] with
	Mark    Mark
	Sized   bool // a frame or a size line vouches for its size
	Notes   []string
}

// Size returns the rows, and the squares of the first.
func (p Picture) Size() draft.Size { return draft.Size{Rows: len(p.Rows), Cols: len(p.Rows[0])} }

// Read interprets the symbols. A fault in a square is a [game.CellError].
func (p Picture) Read(c draft.Context) (draft.Result, error) {
	result, err := p.read(c)
	result.Shape = draft.Grid
	exit, ok := ExitSquare(c.Above)
	switch {
	case !ok || err != nil:
	case c.Option.Exit != "" || ExitAgrees(result.Position, exit.Values):
		result.ExitLine = exit.Number
	case !exit.MayBeTitle():
		err = draft.FaultAt(exit.Line, "if this is the square of the exit, name its side instead, as in `exit: left`, or pass --exit")
	}
	return result, err
}

func (p Picture) read(c draft.Context) (draft.Result, error) {
	size := p.Size()
	if size == Classic && !p.Symbols.Stated() && p.Mark.Side == anylot.Right && !p.Mark.Letter {
		result, ok := ReadClassic(strings.Join(slices.Concat(p.Rows...), ""), c)
		if ok && (!p.Mark.Drawn || p.Mark.Holds(anylot.Of(result.Position).Vehicles[0])) {
			result.Inferred = strings.Join(p.Notes, "; ")
			return result, nil
		}
	}
	p.Sized = p.Sized || slices.Contains(c.Sizes(), size)
	s, err := p.sketch(cmp.Or(c.Own.Player, c.Option.Player))
	if err != nil {
		return draft.Result{}, err
	}
	if size == Classic && !p.Sized && slices.ContainsFunc(s.Vehicles, func(v anylot.Vehicle) bool { return v.Length > 3 }) {
		s.Infer("a vehicle has more than 3 squares, so the lot is not classic")
	}
	result, err := s.Settle(c)
	if p.Sized || size.Rows == size.Cols {
		return result, err
	}
	return doubtSize(size, result, err)
}

// ReadClassic reads the 36 squares of a grid, if they are a classic lot whose player is beyond doubt.
func ReadClassic(cells string, c draft.Context) (draft.Result, bool) {
	p, ok := ParseClassic(cells, c.Hints)
	if !ok {
		return draft.Result{}, false
	}
	result, player := draft.Result{Position: p, Shape: draft.Grid}, string(rune(p.Vehicles()[0].Letter))
	if strings.EqualFold(player, "x") || strings.EqualFold(player, cmp.Or(c.Own.Player, c.Option.Player)) {
		return result, true
	}
	result.Guessed = player
	thirdRow := cells[2*lot.Side : 3*lot.Side]
	isRival := func(name string) bool { return name != player && name != "" && strings.Contains(thirdRow, name+name) }
	return result, !slices.ContainsFunc([]string{"R", "P", c.Usual}, isRival)
}

// doubtSize deals with a lot that is not square and does not say so, since it may have lost a row.
func doubtSize(size draft.Size, result draft.Result, err error) (draft.Result, error) {
	shape := fmt.Sprintf("%s of %d squares", display.Count(size.Rows, "row"), size.Cols)
	advice := fmt.Sprintf("add `size: %s` above it, or pass --size %s", size, size)
	if size.Rows == lot.Side || size.Cols == lot.Side {
		return draft.Result{}, &draft.Fault{
			Reason:  fmt.Sprintf("the board that starts here has %s, but a lot is 6x6 unless its size is stated: %s", shape, advice),
			Choices: draft.ChoicesOf(draft.Reading{Size: size}, result, err),
		}
	}
	result.Doubt = fmt.Sprintf("the lot has %s: if it has not lost or gained a row, %s", shape, advice)
	return result, err
}

// sketch finds the vehicles and the walls, given any name of the player's car.
func (p Picture) sketch(player string) (Sketch, error) {
	s := Sketch{Mark: p.Mark, Notes: p.Notes, Player: playerOf(p.Symbols)}
	spreads := SpreadsOf(p.Rows)
	if s.Player != "" && spreads[s.Player].Count == 0 {
		return s, fmt.Errorf("--symbols gives %s for the player's car, but no square has it", quoted(p.Symbols.Player))
	}
	if s.Player != "" && !spreads[s.Player].IsScattered() {
		delete(spreads, s.Player) // whatever it usually stands for
	}
	usual := usualSymbols(spreads, p.Size(), p.Sized, player)
	if usual.Empty != "" && usual.Empty != "o" {
		s.Infer("%s is an empty square", usual.Empty)
	}
	grid := make([][]string, len(p.Rows))
	for y, row := range p.Rows {
		grid[y] = slices.Clone(row)
		for x, symbol := range row {
			isName := scan.All(symbol, func(r rune) bool { return scan.IsAlphanumeric(r) || r == '_' }) && len(symbol) == scan.Width(symbol)
			isForeignName := spreads[symbol].IsVehicle() && (p.Symbols.Stated() || scan.All(symbol, scan.IsAlphanumeric))
			switch {
			case IsEmpty(symbol), symbol == usual.Empty:
				grid[y][x] = anylot.Empty
			case IsWall(symbol), symbol == usual.Wall:
				grid[y][x] = anylot.Wall
			case !isName && !isForeignName && !scan.IsInteger(symbol) && symbol != s.Player:
				return s, game.FaultAt(y*len(row)+x, quoted(symbol)+" is not a square: use a letter for a vehicle, . for empty and # for a wall")
			}
		}
	}
	var err error
	s.Lot, err = anylot.FromGrid(grid)
	return s, err
}

func quoted(symbol string) string {
	if scan.Width(symbol) == 1 {
		return fmt.Sprintf("%q", []rune(symbol)[0])
	}
	return fmt.Sprintf("%.20q", symbol)
}

// IsSound reports whether the picture is a lot with a vehicle, whatever its player and its size.
func (p Picture) IsSound() bool {
	if len(p.Rows) == 0 {
		return false
	}
	s, err := p.sketch("")
	return err == nil && len(s.Vehicles) > 0
}

// ExitSquare returns the numbers above a board that give its exit: those that say so, or a pair below its size.
func ExitSquare(above []draft.Numbers) (draft.Numbers, bool) {
	for i, n := range above {
		isBarePair := len(n.Values) == 2 && n.Label == draft.Unlabelled
		isUnderSize := i > 0 && len(above[i-1].Values) == 2 && above[i-1].Values[0] >= anylot.MinSide
		if n.Label == draft.ExitLabel || isBarePair && isUnderSize {
			return n, true
		}
	}
	return draft.Numbers{}, false
}

// ExitAgrees reports whether the square of an exit, counted from 0 or 1, is on the side where a lot's was taken to be.
func ExitAgrees(p game.Position, square []int) bool {
	l := anylot.Of(p)
	isFar := slices.Max(square) >= l.LaneLength(l.Vehicles[0])-1
	return isFar == (l.Exit.Sign() > 0)
}
