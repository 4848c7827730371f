package style

import (
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
)

// Clip ends each line of a block that is too long in an ellipsis.
func Clip(block string, width int) string {
	lines := strings.Split(block, "\n")
	for i, line := range lines {
		if ansi.StringWidth(line) > width {
			lines[i] = ansi.Truncate(line, max(width, 0), "…")
		}
	}
	return strings.Join(lines, "\n")
}

// Fit pads or cuts a block to exactly a size, from its top left.
func Fit(block string, width, height int) string {
	lines := make([]string, max(height, 0))
	copy(lines, strings.Split(block, "\n"))
	for i, line := range lines {
		spare := width - ansi.StringWidth(line)
		if spare < 0 {
			line = ansi.Truncate(line, max(width, 0), "…")
			spare = max(width-ansi.StringWidth(line), 0)
		}
		lines[i] = line + strings.Repeat(" ", spare)
	}
	return strings.Join(lines, "\n")
}

// Centre puts each line of a block in the middle of a width.
func Centre(block string, width int) string {
	lines := strings.Split(Clip(block, width), "\n")
	for i, line := range lines {
		lines[i] = lipgloss.PlaceHorizontal(width, lipgloss.Center, line)
	}
	return strings.Join(lines, "\n")
}

// Middle puts a block in the middle of a size.
func Middle(block string, width, height int) string {
	blockWidth, blockHeight := lipgloss.Size(block)
	return Fit(Shift(block, (width-blockWidth)/2, (height-blockHeight)/2), width, height)
}

// Shift moves a block right and down.
func Shift(block string, x, y int) string {
	indent := strings.Repeat(" ", max(x, 0))
	return strings.Repeat("\n", max(y, 0)) + indent + strings.ReplaceAll(block, "\n", "\n"+indent)
}

// Spread returns a row with one text at each end. The first gives way if they do not both fit.
func Spread(left, right string, width int) string {
	right = Clip(right, width)
	if right != "" {
		left = Clip(left, width-lipgloss.Width(right)-1)
	}
	return Fit(left, width-lipgloss.Width(right), 1) + right
}

// A Pane is a block, and the rectangle that it goes in.
type Pane struct {
	Area  image.Rectangle
	Block string
}

// Columns lays panes out in a size. They are given from left to right, and share no column.
// A block that is too large for its pane is cut.
func Columns(width, height int, panes ...Pane) string {
	rows, x := make([]strings.Builder, max(height, 0)), 0
	for _, pane := range append(panes, Pane{Area: image.Rect(width, 0, width, 0)}) {
		area := pane.Area
		lines := strings.Split(Fit(pane.Block, area.Dx(), area.Dy()), "\n")
		for y := range rows {
			if y < area.Min.Y || y >= area.Max.Y {
				rows[y].WriteString(strings.Repeat(" ", max(area.Max.X-x, 0)))
			} else {
				rows[y].WriteString(strings.Repeat(" ", max(area.Min.X-x, 0)))
				rows[y].WriteString(lines[y-area.Min.Y])
			}
		}
		x = area.Max.X
	}
	lines := make([]string, len(rows))
	for y := range rows {
		lines[y] = rows[y].String()
	}
	return strings.Join(lines, "\n")
}

// Rect returns the rectangle with a corner and a size.
func Rect(x, y, width, height int) image.Rectangle {
	return image.Rect(x, y, x+max(width, 0), y+max(height, 0))
}

// Wrap breaks a text into lines of at most a width.
func Wrap(text string, width int) string { return ansi.Wrap(text, max(width, 2), "") }
