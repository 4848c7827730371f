package lotboard

import (
	"slices"
	"strings"
	"unicode"

	"budge/game"
	"budge/game/anylot"
	"budge/ui/internal/theme"
)

// labelsOf returns what to type, with Shift held, to take each vehicle. That is
// its name in capitals, but where A and a are both in use, a is labelled Aa.
func labelsOf(l anylot.Lot) []string {
	labels := make([]string, len(l.Vehicles))
	for i, v := range l.Vehicles {
		capitals := strings.ToUpper(v.Name)
		hasTwin := capitals != v.Name && slices.ContainsFunc(l.Vehicles, func(other anylot.Vehicle) bool { return other.Name == capitals })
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

func (puzzle) Labels(p game.Position, look *theme.Look) theme.Labels {
	return coloredLabels(anylot.Of(p), look)
}

func (d draft) Labels(look *theme.Look) theme.Labels { return coloredLabels(d.lot, look) }

func coloredLabels(l anylot.Lot, look *theme.Look) theme.Labels {
	labels := theme.Labels{}
	for _, car := range drawnVehicles(l, look) {
		labels[car.Name] = theme.Label{Text: car.label, Color: car.color}
	}
	return labels
}
