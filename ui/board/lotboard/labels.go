package lotboard

import (
	"slices"
	"strings"
	"unicode"

	"budge/game/lot"
	"budge/ui/board"
	"budge/ui/canvas"
	"budge/ui/style"
)

// labelsOf returns what to type to take each vehicle. That is
// its name in capitals, but where A and a are both in use, a is labelled Aa.
func labelsOf(l lot.Lot) []string {
	labels := make([]string, len(l.Vehicles))
	for i, v := range l.Vehicles {
		capitals := strings.ToUpper(v.Name)
		hasTwin := capitals != v.Name && slices.ContainsFunc(l.Vehicles, func(other lot.Vehicle) bool { return other.Name == capitals })
		switch {
		case !hasTwin:
			labels[i] = capitals
		case len(v.Name) == 1:
			labels[i] = capitals + v.Name
		default:
			labels[i] = capitals[:1] + v.Name[1:]
		}
	}
	return labels
}

// shortLabel cuts a label to a width. A number at its end is kept, so CAR12 becomes C12.
func shortLabel(label string, width int) string {
	if len(label) <= width {
		return label
	}
	number := label[len(strings.TrimRightFunc(label, unicode.IsDigit)):]
	if number == "" || len(number) >= width {
		return label[:width]
	}
	return label[:1] + number
}

// matchingLabels returns the vehicles whose labels, whole or shortened, start with
// what was typed. The shortest label comes first.
func matchingLabels(labels []string, typed string) (found []int) {
	for i, label := range labels {
		label = strings.ToUpper(label)
		if strings.HasPrefix(label, typed) || strings.HasPrefix(shortLabel(label, 3), typed) {
			found = append(found, i)
		}
	}
	slices.SortStableFunc(found, func(a, b int) int { return len(labels[a]) - len(labels[b]) })
	return found
}

var (
	arrows     = [...]rune{lot.Right: '→', lot.Left: '←', lot.Down: '↓', lot.Up: '↑'}
	arrowheads = [...]rune{lot.Right: '►', lot.Left: '◄', lot.Down: '▼', lot.Up: '▲'}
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
	before, after := car.marks(d.Outline)
	text := shortLabel(car.label, body.W)
	if len(car.label) > body.W && body.H > body.W { // it has more room downwards
		for i, letter := range shortLabel(car.label, body.H) {
			body.Put(at.X, i, letter, style)
		}
		return
	}
	roomForArrowhead := len(text)+canvas.Width(before+after) < body.W
	if car.player && car.focus != selected && roomForArrowhead {
		if head := string(arrowheads[d.exit]); d.exit == lot.Left {
			text = head + text
		} else {
			text += head
		}
	}
	if marked := before + text + after; canvas.Width(marked) <= body.W {
		text = marked
	} else {
		body.Text(0, at.Y+1, before+after, style)
	}
	width := canvas.Width(text)
	at.X -= (width - 1) / 2
	windscreenOnRight := !d.Outline && d.shapeOfVehicle(car).faces == lot.Right
	if width%2 == 0 && windscreenOnRight {
		at.X-- // a label that cannot be centred leans away from the windscreen
	}
	body.Text(board.Clamp(at.X, 0, body.W-width), at.Y, text, style)
}

// marks returns what goes on either side of a vehicle's label.
func (car drawnVehicle) marks(outline bool) (before, after string) {
	switch car.focus {
	case underCursor:
		return "[", "]"
	case selected:
		return string(arrows[car.Heading(-1)]), string(arrows[car.Heading(1)])
	case carried:
		return "«", "»"
	case hinted:
		if outline { // no colour shows it
			return "»", "«"
		}
	}
	return "", ""
}

func (d draft) Labels(look *style.Look) style.Labels {
	labels := style.Labels{}
	for _, car := range drawnVehicles(d.lot, look) {
		labels[car.Name] = style.Label{Text: car.label, Color: car.color}
	}
	return labels
}
