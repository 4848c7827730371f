package lotboard

import (
	"github.com/charmbracelet/lipgloss"

	"budge/ui/internal/canvas"
)

// outline draws a vehicle in lines.
func (d painter) outline(body canvas.Canvas, car drawnVehicle) {
	border := lipgloss.RoundedBorder()
	switch {
	case car.player:
		border = lipgloss.DoubleBorder()
	case car.focus != noFocus:
		border = lipgloss.ThickBorder()
	}
	style := canvas.On(car.color)
	if body.H <= 2 {
		style = d.inkOn(car)
	}
	body.Fill(' ', d.inkOn(car))
	body.Box(border, style)
	if body.H == 1 {
		body.Put(0, 0, '(', style)
		body.Put(body.W-1, 0, ')', style)
	}
}

var dashedBorder = lipgloss.Border{Top: "╌", Bottom: "╌", Left: "╎", Right: "╎", TopLeft: "·", TopRight: "·", BottomLeft: "·", BottomRight: "·"}

// inkOn returns the style of lines and letters on a vehicle. The player's stands out even without colours.
func (d painter) inkOn(car drawnVehicle) canvas.Style {
	if car.player {
		return d.Badge(car.color)
	}
	return canvas.On(car.color)
}
