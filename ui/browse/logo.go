package browse

import (
	"github.com/charmbracelet/lipgloss"

	"budge/ui/canvas"
	"budge/ui/screen"
	"budge/ui/style"
)

const logoHeight = 6

// logo returns the game's name, in the colours of its vehicles.
func logo(w screen.Window, width int) string {
	colors := append([]canvas.Color{w.Player}, w.Pieces[1:len(letters)]...)
	if !w.Outline {
		return w.Draw(width, logoHeight, func(c canvas.Canvas) {
			for i, letter := range letters {
				c.Sprite(11*i, 1, letter, colors[i])
			}
		})
	}
	var boxes []string
	for i, letter := range "budge" {
		box := w.In(style.Normal).Bold(true).Padding(0, 1).Border(lipgloss.RoundedBorder()).BorderForeground(colors[i].At(w.Depth))
		boxes = append(boxes, box.Render(string(letter)))
	}
	return style.Fit("\n"+lipgloss.JoinHorizontal(lipgloss.Top, boxes...), width, logoHeight)
}

// letters spell the name, in pixels of half a cell each way.
var letters = [][]string{
	{"##", "##", "#######", "###   ###", "##     ##", "###   ###", "#######"},
	{"", "", "##     ##", "##     ##", "##     ##", "###   ###", "  #######"},
	{"       ##", "       ##", "  #######", "###   ###", "##     ##", "###   ###", "  #######"},
	{"", "", "  #######", "###   ###", "##     ##", "###   ###", "  #######", "       ##", " ###### "},
	{"", "", "  #####", "###   ###", "#########", "###", "  ######"},
}
