package lotboard

import (
	"context"
	"errors"
	"fmt"
	"image"

	"budge/game/anylot"
	"budge/solver"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/geom"
)

// moveExit goes on to the next side: right, left, down, up. Where the player
// has no room to turn, the exit goes back to the other end of its lane.
func (d draft) moveExit() (board.Draft, error) {
	player := d.lot.Vehicles[0]
	if d.lot.Exit.Sign() > 0 {
		d.lot.Exit = directionOf(player, -1)
		return d, nil
	}
	d.lot.Exit = directionOf(player, 1)
	d.held = false
	for cell := range d.lot.Squares(player).All() {
		if v, ok := d.without(0).placeCovering(geom.ColRow(cell, d.lot.Cols), player.Length, !player.Down); ok {
			v.Name = player.Name
			return d.replace(0, v).withExitInLane(), nil
		}
	}
	return d, nil
}

func (d draft) toggleResizing() (board.Draft, error) {
	if d.beforeResize == nil {
		d.beforeResize = new(d.lot)
		d.held = false
	} else {
		d.beforeResize = nil
	}
	return d, nil
}

// resize gives the lot a new number of columns and rows. Vehicles and walls that
// do not fit are dropped, except the player's car, which is pushed inside.
func (d draft) resize(size image.Point) (board.Draft, error) {
	if anylot.CheckSize(size.Y, size.X) != nil {
		return d, fmt.Errorf("each side has %d to %d squares", anylot.MinSide, anylot.MaxSide)
	}
	d.lot = anylot.Lot{Rows: size.Y, Cols: size.X, Exit: d.beforeResize.Exit}
	d.top = 0
	player := fittedInto(d.lot, d.beforeResize.Vehicles[0])
	d.lot.Vehicles = []anylot.Vehicle{player}
	for _, v := range d.beforeResize.Vehicles[1:] {
		if d.lot.Fits(v) && !squaresOf(v).Overlaps(squaresOf(player)) {
			d.lot.Vehicles = append(d.lot.Vehicles, v)
		}
	}
	for cell := range d.beforeResize.Walls.All() {
		if at := geom.ColRow(cell, d.beforeResize.Cols); at.In(d.bounds()) && !player.Covers(at.Y, at.X) {
			d.lot.Walls = d.lot.Walls.With(d.lot.Cell(at.Y, at.X))
		}
	}
	d.cursor = geom.NearestIn(d.bounds(), d.cursor)
	return d, nil
}

// mostPositions is how many the search for the hardest start will try, which takes some seconds.
const mostPositions = 5_000_000

// hardest replaces the draft with the position, of all that sliding can reach, that needs the most moves.
func (d draft) hardest(ctx context.Context, s *solver.Solver) (board.Draft, error) {
	p, err := d.Position()
	if err != nil {
		return d, err
	}
	hardest, moves, err := s.HardestLot(ctx, p, mostPositions)
	switch {
	case errors.Is(err, solver.ErrTooLarge):
		return d, errors.New("there are too many positions to try: fill the lot up, or make it smaller")
	case err != nil:
		return d, err
	case moves == 0:
		return d, errors.New("the red car is trapped, wherever the others slide")
	case hardest == p:
		return d, errors.New("no start that sliding can reach is harder than this")
	}
	return draft{lot: anylot.Of(hardest), cursor: d.cursor}, nil
}
