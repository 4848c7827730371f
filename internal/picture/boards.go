package picture

import (
	"budge/game"
	"budge/game/garden"
	"budge/game/knights"
	"budge/game/lot"
	"budge/internal/picture/gardenpicture"
	"budge/internal/picture/internal/art"
	"budge/internal/picture/internal/vector"
	"budge/internal/picture/knightspicture"
	"budge/internal/picture/lotpicture"
)

// boards is the one list of puzzles in this package and those below it.
var boards = map[string]art.Board{
	lot.Name:     lotpicture.Board{},
	knights.Name: knightspicture.Board{},
	garden.Name:  gardenpicture.Board{},
}

func boardOf(p game.Position) art.Board { return boards[p.Puzzle()] }

// A rect is a rectangular area of a drawing.
type rect struct{ x, y, width, height float64 }

// drawScene draws a scene in the middle of an area, as large as fits.
func drawScene(page *vector.Drawing, colors *art.Palette, s art.Scene, area rect) {
	b := boardOf(s.Position)
	width, height := b.Size(s.Position)
	scale := min(area.width/width, area.height/height)
	left, top := area.x+(area.width-width*scale)/2, area.y+(area.height-height*scale)/2
	b.Draw(page.Pen().At(left, top).Scaled(scale), colors, s)
}
