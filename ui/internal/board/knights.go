package board

import (
	"fmt"
	"image"
	"strings"

	"budge/game"
	"budge/game/knights"
)

type knightsBoard struct{}

func (knightsBoard) About() About {
	return About{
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
		Handling: [][2]string{
			{"{arrows}", "pick one of the knights that can jump"},
			{"{choose}", "jump it"},
			{"1-8", "jump the knight with that digit"},
			{"mouse", "click a knight"},
		},
	}
}

func (b knightsBoard) shapedAs(game.Position) Puzzle { return b }

func (b knightsBoard) Controls(game.Position) Controls { return &gapControls{b, None} }
func (b knightsBoard) Draft(p game.Position) Draft     { return newSwapDraft(b, p) }

func (b knightsBoard) ParseDraft(text string) (Draft, error) {
	p, err := knights.Parse(strings.TrimPrefix(text, knights.Name+":"))
	if err != nil {
		return nil, err
	}
	return b.Draft(p), nil
}

func (knightsBoard) cells() int                { return knights.Cells }
func (knightsBoard) spot(cell int) image.Point { return place(cell, knights.Side) }
func (knightsBoard) gap(p game.Position) int   { return p.(knights.Position).Gap() }

func (knightsBoard) around(gap int) []int {
	jumps := knights.Jumps(gap)
	return jumps[:]
}

func (knightsBoard) swap(p game.Position, a, b int) game.Position {
	return p.(knights.Position).Swap(a, b)
}

func (knightsBoard) Reminder(game.Position, rune) string { return "" }

func (knightsBoard) Progress(p game.Position) string {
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
