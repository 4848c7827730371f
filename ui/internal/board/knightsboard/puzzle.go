// Package knightsboard draws the knights' board. Its controls and its editor are those of [gappuzzle].
package knightsboard

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"budge/game"
	"budge/game/knights"
	"budge/internal/picture"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/gappuzzle"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/theme"
)

type puzzle struct{}

// New returns the knights.
func New() board.Puzzle { return puzzle{} }

func (puzzle) About() board.About {
	return board.About{
		Name: knights.Name, Title: "The knights", Goal: knights.Goal(),
		Aim:     "Jump knights into the gap until they match the goal.",
		Editing: "Pick two squares to swap what stands on them.",
		Rules: []string{
			"Twelve black and twelve white knights share the board with one gap. A move jumps any knight " +
				"into the gap as in chess: two squares one way and one to the side.",
			"Black knights belong on the dark side of the board, white ones on the light side, and the gap in the middle. " +
				"A knight that is in the wrong place stands on a red base, or has a ! where there are no pictures.",
			"The knights that can jump carry a digit, which goes clockwise round the gap. " +
				"In a hint, #1, #2 and so on are the knights to jump in turn, and a star marks those that will come home.",
			"A move is written as its two squares, with a1 at the bottom left: b5-c3.",
		},
		Keys: [][2]string{
			{"{arrows}", "pick one of the knights that can jump"},
			{"{choose}", "jump it"},
			{"1-8", "jump the knight with that digit"},
			{"mouse", "click a knight"},
		},
	}
}

func (b puzzle) ShapedAs(game.Position) board.Puzzle { return b }

func (b puzzle) Controls(game.Position) board.Controls { return gappuzzle.NewControls(b) }
func (b puzzle) Draft(p game.Position) board.Draft     { return gappuzzle.NewDraft(b, p) }

func (b puzzle) ParseDraft(text string) (board.Draft, error) {
	p, err := knights.Parse(strings.TrimPrefix(text, knights.Name+":"))
	if err != nil {
		return nil, err
	}
	return b.Draft(p), nil
}

func (puzzle) Cells() int                    { return knights.Cells }
func (puzzle) Location(cell int) image.Point { return geom.ColRow(cell, knights.Side) }
func (puzzle) Gap(p game.Position) int       { return p.(knights.Position).Gap() }

func (puzzle) Movable(gap int) []int {
	jumps := knights.Jumps(gap)
	return jumps[:]
}

func (puzzle) Swap(p game.Position, a, b int) game.Position {
	return p.(knights.Position).Swap(a, b)
}

func (puzzle) Reminder(game.Position, rune) string { return "" }

// Labels is empty: a knight has no name, and is known by its square.
func (puzzle) Labels(game.Position, *theme.Look) theme.Labels { return nil }

func (puzzle) Summary(game.Position) string { return "" }

func (puzzle) AddColors(palette *picture.Palette, t theme.Theme) {
	palette.Squares = [2]color.NRGBA{t.Squares[0].NRGBA(), t.Squares[1].NRGBA()}
	palette.Black = t.Black.NRGBA()
	palette.White = t.White.NRGBA()
}

func (puzzle) Progress(p game.Position) string {
	wrong := 0
	for cell := range knights.Cells {
		if isWrong(p.(knights.Position), cell) {
			wrong++
		}
	}
	return fmt.Sprintf("%d wrong", wrong)
}

// isWrong reports whether a knight stands on a square that does not want its colour.
func isWrong(p knights.Position, cell int) bool {
	return cell != p.Gap() && p.At(cell) != knights.Goal().At(cell)
}
