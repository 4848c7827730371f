package form

import (
	"fmt"
	"slices"
	"strings"

	"budge/game"
	"budge/game/anylot"
	"budge/game/lot"
	"budge/internal/support/display"
	"budge/levels/internal/scan"
)

// A picture is a lot's squares in the symbols of its file, with all else stripped.
type picture struct {
	rows  [][]string
	mark  mark
	sized bool // a frame or a size line vouches for its size
	how   []string
}

func (p picture) size() Size { return Size{len(p.rows), len(p.rows[0])} }

// read interprets the symbols. A fault in a square is a [game.CellError].
func (p picture) read(h *Hints) (Reading, error) {
	if classic, ok := p.classic(h); ok {
		return Reading{Position: classic, How: strings.Join(p.how, "; ")}, nil
	}
	size := p.size()
	p.sized = p.sized || slices.Contains(h.sizes(), size)
	if err := anylot.CheckSize(size.Rows, size.Cols); err != nil {
		return Reading{}, err
	}
	s, err := p.sketch(h)
	if err != nil {
		return Reading{}, err
	}
	if size == classicSize && !p.sized && slices.ContainsFunc(s.Vehicles, func(v anylot.Vehicle) bool { return v.Length > 3 }) {
		s.infer("a vehicle has more than 3 squares, so the lot is not classic")
	}
	reading, err := s.settle(h)
	if p.sized || size.Rows == size.Cols {
		return reading, err
	}
	return doubtSize(size, reading, err)
}

// doubtSize deals with a lot that is not square and does not say so, since it may have lost a row.
func doubtSize(size Size, reading Reading, err error) (Reading, error) {
	rows := display.Count(size.Rows, "row")
	switch {
	case size.Rows == lot.Side || size.Cols == lot.Side:
		reason := fmt.Sprintf("the board that starts here has %s of %d squares, but a lot is 6x6 unless its size is stated: %s", rows, size.Cols, sizeAdvice(size))
		return Reading{}, ask(reason, choicesOf("--size "+size.String(), reading, err))
	case size.Rows == size.Cols-1 || size.Rows == size.Cols+1:
		reading.doubt = fmt.Sprintf("the lot has %s of %d squares: if it has not lost or gained a row, %s", rows, size.Cols, sizeAdvice(size))
	default:
		reading.How = strings.TrimSuffix(fmt.Sprintf("the lot is %s; %s", size, reading.How), "; ")
	}
	return reading, err
}

// classic reads the picture if it is a classic lot in the usual symbols.
func (p picture) classic(h *Hints) (game.Position, bool) {
	if p.size() != classicSize || p.mark.side != anylot.Right || p.mark.letter {
		return nil, false
	}
	position, ok := parseClassic(strings.Join(slices.Concat(p.rows...), ""), h)
	return position, ok && (!p.mark.drawn || p.mark.holds(anylot.Of(position).Vehicles[0]))
}

// sketch finds the vehicles and the walls.
func (p picture) sketch(h *Hints) (sketch, error) {
	s := sketch{mark: p.mark, how: slices.Clone(p.how)}
	k := keyOf(p.rows, p.sized)
	if k.empty != "" && k.empty != "o" {
		s.infer(k.empty + " is an empty square")
	}
	if k.mayWallX && (k.symbols["x"].isScattered() || h.Own.Player != "x" && h.Option.Player != "x" && k.isFogleman(p.size())) {
		k.wall = "x"
	}
	grid := make([][]string, len(p.rows))
	for y, row := range p.rows {
		grid[y] = make([]string, len(row))
		for x, symbol := range row {
			grid[y][x] = k.meaning(symbol)
			if grid[y][x] == "" {
				return s, game.FaultAt(y*len(p.rows[0])+x, fmt.Sprintf("%s is not a square: use a letter for a vehicle, . for empty and # for a wall", quoted(symbol)))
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

// isSound reports whether rows are a lot with a vehicle, whatever its player and its size.
func isSound(rows [][]string) bool {
	if len(rows) == 0 {
		return false
	}
	s, err := picture{rows: rows}.sketch(new(Hints))
	return err == nil && len(s.Vehicles) > 0
}
