package lotboard

import (
	"budge/game/anylot"
	"budge/ui/internal/board/internal/geom"
	"budge/ui/internal/canvas"
)

var (
	arrows     = [...]rune{anylot.Right: '→', anylot.Left: '←', anylot.Down: '↓', anylot.Up: '↑'}
	arrowheads = [...]rune{anylot.Right: '►', anylot.Left: '◄', anylot.Down: '▼', anylot.Up: '▲'}
)

// label writes on a vehicle's roof.
func (d painter) label(car drawnVehicle) {
	body, at := d.canvas.Within(d.bodyOf(car)), d.shapeOfVehicle(car).labelCell(d.Outline)
	style := d.inkOn(car).Strong()
	switch {
	case car.player: // no badge, which on a small car would cover all of the red
	case car.focus == hinted:
		style = d.Badge(d.Gold)
	case car.focus != noFocus:
		style = d.Badge(d.Marker)
	}
	before, after := car.marks()
	text := shortLabel(car.label, body.W)
	if len(car.label) > body.W && body.H > body.W { // it has more room downwards
		for i, letter := range shortLabel(car.label, body.H) {
			body.Put(at.X, i, letter, style)
		}
		return
	}
	roomForArrowhead := len(text)+canvas.Width(before+after) < body.W
	if car.player && car.focus != selected && roomForArrowhead {
		text = withArrowhead(text, d.exit)
	}
	if marked := before + text + after; canvas.Width(marked) <= body.W {
		text = marked
	} else {
		body.Text(0, at.Y+1, before+after, style)
	}
	width := canvas.Width(text)
	at.X -= (width - 1) / 2
	windscreenOnRight := !d.Outline && d.shapeOfVehicle(car).faces == anylot.Right
	if width%2 == 0 && windscreenOnRight {
		at.X-- // a label that cannot be centred leans away from the windscreen
	}
	body.Text(geom.Clamp(at.X, 0, body.W-width), at.Y, text, style)
}

// marks returns what goes on either side of a vehicle's label.
func (car drawnVehicle) marks() (before, after string) {
	switch car.focus {
	case underCursor:
		return "[", "]"
	case selected:
		return string(arrows[directionOf(car.Vehicle, -1)]), string(arrows[directionOf(car.Vehicle, 1)])
	case carried:
		return "«", "»"
	case hinted:
		return "»", "«"
	}
	return "", ""
}

// withArrowhead adds an arrowhead to a label.
func withArrowhead(label string, way anylot.Exit) string {
	if way == anylot.Left {
		return string(arrowheads[way]) + label
	}
	return label + string(arrowheads[way])
}
