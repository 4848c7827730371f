package widget

import (
	"image"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"budge/game"
	"budge/game/lot"
	"budge/internal/course"
	"budge/levels"
	"budge/ui/board"
	"budge/ui/board/gardenboard"
	"budge/ui/board/knightsboard"
	"budge/ui/board/lotboard"
	"budge/ui/canvas"
	"budge/ui/screen"
	"budge/ui/style"
)

// Content returns the part of a window that text is laid out in. In a large window that is the middle.
func Content(w screen.Window) image.Rectangle {
	const mostWidth, mostHeight = 170, 50
	width, height := min(w.Width, mostWidth), min(w.Height, mostHeight)
	return style.Rect((w.Width-width)/2, (w.Height-height)/2, width, height)
}

// Panes splits a window into the place of a list and that of the preview beside it.
func Panes(w screen.Window) (list, preview image.Rectangle) {
	c := Content(w)
	width := min(max(c.Dx()*2/5+4, 30), 52)
	return style.Rect(c.Min.X+2, c.Min.Y+1, width, c.Dy()-1), style.Rect(c.Min.X+width+3, c.Min.Y+1, c.Dx()-width-4, c.Dy()-1)
}

// Picture draws a position as large as fits a size.
func Picture(w screen.Window, p game.Position, width, height int) string {
	puzzle := PuzzleOf(p)
	view := board.Fit(puzzle, w.Look, width, height)
	size := puzzle.Size(view)
	return w.Draw(size.X, size.Y, func(c canvas.Canvas) { puzzle.Draw(c, view, board.Still(p)) })
}

// Preview puts a position, which may be nil, in the middle of an area, above a caption, which may be "".
func Preview(w screen.Window, area image.Rectangle, p game.Position, caption string) style.Pane {
	room := area.Dy()
	if caption != "" {
		room -= lipgloss.Height(caption) + 1
		caption = "\n\n" + style.Centre(caption, area.Dx())
	}
	picture := ""
	if p != nil {
		picture = Picture(w, p, area.Dx(), room)
	}
	block := style.Shift(picture, (area.Dx()-lipgloss.Width(picture))/2, 0) + caption
	return style.Pane{Area: area, Block: style.Shift(block, 0, (area.Dy()-lipgloss.Height(block))/2)}
}

// Goal returns a puzzle's goal under a heading, within a size, or "" if it has none.
func Goal(w screen.Window, puzzle board.Puzzle, width, height int) string {
	goal := puzzle.About().Goal
	if goal == nil {
		return ""
	}
	picture := Picture(w, goal, width, height-1)
	if lipgloss.Height(picture) >= height || lipgloss.Width(picture) > width {
		return ""
	}
	return w.Write(style.Dim, "Goal") + "\n" + picture
}

// Sample returns a built-in position of at least some moves, which the campaign must have, to stand for others of its puzzle.
func Sample(puzzle string, moves int) game.Position {
	campaign := course.Campaign(puzzle)
	return campaign[slices.IndexFunc(campaign, func(l levels.Level) bool { return l.Par >= moves })].Position
}

// Typical returns a position that stands for its puzzle in a menu.
func Typical(puzzle string) game.Position {
	campaign := course.Campaign(puzzle)
	return campaign[len(campaign)/2].Position
}

// Puzzles lists the puzzles, in the order that menus show them.
var Puzzles = []board.Puzzle{lotboard.New(), knightsboard.New(), gardenboard.New()}

// PuzzleOf returns the puzzle that a position belongs to, in that position's shape.
func PuzzleOf(p game.Position) board.Puzzle {
	if p.Puzzle() == lot.Name {
		return lotboard.Of(p)
	}
	return Puzzles[slices.IndexFunc(Puzzles, func(b board.Puzzle) bool { return b.About().Name == p.Puzzle() })]
}

// GoalLabels returns the labels of the petals. Those are the only pieces that a page without a board, such as the help, can speak of.
func GoalLabels(look *style.Look) style.Labels { return gardenboard.New().Draft(nil).Labels(look) }
