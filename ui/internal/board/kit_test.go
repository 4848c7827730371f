package board

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"budge/game"
	"budge/game/anylot"
	"budge/internal/explain"
	"budge/ui/internal/canvas"
	"budge/ui/internal/theme"
)

var (
	colorful  = &theme.Look{Theme: theme.Named("dark", false)}
	colorless = &theme.Look{Theme: theme.Basic, Outline: true}

	right, left, down, up = image.Pt(1, 0), image.Pt(-1, 0), image.Pt(0, 1), image.Pt(0, -1)
	steps                 = []image.Point{right, left, down, up}
)

// drawn returns a scene on a canvas of its own size.
func drawn(v View, s Scene) canvas.Canvas {
	b := Of(s.Position)
	size := b.Size(v)
	c := canvas.New(size.X, size.Y, canvas.Style{Fore: v.Text, Back: v.Back})
	b.Draw(c, v, s)
	return c
}

func textOf(c canvas.Canvas) string { return ansi.Strip(c.Render(canvas.NoColors, false)) }

// hintScene hints at a position's first move, with every part of a sketch.
func hintScene(p game.Position) Scene {
	moves := p.Moves()
	first, last := moves[0], moves[len(moves)-1]
	return Scene{
		Position: p, Playable: true, Cursor: None, Hint: first, HintStep: ShowPlace,
		Sketch: explain.Sketch{
			Waits: []explain.Wait{{Who: first.From, For: last.From}}, Free: []int{last.From},
			Route: []int{first.From}, Placed: []int{first.From},
		},
	}
}

// crowdedLot returns a lot with as many vehicles as fit, a wall, and the exit on any side.
func crowdedLot(tb testing.TB, r *rand.Rand, rows, cols int) game.Position {
	tb.Helper()
	l := anylot.Lot{Rows: rows, Cols: cols, Exit: anylot.Exit(r.IntN(4))}
	l.Vehicles = []anylot.Vehicle{{Name: "x", Row: r.IntN(rows - 1), Col: r.IntN(cols - 1), Length: 2, Down: l.Exit.Vertical()}}
	l.Walls = l.Walls.With(rows*cols - 1)
	for tries := 0; tries < rows*cols && len(l.Vehicles) < anylot.MaxVehicles; tries++ {
		v := anylot.Vehicle{
			Name: anylot.Letter(len(l.Vehicles)), Row: r.IntN(rows), Col: r.IntN(cols), Length: 2 + r.IntN(7)/2*r.IntN(2), Down: r.IntN(2) == 0,
		}
		if l.Fits(v) && !l.Squares(v).Meets(l.Taken()) {
			l.Vehicles = append(l.Vehicles, v)
		}
	}
	return positionOf(tb, l)
}

func positionOf(tb testing.TB, l anylot.Lot) game.Position {
	tb.Helper()
	p, err := l.Position()
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// namedLot returns a lot with a vehicle in each row, under some names.
func namedLot(tb testing.TB, names ...string) game.Position {
	tb.Helper()
	l := anylot.Lot{Rows: max(len(names), anylot.MinSide), Cols: 7}
	for row, name := range names {
		l.Vehicles = append(l.Vehicles, anylot.Vehicle{Name: name, Row: row, Col: 1, Length: 2})
	}
	return positionOf(tb, l)
}
