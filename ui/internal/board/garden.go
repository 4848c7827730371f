package board

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/garden"
)

type gardenBoard struct{}

func (gardenBoard) About() About {
	return About{
		Name: garden.Name, Title: "The garden", Goal: garden.Goal(),
		Aim:     "Swap the bee with petals until they spiral from B to S.",
		Editing: "Pick two cells to swap what stands in them.",
		Rules: []string{
			"A move swaps the bee with a petal beside it. In the goal the bee is in the middle, " +
				"and the petals B to S wind clockwise round it along the vine.",
			"A petal's arrow points towards its home, and the small letter below it is the petal that belongs there. " +
				"A petal that is home opens into a flower.",
			"The petals that touch the bee carry a digit, which goes clockwise round it. " +
				"In a hint, #1, #2 and so on are the petals to swap in turn, and a star marks those that will come home.",
			"A move is written as the petal's letter: c.",
		},
		Handling: [][2]string{
			{"{arrows}", "pick one of the petals beside the bee"},
			{"{choose}", "swap it with the bee"},
			{"1-6", "swap with the petal that has that digit"},
			{"Shift+letter", "swap with that petal"},
			{"mouse", "click a petal"},
		},
	}
}

func (b gardenBoard) shapedAs(game.Position) Puzzle { return b }

func (b gardenBoard) Controls(game.Position) Controls { return &gapControls{b, None} }
func (b gardenBoard) Draft(p game.Position) Draft     { return newSwapDraft(b, p) }

func (b gardenBoard) ParseDraft(text string) (Draft, error) {
	p, err := garden.Parse(strings.TrimPrefix(text, garden.Name+":"))
	if err != nil {
		return nil, err
	}
	return b.Draft(p), nil
}

func (gardenBoard) cells() int                { return garden.Cells }
func (gardenBoard) spot(cell int) image.Point { return comb{pitch: image.Pt(8, 7)}.corner(cell) }
func (gardenBoard) gap(p game.Position) int   { return p.(garden.Position).Bee() }

func (gardenBoard) around(gap int) []int {
	neighbours := garden.Neighbours(gap)
	return neighbours[:]
}

func (gardenBoard) swap(p game.Position, a, b int) game.Position {
	return p.(garden.Position).Swap(a, b)
}

func (gardenBoard) Reminder(_ game.Position, letter rune) string {
	if letter <= 'a' || letter >= 'a'+garden.Cells {
		return ""
	}
	return fmt.Sprintf("Shift+%c swaps petal %c with the bee.", unicode.ToUpper(letter), letter)
}

func (gardenBoard) Progress(p game.Position) string {
	home := 0
	for cell := 1; cell < garden.Cells; cell++ {
		if p.(garden.Position).At(cell) == cell {
			home++
		}
	}
	return fmt.Sprintf("%d of %d home", home, garden.Cells-1)
}
