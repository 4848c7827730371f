// Package gardenboard draws the bee's garden. Its controls and its editor are those of [gappuzzle].
package gardenboard

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/garden"
	"budge/internal/picture"
	"budge/internal/support/piecename"
	"budge/ui/internal/board"
	"budge/ui/internal/board/internal/gappuzzle"
	"budge/ui/internal/theme"
)

type puzzle struct{}

// New returns the garden.
func New() board.Puzzle { return puzzle{} }

func (puzzle) About() board.About {
	return board.About{
		Name: garden.Name, Title: "The garden", Goal: garden.Goal(),
		Aim:     "Swap the bee with petals until they spiral from " + piecename.Mark("b") + " to " + piecename.Mark("s") + ".",
		Editing: "Pick two cells to swap what stands in them.",
		Nouns:   []string{"petal"},
		Rules: []string{
			"A move swaps the bee with any petal beside it. In the goal the bee is in the middle, " +
				"and the petals B to S wind clockwise round it.",
			"A petal's arrow points towards its home, and the small letter below it is the petal that belongs there. " +
				"A petal that is home opens into a flower, and a vine grows along the finished part of the spiral.",
			"The petals that touch the bee carry a digit, which goes clockwise round it. " +
				"In a hint, #1, #2 and so on are the petals to swap in turn, and a star marks those that will come home.",
			"A move is written as the petal's letter: c.",
		},
		Keys: [][2]string{
			{"{arrows}", "pick one of the petals beside the bee"},
			{"{choose}", "swap it with the bee"},
			{"1-6", "swap with the petal that has that digit"},
			{"Shift+letter", "swap with that petal"},
			{"mouse", "click a petal"},
		},
	}
}

func (b puzzle) ShapedAs(game.Position) board.Puzzle { return b }

func (b puzzle) Controls(game.Position) board.Controls { return gappuzzle.NewControls(b) }
func (b puzzle) Draft(p game.Position) board.Draft     { return gappuzzle.NewDraft(b, p) }

func (b puzzle) ParseDraft(text string) (board.Draft, error) {
	p, err := garden.Parse(strings.TrimPrefix(text, garden.Name+":"))
	if err != nil {
		return nil, err
	}
	return b.Draft(p), nil
}

func (puzzle) Cells() int                    { return garden.Cells }
func (puzzle) Location(cell int) image.Point { return layout{pitch: image.Pt(8, 7)}.corner(cell) }
func (puzzle) Gap(p game.Position) int       { return p.(garden.Position).Bee() }

func (puzzle) Movable(gap int) []int {
	neighbours := garden.Neighbours(gap)
	return neighbours[:]
}

func (puzzle) Swap(p game.Position, a, b int) game.Position {
	return p.(garden.Position).Swap(a, b)
}

func (puzzle) Reminder(_ game.Position, letter rune) string {
	if letter <= 'a' || letter >= 'a'+garden.Cells {
		return ""
	}
	return fmt.Sprintf("Shift+%c swaps petal %s with the bee.", unicode.ToUpper(letter), piecename.Mark(string(letter)))
}

func (puzzle) Labels(_ game.Position, look *theme.Look) theme.Labels {
	labels := theme.Labels{}
	for petal := 1; petal < garden.Cells; petal++ {
		labels[string(rune('a'+petal))] = theme.Label{Text: petalLabel(petal), Color: look.Along(petal-1, garden.Cells-1)}
	}
	return labels
}

func (puzzle) Summary(game.Position) string { return "" }

func (puzzle) AddColors(palette *picture.Palette, t theme.Theme) {
	const petals = garden.Cells - 1
	for i := range petals {
		palette.Petals = append(palette.Petals, t.Along(i, petals).NRGBA())
	}
}

func (puzzle) Progress(p game.Position) string {
	home := 0
	for cell := 1; cell < garden.Cells; cell++ {
		if p.(garden.Position).At(cell) == cell {
			home++
		}
	}
	return fmt.Sprintf("%d of %d home", home, garden.Cells-1)
}
