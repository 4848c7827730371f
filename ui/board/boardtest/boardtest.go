// Package boardtest has what the tests of the boards share.
package boardtest

import (
	"fmt"
	"hash/fnv"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"

	"budge/game"
	"budge/game/lot"
	"budge/internal/coach"
	"budge/internal/testkit"
	"budge/solver"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/keys"
	"budge/ui/style"
)

// Rooms are what play gives a board in windows of 60×20, 80×24, 120×40 and 200×55.
var Rooms = []image.Point{{42, 15}, {62, 19}, {102, 35}, {182, 50}}

// Draw draws a scene on a canvas of its own size.
func Draw(b board.Puzzle, v board.View, s board.Scene) canvas.Canvas {
	size := b.Size(v)
	c := canvas.New(size.X, size.Y, canvas.Style{Fore: v.Text, Back: v.Back})
	b.Draw(c, v, s)
	return c
}

// TextOf returns a canvas's characters, without their colours.
func TextOf(c canvas.Canvas) string { return ansi.Strip(c.Render(canvas.NoColors)) }

// SketchScene has every part of a sketch of a position's first move.
func SketchScene(p game.Position) board.Scene {
	moves := p.Moves()
	first, last := moves[0], moves[len(moves)-1]
	return board.Scene{
		Position: p, Playable: true, Cursor: board.None,
		Sketch: coach.Sketch{Free: []int{last.From}, Route: []int{first.From}, Placed: []int{first.From}},
	}
}

var inputs = map[rune]board.Input{
	'→': {Step: right}, '←': {Step: left}, '↓': {Step: down}, '↑': {Step: up}, ' ': {Choose: true},
	'⇒': {Step: right, Far: true}, '⇐': {Step: left, Far: true}, '⇓': {Step: down, Far: true}, '⇑': {Step: up, Far: true},
}

// InputOf returns the input that a character stands for in a test: → is an arrow key,
// ⇒ the same with Shift, a space the choosing key, and anything else itself.
func InputOf(key rune) board.Input {
	if in, ok := inputs[key]; ok {
		return in
	}
	return board.Input{Rune: key}
}

// Edit presses keys in a draft, where a letter is a tool's default key. It stops at the first error.
func Edit(t *testing.T, d board.Draft, presses string) (board.Draft, error) {
	t.Helper()
	for _, key := range presses {
		next, err := editOnce(t, d, key)
		if err != nil {
			return d, err
		}
		d = next
	}
	return d, nil
}

func editOnce(t *testing.T, d board.Draft, key rune) (board.Draft, error) {
	t.Helper()
	name := strings.NewReplacer("→", "right", "←", "left", "↑", "up", "↓", "down").Replace(string(key))
	for _, tool := range d.Tools() {
		bound := slices.ContainsFunc(keys.Specs, func(s keys.Spec) bool {
			return s.Action == tool.Action && slices.Contains(strings.Fields(s.Keys), name)
		})
		switch {
		case !bound:
		case tool.Search != nil:
			return tool.Search(t.Context(), solver.New(""))
		default:
			return tool.Use()
		}
	}
	return d.Key(InputOf(key))
}

// The two kinds of look: pictures in colour, and outlines for a terminal with few colours or none.
var (
	Colorful  = &style.Look{Theme: style.ThemeNamed("dark", false)}
	Colorless = &style.Look{Theme: style.Basic, Outline: true}
)

var right, left, down, up = image.Pt(1, 0), image.Pt(-1, 0), image.Pt(0, 1), image.Pt(0, -1)

// CheckLooks compares a position's drawings with the test's golden file. The file shows
// the board with its colours, for cat, and without. Other themes and sizes are pinned by a checksum.
func CheckLooks(t *testing.T, puzzle board.Puzzle, code string) {
	t.Helper()
	var out strings.Builder
	s := SketchScene(testkit.Parse(t, code))
	b := puzzle.Draft(s.Position).Puzzle()
	for _, room := range Rooms[:2] {
		fmt.Fprintln(&out, Draw(b, board.FitPlayable(b, Colorful, room.X, room.Y), s).Render(canvas.Colors256))
		fmt.Fprintln(&out, TextOf(Draw(b, board.FitPlayable(b, Colorless, room.X, room.Y), s)))
	}
	for _, colors := range style.Themes {
		sum := fnv.New32a()
		for _, room := range append(Rooms[:3:3], image.Pt(10, 5), image.Pt(20, 10)) {
			fmt.Fprint(sum, Draw(b, board.Fit(b, &style.Look{Theme: colors}, room.X, room.Y), s).Render(canvas.Colors256))
		}
		fmt.Fprintf(&out, "%s %08x\n", colors.Name, sum.Sum32())
	}
	golden.RequireEqual(t, out.String())
}

// CrowdedLot returns a lot with as many vehicles as fit, a wall, and the exit on any side.
func CrowdedLot(tb testing.TB, r *rand.Rand, rows, cols int) game.Position {
	tb.Helper()
	l := lot.Lot{Rows: rows, Cols: cols, Exit: lot.Exit(r.IntN(4))}
	l.Vehicles = []lot.Vehicle{{Name: "x", Row: r.IntN(rows - 1), Col: r.IntN(cols - 1), Length: 2, Down: l.Exit.Vertical()}}
	l.Walls = l.Walls.With(rows*cols - 1)
	for tries := 0; tries < rows*cols && len(l.Vehicles) < lot.MaxVehicles; tries++ {
		v := lot.Vehicle{
			Name: lot.Letter(len(l.Vehicles)), Row: r.IntN(rows), Col: r.IntN(cols), Length: 2 + r.IntN(7)/2*r.IntN(2), Down: r.IntN(2) == 0,
		}
		if l.HasRoomFor(v) {
			l.Vehicles = append(l.Vehicles, v)
		}
	}
	return PositionOf(tb, l)
}

// PositionOf returns the position of a lot, which must be valid.
func PositionOf(tb testing.TB, l lot.Lot) game.Position {
	tb.Helper()
	p, err := l.Position()
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// NamedLot returns a lot with a vehicle in each row, under some names.
func NamedLot(tb testing.TB, names ...string) game.Position {
	tb.Helper()
	l := lot.Lot{Rows: max(len(names), lot.MinSide), Cols: 7}
	for row, name := range names {
		l.Vehicles = append(l.Vehicles, lot.Vehicle{Name: name, Row: row, Col: 1, Length: 2})
	}
	return PositionOf(tb, l)
}
